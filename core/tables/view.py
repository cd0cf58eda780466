"""A table as one person, or the whole group, may see it. Templates get this and never a `Table`."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from core.engine.game import AnyGame, Finish, Length, Level, Manner
from core.engine.house_rules import Choices
from core.engine.offers import Offer
from core.engine.seats import Seat
from core.i18n import Texts
from core.tables import deadlines, votes
from core.tables.games import with_slow_rules
from core.tables.people.identity import PersonId
from core.tables.table import Closing, Control, Pace, Pause, Stage, Table, TableId


class SeatView(Struct, frozen=True, cache_hash=True):
    """What everybody may know about one seat."""

    seat: Seat
    name: str
    control: Control
    level: Level
    is_host: bool
    begins: bool
    watching: bool
    awaited: bool
    wants_to_stop: bool
    wants_to_play_on: bool
    is_expelled: bool
    has_aid: bool = False
    manner: Manner | None = None


class VoteView(Struct, frozen=True):
    """An open vote on ending the game."""

    yes: tuple[SeatView, ...]
    no: tuple[SeatView, ...]
    needed: int
    ends: float
    minutes: int
    """How long the vote lasts, from its call to its end."""


class Countdown(Struct, frozen=True, array_like=True):
    """A running clock, with its end and its full length."""

    seat: Seat | None
    """Whose clock it is. `None` for the game's own timer."""
    ends: float
    seconds: float


class TableView(Struct, frozen=True):
    """A table as one viewer sees it."""

    id: TableId
    game: AnyGame
    stage: Stage
    in_group: bool
    is_open_to_link: bool
    """Whether anybody who has its link may take a seat."""
    anybody_starts: bool
    is_next_game: bool
    """Whether it follows another table of its evening."""
    kept_seats: int
    """How many seats a lobby keeps for people who have yet to sit down."""
    house_rules: Choices
    pace: Pace
    seats: tuple[SeatView, ...]
    awaited: tuple[SeatView, ...]
    countdowns: tuple[Countdown, ...]
    result: tuple[Finish, ...] | None
    pause: Pause | None
    closing: Closing | None
    votes_to_stop: tuple[int, int]
    vote: VoteView | None
    replaceable: tuple[SeatView, ...]
    """The seats that the viewer may hand to a computer. For the whole group, those that anybody may."""

    me: SeatView | None = None
    resume_at: float | None = None
    """When the viewer may end the pause, if they have to wait for that."""
    play: Any = None
    """The game's own view, once the cards are dealt."""
    offers: tuple[Offer, ...] = ()

    @property
    def others(self) -> tuple[SeatView, ...]:
        """The other seats, in the order in which they play after the viewer."""
        if self.me is None:
            return self.seats
        return self.seats[self.me.seat + 1 :] + self.seats[: self.me.seat]

    def how_long(self, texts: Texts) -> str:
        """Say about how long the game will take: in minutes or, where a turn may take a day, in turns."""
        if self.game.length is None:
            return ""
        if self.pace is Pace.SLOW:
            return texts("length-turns", count=self._turns_each(self.house_rules))
        turns, seconds_a_turn = self._length(self.house_rules)
        return texts("length-minutes", count=_roughly(turns * seconds_a_turn / 60))

    def slow_offer(self, texts: Texts) -> str:
        """Say what a slow table would gain by the game's rules for that pace, unless it has them."""
        offered = with_slow_rules(self.game, self.house_rules)
        if self.pace is not Pace.SLOW or offered == self.house_rules:
            return ""
        return texts(f"{self.game.name}-slow-offer", count=self._turns_each(offered))

    def why_closed(self, texts: Texts) -> str:
        """Say why the table closed with no result. A lobby that was stopped is not called a game."""
        if self.is_next_game and self.play is None and self.closing is not Closing.CHAT_GONE:
            return texts("closed-not-dealt", game=texts(self.game.name))
        was_lobby = self.closing is Closing.STOPPED and self.play is None
        return texts("closed-before-deal") if was_lobby else texts(f"closed-{self.closing}")

    @property
    def has_free_seat(self) -> bool:
        return len(self.seats) + self.kept_seats < self.game.seats[-1]

    @property
    def awaits_me(self) -> bool:
        """Whether the table waits for a move of the viewer's own, and not of a computer in their seat."""
        return self.me is not None and self.me.awaited and self.me.control is Control.PERSON

    @property
    def may_vote(self) -> bool:
        """Whether the viewer has a say in a running game."""
        return self.stage is Stage.PLAYING and self.me is not None and not self.me.is_expelled

    @property
    def may_come_back(self) -> bool:
        """Whether a computer keeps the viewer's seat, and they may take it back."""
        return self.may_vote and self.me is not None and self.me.control is Control.STAND_IN

    @property
    def may_resume(self) -> bool:
        """Whether the viewer may end the pause now."""
        return self.may_vote and self.pause is not None and self.resume_at is None

    @property
    def _seats_to_deal(self) -> int:
        return min(max(len(self.seats) + self.kept_seats, self.game.seats[0]), self.game.seats[-1])

    def _length(self, house_rules: Choices) -> Length:
        assert self.game.length
        return self.game.length(self._seats_to_deal, self.game.house_rules.build(house_rules))

    def _turns_each(self, house_rules: Choices) -> int:
        return _roughly(self._length(house_rules).turns / self._seats_to_deal)


class Views:
    """Everybody's views of one table. What they have in common is worked out once."""

    def __init__(self, table: Table) -> None:
        self._table = table
        self._running = running = table.stage is Stage.PLAYING and table.pause is None
        game, names, host, aided = table.game, table.names, table.host, table.aided_seats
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
                wants_to_play_on=player.wants_to_play_on,
                is_expelled=player.is_expelled,
                has_aid=seat in aided,
                manner=player.manner if game.mannered else None,
            )
            for seat, (player, name) in enumerate(zip(table.players, names, strict=True))
        ]
        self._common = TableView(
            id=table.id,
            game=game,
            stage=table.stage,
            in_group=table.chat is not None,
            is_open_to_link=table.is_open_to_link,
            anybody_starts=table.anybody_starts,
            is_next_game=table.follows is not None,
            kept_seats=len(table.expected),
            house_rules=table.house_rules,
            pace=table.pace,
            seats=tuple(seats),
            awaited=tuple([seat for seat in seats if seat.awaited]),
            countdowns=_countdowns(table) if running else (),
            result=game.result(table.state) if table.stage is Stage.OVER else None,
            pause=table.pause,
            closing=table.closing,
            votes_to_stop=table.votes_to_stop,
            vote=_vote(table, seats),
            replaceable=tuple([seats[seat] for seat in deadlines.replaceable_seats(table)]),
        )

    def of(self, person: PersonId | None) -> TableView:
        """The view of one person or, with `None`, of the whole group."""
        common, state, seat = self._common, self._table.state, self._table.seat_of(person)
        play = None if state is None else common.game.view(state, seat)
        offers = common.game.offers(play) if self._running else ()
        if seat is None:
            return replace(common, play=play, offers=offers, replaceable=() if person else common.replaceable)
        me, replaceable = common.seats[seat], common.replaceable
        if me.is_expelled:
            return replace(common, me=me, play=play, replaceable=())
        if replaceable:
            is_playing = self._table.players[seat].is_playing
            replaceable = tuple(other for other in replaceable if is_playing and other is not me)
        resume_at = deadlines.may_resume_at(self._table, seat)
        return replace(common, me=me, play=play, offers=offers, replaceable=replaceable, resume_at=resume_at)


def view_of(table: Table, person: PersonId | None = None) -> TableView:
    """The table as one person or, with `None`, the whole group sees it."""
    return Views(table).of(person)


def _roughly(amount: float) -> int:
    """A figure that claims no more than is known: whole up to 10, and in fives beyond."""
    return max(1, round(amount)) if amount < 10 else 5 * round(amount / 5)


def _vote(table: Table, seats: list[SeatView]) -> VoteView | None:
    if table.vote is None:
        return None
    return VoteView(
        yes=tuple(seat for seat in seats if seat.wants_to_stop),
        no=tuple(seat for seat in seats if seat.wants_to_play_on),
        needed=table.votes_to_stop[1],
        ends=table.vote.ends,
        minutes=deadlines.minutes_in(votes.life_at(table.pace)),
    )


def _countdowns(table: Table) -> tuple[Countdown, ...]:
    found = [
        Countdown(seat, ends, table.pace.seconds or 0)
        for seat, player in enumerate(table.players)
        if player.wait and (ends := deadlines.clock_ends(table, player))
    ]
    if table.timer_ends and (timer := table.game.timer(table.state)):
        found.append(Countdown(None, table.timer_ends, timer.seconds))
    return tuple(found)
