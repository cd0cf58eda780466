"""Rendering the shell, the sheets and the screens that have no cards. None is given a game's state."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from markupsafe import escape

from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.engine.seats import Seat
from core.i18n import texts_in
from core.tables.evenings.view import EveningView
from core.tables.history.archive import Ending
from core.tables.history.ratings import RatingChange
from core.tables.links import replay_target
from core.tables.view import TableView
from webapp.render.away import Missed
from webapp.render.environment import CACHE_SIZE, environment, macros
from webapp.render.evening import EveningPage, ScorePage, with_foot
from webapp.render.stats import GameList, StatsPage
from webapp.render.viewer import Viewer
from webapp.render.zones import EMPTY_TABLE, OTHERS, Zones, table_zones

AWAY = "away"
"""The zone of the sheet that a returning player is shown."""


@dataclass(frozen=True)
class LobbyPage:
    """What `lobby.html` shows."""

    table: TableView
    evening: EveningView
    link: str
    """The address that invites a friend."""
    may_sit: bool | None
    """`None` while Telegram is being asked."""
    is_newcomer: bool = False
    """Whether the viewer has yet to finish a game of this kind."""


@dataclass(frozen=True)
class ResultPage:
    """What `result.html` shows."""

    table: TableView
    ending: Ending
    score: ScorePage
    record_path: str | None
    rating_changes: tuple[RatingChange, ...] = ()

    @property
    def replay_target(self) -> str | None:
        """The way to the replay, for somebody who sat in the game."""
        return replay_target(self.table.id) if self.table.me else None


def shell(language: str, in_telegram: bool, build: str, head_script: str, files: Sequence[str]) -> str:
    """The HTML document, whose zones the socket then fills."""
    template = environment(language).get_template("shell.html")
    return template.render(
        head_script=head_script,
        in_telegram=in_telegram,
        static=f"static/{build}",
        build=build,
        files=files,
        others=OTHERS,
    )


@cache
def frame_zones(language: str) -> Zones:
    """What a fresh page begins with: an empty table, and the zones that only the language changes."""
    frame = macros(language, "frame.html")
    return EMPTY_TABLE | {
        "offline": frame.offline(),
        "log-head": frame.log_head(),
        "confirm": frame.confirm(),
    }


def home_zones(tables: Sequence[TableView], recent: GameList, viewer: Viewer) -> Zones:
    home = macros(viewer.language, "home.html")
    return _screen_zones(home.home(tables, recent), viewer) | {"back": home.emblem()}


def stats_zones(page: StatsPage, viewer: Viewer) -> Zones:
    screen = macros(viewer.language, "stats.html").page(page)
    return _screen_zones(screen, viewer) | {"title": escape(texts_in(viewer.language)("stats-title"))}


def help_zones(game: AnyGame, viewer: Viewer) -> Zones:
    return _screen_zones(macros(viewer.language, "help.html").page(game), viewer)


def lobby_zones(page: LobbyPage, viewer: Viewer) -> Zones:
    lobby = macros(viewer.language, "lobby.html").lobby(page, viewer)
    return _screen_zones(lobby, viewer) | _table_bar(page.table, viewer)


def result_zones(page: ResultPage, viewer: Viewer) -> Zones:
    """A finished game's result, over the table as the game left it."""
    result = macros(viewer.language, "result.html").result(page)
    return table_zones(page.table, viewer) | {"screen": result}


def closed_zones(table: TableView, evening: EveningPage | None, viewer: Viewer) -> Zones:
    """Why a table has closed without a result, and how its evening goes on if it has one."""
    text = table.why_closed(texts_in(viewer.language))
    if evening is None:
        return unavailable_zones(text, viewer) | _table_bar(table, viewer)
    screen = macros(viewer.language, "evening.html").closed(text, evening.score)
    return with_foot(_screen_zones(screen, viewer) | _table_bar(table, viewer), evening, viewer.language)


def unavailable_zones(text: str, viewer: Viewer) -> Zones:
    """Why there is nothing to show, and the way home."""
    return _screen_zones(macros(viewer.language, "frame.html").unavailable(text), viewer)


def denied_zones(text: str, language: str) -> Zones:
    """Why a page is turned away. It has no buttons, since its socket is closing."""
    screen = macros(language, "frame.html").unavailable(text, offer_home=False)
    emblem = macros(language, "home.html").emblem()
    return _screen_zones(screen, Viewer(language)) | {"back": emblem, "tools": "", "menu": ""}


def help_sheet(game: AnyGame, house_rules: Choices | None, viewer: Viewer) -> Zones:
    """A game's rules, with a table's house rules if they are given."""
    return {"help": macros(viewer.language, "help.html").sheet(game, house_rules)}


def away_sheet(missed: Missed, seat: Seat | None, names: Sequence[str], viewer: Viewer) -> Zones:
    return {AWAY: macros(viewer.language, "frame.html").away(missed, seat, names)}


def elsewhere_banner(table: TableView | None, viewer: Viewer) -> Zones:
    """The way to another table that waits for the viewer. With no table, it clears the banner."""
    return {"elsewhere": macros(viewer.language, "frame.html").elsewhere(table) if table else ""}


def _screen_zones(screen: str, viewer: Viewer) -> Zones:
    return _around_a_screen(viewer) | {"screen": screen}


@lru_cache(CACHE_SIZE)
def _around_a_screen(viewer: Viewer) -> Zones:
    return EMPTY_TABLE | {
        "back": macros(viewer.language, "table.html").back(),
        "title": "Stolik",
        "tools": macros(viewer.language, "home.html").tools(),
        "menu": macros(viewer.language, "menu.html").menu(viewer),
    }


def _table_bar(table: TableView, viewer: Viewer) -> Zones:
    return {
        "title": macros(viewer.language, "controls.html").title(table.game.name),
        "tools": macros(viewer.language, "table.html").tools(table.game, table.stage),
    }
