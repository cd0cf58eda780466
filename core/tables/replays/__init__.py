"""Replays: what happened in a finished game, step by step, kept for good."""
