"""A person's quiet hours: the part of each day in which a slow table does not notify them."""

import re
from datetime import datetime, time, timedelta
from functools import lru_cache
from typing import Annotated
from zoneinfo import ZoneInfo

from msgspec import Meta, Struct

MOST_HOURS = 14

HourOfDay = Annotated[int, Meta(ge=0, le=23)]
Duration = Annotated[int, Meta(ge=1, le=MOST_HOURS)]

_ZONE_NAME = re.compile(r"[A-Za-z][\w+-]*(/[A-Za-z][\w+-]*){0,2}", re.ASCII)


class QuietHours(Struct, frozen=True):
    """A span of every day, by the clock on the person's wall. It is stored."""

    start: HourOfDay
    hours: Duration
    zone: str
    """A name in the time zone database, like `Europe/Warsaw`."""

    def first_gap(self, moment: float, seconds: float = 0) -> float:
        """The earliest time, from this moment on, at which so many seconds begin that are not quiet."""
        zone = zone_named(self.zone)
        if zone is None:
            return moment  # The database has come from a host that knew more zones.
        day = datetime.fromtimestamp(moment, zone).date() - timedelta(days=1)
        while True:
            # Sums of such times go by the wall clock, so a night on which that is changed ends on time.
            begins = datetime.combine(day, time(self.start), zone)
            if moment + seconds < begins.timestamp():
                return moment
            moment = max(moment, (begins + timedelta(hours=self.hours)).timestamp())
            day += timedelta(days=1)


def held_back(due: float, now: float, hours: QuietHours | None) -> float:
    """When a message that is due at this moment, or overdue, may go to somebody who has these quiet hours."""
    soonest = max(due, now)
    gap = hours.first_gap(soonest) if hours else soonest
    return gap if gap > soonest else due


def zone_named(name: str) -> ZoneInfo | None:
    """The time zone of this name, which may be a page's word, or `None` if there is none."""
    try:
        return _load(name) if _ZONE_NAME.fullmatch(name) else None
    except (LookupError, ValueError, OSError):
        return None


# `ZoneInfo` itself keeps only a few zones, and would read the others' files again and again.
_load = lru_cache(1024)(ZoneInfo)
