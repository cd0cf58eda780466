"""Whom a page is rendered for."""

from msgspec import Struct


class Viewer(Struct, frozen=True, cache_hash=True):
    language: str
    chosen_language: str | None = None
    in_telegram: bool = False
    can_be_notified: bool = True
    """False while the bot needs their permission to write."""
