"""Rendering an evening: the choice of its next game, who is ready, and its score."""

from dataclasses import dataclass
from functools import cache

from core.tables.evenings.moments import Moment
from core.tables.evenings.view import EveningView
from webapp.render.environment import macros
from webapp.render.zones import Zones


@dataclass(frozen=True)
class EveningPage:
    """What `evening.html` shows on the page of a table that has ended."""

    own: EveningView
    """That table's evening."""
    latest: EveningView
    """The same, or a later one that the same people have begun."""
    moments: tuple[Moment, ...]
    is_at_end: bool
    """Whether the table is the last of its evening."""
    has_sat: bool
    may_sit: bool | None
    """`None` while Telegram is being asked."""

    @property
    def may_choose(self) -> bool:
        return self.has_sat and self.latest.stage in ("over", "closed")


def next_game_sheet(page: EveningPage | None, language: str) -> Zones:
    """The sheet that offers the games. It is empty, and so closes, once one is chosen."""
    return {"next": macros(language, "evening.html").sheet(page.latest) if page and page.may_choose else ""}


@cache
def spectator_zones(is_waiting: bool, may_sit: bool | None, language: str) -> Zones:
    """What a spectator has in place of a game's buttons."""
    return {"buttons": macros(language, "evening.html").spectator(is_waiting, may_sit)}
