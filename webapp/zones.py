"""The zones of a table's page, each filled by a macro whose parameters name all that it shows.

A macro sees nothing but its arguments, so they are a complete key to its HTML: a zone whose arguments
have not changed is skipped, and one that any page has shown before is not rendered again.
"""

from collections.abc import Callable, Hashable
from enum import StrEnum
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any

from jinja2.runtime import Macro
from msgspec import Struct

from core.engine.game import AnyGame
from core.engine.offers import Offer
from core.engine.seats import Seat, clockwise_from
from core.games import GAMES
from core.tables.table import Control, Stage
from core.tables.view import TableView
from webapp.jinja import REMEMBERED, macros
from webapp.reader import Reader

Zones = dict[str, str]
"""HTML by the id of the element that holds it."""

OTHERS = tuple(f"other-{number}" for number in range(1, max(game.seats[-1] for game in GAMES.values()) + 1))
_COMMON = ("back", "tools", "hints", "menu")
_GAMES_OWN = ("left", "centre", "aside", "picker", "screen", "title")
_FOR_MOVING = ("prompt", "buttons", "due-hints")
EMPTY_TABLE = dict.fromkeys((*OTHERS, "hints", *_GAMES_OWN, *_FOR_MOVING, "hand"), "")


class Interruption(StrEnum):
    """Why the viewer cannot move."""

    OVER = "over"
    PAUSED = "paused"
    STAND_IN = "stand-in"


class TableMenu(Struct, frozen=True):
    may_pause: bool
    may_leave: bool
    wants_to_stop: bool
    votes: int
    votes_needed: int


class Scene(Struct):
    """What a macro may ask for by name: a field of this, of the game's view, or of the table's."""

    table: TableView
    play: Any
    reader: Reader
    my_turn: bool
    verbs: frozenset[str]
    """Of the offers."""
    interruption: Interruption | None

    @property
    def names(self) -> tuple[str, ...]:
        return tuple([seat.name for seat in self.table.seats])

    @property
    def turn_offers(self) -> tuple[Offer, ...]:
        return self.table.offers if self.my_turn else ()

    @property
    def waiting_for(self) -> tuple[str, ...]:
        """The names of those awaited, unless the viewer is one of them."""
        return () if self.my_turn else tuple([seat.name for seat in self.table.awaited])

    @property
    def menu(self) -> TableMenu | None:
        table, me = self.table, self.table.me
        if me is None or table.stage is not Stage.PLAYING:
            return None
        may_pause, may_leave = me.is_host and table.pause is None, me.control is not Control.STAND_IN
        return TableMenu(may_pause, may_leave, me.wants_to_stop, *table.votes_to_stop)


def scene_of(table: TableView, reader: Reader) -> Scene:
    me, interruption = table.me, None
    if table.stage is Stage.OVER:
        interruption = Interruption.OVER
    elif table.pause and (table.pause.by_host or me is None):
        interruption = Interruption.PAUSED
    elif me and me.control is Control.STAND_IN:
        interruption = Interruption.STAND_IN
    verbs = frozenset([offer.verb for offer in table.offers])
    return Scene(table, table.play, reader, me is not None and me.awaited, verbs, interruption)


class _Zone:
    def __init__(self, macro: Macro, view_type: type, given: int = 0) -> None:
        """The first `given` arguments come from the caller of `html`, and the others from a scene."""
        paths = [_path(name, view_type) for name in macro.arguments[given:]]
        self.is_fixed = not paths
        self.facts: Callable[[Scene], Hashable] = attrgetter(*paths) if paths else lambda scene: ()

        @lru_cache(REMEMBERED)
        def html(facts: Any, *first: Hashable) -> str:
            return str(macro(*first, facts) if len(paths) == 1 else macro(*first, *facts))

        self.html = html


def _path(name: str, view_type: type) -> str:
    if hasattr(Scene, name):
        return name
    return f"play.{name}" if hasattr(view_type, name) else f"table.{name}"


@cache
def _zone(language: str, template: str, macro: str, view_type: type, given: int = 0) -> _Zone:
    nothing = macros(language, "table.html").nothing
    return _Zone(getattr(macros(language, template), macro.replace("-", "_"), nothing), view_type, given)


class _Plan(Struct):
    fixed: Zones
    zones: list[tuple[str, _Zone]]
    others: list[tuple[str, Seat]]
    other: _Zone


@cache
def _plan(language: str, game: AnyGame, view_type: type, seats: int, me: Seat | None, plays: bool) -> _Plan:
    """Which macro fills which zone. A zone whose template has no macro of its name stays empty."""
    own, common = f"games/{game.name}/table.html", "table.html"
    sources = {
        **dict.fromkeys(_COMMON, common),
        **dict.fromkeys(_GAMES_OWN, own),
        **dict.fromkeys(_FOR_MOVING, own if plays and me is not None else common),
        "hand": common if me is None else own,
    }
    zones = [(name, _zone(language, template, name, view_type)) for name, template in sources.items()]
    fixed = {name: zone.html(()) for name, zone in zones if zone.is_fixed}
    zones = [(name, zone) for name, zone in zones if not zone.is_fixed]
    others = range(seats) if me is None else clockwise_from(me, seats)[1:]
    return _Plan(
        fixed, zones, list(zip(OTHERS, others, strict=False)), _zone(language, own, "other", view_type, 2)
    )


class Shown:
    """What one page has been sent."""

    def __init__(self) -> None:
        self._plan: _Plan | None = None
        self._facts: dict[str, Hashable] = {}
        self._html: Zones = {}

    def changes(self, zones: Zones) -> Zones:
        """Those of these zones that the page does not have yet."""
        sent = self._html
        changed = {name: html for name, html in zones.items() if sent.get(name) != html}
        sent.update(changed)
        return changed

    def outdated(self, scene: Scene) -> Zones:
        """The zones of a dealt table whose arguments have changed since the last call."""
        table, me = scene.table, scene.table.me
        view_type: type = type(scene.play)
        seat, plays = me.seat if me else None, scene.interruption is None
        plan = _plan(scene.reader.language, table.game, view_type, len(table.seats), seat, plays)
        known, zones = self._facts, {}
        if plan is not self._plan:
            self._plan = plan
            known.clear()
            zones.update(plan.fixed)
        for name, zone in plan.zones:
            facts = zone.facts(scene)
            if known.get(name, known) != facts:
                known[name], zones[name] = facts, zone.html(facts)
        holdings, common = table.game.holdings(scene.play), plan.other.facts(scene)
        for name, seat in plan.others:
            facts = common, table.seats[seat], holdings[seat]
            if known.get(name) != facts:
                known[name], zones[name] = facts, plan.other.html(*facts)
        return zones
