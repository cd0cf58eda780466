"""How hard reads the others: who has matches left, who cheats when, and who checks what."""

from collections import Counter
from math import comb
from typing import NamedTuple

from msgspec.structs import replace

from core.engine.cards import Cards, without
from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.computer.habits import Habits, Occasion
from core.games.oszust.computer.memory import Memory
from core.games.oszust.rules import odds_of_crooked
from core.games.oszust.state import checks_are_raced, matches, matching_faces
from core.games.oszust.view import View

SMALL_PILE = 3
LAST, SPARE = "last match", "a match to spare"


class Lay(NamedTuple):
    """A lay in the pile, as the table saw it."""

    seat: Seat | None
    pile: int
    """The lays under it."""
    crooked: bool


class Guess(NamedTuple):
    """The odds about somebody else's lay, and about the hand that it came from."""

    lay: Lay
    cheated: float
    had_none: float
    had_one: float
    matches_left: float
    """How many it expects that hand to have held afterwards."""

    @property
    def is_sure(self) -> bool:
        """Whether the cards that it has seen prove that the hand had no match."""
        return self.had_none == 1


class Reading:
    """One seat's reading of the others.

    A cheat tells of a habit only if there was a match to lay instead. Judging that takes the face-up card and
    the seat's own hand, which no event gives, so events wait until `catch_up` has a view to work back from.
    """

    def __init__(self, memory: Memory) -> None:
        self.memory = memory
        self.lays: list[Lay] = []
        self.was_caught: dict[Seat | None, bool] = {}
        """Whether each seat's last lay to be turned over was a cheat."""
        self.unchecked: Counter[tuple[Seat | None, bool]] = Counter()
        """How many of a seat's first lays, and of its later ones, have come since one was turned over."""
        self._unread: list[Event] = []
        self._covered: dict[Seat | None, list[Guess]] = {}
        self._cheating = Habits()
        self._checking = Habits()

    def notice(self, event: Event) -> None:
        self._unread.append(event)

    def catch_up(self, view: View) -> None:
        """Read the events that led to this view. What comes of them does not depend on when it is done."""
        events, self._unread = self._unread, []
        views = [view]
        for event in reversed(events):
            views.append(_before(event, views[-1]))
        for event, then in zip(events, reversed(views), strict=False):
            self._learn(event, then)
            self.memory.notice(event)

    def odds_of_a_check(self, view: View, pile: int, cards: int) -> float:
        """The chance that its own lay of so many cards, on so many lays, is checked."""
        straight = self._checking.rate((False, _depth(pile)))
        if not view.rules.sloppy:
            return straight
        return straight + odds_of_crooked(cards) * (self._checking.rate((True, _depth(pile))) - straight)

    def guesses(self, view: View, seat: Seat | None, share: float) -> list[Guess]:
        """The odds about each of a seat's lays in the pile, if it holds this share of the unplaced cards."""
        holders = self.memory.holders(view, *matching_faces(view.top))
        unplaced, fewest = holders.count(None), holders.count(seat)
        # The chance of each number of matches in the hand, as the lays go by.
        odds = [0.0] * fewest + _binomial(unplaced, share)
        guesses = []
        for lay in self.lays:
            if lay.seat != seat:
                continue
            rates = [1, self._rate(lay, LAST), *[self._rate(lay, SPARE)] * len(odds)]
            if_cheat, if_honest = self._odds_of_its_look(view, lay)
            cheats = [chance * rate * if_cheat for chance, rate in zip(odds, rates, strict=False)]
            honest = [chance * (1 - rate) * if_honest for chance, rate in zip(odds, rates, strict=False)]
            total, had_none, had_one = sum(cheats) + sum(honest), odds[0], sum(odds[1:2])
            odds = [(kept + spent) / total for kept, spent in zip(cheats, [*honest[1:], 0], strict=True)]
            left = sum(count * chance for count, chance in enumerate(odds))
            guesses.append(Guess(lay, sum(cheats) / total, had_none, had_one, left))
        return guesses

    def _rate(self, lay: Lay, stock: str) -> float:
        return self._cheating.rate(_occasion(lay, stock))

    def _odds_of_its_look(self, view: View, lay: Lay) -> tuple[float, float]:
        """The chances that a cheat and an honest card look as this lay does."""
        if not view.rules.sloppy:
            return 1, 1
        single, stacked = odds_of_crooked(1), self.memory.stacking[lay.seat].rate
        cheat = single + stacked * (odds_of_crooked(view.rules.podklad) - single)
        return (cheat, single) if lay.crooked else (1 - cheat, 1 - single)

    def _learn(self, event: Event, view: View) -> None:
        last = self.lays[-1] if self.lays else None
        if last and last.seat == view.seat and event.kind in ("laid", "checked"):
            self._checking.note((last.crooked, _depth(last.pile)), event.kind == "checked")
        match event.kind:
            case "laid":
                self.unchecked[event.seat, not self.lays] += 1
                self.lays.append(Lay(event.seat, len(self.lays), bool(event.word)))
            case "checked" | "shown":
                self._learn_from_face(view, event.cards)
            case "honest" | "cheated":
                self.was_caught[event.seat] = event.kind == "cheated"
                self.unchecked[event.seat, len(self.lays) == 1] = 0
                if len(self.lays) == 1:
                    self.lays.clear()
            case "took":
                self._learn_from_size(view, event.count)
                self.lays.clear()

    def _learn_from_face(self, view: View, cards: Cards) -> None:
        """Learn from the last lay, which was turned over, and keep the guesses about those under it."""
        suspects = [seat for seat in dict.fromkeys(lay.seat for lay in self.lays) if _may_suspect(view, seat)]
        # The counts of an earlier moment are not known, so the hands are taken to be alike.
        self._covered = {seat: self.guesses(view, seat, 1 / (len(view.counts) - 1)) for seat in suspects}
        if self.lays and (guesses := self._covered.get(self.lays[-1].seat)):
            self._note_lay(guesses.pop(), len(cards) > 1 or not matches(cards[0], view.top))

    def _learn_from_size(self, view: View, size: int) -> None:
        """Learn from a pile that was taken: its size shows how many podkłads had passed unchecked."""
        unseen = sum(lay.seat != view.seat for lay in self.lays[:-1])
        if not unseen or view.rules.podklad == 1:
            return
        stacked = ((size - len(self.memory.in_pile)) / unseen - 1) / (view.rules.podklad - 1)
        for seat, guesses in self._covered.items():
            stacking = self.memory.stacking[seat].rate
            expected = stacking * sum(guess.cheated for guess in guesses) / max(1, len(guesses))
            for guess in guesses:
                cheated = min(1, max(0, guess.cheated + stacked - expected))
                self._note_lay(guess, cheated, weight=stacking * len(guesses) / unseen)

    def _note_lay(self, guess: Guess, cheated: float, weight: float = 1) -> None:
        """Put a lay down to the habit with a last match, or with more, by how well each explains it."""
        lay, fits = guess.lay, {}
        for stock, chance in ((LAST, guess.had_one), (SPARE, max(0, 1 - guess.had_none - guess.had_one))):
            rate = self._rate(lay, stock)
            fits[stock] = chance * (cheated * rate + (1 - cheated) * (1 - rate))
        total = guess.had_none * cheated + sum(fits.values())
        for stock, fit in fits.items():
            if fit:
                self._cheating.note(_occasion(lay, stock), cheated, weight * fit / total)


def _occasion(lay: Lay, stock: str) -> Occasion:
    """First lays are cheap to check, so honesty there says nothing of a player's later ones."""
    return (lay.seat, stock, lay.pile == 0), _depth(lay.pile)


def _binomial(cards: int, share: float) -> list[float]:
    """The chance of each number of these cards in a hand that holds this share of them."""
    if share == 1:
        return [0.0] * cards + [1.0]
    return [comb(cards, held) * share**held * (1 - share) ** (cards - held) for held in range(cards + 1)]


def _depth(pile: int) -> int:
    """Sorts a lay by the lays under it: none, a few or many."""
    return (pile > 0) + (pile >= SMALL_PILE)


def _may_suspect(view: View, seat: Seat | None) -> bool:
    """Whether this is a seat whose lays the viewer gets to check."""
    if seat is None or seat == view.seat:
        return False
    return checks_are_raced(view.rules, len(view.counts)) or (seat + 1) % len(view.counts) == view.seat


def _before(event: Event, view: View) -> View:
    """The view with the hand and the face-up cards as they were before this event."""
    if event.kind == "new-top":
        return replace(view, top=event.cards[1], retired=view.retired[:-1])
    if event.seat == view.seat and event.kind == "laid":
        return replace(view, hand=view.hand + event.cards)
    if event.seat == view.seat and event.kind == "took":
        return replace(view, hand=without(view.hand, event.cards))
    return view
