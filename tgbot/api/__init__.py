"""Calling the Bot API, and sorting its errors."""
