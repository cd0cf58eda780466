"""Where a person wants to be notified."""

from enum import StrEnum

from core.tables.people.profiles import Profile
from core.tables.table import Table


class NotifyBy(StrEnum):
    """A person's choice in /settings. The values are stored, and are in buttons."""

    PRIVATE = "private"
    """By a private message, or by a mention in the group if the bot may not write to them."""
    GROUP = "group"
    OFF = "off"


def is_told_privately(table: Table, profile: Profile) -> bool:
    """Whether a person hears about this table by private message.

    Somebody who prefers mentions does so only if the table has no group to mention them in.
    """
    if not profile.reachable or profile.notify_by == NotifyBy.OFF:
        return False
    return profile.notify_by != NotifyBy.GROUP or table.chat is None
