"""Turning views into the HTML of the page's zones. No function here is given a game's state."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.engine.seats import letter
from core.i18n import texts_in
from core.narration import tell_event
from core.tables.archive import Ending
from core.tables.table import Stage
from core.tables.view import TableView
from webapp.jinja import environment, in_a_sentence, with_pips
from webapp.messages import ShownEvent, ShownFlight, ShownLine

Zones = dict[str, str]
"""HTML by the id of the element that holds it."""

_PLAY_ZONES = ("seats", "middle", "hint", "prompt", "hand", "buttons", "picker")
_MOST_FLIGHTS = 8


@dataclass(frozen=True)
class Reader:
    """Whom a page is rendered for."""

    language: str
    chosen_language: str | None = None
    in_telegram: bool = False
    can_be_told: bool = True
    """False while the bot needs their permission to write."""


@dataclass(frozen=True)
class TablePage:
    table: TableView
    link: str
    may_join: bool = False
    ending: Ending | None = None
    record_path: str | None = None


def shell(language: str, in_telegram: bool, build: str, files: Sequence[str]) -> str:
    template = environment(language).get_template("shell.html")
    return template.render(in_telegram=in_telegram, static=f"static/{build}", build=build, files=files)


def frame(reader: Reader) -> Zones:
    """The zones that only the language changes."""
    macros = _macros(reader.language, "frame.html")
    return {"offline": macros.offline(), "log-head": macros.log_head(), "confirm": macros.confirm()}


def table_zones(page: TablePage, reader: Reader) -> Zones:
    table, macros = page.table, _macros(reader.language, "table.html")
    game = _macros(reader.language, f"games/{table.game.name}/table.html")
    is_on = table.stage in (Stage.PLAYING, Stage.OVER)
    return {
        "bar": macros.bar(table, game),
        **{zone: getattr(macros, zone)(table, game, reader) if is_on else "" for zone in _PLAY_ZONES},
        "screen": macros.screen(page, game, reader),
        "menu": _macros(reader.language, "menu.html").menu(reader, table),
    }


def home_zones(tables: Sequence[TableView], reader: Reader) -> Zones:
    return _without_table(reader, _macros(reader.language, "home.html").home(tables), is_home=True)


def help_zones(game: AnyGame, reader: Reader) -> Zones:
    return _without_table(reader, _macros(reader.language, "help.html").page(game))


def notice_zones(text: str, reader: Reader, signed_in: bool = True) -> Zones:
    zones = _without_table(reader, _macros(reader.language, "frame.html").notice(text, signed_in))
    return zones if signed_in else zones | {"bar": "", "menu": ""}


def help_sheet(game: AnyGame, house_rules: Choices | None, reader: Reader) -> str:
    return str(_macros(reader.language, "help.html").sheet(game, house_rules))


def away_sheet(lines: Sequence[ShownLine], reader: Reader) -> str:
    return str(_macros(reader.language, "frame.html").away([line.html for line in lines]))


def shown_line(
    events: Iterable[Event], game: str, names: Sequence[str], language: str, animated: bool
) -> ShownLine:
    """A journal line in its public form, which is all that the log and the animations ever get."""
    texts, card = texts_in(language), _macros(language, "cards.html").card
    short_names = [in_a_sentence(name) for name in names]
    sentences, shown = [], []
    for event in (event.seen_by(None) for event in events):
        if sentence := tell_event(event, game, short_names, texts):
            sentences.append(sentence)
        key = f"{game}-shout-{event.kind}"
        shout = texts(key, word=event.word) if key in texts else ""
        if animated and (event.flights or shout):
            shown.append(_shown_event(event, shout, card))
    return ShownLine(with_pips(" ".join(sentences), texts), shown)


def _shown_event(event: Event, shout: str, card: Callable[..., str]) -> ShownEvent:
    flights = [
        ShownFlight(flight.source, flight.target, flight.face, card(flight.face))
        for flight in event.flights[:_MOST_FLIGHTS]
    ]
    return ShownEvent(
        flights, f"seat-{letter(event.seat)}" if shout and event.seat is not None else "", shout
    )


def _without_table(reader: Reader, screen: str, is_home: bool = False) -> Zones:
    return {
        "bar": _macros(reader.language, "home.html").bar(is_home),
        **dict.fromkeys(_PLAY_ZONES, ""),
        "screen": screen,
        "menu": _macros(reader.language, "menu.html").menu(reader, None),
    }


@cache
def _macros(language: str, template: str) -> Any:
    return environment(language).get_template(template).module
