"""A table at one moment. It is stored whole after every change, so a new field needs a default."""

from enum import StrEnum
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from core.engine.game import AnyGame, Level, Manner
from core.engine.house_rules import RuleValue
from core.engine.seats import Seat, replaced
from core.games import GAMES
from core.tables.evenings.state import GAMES_FOR_A_PODIUM, NEW_EVENING, Evening
from core.tables.people.identity import COMPUTER_MANNERS, PersonId, is_computer, is_forgotten
from core.tables.people.names import told_apart
from core.tables.people.quiet_hours import QuietHours
from core.tables.sharing import UNSHARED, Sharing

TableId = str

RECEIPTS_KEPT = 12


class Stage(StrEnum):
    """Where a table is in its life. It is over with a result, and closed with none."""

    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"
    CLOSED = "closed"


OPEN_STAGES = (Stage.LOBBY, Stage.PLAYING)


class Closing(StrEnum):
    """Why a table closed with no result."""

    EMPTY = "empty"
    NEVER_STARTED = "never-started"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    IDLE = "idle"
    CHAT_GONE = "chat-gone"


class Pace(StrEnum):
    """How much time a table allows for a turn."""

    QUICK = "quick"
    NORMAL = "normal"
    SLOW = "slow"
    NO_CLOCK = "no-clock"

    @property
    def seconds(self) -> int | None:
        """How long a turn may take."""
        return _SECONDS_A_TURN.get(self)


_SECONDS_A_TURN = {Pace.QUICK: 30, Pace.NORMAL: 90, Pace.SLOW: 24 * 3600}


class Control(StrEnum):
    """Who makes a seat's moves."""

    PERSON = "person"
    OVERDUE = "overdue"
    """The clock ran out, and a computer finishes this turn."""
    STAND_IN = "stand-in"
    """A computer keeps the seat until its person is back."""
    COMPUTER = "computer"


_PLAYING = (Control.PERSON, Control.OVERDUE)


class Chat(Struct, frozen=True):
    """The group that a table belongs to, and its forum topic."""

    id: int
    thread: int | None = None
    below: int = 0
    """The table's message is to stand below the message with this id."""
    redraws: int = 0
    """A counter. Raising it has the table's message written again, though the table is the same."""
    post: int | None = None
    """The channel's post in whose comments the table was opened."""


class Wait(Struct, frozen=True, omit_defaults=True):
    """A table's wait for one seat to move."""

    entry: int = field(name="line")
    """The journal entry at which the wait began. It tells one turn from the next."""
    since: float
    is_long: bool = False
    """With no clock, whether it has lasted so long that the others may hand the seat to a computer."""
    extension: float = 0
    """The seconds that quiet hours have added to the turn, and that it keeps whatever becomes of them."""


class Player(Struct, frozen=True, omit_defaults=True):
    """The person or computer in a seat, and what the table keeps about them."""

    id: PersonId
    name: str
    control: Control = Control.PERSON
    level: Level = Level.NORMAL
    """The level of the computer that owns the seat, or stands in for its person."""
    joined_at: float = 0
    """When a guest took the seat."""
    is_expelled: bool = False
    """The person has left the table's group, or was banned from it."""

    opened: bool = False
    """Whether the person has had the table in view since the deal."""
    watched_on: tuple[str, ...] = ()
    """The processes through which the person has the table in view."""
    looked_away_at: float = 0
    seen: int = 0
    """The last journal entry at the time of looking away."""

    wait: Wait | None = None
    think_at: float | None = None
    """When the computer in this seat next considers a move."""
    timeouts: int = 0
    """How many turns in a row have run out."""
    own_moves: int = 0
    stand_in_moves: int = 0
    wants_to_stop: bool = False
    wants_to_play_on: bool = False
    receipts: tuple[str, ...] = ()
    """The ids of the latest commands, so that one sent again counts once."""
    photo_changes: int = 0
    """A counter. Raising it has pages ask for the person's photo again."""
    quiet_hours: QuietHours | None = None
    """The person's quiet hours, once a slow table is dealt."""

    @property
    def watching(self) -> bool:
        """Whether the person has the table in view."""
        return bool(self.watched_on)

    @property
    def is_computer(self) -> bool:
        return is_computer(self.id)

    @property
    def manner(self) -> Manner | None:
        """The manner that goes with a computer's name. A stand-in has none."""
        return COMPUTER_MANNERS.get(self.name) if self.is_computer else None

    @property
    def is_playing(self) -> bool:
        """Whether this is a person who has not given up the seat."""
        return self.control in _PLAYING

    @property
    def may_return(self) -> bool:
        """Whether the player may have a seat at a later table."""
        return not self.is_expelled and not is_forgotten(self.id)

    @property
    def was_stood_in_for(self) -> bool:
        return not self.is_computer and is_stood_in(self.own_moves, self.stand_in_moves)


def is_stood_in(own_moves: int, stand_in_moves: int) -> bool:
    """Whether a computer made over a third of a person's moves, so that the game earns them nothing."""
    return 3 * stand_in_moves > own_moves + stand_in_moves


class Pause(Struct, frozen=True, omit_defaults=True):
    """A stop in play, during which the clocks stand still."""

    since: float
    by_host: bool
    """Whether the host paused the game. Otherwise no person is left playing."""
    anybody_resumes: bool = False
    """The host's pause has lasted so long that any player may end it."""


class Vote(Struct, frozen=True):
    """An open vote on ending the game. The players hold their own answers."""

    entry: int = field(name="line")
    """The journal entry at which it was called."""
    ends: float


class Table(Struct, frozen=True, omit_defaults=True):
    """A lobby, a running game or an ended one. A command makes a changed copy."""

    id: TableId
    game_name: str
    series: TableId
    """The first table of its evening. The first release gave it to any rematch, however much later."""
    opened_at: float
    """When the lobby's life began. It moves on when that life is made longer."""
    players: tuple[Player, ...]
    """The players in seat order."""
    pace: Pace
    house_rules: dict[str, RuleValue]
    """The house rules that differ from the sheet."""
    chat: Chat | None = None
    sharing: Sharing = UNSHARED
    version: int = 0
    updated_at: float = 0
    stage: Stage = Stage.LOBBY
    host_awaited_since: float | None = None
    """Since when a lobby has had guests while its host does not have it in view."""
    anybody_starts: bool = False
    """Whether that has lasted so long that any player may deal."""
    first: PersonId | None = None
    """Who has claimed the first move."""
    aided: tuple[PersonId, ...] = ()
    """Who is given the aid of any game that has one. They keep it at the tables that follow."""
    invited: tuple[PersonId, ...] = ()
    """The people who went on from the last table, and for whom this one keeps a seat."""
    chosen_by: PersonId | None = None
    """Who chose this as the next game. Until the deal they may do all that the host may."""
    host_deals: bool = False
    """Whether the lobby waits for its host even when everybody who is invited has sat down."""
    follows: TableId | None = None
    """The table before this one in its evening."""
    evening: Evening | None = NEW_EVENING
    """The table's evening, until that passes to the next table. It is stored in a row of its own."""

    state: Any = None
    """The game's state, with every hidden card. It goes no further than `view.view_of`."""
    journal_length: int = field(default=0, name="lines")
    """How many entries the journal has. The first is the deal."""
    clocks_from: float = 0
    """When the turns' clocks start, or go on again."""
    timer_ends: float | None = None
    """When the game's own timer runs out."""
    pause: Pause | None = None
    vote: Vote | None = None
    idle_since: float | None = None
    """With no clock, when a player last played or looked. `None` until an old table is upgraded."""

    ended_at: float | None = None
    closing: Closing | None = None
    stopped_by: Seat | None = None
    """Who gave the deciding word, and so needs no telling."""
    next_table: TableId | None = field(default=None, name="rematch")
    is_pruned: bool = False
    """Only what the result needs is left, and Telegram is told nothing more."""

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def people(self) -> tuple[Player, ...]:
        """The players who are not computers."""
        return tuple([player for player in self.players if not is_computer(player.id)])

    @property
    def host(self) -> Player | None:
        """The first person who is still playing."""
        return next((player for player in self.players if player.is_playing), None)

    @property
    def is_open_to_link(self) -> bool:
        """Whether anybody who has the table's link may take a seat."""
        return self.chat is None and self.sharing.link_seats is not False

    @property
    def evening_id(self) -> TableId:
        return self.series if self.follows else self.id

    @property
    def is_evening_over(self) -> bool:
        """Whether this table has ended, and no game of its evening can be chosen from it."""
        return self.stage not in OPEN_STAGES and (self.evening is None or self.evening.ends_at is None)

    @property
    def has_podium(self) -> bool:
        """Whether the table holds an evening that is over, and was more than one game."""
        return self.is_evening_over and self.evening is not None and self.evening.games >= GAMES_FOR_A_PODIUM

    @property
    def expected(self) -> list[PersonId]:
        """Before the deal, the invited people who have neither sat down nor said that they will not."""
        if not self.invited or self.state is not None:
            return []
        sitting_out = self.evening.sitting_out if self.evening else ()
        return [each for each in self.invited if each not in sitting_out and self.seat_of(each) is None]

    @property
    def names(self) -> tuple[str, ...]:
        """Each seat's name. Namesakes are numbered."""
        return told_apart([player.name for player in self.players])

    @property
    def offers_aid(self) -> bool:
        """Whether the game has an aid that the house rules do not give to everybody."""
        aid = self.game.aid
        return aid is not None and aid.rule not in self.house_rules

    @property
    def aided_seats(self) -> tuple[Seat, ...]:
        """The seats that a deal gives the game's aid to."""
        if not (self.aided and self.offers_aid):
            return ()
        return tuple(seat for seat, player in enumerate(self.players) if player.id in self.aided)

    @property
    def voters(self) -> list[Player]:
        """The people who are still playing, and any others who have answered the vote."""
        return [
            player
            for player in self.players
            if player.is_playing or player.wants_to_stop or player.wants_to_play_on
        ]

    @property
    def votes_to_stop(self) -> tuple[int, int]:
        """How many people want to end the game, and how many it takes: most of the voters."""
        voters = self.voters
        return sum(player.wants_to_stop for player in voters), len(voters) // 2 + 1

    def seat_of(self, person: PersonId | None) -> Seat | None:
        """The person's seat, or `None` if they have none."""
        for seat, player in enumerate(self.players):
            if player.id == person:
                return seat
        return None

    def is_host(self, person: PersonId | None) -> bool:
        """Whether the person is the host or, in a lobby, has a seat and chose its game."""
        if self.stage is Stage.LOBBY and person == self.chosen_by and self.seat_of(person) is not None:
            return True
        return self.host is not None and self.host.id == person

    def has_had(self, person: PersonId) -> bool:
        """Whether the person has sat here or earlier in the evening, and has not left the group since."""
        if (seat := self.seat_of(person)) is not None:
            return not self.players[seat].is_expelled
        return person in self.invited or (self.evening is not None and self.evening.keeps_seat_for(person))

    def with_player(self, seat: Seat, **changes: Any) -> "Table":
        """A copy with some fields of one player changed."""
        return replace(self, players=replaced(self.players, seat, replace(self.players[seat], **changes)))

    def has_receipt(self, person: PersonId, command_id: str | None) -> bool:
        """Whether this is one of the person's latest commands here."""
        seat = self.seat_of(person)
        return seat is not None and command_id in self.players[seat].receipts

    def with_receipt(self, person: PersonId, command_id: str | None) -> "Table":
        """A copy that remembers the command, if that has an id and the person has a seat."""
        seat = self.seat_of(person)
        if seat is None or command_id is None:
            return self
        return self.with_player(seat, receipts=(*self.players[seat].receipts, command_id)[-RECEIPTS_KEPT:])

    def with_aid(self, person: PersonId, is_given: bool) -> "Table":
        """A copy in which the person is given the aid, or is not."""
        others = tuple(each for each in self.aided if each != person)
        return replace(self, aided=(*others, person) if is_given else others)

    def without_vote(self) -> "Table":
        """A copy with no vote open, and nobody's answer to one."""
        players = tuple(replace(each, wants_to_stop=False, wants_to_play_on=False) for each in self.players)
        return replace(self, vote=None, players=players)

    def with_evening_ended(self) -> "Table":
        """A copy whose evening is over."""
        evening = self.evening and replace(self.evening, ends_at=None, waiting=())
        return replace(self, evening=evening)

    def closed(self, closing: Closing, now: float) -> "Table":
        """A copy that has closed with no result."""
        table = self.without_vote()
        return replace(table, stage=Stage.CLOSED, closing=closing, ended_at=now, pause=None, timer_ends=None)
