"""Oszust's simple strategies: the habits that a person might fall into."""

from dataclasses import dataclass, replace
from random import Random

from core.engine.events import Event
from core.engine.seats import Seat
from core.games.oszust.moves import Check, Move, Play
from core.games.oszust.offers import most_cards
from core.games.oszust.view import View
from league.family import Family

SHORT_HAND = 3


@dataclass(frozen=True)
class Habit:
    """A way to lay and to check. Rates are the chances of doing so."""

    bluff_first: float = 0
    """Cheating on an empty pile, with a match to spare."""
    bluff_later: float = 0
    """The same on other cards."""
    honest_from: int = 99
    """The size of pile from which it never cheats by choice."""
    keeps: int = 1
    """The matches that it saves to go out with."""
    stack: int = 4
    """The most cards that it cheats with."""
    rushes: bool = False
    """Whether it cheats whenever that leaves it only matches."""
    check_first: float = 0
    """Checking the pile's only card."""
    check_small: float = 0
    check_big: float = 0
    small_pile: int = 3
    check_short: float = 0
    """Checking a short hand, whatever the pile."""
    check_crooked: float = 0
    check_needy: float = 0
    """Checking when it has no match."""
    check_caught: float = 0
    """Checking somebody whose last lay to be turned over was a cheat."""
    check_rich: float = 0
    """Checking when it holds so many of the matches that the others are likely to have none."""
    rich_from: int = 12
    switch: str = "never"
    """When it changes to its other habit and back: see `_Player._has_switched`."""
    period: int = 10
    other_bluff: float = 1
    other_check: float = 0
    other_reach: int = 99
    """The largest pile that its other habit checks."""
    other_honest_from: int = 99
    """The size of pile from which its other habit never cheats by choice."""
    needy_with: int = 0
    """The most matches with which it checks a big pile as if it had none."""

    def __call__(self, seat: Seat) -> "_Player":
        return _Player(seat, self)


class _Player:
    def __init__(self, seat: Seat, habit: Habit) -> None:
        self._seat = seat
        bluff, check = habit.other_bluff, habit.other_check
        other = replace(
            habit, bluff_first=bluff, bluff_later=bluff, check_first=check, check_small=check, check_big=check
        )
        other = replace(other, honest_from=min(habit.honest_from, habit.other_honest_from))
        self._habits = (habit, other)
        self._lays = self._lays_when_caught = self._piles_taken = 0
        self._was_checked = False
        self._caught: dict[Seat | None, bool] = {}

    def notice(self, event: Event) -> None:
        if event.kind in ("honest", "cheated"):
            self._caught[event.seat] = event.kind == "cheated"
            self._was_checked |= event.seat == self._seat
            if event.kind == "cheated" and event.seat == self._seat:
                self._lays_when_caught = self._lays
        elif event.seat == self._seat and event.kind == "laid":
            self._lays += 1
            self._was_checked = False
        elif event.seat == self._seat and event.kind == "took":
            self._piles_taken += 1

    def choose(self, view: View, random: Random) -> Move | None:
        if view.turn != self._seat:
            return None
        if len(view.hand) == 1:
            return Play(view.hand) if view.matching or view.last_laid_by is None else Check()
        habit = self._habits[self._has_switched(view)]
        if view.last_laid_by is not None and random.random() < self._checking(habit, view, view.last_laid_by):
            return Check()
        misfits = tuple(card for card in view.hand if card not in view.matching)
        most = min(habit.stack, most_cards(view))
        if not view.matching or (misfits and random.random() < _bluffing(habit, view, most)):
            return Play(misfits[:most])
        return Play(view.matching[:1])

    def _has_switched(self, view: View) -> bool:
        habit = self._habits[0]
        return {
            "never": False,
            "in-turns": self._lays // habit.period % 2 == 1,
            "once": self._lays >= habit.period,
            "near-out": len(view.hand) <= habit.period,
            "when-ahead": view.counts[self._seat] == min(view.counts),
            "when-behind": view.counts[self._seat] >= min(view.counts) + habit.period,
            "last-match": len(view.matching) <= 1,
            "after-a-pile": self._piles_taken % 2 == 1,
            "when-trusted": self._lays > 0 and not self._was_checked,
            "at-countdown": view.counting_down,
            "well-ahead": view.counts[self._seat] + habit.period <= max(view.counts),
            "not-just-caught": self._lays - self._lays_when_caught >= habit.period,
        }[habit.switch]

    def _checking(self, habit: Habit, view: View, suspect: Seat) -> float:
        by_pile = habit.check_small if view.pile <= habit.small_pile else habit.check_big
        is_out_of_reach = habit is self._habits[1] and view.pile > habit.other_reach
        enough = habit.needy_with + 1 if view.pile > habit.small_pile else 1
        return max(
            0 if is_out_of_reach else habit.check_first if view.pile == 1 else by_pile,
            habit.check_short * (view.counts[suspect] <= SHORT_HAND),
            habit.check_crooked * view.crooked,
            habit.check_needy * (len(view.matching) < enough),
            habit.check_rich * (len(view.matching) >= habit.rich_from),
            habit.check_caught * self._caught.get(suspect, False),
        )


def _bluffing(habit: Habit, view: View, most: int) -> float:
    if view.moves_left == 1:
        return 0
    if len(view.matching) <= habit.keeps or (habit.rushes and len(view.hand) - len(view.matching) <= most):
        return 1
    if view.pile >= habit.honest_from:
        return 0
    return habit.bluff_later if view.pile else habit.bluff_first


_RATES = (0, 0.15, 0.35, 0.65, 1)
_TRIGGERS = (0, 0.5, 1)
_SWITCHES = (
    *("in-turns", "once", "near-out", "when-ahead", "when-behind"),
    *("last-match", "after-a-pile", "when-trusted", "at-countdown"),
)

FAMILY = Family(
    Habit,
    values={
        "bluff_first": _RATES,
        "bluff_later": _RATES,
        "honest_from": (2, 4, 8, 99),
        "keeps": (0, 1, 2, 3),
        "stack": (1, 2, 4, 4, 4),
        "rushes": (False, True),
        "check_first": _RATES,
        "check_small": _RATES,
        "check_big": _RATES,
        "small_pile": (2, 3, 5, 8),
        "check_short": _TRIGGERS,
        "check_crooked": _TRIGGERS,
        "check_needy": _TRIGGERS,
        "check_caught": (0, *_TRIGGERS),
        "check_rich": _TRIGGERS,
        "rich_from": (6, 9, 12, 15),
        "switch": ("never",) * 5 + _SWITCHES,
        "period": (1, 3, 6, 10, 20),
        "other_bluff": _RATES,
        "other_check": _RATES,
    },
    known={
        "thrifty": Habit(check_first=1),
        "honest": Habit(keeps=0),
        "trusting": Habit(),
        "brazen": Habit(bluff_first=1, bluff_later=1, check_short=1),
        "doubter": Habit(check_first=1, check_small=1, check_big=1),
        "ambusher": Habit(bluff_later=1, check_first=1, check_small=0.35, small_pile=5),
        "grudger": Habit(keeps=2, check_first=1, check_small=0.35, switch="after-a-pile"),
        "sleeper": Habit(check_first=1, check_short=1, switch="near-out", other_check=0.35),
        "turncoat": Habit(check_first=1, check_small=0.35, switch="in-turns", period=6),
    },
)

DUELLISTS = Family(
    Habit,
    values={
        **FAMILY.values,
        "switch": (*FAMILY.values["switch"], *("well-ahead", "not-just-caught") * 2),
        "other_reach": (1, 2, 4, 99),
        "other_honest_from": (1, 2, 4, 99),
        "needy_with": (0, 1, 2),
    },
    known={
        **FAMILY.known,
        "freezer": Habit(
            check_first=1,
            small_pile=8,
            check_needy=1,
            needy_with=2,
            switch="well-ahead",
            period=3,
            other_check=1,
            other_reach=2,
            other_honest_from=1,
        ),
        "penitent": Habit(
            check_first=1, check_short=1, switch="not-just-caught", period=1, other_check=1, other_reach=1
        ),
    },
)
"""The family with more habits that pay against one rival, such as sitting on a lead until the move limit."""
