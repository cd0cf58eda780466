"""The queries, in one module for each kind of row."""
