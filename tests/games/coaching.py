"""Asking the coach at a set position, and at every move of a whole game."""

from typing import Any, NamedTuple

from core.engine.events import Event
from core.engine.game import move_from
from core.engine.seats import read_seat
from core.engine.teaching.advice import advise
from core.i18n import texts_in
from core.narration import tell_event


class Coached:
    """A scenario after some moves, whose events the coach is given."""

    def __init__(self, table, moves=""):
        self._table = table.play(moves) if moves else table

    def advice(self, seat="A", made=None):
        table = self._table
        return advise(
            table.game, table.state, read_seat(seat), table.events, made and move_from(made, table.game)
        )

    def says(self, seat="A", made=None):
        """The move and its reasons in English, with plain suit signs."""
        advice = self.advice(seat, made)
        events = filter(None, (*advice.steps, advice.reason, advice.passed_up))
        told = (tell_event(event, self._table.game.name, "ABCDEFGH", texts_in("en")) for event in events)
        return " ".join(told).replace("\ufe0e", "")

    def verdict(self, made, seat="A"):
        return self.advice(seat, made).verdict


class Choice(NamedTuple):
    """A move of a playthrough, with what came before it and what it led to."""

    state: Any
    seat: int
    before: list[Event]
    move: Any
    events: tuple[Event, ...]


def choices_in(played):
    before = []
    for state, step in zip(played.states, played.steps, strict=False):
        if step.move is not None:
            yield Choice(state, step.seat, list(before), step.move, step.events)
        before += step.events
