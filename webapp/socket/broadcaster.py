"""Sending a table's change to all of its pages in one go."""

import asyncio
import logging
from collections import deque

from core.clock import Clock
from core.tables.errors import StorageUnavailable
from core.tasks import BackgroundTasks
from webapp import protocol
from webapp.protocol import Update
from webapp.socket.budgets import Budget
from webapp.socket.session import Session
from webapp.socket.transport import Transport

log = logging.getLogger(__name__)


class Broadcaster:
    """Serves one table's pages in turn, in a task that lasts only while one of them lacks something.

    The first page works out what is public, and the others find it in their `SharedTable`.
    """

    def __init__(self) -> None:
        self._waiting: deque[Recipient] = deque()
        self._task: asyncio.Task[None] | None = None

    def add(self, recipient: "Recipient") -> None:
        """Serve a page soon."""
        self._waiting.append(recipient)
        if self._task is None:
            self._task = asyncio.create_task(self._serve_waiting())

    async def _serve_waiting(self) -> None:
        while self._waiting:
            await self._waiting.popleft().serve()
        self._task = None


class Recipient:
    """One page as its broadcaster knows it: it joins the queue whenever its session has something to send."""

    def __init__(
        self, session: Session, transport: Transport, broadcaster: Broadcaster, budget: Budget, clock: Clock
    ) -> None:
        self._session = session
        self._transport = transport
        self._broadcaster = broadcaster
        self._updates = budget.list_updates if session.screen.lists_tables else budget.updates
        self._clock = clock
        self._own_tasks = BackgroundTasks()
        self._is_busy = False
        """Whether it is in the queue, is being served, or is waiting for its budget."""
        self._is_closed = False
        session.backlog.listener = self._join_queue
        self._join_queue()

    async def serve(self) -> None:
        """Send what the page lacks: in a task of its own, if that could hold the other pages up."""
        if self._is_closed:
            return
        if self._session.screen.may_wait:
            self._own_tasks.start(self._send())
        else:
            await self._send()

    async def close(self) -> None:
        """Send nothing more."""
        self._is_closed = True
        self._session.backlog.listener = None
        await self._own_tasks.stop()

    def _join_queue(self) -> None:
        if not self._is_busy:
            self._is_busy = True
            self._broadcaster.add(self)

    def _rejoin_if_behind(self) -> None:
        self._is_busy = False
        if self._session.backlog.has_any:
            self._join_queue()

    async def _send(self) -> None:
        is_within_budget = True
        try:
            for message in await self._session.take_messages():
                await self._transport.send(protocol.write(message))
                if isinstance(message, Update):
                    self._session.page.acks.note_sent(message)
                    is_within_budget = self._updates.spend()
        except Exception as error:
            if not isinstance(error, ConnectionError | StorageUnavailable):
                log.exception("A page's connection failed")
            self._transport.close_soon()
            return
        if is_within_budget:
            self._rejoin_if_behind()
        else:
            self._clock.call_later(self._updates.seconds_in_debt, self._rejoin_if_behind)
