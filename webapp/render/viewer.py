"""Whom a page is rendered for."""

from msgspec import Struct

from core.tables.people.quiet_hours import QuietHours


class Viewer(Struct, frozen=True, cache_hash=True):
    """The preferences of whoever looks at a page. It names nobody, so equal viewers share renderings."""

    language: str
    chosen_language: str | None = None
    """The language that they picked in the menu, or `None` if they follow their Telegram's."""
    can_be_notified: bool = True
    """Whether the bot has their permission to write, or needs none."""
    shows_photo: bool | None = None
    """Whether others see their profile photo. `None` where nobody has one."""
    is_regular: bool | None = None
    """Whether they are told when a table opens in this table's group. `None` with no group."""
    has_bot: bool = False
    """Whether there is a bot to notify them at all. Practice mode has none."""
    quiet_hours: QuietHours | None = None
