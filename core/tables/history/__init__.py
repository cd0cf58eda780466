"""Finished games: their records, ratings, groups' standings and people's own figures."""
