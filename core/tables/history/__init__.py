"""Finished games: their records, standings and ratings."""
