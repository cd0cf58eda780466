"""A lesson as a table that is never stored, and the short game that follows it."""

from typing import TYPE_CHECKING

from msgspec.structs import replace

from core.engine.game import AnyGame, Level
from core.engine.teaching.lessons.course import Awaits, Course, Point
from core.engine.teaching.lessons.lesson import LEARNER
from core.tables import pacing
from core.tables.commands import lobby, play
from core.tables.commands.base import Actor, JournalEntry
from core.tables.people import identity
from core.tables.people.identity import Person
from core.tables.table import Control, Pace, Player, Stage, Table, TableId, Wait
from core.tables.view import TableView, view_of

if TYPE_CHECKING:
    from core.tables.service import Tables

BETWEEN_MOVES = 1.1
"""The least number of seconds before another seat's move."""
COMPUTERS_IN_SHORT_GAME = 2


def lesson_view(course: Course, point: Point, learner: Person) -> TableView:
    """The table at a point of a lesson, as the learner sees it. While they read, they have no move."""
    computers = map(identity.computer, lobby.COMPUTER_NAMES[: course.seats - 1])
    players = [
        Player(learner.id, learner.name, watched_on=("lesson",)),
        *(Player(each.id, each.name, Control.COMPUTER, Level.EASY) for each in computers),
    ]
    is_reading = point.awaits is Awaits.READING
    for seat in course.game.waiting_on(point.state):
        if seat != LEARNER or not is_reading:
            players[seat] = replace(players[seat], wait=Wait(entry=0, since=0))
    table = Table(
        id="",
        game_name=course.game.name,
        series="",
        opened_at=0,
        players=tuple(players),
        pace=Pace.NO_CLOCK,
        house_rules={},
        stage=Stage.OVER if point.awaits is Awaits.NOTHING else Stage.PLAYING,
        state=point.state,
    )
    view = view_of(table, learner.id)
    return replace(view, offers=()) if is_reading else view


def entry_of(course: Course, at: int) -> JournalEntry:
    """What led to the point of this index, as a journal would have it."""
    return JournalEntry(at, 0, "", course.points[at].events)


def pause_at(course: Course, at: int) -> float:
    """How many seconds the point of this index is on show, before the lesson goes on by itself."""
    timer = course.game.timer(course.points[at].state)
    to_read = pacing.time_to_read(course.game, entry_of(course, at))
    return timer.seconds if timer else max(BETWEEN_MOVES, to_read)


async def deal_short_game(tables: "Tables", game: AnyGame, learner: Person, command_id: str) -> TableId:
    """Deal the game that follows a lesson: easy computers, no clock, and any aid. Raises `Refused`.

    A command that is sent again gets the same table, and finishes setting it up if need be.
    """
    house_rules = game.lesson.short_game if game.lesson else {}
    table = await tables.open(game, learner, None, house_rules, Pace.NO_CLOCK, command_id)
    aid = [lobby.GiveAid(LEARNER, table.names[LEARNER], given=True)] if table.offers_aid else []
    computers = [lobby.AddComputer(level=Level.EASY)] * COMPUTERS_IN_SHORT_GAME
    for number, command in enumerate((*aid, *computers, play.Start())):
        await tables.act(table.id, Actor(learner), command, f"{command_id}/{number}")
    return table.id
