"""How much of the server's work one person may cause, through all of their pages together.

Costs are in moves: about what one move takes to commit and to show. Every rate follows the limit for one
page, so raising that raises them all.
"""

from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager

from core.clock import Clock
from core.tables.commands.base import Command
from core.tables.people.identity import PersonId
from webapp.protocol import ChangeSettings, Request, Say, Seek, SetVisible
from webapp.socket.limits import Limits, TokenBucket

COST_OF_A_MOVE = 1
COST_OF_A_PAGE = 10
"""The cost of whatever draws a whole page or sheet, or goes through all of a person's tables."""
SECONDS_SAVED_UP = 10


def cost_of(request: Request) -> int:
    """What a request takes from a budget. A new kind counts as a costly one, until it is named here."""
    is_cheap = isinstance(request.command, Command | SetVisible | Say | Seek | ChangeSettings)
    return COST_OF_A_MOVE if is_cheap else COST_OF_A_PAGE


class Budget:
    """One person's rate limits. They are apart, so that other people's moves never use up anybody's own."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        rate = limits.commands_per_second
        self.requests = TokenBucket(2 * rate, clock, SECONDS_SAVED_UP)
        """The limit on commands and new pages, by their cost. Beyond it they are refused."""
        self.updates = TokenBucket(5 * rate, clock, SECONDS_SAVED_UP)
        """The limit on updates. Beyond it a page waits, and then gets all that has changed in one."""
        self.list_updates = TokenBucket(2 * rate / COST_OF_A_PAGE, clock, SECONDS_SAVED_UP)
        """The same limit for screens that list tables, whose every update goes through all of them."""


class Budgets:
    """Everybody's budgets. Each outlasts its pages until it is full, so reconnecting gains nothing."""

    def __init__(self, limits: Limits, clock: Clock) -> None:
        self._limits = limits
        self._clock = clock
        self._budgets: dict[PersonId, Budget] = {}
        self._pages: Counter[PersonId] = Counter()
        self._idle_since: OrderedDict[PersonId, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._budgets)

    @contextmanager
    def of(self, person: PersonId) -> Iterator[Budget]:
        """The person's budget, for as long as one of their pages is open."""
        self._drop_full()
        if person not in self._budgets:
            self._budgets[person] = Budget(self._limits, self._clock)
        self._idle_since.pop(person, None)
        self._pages[person] += 1
        try:
            yield self._budgets[person]
        finally:
            self._pages[person] -= 1
            if not self._pages[person]:
                del self._pages[person]
                self._idle_since[person] = self._clock.monotonic()

    def _drop_full(self) -> None:
        long_ago = self._clock.monotonic() - SECONDS_SAVED_UP
        while self._idle_since and next(iter(self._idle_since.values())) <= long_ago:
            person, _ = self._idle_since.popitem(last=False)
            del self._budgets[person]
