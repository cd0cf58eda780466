"""Rendering a step of a replay: the zones of the real table, with the replay's controls under it."""

from dataclasses import dataclass

from msgspec.structs import replace

from core.engine.seats import Seat
from core.engine.teaching.advice import Advice
from core.tables.replays.replay import Replay, Step, held_cards
from core.tables.table import Control
from core.tables.view import SeatView, TableView
from webapp.protocol import LogLine
from webapp.render.environment import macros
from webapp.render.log import Narrator
from webapp.render.teaching.advice import advice_html
from webapp.render.teaching.reveal import LOG, step_lines
from webapp.render.viewer import Viewer
from webapp.render.zones import OTHERS, Zones, table_zones


@dataclass(frozen=True)
class ReplayPage:
    """What `replay.html` shows."""

    replay: Replay
    table: TableView
    """The table as the game left it, which has the names. Its `me` is the viewer, if they sat there."""
    number: int
    eyes: Seat | None
    """The seat whose knowledge is shown. With `None`, all hands are open."""
    link: str
    """The address that opens the replay for anybody."""

    @property
    def step(self) -> Step:
        return self.replay.steps[self.number]

    @property
    def names(self) -> list[str]:
        return [seat.name for seat in self.table.seats]

    @property
    def near_seat(self) -> Seat:
        """The seat at the bottom of the table. For somebody who had none, it is the winner's."""
        if self.eyes is not None:
            return self.eyes
        if self.table.me:
            return self.table.me.seat
        return self.table.result[0].seat if self.table.result else 0

    @property
    def is_own_side(self) -> bool:
        return self.table.me is not None and self.table.me.seat == self.near_seat


def replay_zones(page: ReplayPage, advice: Advice | None, viewer: Viewer) -> Zones:
    """Every zone at the page's step."""
    game, language, near = page.replay.game, viewer.language, page.near_seat
    state, own = page.replay.state_at(page.number), macros(language, "replay.html")
    awaited = game.waiting_on(state)
    seats = tuple(_at_the_table(seat, seat.seat in awaited) for seat in page.table.seats)
    view = game.hindsight.open_view if page.eyes is None and game.hindsight.open_view else game.view
    # The near seat is never awaited, or its hand would be drawn as one to choose from.
    table = replace(page.table, seats=seats, me=replace(seats[near], awaited=False), play=view(state, near))

    zones = table_zones(table, viewer)
    for name in (*OTHERS, "hand"):
        zones[name] = _disabled(zones[name])
    if page.eyes is None and (hands := held_cards(game, state)):
        for name, seat in zip(OTHERS, table.others, strict=False):
            zones[name] += str(own.open_hand(hands[seat.seat]))
    (line,) = step_lines(game, [page.step], page.eyes, page.names, language)
    return zones | {
        "back": own.back(page),
        "tools": own.tools(page),
        "hints": "",
        "ticker": own.last_move(page, line),
        "prompt": own.prompt(page, seats[near], advice and advice_html(advice, game, page.names, language)),
        "replay": own.controls(page),
        "eyes": own.eyes(page),
    }


def step_animation(page: ReplayPage, language: str) -> LogLine:
    """The flights of the page's step. Its words are a zone, since they must not wait for earlier ones."""
    events = [event.seen_by(None) for event in page.step.events]
    return LogLine("", Narrator(page.replay.game, page.names, language).animations(events))


def replay_log(page: ReplayPage, language: str) -> Zones:
    """The whole log, in which each line leads to its step."""
    lines = step_lines(page.replay.game, page.replay.steps, page.eyes, page.names, language)
    return {LOG: macros(language, "replay.html").log(page, lines)}


def _at_the_table(seat: SeatView, is_awaited: bool) -> SeatView:
    """A seat without what was true of its player only at the end, such as being away."""
    control = Control.COMPUTER if seat.control is Control.COMPUTER else Control.PERSON
    return replace(seat, control=control, watching=True, awaited=is_awaited)


def _disabled(html: str) -> str:
    """A game's own markup with nothing to tap. Unlike an inert zone, it can still be read aloud."""
    return html.replace("<button", "<button disabled")
