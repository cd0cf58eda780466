"""A table as one person, or the whole group, may see it. Templates get this and never a `Table`."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine.game import AnyGame, Finish, Level
from core.engine.house_rules import Choices
from core.engine.offers import Offer
from core.engine.seats import Seat, clockwise_from
from core.tables import clocks
from core.tables.people import PersonId
from core.tables.table import Closing, Control, Pace, Pause, Stage, Table, TableId


class SeatView(Struct, frozen=True, cache_hash=True):
    seat: Seat
    name: str
    control: Control
    level: Level
    is_host: bool
    begins: bool
    watching: bool
    awaited: bool
    wants_to_stop: bool


class Countdown(Struct, frozen=True, array_like=True):
    seat: Seat | None
    """`None` for the game's own timer."""
    ends: float
    seconds: float


class TableView(Struct, frozen=True):
    id: TableId
    game: AnyGame
    stage: Stage
    in_group: bool
    anybody_starts: bool
    house_rules: Choices
    pace: Pace
    seats: tuple[SeatView, ...]
    awaited: tuple[SeatView, ...]
    countdowns: tuple[Countdown, ...]
    result: tuple[Finish, ...] | None
    pause: Pause | None
    closing: Closing | None
    votes_to_stop: tuple[int, int]
    rematch: TableId | None

    me: SeatView | None = None
    play: Any = None
    """The game's own view, once the cards are dealt."""
    offers: tuple[Offer, ...] = ()

    @property
    def others(self) -> tuple[SeatView, ...]:
        """In the order in which they play after the viewer."""
        if self.me is None:
            return self.seats
        return tuple(self.seats[seat] for seat in clockwise_from(self.me.seat, len(self.seats))[1:])


class Views:
    """Everybody's views of one table. What they have in common is worked out once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._running = running = table.stage is Stage.PLAYING and table.pause is None
        self.names = table.names
        game, host = table.game, table.host
        seats = [
            SeatView(
                seat=seat,
                name=name,
                control=player.control,
                level=player.level,
                is_host=player is host,
                begins=player.id == table.first,
                watching=player.watching,
                awaited=running and player.wait is not None,
                wants_to_stop=player.wants_to_stop,
            )
            for seat, (player, name) in enumerate(zip(table.players, self.names, strict=True))
        ]
        self._common = TableView(
            id=table.id,
            game=game,
            stage=table.stage,
            in_group=table.chat is not None,
            anybody_starts=table.anybody_starts,
            house_rules=table.house_rules,
            pace=table.pace,
            seats=tuple(seats),
            awaited=tuple([seat for seat in seats if seat.awaited]),
            countdowns=_countdowns(table) if running else (),
            result=game.result(table.state) if table.stage is Stage.OVER else None,
            pause=table.pause,
            closing=table.closing,
            votes_to_stop=table.votes_to_stop,
            rematch=table.rematch,
        )

    def of(self, person: PersonId | None) -> TableView:
        common, state, seat = self._common, self._table.state, self._table.seat_of(person)
        play = None if state is None else common.game.view(state, seat)
        offers = common.game.offers(play) if self._running else ()
        return replace(common, me=None if seat is None else common.seats[seat], play=play, offers=offers)


def view_of(table: Table, person: PersonId | None = None) -> TableView:
    return Views(table).of(person)


def _countdowns(table: Table) -> tuple[Countdown, ...]:
    found = [
        Countdown(seat, ends, table.pace.seconds or 0)
        for seat, player in enumerate(table.players)
        if player.wait and (ends := clocks.clock_ends(table, player))
    ]
    if table.timer_ends and (timer := table.game.timer(table.state)):
        found.append(Countdown(None, table.timer_ends, timer.seconds))
    return tuple(found)
