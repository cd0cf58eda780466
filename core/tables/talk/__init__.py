"""Table talk: remarks, which are passed on to the pages at a table and never stored."""
