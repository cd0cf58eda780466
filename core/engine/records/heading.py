"""Reading the lines at the top of a record, which set out its rules and its position."""

import re
from collections import Counter
from typing import Any

from core.engine.cards import Cards, read_card, read_cards
from core.engine.errors import Unreadable
from core.engine.game import AnyGame
from core.engine.house_rules import RuleValue
from core.engine.position import HOLE, Position, Slots
from core.engine.records.record import RecordError
from core.engine.seats import Seat, letter, read_seat

KEYWORDS = ("rules", "aid", "hand", "pile", "deck", "phase", "turn")
_EXAMPLES = {"aid": "aid B", "hand": "hand A 5h 9c", "phase": "phase peek", "turn": "turn A"}


class Heading:
    """Collects a record's opening lines, in any order, and builds the first state from them."""

    def __init__(self, game: AnyGame, game_line: int) -> None:
        self.game = game
        self.hands: dict[Seat, Slots] = {}
        self._rules: dict[str, RuleValue] = {}
        self._stacks: dict[str, Cards] = {"pile": (), "deck": ()}
        self._aided: tuple[Seat, ...] = ()
        self._phase = ""
        self._turn: Seat | None = None
        self._lines = {"game": game_line}

    def read(self, number: int, keyword: str, words: list[str]) -> None:
        """Take in one line. Raises `Unreadable`."""
        subject = keyword
        match keyword, words:
            case "rules", _:
                self._read_rules(words)
            case "aid", [_, *_]:
                self._aided = tuple(sorted(set(map(read_seat, words))))
            case "hand", [owner, *cards]:
                seat = read_seat(owner)
                subject = f"hand {letter(seat)}"
                self.hands[seat] = tuple(None if word == HOLE else read_card(word) for word in cards)
            case "pile" | "deck", _:
                self._stacks[keyword] = read_cards(words)
            case "phase", [phase]:
                self._phase = phase.lower()
            case "turn", [owner]:
                self._turn = read_seat(owner)
            case _:
                raise Unreadable(f"write this line like {_EXAMPLES[keyword]!r}")
        if self._lines.setdefault(subject, number) != number and subject != "rules":
            raise Unreadable(f"{subject!r} was already given on line {self._lines[subject]}")

    def first_state(self) -> Any:
        """The state that the lines set out. Raises `RecordError`."""
        try:
            position, rules = self._position(), self.game.house_rules.build(self._rules)
            self._check_cards(position, self.game.full_deck(len(self.hands), rules))
            return self._with_aid(self.game.from_position(position, rules))
        except Unreadable as error:
            raise RecordError(self._lines.get(error.about, self._lines["game"]), str(error)) from None

    def _with_aid(self, state: Any) -> Any:
        if not self._aided:
            return state
        if self.game.aid is None:
            raise Unreadable(f"{self.game.name} has no aid to give to a seat", about="aid")
        if self._aided[-1] not in self.hands:
            raise Unreadable(f"seat {letter(self._aided[-1])} has no hand", about="aid")
        return self.game.aid.give(state, self._aided)

    def _read_rules(self, words: list[str]) -> None:
        for choice in re.sub(" ?= ?", "=", " ".join(words)).split():
            name, sign, value = choice.partition("=")
            if not sign:
                raise Unreadable(f"{choice!r} needs a value: write a house rule as name=value")
            rule = self.game.house_rules.named(name.lower())
            if rule.name in self._rules:
                raise Unreadable(f"the house rule {rule.name} is given twice")
            self._rules[rule.name] = rule.read(value)

    def _position(self) -> Position:
        seats, allowed = len(self.hands), self.game.seats
        last_hand = f"hand {letter(max(self.hands, default=0))}"
        if missing := [seat for seat in range(seats) if seat not in self.hands]:
            raise Unreadable(f"there is no hand for seat {letter(missing[0])}", about=last_hand)
        if seats not in allowed:
            cause = f"{self.game.name} needs {allowed[0]} to {allowed[-1]} hands, and there are {seats}"
            raise Unreadable(cause, about=last_hand)
        if self._turn is None:
            raise Unreadable("the position does not say who begins: add a line like 'turn A'")
        if self._turn >= seats:
            raise Unreadable(f"seat {letter(self._turn)} has no hand", about="turn")
        hands = tuple(self.hands[seat] for seat in range(seats))
        return Position(hands, self._turn, self._stacks["pile"], self._stacks["deck"], self._phase)

    def _check_cards(self, position: Position, full_deck: Cards) -> None:
        places = {f"hand {letter(seat)}": hand for seat, hand in enumerate(position.hands)} | self._stacks
        unused = Counter(full_deck)
        for subject in sorted(places, key=lambda subject: self._lines.get(subject, 0)):
            for card in filter(None, places[subject]):
                if not unused[card]:
                    raise Unreadable(f"one {card} too many: this deck has {full_deck.count(card)}", subject)
                unused[card] -= 1
