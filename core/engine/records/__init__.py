"""Game records: a position and the moves from it, in the notation of docs/records.md."""
