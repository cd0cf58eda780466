"""Kabu's states as positions in a record."""

from core.engine.errors import Unreadable
from core.engine.position import Position, Summary
from core.engine.seats import letter
from core.games.kabu import rounds
from core.games.kabu.state import IN_A_TURN, Phase, Rules, State
from core.games.kabu.values import full_deck


def from_position(position: Position, rules: Rules) -> State:
    if position.phase not in ("", Phase.PEEK):
        raise Unreadable(f"there is no phase {position.phase!r}: only 'peek' can be given", about="phase")
    most = len(full_deck(len(position.hands)))
    for owner, hand in enumerate(position.hands):
        if len(hand) > most:
            raise Unreadable(f"a hand has at most {most} slots", about=f"hand {letter(owner)}")
    seat = position.turn
    state = State(rules, position.hands, position.deck, position.pile, Phase.PEEK, first=seat, turn=seat)
    return state if position.phase else rounds.begin_turn(state)[0]


def to_position(state: State) -> Position:
    return Position(state.hands, state.turn, state.pile, state.deck, Phase.PEEK.value)


def summary(state: State) -> Summary:
    return Summary(
        turn=state.turn if state.phase in IN_A_TURN else None,
        hands=state.hands,
        top=state.pile[-1] if state.pile else None,
        deck=len(state.deck),
        pile=len(state.pile),
        by_seat={"scores": state.totals},
    )
