"""Rendering an evening: the choice of its next game, who is ready, and its score."""

from dataclasses import dataclass
from functools import cache

from core.engine.game import AnyGame
from core.tables.evenings.moments import Moment
from core.tables.evenings.view import EveningView, Scoreboard
from core.tables.table import OPEN_STAGES
from webapp.render.environment import macros
from webapp.render.zones import Zones


@dataclass(frozen=True)
class ScorePage:
    """What the page of an ended table shows of how its evening stands."""

    board: Scoreboard
    moments: tuple[Moment, ...]
    podium_at: str | None
    """The table whose page opens with the podium, if that is another."""


@dataclass(frozen=True)
class EveningPage:
    """What that page shows of its evening, and of what comes next."""

    score: ScorePage
    latest: EveningView
    """The same evening, or a later one that the same people have begun."""
    has_sat: bool
    may_sit: bool | None
    """`None` while Telegram is being asked."""

    @property
    def may_choose(self) -> bool:
        return self.has_sat and self.latest.stage not in OPEN_STAGES


def with_foot(zones: Zones, page: EveningPage, language: str) -> Zones:
    """An ended table's zones, with the evening's buttons under its screen, and the sheet that offers games.

    The sheet is empty, and so closes, once a game is chosen.
    """
    foot = macros(language, "evening.html").foot(page)
    sheet = _sheet(page.latest.game, language) if page.may_choose else ""
    return zones | {"screen": zones["screen"] + foot, "next": sheet}


@cache
def _sheet(last_game: AnyGame, language: str) -> str:
    return str(macros(language, "evening.html").sheet(last_game))


def next_game_banner(game: AnyGame, is_dealt: bool, result_id: str, language: str) -> Zones:
    """Tells somebody who is watching a replay that the others wait, or have dealt without them."""
    return {"banner": macros(language, "evening.html").banner(game, is_dealt, result_id)}


@cache
def spectator_zones(is_waiting: bool, may_sit: bool | None, language: str) -> Zones:
    """What a spectator has in place of a game's buttons."""
    return {"buttons": macros(language, "evening.html").spectator(is_waiting, may_sit)}
