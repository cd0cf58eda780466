"""The zones of a table's page, each filled by a macro whose parameters name all that it shows.

A macro sees nothing but its arguments, so they are a complete key to its HTML: a zone whose arguments
have not changed is skipped, and one that any page has shown before is not rendered again.
"""

from collections.abc import Callable, Hashable, Sequence
from enum import StrEnum
from functools import cache, lru_cache
from itertools import compress
from operator import attrgetter, itemgetter, ne
from typing import Any

from jinja2.runtime import Macro
from msgspec import Struct

from core.engine.game import AnyGame
from core.engine.offers import Offer
from core.engine.seats import Seat, clockwise_from
from core.games import GAMES
from core.tables.table import Control, Stage
from core.tables.view import TableView
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.viewer import Viewer

Zones = dict[str, str]
"""HTML by the id of the element that holds it."""

OTHERS = tuple(f"other-{number}" for number in range(1, max(game.seats[-1] for game in GAMES.values()) + 1))
_COMMON = ("back", "tools", "hints", "menu", "banner")
_GAMES_OWN = ("left", "centre", "aside", "picker", "screen", "title")
_FOR_MOVING = ("prompt", "buttons", "due-hints")
EMPTY_TABLE = dict.fromkeys((*OTHERS, "hints", "banner", *_GAMES_OWN, *_FOR_MOVING, "hand"), "")


class Interruption(StrEnum):
    """Why the viewer cannot move."""

    OVER = "over"
    PAUSED = "paused"
    STAND_IN = "stand-in"


class WayBack(StrEnum):
    """What a seated viewer who cannot move can do about it."""

    COME_BACK = "come-back"
    RESUME = "resume"
    WAIT = "wait"
    EXPELLED = "expelled"


class Ballot(Struct, frozen=True):
    """An open vote on ending the game, as one viewer is shown it."""

    backer: str
    votes: int
    needed: int
    is_asked: bool
    is_for: bool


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
    viewer: Viewer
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
    def way_back(self) -> WayBack | None:
        if self.table.may_come_back:
            return WayBack.COME_BACK
        if self.table.may_resume:
            return WayBack.RESUME
        if self.table.me and self.table.me.is_expelled:
            return WayBack.EXPELLED
        return WayBack.WAIT if self.table.pause else None

    @property
    def ballot(self) -> Ballot | None:
        vote, me = self.table.vote, self.table.me
        if vote is None or self.table.stage is not Stage.PLAYING:
            return None
        is_asked = me is not None and self.table.may_vote and not (me.wants_to_stop or me.wants_to_play_on)
        return Ballot(vote.yes[0].name, len(vote.yes), vote.needed, is_asked, bool(me and me.wants_to_stop))

    @property
    def menu(self) -> TableMenu | None:
        table, me = self.table, self.table.me
        if me is None or not table.may_vote:
            return None
        may_pause, may_leave = me.is_host and table.pause is None, me.control is not Control.STAND_IN
        return TableMenu(may_pause, may_leave, me.wants_to_stop, *table.votes_to_stop)


def scene_of(table: TableView, viewer: Viewer) -> Scene:
    me, interruption = table.me, None
    if table.stage is Stage.OVER:
        interruption = Interruption.OVER
    elif table.pause and (table.pause.by_host or me is None):
        interruption = Interruption.PAUSED
    elif me and me.control is Control.STAND_IN:
        interruption = Interruption.STAND_IN
    verbs = frozenset([offer.verb for offer in table.offers])
    return Scene(table, table.play, viewer, me is not None and me.awaited, verbs, interruption)


class _Zone:
    def __init__(self, macro: Macro, view_type: type, given: int = 0) -> None:
        """The first `given` arguments come from the caller of `html`, and the others from a scene."""
        self.paths = paths = [_path(name, view_type) for name in macro.arguments[given:]]

        @lru_cache(CACHE_SIZE)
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


_Facts = tuple[Hashable, ...]
_Pick = Callable[[_Facts], Hashable]


class _Plan:
    """Reads each fact of a scene once, however many zones show it."""

    def __init__(self, zones: dict[str, _Zone], other: _Zone, others: Sequence[Seat]) -> None:
        self._paths = sorted({path for zone in (*zones.values(), other) for path in zone.paths})
        self.read: Callable[[Scene], _Facts] = attrgetter(*self._paths)
        self.showing = lru_cache(256)(self._showing)
        self.all = [(name, zone, self._pick(zone)) for name, zone in zones.items()]
        self.other, self.pick_for_others = other, self._pick(other)
        self.others = list(zip(OTHERS, others, strict=False))

    def _showing(self, marks: tuple[bool, ...]) -> list[tuple[str, _Zone, _Pick]]:
        """The zones that show any of the marked facts."""
        marked = set(compress(self._paths, marks))
        return [(name, zone, pick) for name, zone, pick in self.all if marked.intersection(zone.paths)]

    def _pick(self, zone: _Zone) -> _Pick:
        return itemgetter(*map(self._paths.index, zone.paths)) if zone.paths else lambda facts: ()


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
    zones = {name: _zone(language, template, name, view_type) for name, template in sources.items()}
    others = range(seats) if me is None else clockwise_from(me, seats)[1:]
    return _Plan(zones, _zone(language, own, "other", view_type, 2), others)


class Shown:
    """What one page has been sent."""

    def __init__(self) -> None:
        self._plan: _Plan | None = None
        self._facts: _Facts = ()
        self._others: dict[str, _Facts] = {}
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
        plan = _plan(scene.viewer.language, table.game, view_type, len(table.seats), seat, plays)
        facts, known = plan.read(scene), self._others
        if plan is self._plan:
            due = plan.showing(tuple(map(ne, facts, self._facts)))
        else:
            due = plan.all
            known.clear()
        self._plan, self._facts = plan, facts
        zones = {name: zone.html(pick(facts)) for name, zone, pick in due}

        holdings, common = table.game.holdings(scene.play), plan.pick_for_others(facts)
        for name, seat in plan.others:
            about = common, table.seats[seat], holdings[seat]
            if known.get(name) != about:
                known[name], zones[name] = about, plan.other.html(*about)
        return zones
