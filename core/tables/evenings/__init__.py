"""Evenings: the games that the same people play in a row, their score, and what happens between them."""
