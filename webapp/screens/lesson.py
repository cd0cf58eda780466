"""The screen of a lesson."""

import asyncio
import re
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from core.engine.errors import Refused
from core.engine.teaching.lessons.course import Awaits, Course, course_of
from core.games import GAMES
from core.tables import lessons
from core.tables.commands.lobby import TABLE_ID_PATTERN
from core.tables.errors import as_refusals
from core.tables.links import LESSON_PREFIX
from core.tables.reasons import CANNOT_BE_OPENED
from core.tables.subscription import Subscription
from core.tables.table import TableId
from core.tables.view import Countdown, TableView, view_of
from webapp.protocol import Update
from webapp.render.log import Narrator
from webapp.render.teaching.lesson import LessonPage, lesson_zones
from webapp.render.viewer import Viewer
from webapp.screens.base import Page, Screen
from webapp.site import Site

_TARGET = re.compile(rf"{LESSON_PREFIX}(.+?)(?:-({TABLE_ID_PATTERN}))?(?:-([0-9]{{1,3}}))?")


class LessonTarget(NamedTuple):
    """`learn-GAME`, then the table that the learner came from and the point to begin at, if any."""

    course: Course
    origin: TableId | None
    at: int

    def __str__(self) -> str:
        return LESSON_PREFIX + "-".join(filter(None, (self.course.game.name, self.origin, str(self.at))))


def read_lesson_target(target: str) -> LessonTarget | None:
    """The lesson that a target names, or `None` if it names none."""
    found = _TARGET.fullmatch(target)
    course = course_of(GAMES[found[1]]) if found and found[1] in GAMES else None
    return LessonTarget(course, found[2], int(found[3] or 0)) if found and course else None


class LessonScreen(Screen):
    """A lesson, of which nothing is stored.

    The page itself says how far it has come: in its hello when it reconnects, and in its address when it
    is loaded anew. So any process can take a lesson up.
    """

    def __init__(self, site: Site, page: Page, target: LessonTarget, origin: Subscription | None) -> None:
        self.origin_id = target.origin
        self._site = site
        self._page = page
        self._target = target
        self._course = target.course
        self._origin = origin
        self._pause: asyncio.Task[None] | None = None
        self._clocks: tuple[Countdown, ...] = ()
        at = target.at if page.hello.seen is None else page.hello.seen
        self._at = self._last_logged = at if at in range(len(self._course.points)) else 0

    @property
    def game_name(self) -> str:
        return self._course.game.name

    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        course, at = self._course, self._at
        point = course.points[at]
        if point.awaits is Awaits.OTHERS and self._pause is None:
            self._start_pause()

        table = lessons.lesson_view(course, point, self._page.person)
        page = LessonPage(course, at, table, self._origin_view(), self._site.build)
        entries = [lessons.entry_of(course, each) for each in range(at + 1)]
        untold = entries if afresh else entries[self._last_logged + 1 :]
        narrator = Narrator(course.game, [seat.name for seat in table.seats], viewer.language)
        self._last_logged = at
        return Update(
            lesson_zones(page, viewer),
            seen=at,
            lines=narrator.lines(untold, animated=not afresh),
            offers=table.offers,
            clocks=self._clocks,
            has_won=point.awaits is Awaits.NOTHING and bool(untold) and not afresh,
            address=str(self._target._replace(at=at)),
        )

    def play(self, move: str) -> None:
        """Make the learner's move, if it is the one that the lesson asks for. Raises `Refused`."""
        with as_refusals():
            self._course.require_move(self._course.points[self._at], move)
        self._go_on()

    def read_on(self, at: int) -> None:
        """Leave the step that is only read at this point. Asking twice skips no other."""
        if at == self._at and self._course.points[at].awaits is Awaits.READING:
            self._go_on()

    def close(self) -> None:
        """Stop whatever the screen has started."""
        if self._pause:
            self._pause.cancel()

    def _go_on(self) -> None:
        self._at += 1
        self._pause, self._clocks = None, ()
        self._page.refresh()

    def _start_pause(self) -> None:
        """Have the next of the other seats' moves made, once this point has been on show for long enough."""
        clock, seconds = self._site.tables.clock, lessons.pause_at(self._course, self._at)
        if self._course.game.timer(self._course.points[self._at].state):
            self._clocks = (Countdown(None, clock.now() + seconds, seconds),)

        async def pause() -> None:
            await clock.sleep(seconds)
            self._go_on()

        self._pause = asyncio.create_task(pause())

    def _origin_view(self) -> TableView | None:
        if self._origin is None or self._origin.is_damaged:
            return None
        return view_of(self._origin.table, self._page.person.id)


@asynccontextmanager
async def open_lesson(site: Site, page: Page, target: LessonTarget) -> AsyncIterator[Screen]:
    """Open a lesson, and follow the table that its learner came from. They do not count as present there."""
    async with AsyncExitStack() as stack:
        origin = None
        try:
            if target.origin:
                origin = await stack.enter_async_context(site.tables.watch(target.origin, page.refresh))
        except Refused as refusal:
            if refusal.reason not in CANNOT_BE_OPENED:
                raise
        screen = LessonScreen(site, page, target, origin)
        stack.callback(screen.close)
        yield screen
