"""Deciding who is to be told what, and when. `tgbot.outbox` does the sending."""
