"""A table as one person, or the whole group, may see it. Templates get this and never a `Table`."""

from dataclasses import dataclass
from typing import Any

from core.engine.game import AnyGame, Finish, Level
from core.engine.house_rules import Choices
from core.engine.offers import Offer
from core.engine.seats import Seat, clockwise_from
from core.tables import clocks
from core.tables.attendance import votes_to_stop
from core.tables.people import PersonId
from core.tables.table import Closing, Control, Pace, Pause, Stage, Table, TableId


@dataclass(frozen=True, slots=True)
class SeatView:
    seat: Seat
    name: str
    control: Control
    level: Level
    is_host: bool
    begins: bool
    watching: bool
    awaited: bool
    clock_ends: float | None
    wants_to_stop: bool


@dataclass(frozen=True, slots=True)
class TableView:
    id: TableId
    game: AnyGame
    stage: Stage
    in_group: bool
    house_rules: Choices
    pace: Pace
    seats: tuple[SeatView, ...]
    me: SeatView | None
    play: Any
    """The game's own view, once the cards are dealt."""
    offers: tuple[Offer, ...]
    result: tuple[Finish, ...] | None
    timer_ends: float | None
    timer_seconds: float
    pause: Pause | None
    closing: Closing | None
    votes_to_stop: tuple[int, int]
    rematch: TableId | None

    @property
    def others(self) -> tuple[SeatView, ...]:
        """In the order in which they play after the viewer."""
        if self.me is None:
            return self.seats
        return tuple(self.seats[seat] for seat in clockwise_from(self.me.seat, len(self.seats))[1:])

    @property
    def awaited(self) -> tuple[SeatView, ...]:
        return tuple(seat for seat in self.seats if seat.awaited)


def view_of(table: Table, person: PersonId | None = None) -> TableView:
    game, me, host = table.game, table.seat_of(person), table.host
    running = table.stage is Stage.PLAYING and table.pause is None
    seats = tuple(
        SeatView(
            seat=seat,
            name=name,
            control=player.control,
            level=player.level,
            is_host=player is host,
            begins=player.id == table.first,
            watching=player.watching,
            awaited=running and player.wait is not None,
            clock_ends=clocks.clock_ends(table, player),
            wants_to_stop=player.wants_to_stop,
        )
        for seat, (player, name) in enumerate(zip(table.players, table.names, strict=True))
    )
    play = None if table.state is None else game.view(table.state, me)
    timer = game.timer(table.state) if running else None
    return TableView(
        id=table.id,
        game=game,
        stage=table.stage,
        in_group=table.chat is not None,
        house_rules=table.house_rules,
        pace=table.pace,
        seats=seats,
        me=None if me is None else seats[me],
        play=play,
        offers=game.offers(play) if running else (),
        result=game.result(table.state) if table.stage is Stage.OVER else None,
        timer_ends=table.timer_ends if running else None,
        timer_seconds=timer.seconds if timer else 0,
        pause=table.pause,
        closing=table.closing,
        votes_to_stop=votes_to_stop(table),
        rematch=table.rematch,
    )
