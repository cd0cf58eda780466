"""Deciding who is to be told what, and when. The bot's outbox does the sending."""
