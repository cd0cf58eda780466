"""Turning views into the HTML of the page's zones. No function here is given a game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.engine.seats import Seat
from core.i18n import texts_in
from core.tables.history.archive import Ending
from core.tables.table import Stage
from core.tables.view import TableView
from webapp.render.away import Missed
from webapp.render.environment import environment, macros
from webapp.render.viewer import Viewer
from webapp.render.zones import EMPTY_TABLE, OTHERS, Zones

ADD_SLASH = (
    "if (!location.pathname.endsWith('/')) "
    "location.replace(location.origin + location.pathname + '/' + location.search + location.hash)"
)
"""The page's one inline script. A proxy that serves it at `/cards` does not say so, and its files' relative
addresses work only from `/cards/`."""


@dataclass(frozen=True)
class TablePage:
    table: TableView
    link: str
    may_join: bool = False
    ending: Ending | None = None
    record_path: str | None = None


def shell(language: str, in_telegram: bool, build: str, files: Sequence[str]) -> str:
    template = environment(language).get_template("shell.html")
    return template.render(
        add_slash=ADD_SLASH,
        in_telegram=in_telegram,
        static=f"static/{build}",
        build=build,
        files=files,
        others=OTHERS,
    )


@cache
def frame(viewer: Viewer) -> Zones:
    """The page with no table, and the zones that only the language changes."""
    parts = macros(viewer.language, "frame.html")
    return EMPTY_TABLE | {
        "offline": parts.offline(),
        "log-head": parts.log_head(),
        "confirm": parts.confirm(),
    }


def undealt_zones(page: TablePage, viewer: Viewer) -> Zones:
    """A lobby, or a table that has closed."""
    table, language = page.table, viewer.language
    if table.stage is Stage.LOBBY:
        screen = macros(language, "lobby.html").lobby(page, viewer)
    else:
        screen = macros(language, "frame.html").unavailable(texts_in(language)(f"closed-{table.closing}"))
    return _without_cards(viewer, screen) | _bar(language, table.game, table.stage)


def result(page: TablePage, viewer: Viewer) -> str:
    return str(macros(viewer.language, "result.html").result(page))


def home_zones(tables: Sequence[TableView], viewer: Viewer) -> Zones:
    home = macros(viewer.language, "home.html")
    return _without_cards(viewer, home.home(tables)) | {"back": home.emblem()}


def help_zones(game: AnyGame, viewer: Viewer) -> Zones:
    return _without_cards(viewer, macros(viewer.language, "help.html").page(game))


def unavailable_zones(text: str, viewer: Viewer, signed_in: bool = True) -> Zones:
    zones = _without_cards(viewer, macros(viewer.language, "frame.html").unavailable(text, signed_in))
    emblem = macros(viewer.language, "home.html").emblem()
    return zones if signed_in else zones | {"back": emblem, "tools": "", "menu": ""}


def help_sheet(game: AnyGame, house_rules: Choices | None, viewer: Viewer) -> str:
    return str(macros(viewer.language, "help.html").sheet(game, house_rules))


def away_sheet(missed: Missed, seat: Seat | None, names: Sequence[str], viewer: Viewer) -> str:
    return str(macros(viewer.language, "frame.html").away(missed, seat, names))


def elsewhere(table: TableView | None, viewer: Viewer) -> str:
    """The way to another table that waits for the reader, if there is one."""
    return str(macros(viewer.language, "frame.html").elsewhere(table)) if table else ""


def _without_cards(viewer: Viewer, screen: str) -> Zones:
    return _around_a_screen(viewer) | {"screen": screen}


@cache
def _around_a_screen(viewer: Viewer) -> Zones:
    return EMPTY_TABLE | {
        "back": macros(viewer.language, "table.html").back(),
        "title": "Stolik",
        "tools": macros(viewer.language, "home.html").tools(),
        "menu": macros(viewer.language, "menu.html").menu(viewer),
    }


@cache
def _bar(language: str, game: AnyGame, stage: Stage) -> Zones:
    return {
        "title": macros(language, "controls.html").title(game.name),
        "tools": macros(language, "table.html").tools(game, stage),
    }
