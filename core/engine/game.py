"""What a game must provide. Everything above the games works through this alone."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from msgspec import Struct

from core.engine.briefing import Briefing
from core.engine.cards import Card, Cards
from core.engine.chance import Chance
from core.engine.errors import CommonReason, Refused, Unreadable
from core.engine.events import Event, Sound
from core.engine.house_rules import Choices, HouseRules
from core.engine.offers import Offer
from core.engine.position import Position, Summary
from core.engine.seats import Seat, Slot
from core.engine.talk import Talk
from core.engine.teaching.coach import Coach
from core.engine.teaching.hindsight import Hindsight
from core.engine.teaching.lessons.lesson import Lesson

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Rules = TypeVar("Rules", bound=Struct)
_Seen = TypeVar("_Seen", contravariant=True)
_Chosen = TypeVar("_Chosen", covariant=True)

Step = tuple[State, tuple[Event, ...]]
"""The next state, and what happened on the way to it."""


class Timer(NamedTuple):
    """A wait that is part of the rules. It starts afresh whenever `renewals` changes."""

    seconds: float
    renewals: int = 0


class Length(NamedTuple):
    """How long a game usually is."""

    turns: int
    """The turns of all seats together."""
    seconds_a_turn: float
    """How long people who are all at the table take over one."""


class Finish(NamedTuple):
    """How a seat did. Seats that tie share a place, and the winners' is 1."""

    seat: Seat
    place: int
    tally: int


def ranked(tallies: Sequence[int]) -> tuple[Finish, ...]:
    """The places, best first, when the lowest tally wins."""
    finishes = (
        Finish(seat, 1 + sum(other < tally for other in tallies), tally) for seat, tally in enumerate(tallies)
    )
    return tuple(sorted(finishes, key=lambda finish: finish.place))


class Level(StrEnum):
    """How well a computer plays."""

    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Manner(StrEnum):
    """How a computer leans, within its level. Each game says what that means in its own play."""

    BOLD = "bold"
    """It takes risks to get ahead."""
    WARY = "wary"
    """It avoids risks."""
    SUSPICIOUS = "suspicious"
    """It expects the worst of the others, and acts against them."""


class Computer(Protocol[_Seen, _Chosen]):
    """A player that knows what one seat was shown, and nothing else.

    Its memory is never stored: a new one that notices the same events remembers the same.
    So `notice` uses no chance, and `choose` leaves the memory as it is.
    """

    def notice(self, event: Event) -> None:
        """Take in an event, as its seat saw it."""

    def choose(self, view: _Seen, random: Random) -> _Chosen | None:
        """Pick a legal move. It may be `None` only while the table is not waiting for this seat."""


def by_level(
    *,
    easy: Callable[[Seat], Computer[View, Move]],
    normal: Callable[[Seat], Computer[View, Move]],
    hard: Callable[[Seat], Computer[View, Move]],
) -> Callable[[Seat, Level], Computer[View, Move]]:
    """Make a game's `computer` function from a class for each level."""
    classes = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: hard}

    def computer(seat: Seat, level: Level) -> Computer[View, Move]:
        return classes[level](seat)

    return computer


def by_manner(
    *,
    easy: Callable[[Seat, Manner], Computer[View, Move]],
    normal: Callable[[Seat, Manner], Computer[View, Move]],
    hard: Callable[[Seat, Manner], Computer[View, Move]],
) -> Callable[[Seat, Level, Manner], Computer[View, Move]]:
    """Make a game's `mannered` function from a class for each level."""
    classes = {Level.EASY: easy, Level.NORMAL: normal, Level.HARD: hard}
    return lambda seat, level, manner: classes[level](seat, manner)


@dataclass(frozen=True)
class Aid(Generic[State]):
    """A house rule for learners that can be given to single seats instead of the whole table."""

    rule: str
    give: Callable[[State, tuple[Seat, ...]], State]
    """Gives it to these seats for the whole game, in a state on which no move has been made."""
    seats: Callable[[State], tuple[Seat, ...]]
    """The seats that it was given to. They are public."""


def _no_timer(state: object) -> Timer | None:
    return None


def _nothing_to_expire(state: State, chance: Chance) -> Step[State]:
    raise Refused(CommonReason.NO_TIMER)


def _never(move: object) -> bool:
    return False


def _always(state: object) -> bool:
    return True


def _unexplained(view: object) -> Event | None:
    return None


def _no_slots(events: Sequence[Event]) -> Mapping[Slot, Card]:
    return {}


@dataclass(frozen=True, kw_only=True, eq=False)
class Game(Generic[State, Move, View, Rules]):
    """A game: pure functions over a frozen state, with no clock, I/O or human language inside."""

    name: str
    seats: range
    house_rules: HouseRules[Rules]
    state_type: type[State]
    """The state's class: a msgspec struct, which is stored as JSON after every move."""
    full_deck: Callable[[int, Rules], Cards]
    """All the cards that this many seats play with."""
    first_claim: str | None = None
    """Names a lobby button whose presser begins. Otherwise the first seat is random."""
    length: Callable[[int, Rules], Length] | None = None
    """How long a game of so many seats usually is, for its lobby to say."""
    slow_rules: Choices = field(default_factory=dict)
    """House rules that suit a game over days, for a slow table's lobby to offer. They need a `length`."""
    aid: Aid[State] | None = None
    lesson: Lesson | None = None

    # Playing
    start: Callable[[int, Seat, Rules, Chance], State]
    """Deals for so many seats, of which the given one begins."""
    apply: Callable[[State, Seat, Move, Chance], Step[State]]
    """Makes a seat's move. Raises `Refused`."""
    waiting_on: Callable[[State], tuple[Seat, ...]]
    """The seats that must move before the game can go on."""
    turn: Callable[[State], Hashable]
    """A value that changes with each new wait, even for the same seat. Clocks and notifications follow it."""
    result: Callable[[State], tuple[Finish, ...] | None]
    """The places, best first, once the game is over."""
    timer: Callable[[State], Timer | None] = _no_timer
    """The wait that the rules have running, if any."""
    expire: Callable[[State, Chance], Step[State]] = _nothing_to_expire
    """What happens when that wait ends."""

    # Seeing
    view: Callable[[State, Seat | None], View]
    """All that a seat, or with `None` a spectator, may know."""
    offers: Callable[[View], tuple[Offer, ...]]
    """The viewer's legal moves."""
    tallies: Callable[[View], tuple[int, ...]]
    """Each seat's public count or score."""
    holdings: Callable[[View], Sequence[Hashable]]
    """For each seat, all that the page draws of it when it is somebody else's."""
    highlights: Callable[[Sequence[Event]], tuple[Event, ...]]
    """At most two public facts worth retelling, from all the events of a finished game."""
    notable: frozenset[str] = frozenset()
    """The kinds of event that nobody should miss. Computers wait until one can have been read."""
    sounds: Mapping[str, Sound] = field(default_factory=dict)
    """The kinds of event that have a sound of their own."""
    talk: Talk = field(default_factory=Talk)
    """The phrases in the tray, and what computers say."""
    briefing: Briefing[View] | None = None
    """What a turn notification says that its player faces."""
    why_over: Callable[[View], Event | None] = _unexplained
    """Why a finished game ended, as a public event that has a sentence."""
    glimpses: Callable[[Sequence[Event]], Mapping[Slot, Card]] = _no_slots
    """The cards that these events showed to one seat alone, and that still lie in the same slots."""
    hindsight: Hindsight[State, View] = field(default_factory=Hindsight)
    """What the reveal and the replay show, once the game is over."""
    computer: Callable[[Seat, Level], Computer[View, Move]]
    """Makes a seat's computer player, with no manner."""
    mannered: Callable[[Seat, Level, Manner], Computer[View, Move]] | None = None
    """Makes a seat's computer player with a manner. Without this, all of a level play alike."""
    baseline: Callable[[Seat], Computer[View, Move]]
    """The random player that simulations measure the computers against."""
    coach: Callable[[Seat], Coach[View, Move]] | None = None
    """Makes a seat's coach. A game with none gives no advice."""

    # Moves that cross in the network
    outdates: Callable[[Event, Seat, Move], bool]
    """Whether this public event spoils a move that the seat chose before seeing it."""
    is_race: Callable[[Move], bool] = _never
    """Moves that go to the quickest hand, not to the best connection."""
    opens_race: Callable[[Move], bool] = _never
    """Moves that replace the running race, and so wait until everybody has had a chance in it."""
    has_races: Callable[[State], bool] = _always
    """Whether those two apply to this game, which only its seats and house rules may decide."""

    # Notation
    read_move: Callable[[Sequence[str]], Move]
    """Reads a move from one or more words, in any case. Raises `Unreadable`."""
    write_move: Callable[[Move], str]
    chance_words: frozenset[str] = frozenset()
    """The words that the game passes to `Chance.happens`."""
    from_position: Callable[[Position, Rules], State]
    """The state that a record's position sets out. Raises `Unreadable`."""
    to_position: Callable[[State], Position]
    """The position of a fresh deal."""
    summary: Callable[[State], Summary]
    """The state with nothing hidden, for the end of a replay."""

    def computer_for(self, seat: Seat, level: Level, manner: Manner | None) -> Computer[View, Move]:
        """Make a seat's computer player, in this manner if the game has manners."""
        if manner is None or self.mannered is None:
            return self.computer(seat, level)
        return self.mannered(seat, level, manner)


AnyGame = Game[Any, Any, Any, Any]


@lru_cache(4096)
def move_from(text: str, game: AnyGame) -> Any:
    """Read a move in the game's notation. Raises `Unreadable`.

    Moves are frozen and the same few come again and again, so they are cached.
    """
    if words := text.split():
        return game.read_move(words)
    raise Unreadable("a move needs a word")
