"""The interface between a page's session and whatever the page shows."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar

from core.engine.errors import Refused
from core.engine.seats import Seat
from core.tables.people.identity import Person
from core.tables.reasons import Reason
from core.tables.table import Table
from webapp.acks import Acks
from webapp.protocol import Hello, Said, Update
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones


@dataclass(frozen=True)
class Page:
    """The signed-in page that a screen is opened for."""

    person: Person
    target: str
    """What it asked to see."""
    hello: Hello
    acks: Acks
    refresh: Callable[[], None]
    """Has the screen rendered again soon. It does not block, and several calls may count as one."""
    wake: Callable[[], None]
    """Has the screen's remarks taken soon, with nothing rendered. It does not block."""
    chat_instance: str | None = None
    """Names the chat whose link opened the app."""


class Unavailable(Exception):
    """A screen has nothing to show for now. The page gives the reason until it is next refreshed."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(reason)
        self.reason = reason


class Screen(ABC):
    """What one page shows. A new kind implements `render`, and gets a target in `routing.open_screen`."""

    lists_tables: ClassVar[bool] = False
    """Whether it shows all of the person's tables, which makes each update costly."""

    @property
    def table(self) -> Table | None:
        """The table that the page's commands go to, if there is one."""
        return None

    @property
    def game_name(self) -> str | None:
        """The game in whose words the page's refusals are told."""
        return self.table.game_name if self.table else None

    @property
    def may_wait(self) -> bool:
        """Whether the next `render` may wait for the database, which the table's other pages must not."""
        return True

    @abstractmethod
    async def render(self, viewer: Viewer, afresh: bool) -> Update:
        """Give every zone as it is now; the session leaves out those that the page has. Raises `Unavailable`.

        With `afresh` the page has been emptied, so whatever adds up, such as a log, must be given whole.
        """

    async def set_visible(self, visible: bool) -> None:
        """Note that the page has come into view, or gone out of it."""
        return

    async def ask_advice(self) -> None:
        """Show the person what the hard computer would do. Raises `Refused`."""
        raise Refused(Reason.NO_ADVICE_HERE)

    def dismiss_advice(self) -> None:
        """Put away any advice that is on show."""
        return

    async def log(self, viewer: Viewer) -> Zones:
        """Give the whole log of the finished game on show. Raises `Refused`."""
        raise Refused(Reason.NO_SUCH_TABLE)

    def seek(self, step: int, eyes: Seat | None) -> None:
        """Go to a step of the replay on show. Raises `Refused`."""
        raise Refused(Reason.NOT_UNDERSTOOD)

    def take_remarks(self, viewer: Viewer) -> list[Said]:
        """What people have said since the last call."""
        return []
