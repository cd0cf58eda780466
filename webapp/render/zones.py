"""Rendering a dealt table as zones: the elements of the page, each filled by the macro of its name.

A macro's parameters name all that it shows: fields of `Scene`, or else attributes of the game's view.
"""

from collections.abc import Callable, Hashable
from functools import cache, lru_cache
from operator import attrgetter

from jinja2.runtime import Macro

from core.games import GAMES
from core.tables.view import TableView
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.scene import Scene, scene_of
from webapp.render.viewer import Viewer

Zones = dict[str, str]
"""HTML by the id of the element that holds it."""

_MOST_SEATS = max(game.seats[-1] for game in GAMES.values())
OTHERS = tuple(f"other-{number}" for number in range(1, _MOST_SEATS + 1))
"""The zones of the other players, in the order in which they play after the viewer."""

_COMMON = ("back", "tools", "hints", "menu", "banner")
_GAMES_OWN = ("left", "centre", "aside", "picker", "screen", "title")
_FOR_MOVING = ("prompt", "buttons", "due-hints")
_SOMETIMES = ("hints", "advice", "banner", "talk", "next", "replay", "eyes")
EMPTY_TABLE = dict.fromkeys((*OTHERS, *_SOMETIMES, *_GAMES_OWN, *_FOR_MOVING, "hand"), "")


def table_zones(table: TableView, viewer: Viewer) -> Zones:
    """Every zone of a table whose cards are dealt."""
    scene = scene_of(table, viewer)
    view_type: type = type(table.play)
    is_seated = table.me is not None
    may_move = is_seated and scene.interruption is None
    layout = _layout(viewer.language, table.game.name, view_type, is_seated, may_move)
    zones = EMPTY_TABLE | {name: macro.render(scene) for name, macro in layout.items()}

    other = _other_player(viewer.language, table.game.name, view_type)
    holdings = table.game.holdings(table.play)
    for name, seat in zip(OTHERS, table.others, strict=False):
        zones[name] = other.render(scene, seat, holdings[seat.seat])
    return zones


class ZoneMacro:
    """A macro that is called with the values that its parameters name."""

    def __init__(self, macro: Macro, view_type: type, given: int = 0) -> None:
        """The first `given` arguments come from the caller of `render`, and the others from the scene."""
        self._macro = macro
        self._getters = [_getter(name, view_type) for name in macro.arguments[given:]]
        # A macro sees nothing but its arguments, so they are a complete key. Without this cache, a move
        # takes over four times the CPU.
        self._cached_html = lru_cache(CACHE_SIZE)(self._html)

    def render(self, scene: Scene, *given: Hashable) -> str:
        return self._cached_html(*given, *[get(scene) for get in self._getters])

    def _html(self, *arguments: Hashable) -> str:
        # Styles and scripts ask whether a zone is empty, which one that holds white space is not.
        return str(self._macro(*arguments)).strip()


def _getter(parameter: str, view_type: type) -> Callable[[Scene], Hashable]:
    """How to read a macro's argument from a scene. The name must have exactly one meaning."""
    in_scene, in_view = parameter in Scene.__struct_fields__, parameter in dir(view_type)
    if in_scene == in_view:
        which = "both" if in_scene else "neither"
        raise TypeError(f"the parameter {parameter} is in {which} of Scene and {view_type.__qualname__}")
    return attrgetter(parameter if in_scene else f"play.{parameter}")


@cache
def _layout(
    language: str, game: str, view_type: type, is_seated: bool, may_move: bool
) -> dict[str, ZoneMacro]:
    """The macro of each zone that has one."""
    common, own = macros(language, "table.html"), macros(language, f"games/{game}/table.html")
    templates = {
        **dict.fromkeys(_COMMON, common),
        **dict.fromkeys(_GAMES_OWN, own),
        **dict.fromkeys(_FOR_MOVING, own if may_move else common),
        "hand": own if is_seated else common,
    }
    return {
        zone: ZoneMacro(macro, view_type)
        for zone, template in templates.items()
        if (macro := vars(template).get(zone.replace("-", "_")))
    }


@cache
def _other_player(language: str, game: str, view_type: type) -> ZoneMacro:
    """The macro `other(who, holding, …)`, which fills each of `OTHERS`."""
    return ZoneMacro(macros(language, f"games/{game}/table.html").other, view_type, given=2)
