"""Oszust's states as positions in a record."""

from core.engine.errors import Unreadable
from core.engine.position import Position, Summary
from core.games.oszust.state import Rules, State


def from_position(position: Position, rules: Rules) -> State:
    hands = position.plain_hands()
    if len(position.pile) != 1:
        raise Unreadable("Oszust has one face-up card: write it like 'pile 7h'", about="pile")
    if position.deck:
        raise Unreadable("Oszust has no deck: all the cards are dealt", about="deck")
    return State(rules, hands, position.pile[0], position.turn)


def to_position(state: State) -> Position:
    return Position(state.hands, state.turn, pile=(state.top,))


def summary(state: State) -> Summary:
    return Summary(
        turn=None if state.over else state.turn,
        hands=state.hands,
        top=state.top,
        deck=0,
        pile=len(state.pile_cards),
        by_seat={"shown": state.shown},
    )
