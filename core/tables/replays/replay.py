"""A finished game as it happened. It names seats, and never people."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import msgspec
from msgspec import Struct

from core.engine.cards import Cards, in_order
from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.seats import Seat

STEPS_FOR_A_TURNING_POINT = 8
FEWEST_TURNING_POINTS, MOST_TURNING_POINTS = 3, 16


class Step(Struct, frozen=True):
    """The deal, a move or a timeout."""

    seat: Seat | None
    move: str
    """In the game's notation. It is empty, and there is no seat, for the deal and for a timeout."""
    is_by_stand_in: bool
    events: tuple[Event, ...]
    face_up: tuple[Event, ...]
    """Each of the events as it is told with nothing hidden."""
    position: Any
    """The state after it, in the plain values of JSON, or `None` if that is not known."""

    def seen_by(self, seat: Seat | None) -> tuple[Event, ...]:
        """The events as a seat saw them, or with `None` face up."""
        if seat is None:
            return self.face_up
        return tuple(
            shown if event.secret and event.secret.seat == seat else event.seen_by(None)
            for event, shown in zip(self.events, self.face_up, strict=True)
        )


@dataclass(frozen=True)
class Replay:
    """A game's steps, numbered from the deal, which is 0."""

    game: AnyGame
    key: str
    """Lets in somebody who did not sit at the table."""
    steps: Sequence[Step]

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    def state_at(self, number: int) -> Any:
        """The state after a step or, if that is not known, the nearest one before it, or else the end."""
        nearest = (*reversed(self.steps[: number + 1]), self.steps[-1])
        position = next(step.position for step in nearest if step.position is not None)
        return msgspec.convert(position, self.game.state_type)

    def events_before(self, number: int) -> list[Event]:
        """All the events that led up to a step."""
        return [event for step in self.steps[:number] for event in step.events]

    @cached_property
    def turning_points(self) -> tuple[int, ...]:
        """The numbers of the steps that changed the game most, in order. A longer game has more of them."""
        weigh = self.game.hindsight.weight or (lambda event: event.kind in self.game.notable)
        weights = [sum(map(weigh, step.face_up)) for step in self.steps[:-1]]
        room = min(max(self.last // STEPS_FOR_A_TURNING_POINT, FEWEST_TURNING_POINTS), MOST_TURNING_POINTS)
        # Of two that weigh the same, the later had more to do with the result.
        heaviest = sorted((weight, number) for number, weight in enumerate(weights) if weight)[-room:]
        return tuple(sorted(number for _, number in heaviest))


def held_cards(game: AnyGame, state: Any) -> tuple[Cards, ...]:
    """Every seat's cards, sorted. A game whose cards lie on the table has none."""
    if not game.hindsight.has_held_cards:
        return ()
    return tuple(in_order(filter(None, hand)) for hand in game.summary(state).hands)
