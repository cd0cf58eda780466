"""A lesson's course: every position that it passes through, and which move leads on from each."""

from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from random import Random
from typing import Any

from core.engine.chance import Luck
from core.engine.errors import Refused
from core.engine.events import Event
from core.engine.game import AnyGame, move_from
from core.engine.records.reading import read_record
from core.engine.records.record import RecordError
from core.engine.records.replay import Playback
from core.engine.seats import letter
from core.engine.teaching.lessons.lesson import LEARNER, Lesson, LessonStep


class Awaits(StrEnum):
    """What leads on from a point of a lesson."""

    MOVE = "move"
    READING = "reading"
    OTHERS = "others"
    NOTHING = "nothing"


class LessonReason(StrEnum):
    """Why a lesson refuses a move that the rules may well allow."""

    OTHER_MOVE = "lesson-other-move"
    READ_FIRST = "lesson-read-first"
    WAIT = "lesson-wait"


@dataclass(frozen=True)
class Point:
    """A position in a lesson. Its index in the course is all that there is to a learner's progress."""

    state: Any
    events: tuple[Event, ...]
    """What led to it from the point before."""
    step: LessonStep
    step_number: int
    """Counts from 1."""
    awaits: Awaits


@dataclass(frozen=True, eq=False)
class Course:
    """A game's lesson, played out."""

    game: AnyGame
    lesson: Lesson
    seats: int
    points: tuple[Point, ...]

    def require_move(self, point: Point, text: str) -> None:
        """Refuse any move but the one that leads on from this point. Raises `Unreadable` too.

        A move that breaks the rules gets their reason, which teaches more than the lesson's.
        """
        game, move = self.game, move_from(text, self.game)
        if point.awaits is Awaits.READING:
            raise Refused(LessonReason.READ_FIRST)
        if point.awaits is Awaits.OTHERS:
            raise Refused(LessonReason.WAIT)
        game.apply(point.state, LEARNER, move, Luck(Random(0)))
        # Cards can be tapped in any order.
        if sorted(game.write_move(move).split()) != sorted(point.step.move.split()):
            raise Refused(LessonReason.OTHER_MOVE)


@cache
def course_of(game: AnyGame) -> Course | None:
    """Play a game's lesson out, if it has one. Raises `RecordError` if the rules refuse a line of it."""
    lesson = game.lesson
    if lesson is None:
        return None
    lines = [line for step in lesson.steps for line in _lines_of(step)]
    record = read_record("\n".join((f"game {game.name}", lesson.opening, *lines)), {game.name: game})
    # A fixed seed, so that every process finds the same course even if it has a shuffle.
    playback = Playback(record, Random(0))
    turns = [(record.state, tuple[Event, ...]())]
    for played in playback:
        if played.refusal:
            raise RecordError(played.line.number, f"the rules refuse this move: {played.refusal.reason}")
        turns.append((playback.state, played.events))

    ahead = iter(turns[-len(lines) - 1 :])
    state, events = next(ahead)
    points = []
    for number, step in enumerate(lesson.steps, start=1):
        points.append(Point(state, events, step, number, Awaits.MOVE if step.move else Awaits.READING))
        state, events = next(ahead) if step.move else (state, ())
        for _ in step.then:
            points.append(Point(state, events, step, number, Awaits.OTHERS))
            state, events = next(ahead)
    points.append(Point(state, events, lesson.steps[-1], len(lesson.steps), Awaits.NOTHING))
    return Course(game, lesson, record.seats, tuple(points))


def _lines_of(step: LessonStep) -> tuple[str, ...]:
    return (f"{letter(LEARNER)} {step.move}", *step.then) if step.move else step.then
