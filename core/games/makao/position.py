"""Makao's states as positions in a record."""

from core.engine.cards import JOKER
from core.engine.errors import Unreadable
from core.engine.position import Position, Summary
from core.games.makao.state import Rules, State


def from_position(position: Position, rules: Rules) -> State:
    hands = position.plain_hands()
    if not position.pile:
        raise Unreadable("Makao needs a card to lay on: add a line like 'pile 7h'", about="pile")
    if position.pile[-1] == JOKER:
        raise Unreadable("a joker cannot be on top here: write the card that it stands for", about="pile")
    return State(rules, hands, position.deck, position.pile, position.turn, sitting_out=(0,) * len(hands))


def to_position(state: State) -> Position:
    return Position(state.hands, state.turn, state.pile, state.deck)


def summary(state: State) -> Summary:
    turn = None if state.over else state.turn
    return Summary(turn, state.hands, state.pile[-1], deck=len(state.deck), pile=len(state.pile))
