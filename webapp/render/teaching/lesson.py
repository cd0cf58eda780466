"""Rendering a lesson: the real table, with the lesson's words and marks on it."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from core.engine.teaching.lessons.course import Awaits, Course, Point
from core.tables.table import Stage
from core.tables.view import TableView
from webapp.render.environment import macros
from webapp.render.filters import offered
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones, table_zones


@dataclass(frozen=True)
class LessonPage:
    """What `lesson.html` shows."""

    course: Course
    at: int
    """The index of the point on show."""
    table: TableView
    origin: TableView | None
    """The table that the learner came from."""
    build: str

    @property
    def point(self) -> Point:
        return self.course.points[self.at]

    @property
    def has_seat(self) -> bool:
        """Whether the learner still has a seat at the table that they came from."""
        origin = self.origin
        return origin is not None and origin.me is not None and origin.stage in (Stage.LOBBY, Stage.PLAYING)

    @property
    def is_dealt(self) -> bool:
        """Whether that table is playing, with the learner dealt in."""
        return self.has_seat and self.origin is not None and self.origin.stage is Stage.PLAYING

    @property
    def marked(self) -> list[str]:
        """Selectors for what the step's move is made with. They rest on the markup that the input reads."""
        if self.point.awaits is not Awaits.MOVE:
            return []
        move = self.point.step.move
        verb, *words = move.split()
        choices = offered(self.table.offers, verb)
        cards = list(takewhile(choices.__contains__, words))
        ending = words[len(cards) :]
        return [
            f'[data-move="{move}"]',
            f'.button[data-verb="{verb}"]',
            *(f'[data-words~="{card}"] .card' for card in cards),
            *(f'[data-answer="{keyword} {answer}"]' for keyword, answer in pairwise(ending)),
            *(f'[data-say="{word}"]' for word in ending[-1:]),
        ]


def lesson_zones(page: LessonPage, viewer: Viewer) -> Zones:
    """Every zone of a lesson."""
    own, awaits = macros(viewer.language, "lesson.html"), page.point.awaits
    zones = table_zones(page.table, viewer) | {
        "back": own.back(page),
        "title": own.title(page),
        "tools": own.tools(page),
        "menu": macros(viewer.language, "menu.html").menu(viewer),
        "hints": own.words(page),
        "due-hints": "",
        "photos": "",
    }
    if awaits in (Awaits.MOVE, Awaits.READING):
        zones["prompt"] = own.prompt(page)
    if awaits is Awaits.READING:
        zones["buttons"] = own.next_button(page)
    if awaits is Awaits.NOTHING:
        zones["screen"] = own.ending(page)
    if page.is_dealt:
        # It takes the top bar's place, since the table has no room to spare.
        zones |= {"banner": own.dealt(page.origin), "back": "", "tools": ""}
    return zones
