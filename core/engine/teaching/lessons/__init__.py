"""Lessons: a set hand that teaches a game, played by its real rules."""
