"""Rendering a dealt table as zones: the elements of the page, each filled by the macro of its name.

A macro's parameters name all that it shows: fields of `Scene`, or else attributes of the game's view.
"""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import cache, lru_cache
from operator import attrgetter

from jinja2.runtime import Macro

from core.games import GAMES
from core.tables.view import TableView
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.scene import Scene, scene_of
from webapp.render.surroundings import surroundings
from webapp.render.viewer import Viewer

Zones = dict[str, str]
"""HTML by the id of the element that holds it."""

_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())
OTHERS = tuple(f"other-{number}" for number in range(1, _MOST_SEATS + 1))
"""The zones of the other players, in the order in which they play after the viewer."""

_GAMES_OWN = ("left", "centre", "aside", "picker", "screen", "title")
_FOR_MOVING = ("prompt", "buttons", "due-hints")
_SOMETIMES = ("hints", "advice", "banner", "talk", "next", "replay", "eyes")
EMPTY_TABLE = dict.fromkeys((*OTHERS, *_SOMETIMES, *_GAMES_OWN, *_FOR_MOVING, "hand"), "")


def table_zones(table: TableView, viewer: Viewer) -> Zones:
    """Every zone of a table whose cards are dealt."""
    scene, game, is_seated = scene_of(table), table.game, table.me is not None
    may_move = is_seated and scene.interruption is None
    view_type: type = type(table.play)
    layout = _layout(viewer.language, game.name, view_type, is_seated, may_move)
    values, zones = layout.read(scene), EMPTY_TABLE | surroundings(table, viewer)
    for zone, render, own in layout.zones:
        zones[zone] = render(*values[own])

    render, own = layout.other
    holdings, more = game.holdings(table.play), values[own]
    for zone, seat in zip(OTHERS, table.others, strict=False):
        zones[zone] = render(seat, holdings[seat.seat], *more)
    return zones


class Layout:
    """The macros that fill a table's zones. Each has its own slice of the values that `read` gives."""

    def __init__(self, macros: Mapping[str, Macro], other: Macro, view_type: type) -> None:
        """`other(who, holding, …)` fills each of `OTHERS`."""
        self._parameters: list[str] = []
        self.zones = [(zone, _cached(macro), self._add(macro.arguments)) for zone, macro in macros.items()]
        self.other = _cached(other), self._add(other.arguments[2:])
        self.read = attrgetter(*(_path_to(parameter, view_type) for parameter in self._parameters))

    def _add(self, parameters: Sequence[str]) -> slice:
        self._parameters += parameters
        return slice(len(self._parameters) - len(parameters), len(self._parameters))


@cache
def _cached(macro: Macro) -> Callable[..., str]:
    """The macro, rendered once for the same arguments. It sees nothing else, so they are a complete key.

    That is how a table's pages share its public zones, and how a seat's own cost nothing until they change.
    """

    @lru_cache(CACHE_SIZE)
    def render(*arguments: Hashable) -> str:
        # Styles and scripts ask whether a zone is empty, which one that holds white space is not.
        return str(macro(*arguments)).strip()

    return render


def _path_to(parameter: str, view_type: type) -> str:
    """Where a scene has a macro's argument. The name must have exactly one meaning."""
    in_scene, in_view = parameter in Scene.__struct_fields__, parameter in dir(view_type)
    if in_scene == in_view:
        which = "both" if in_scene else "neither"
        raise TypeError(f"the parameter {parameter} is in {which} of Scene and {view_type.__qualname__}")
    return parameter if in_scene else f"play.{parameter}"


@cache
def _layout(language: str, game: str, view_type: type, is_seated: bool, may_move: bool) -> Layout:
    common, own = macros(language, "table.html"), macros(language, f"games/{game}/table.html")
    templates = {
        **dict.fromkeys(_GAMES_OWN, own),
        **dict.fromkeys(_FOR_MOVING, own if may_move else common),
        "hand": own if is_seated else common,
    }
    found = {zone: vars(template).get(zone.replace("-", "_")) for zone, template in templates.items()}
    return Layout({zone: macro for zone, macro in found.items() if macro}, own.other, view_type)
