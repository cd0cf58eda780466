"""Makao's simple strategies: a liking for each kind of card, and a few rules on when to hold back."""

from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from core.engine.cards import JOKER, Card, rank_of, suit_of, without
from core.engine.events import Event
from core.engine.seats import Seat
from core.engine.stock import can_draw
from core.games.makao.computer.player import Player
from core.games.makao.computer.plays import attacks, no_play, plays, target, top_after
from core.games.makao.moves import Move, Play
from core.games.makao.state import ATTACKS
from core.games.makao.values import ACE, FOUR, JACK, QUEEN, asks_of
from core.games.makao.view import View
from league.family import Family


@dataclass(frozen=True)
class Habit:
    """A way to choose a card. Likings are in points of merit, and the play with most is made."""

    jokers: float = -8
    queens: float = -4
    penalties: float = -2
    """Laying a 2, a 3 or an attacking king."""
    fours: float = -2
    jacks: float = 0
    aces: float = 0
    shedding: float = 3
    """For each card after the first."""
    own_suit: float = 1
    """For each card left of the suit that ends on top."""
    pairs: float = 0
    """For each card left that has another of its rank."""
    their_gap: float = 0
    """Leaving the suit on which the next player last drew."""
    short_hand: int = 2
    hitting: float = 6
    """Attacking a hand that is no longer than `short_hand`."""
    chaining: float = 0
    """Attacking or asking with no more than three cards left."""
    draws_below: float = -99
    """The merit under which it would rather lay nothing, unless it is attacked or a hand is short."""
    feints: float = 0
    """The chance of drawing although a card fits."""
    patience: int = 12
    """How often it draws in a game before it lays whenever it can."""
    empty_asks: float = 0
    """The chance of asking for anything at all."""
    noise: float = 1

    def __call__(self, seat: Seat) -> "_Player":
        return _Player(seat, self)


class _Player(Player):
    def __init__(self, seat: Seat, habit: Habit) -> None:
        super().__init__(seat)
        self._habit = habit
        self._suit = ""
        self._gaps: dict[Seat | None, str] = {}

    def notice(self, event: Event) -> None:
        super().notice(event)
        if event.kind == "laid":
            self._suit = suit_of(event.cards[-1])
        elif event.kind == "raised-suit":
            self._suit = event.word
        elif event.kind == "passed":
            self._gaps[event.seat] = self._suit

    def _take_turn(self, view: View, random: Random) -> Move:
        habit = self._habit
        merits = {play: self._merit(view, play) + habit.noise * random.random() for play in plays(view)}
        best = max(merits, key=merits.__getitem__, default=None)
        if best is None:
            return no_play(view)
        is_pressed = (view.live and view.live.effect in ATTACKS) or min(filter(None, view.counts)) == 1
        may_wait = can_draw(view.deck, view.pile) and not is_pressed and len(best.cards) < len(view.hand)
        would_wait = merits[best] < habit.draws_below or random.random() < habit.feints
        if may_wait and would_wait and self._waits < habit.patience:
            return no_play(view)
        asks = asks_of(top_after(best))
        return replace(best, ask=random.choice(asks)) if asks and random.random() < habit.empty_asks else best

    def _merit(self, view: View, play: Play) -> float:
        habit, left, top = self._habit, without(view.hand, play.cards), top_after(play)
        if not left:
            return float("inf")
        suit = play.ask if rank_of(top) == ACE and play.ask else suit_of(top)
        victim = target(view, self._seat, top)
        stops = attacks(top) or (rank_of(top) == JACK and bool(play.ask))
        return (
            sum(map(self._liking, play.cards))
            + habit.shedding * (len(play.cards) - 1)
            + habit.own_suit * sum(suit_of(card) == suit for card in left)
            + habit.pairs * (len(left) - len(set(map(rank_of, left))))
            + habit.their_gap * (self._gaps.get(victim) == suit)
            + habit.hitting * (stops and view.counts[victim] <= habit.short_hand)
            + habit.chaining * (stops and len(left) <= 3)
        )

    def _liking(self, card: Card) -> float:
        habit = self._habit
        by_rank = {
            JOKER: habit.jokers,
            QUEEN: habit.queens,
            FOUR: habit.fours,
            JACK: habit.jacks,
            ACE: habit.aces,
        }
        return by_rank.get(rank_of(card), habit.penalties * attacks(card))


_LIKINGS = (-4, -2, 0, 2)

FAMILY = Family(
    Habit,
    values={
        "jokers": (-20, -12, -8, -3),
        "queens": (-6, -4, -2, 0),
        "penalties": _LIKINGS,
        "fours": _LIKINGS,
        "jacks": _LIKINGS,
        "aces": _LIKINGS,
        "shedding": (-2, 1, 3, 6),
        "own_suit": (0, 0.5, 1, 2),
        "pairs": (0, 1, 3),
        "their_gap": (0, 2, 5),
        "short_hand": (1, 2, 3, 5),
        "hitting": (0, 3, 6, 12),
        "chaining": (0, 3, 6),
        "draws_below": (-99, -7, -7, -3, -1, 99),
        "patience": (3, 6, 12, 25),
        "feints": (0, 0, 0, 0.1, 0.3),
        "empty_asks": (0, 0, 0.3, 1),
        "noise": (0.1, 1, 4),
    },
    known={
        "steady": Habit(),
        "hoarder": Habit(jokers=-20, draws_below=-1),
        "miser": Habit(jokers=-20, draws_below=-7, their_gap=2, chaining=3, hitting=12),
        "brawler": Habit(penalties=2, fours=2, jacks=2, short_hand=5),
        "collector": Habit(pairs=3, shedding=6, jokers=-12, draws_below=-7),
        "glutton": Habit(draws_below=99, patience=12, chaining=6, shedding=6),
        "trickster": Habit(feints=0.3, empty_asks=1),
    },
)
