"""The one way in to the tables, for the bot, the Mini App, the clocks and the computers."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AbstractContextManager, AsyncExitStack, asynccontextmanager, suppress
from dataclasses import replace
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from core.clock import Clock, SteadyClock
from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.storage.database import Database
from core.tables.commands import lobby
from core.tables.commands.base import SYSTEM, Actor, Command
from core.tables.commands.play import AnyMove, ParsedMove, Tick
from core.tables.commands.presence import NotePresence, with_presence
from core.tables.errors import as_refusals
from core.tables.evenings.service import Evenings
from core.tables.history.archive import Archive
from core.tables.history.standings import Standings
from core.tables.history.stats import Stats
from core.tables.listeners import Listeners
from core.tables.people.directory import Directory
from core.tables.people.identity import Person, PersonId
from core.tables.people.profiles import People
from core.tables.people.regulars import Regulars
from core.tables.reasons import Reason
from core.tables.replays.service import Replays
from core.tables.runtime.cache import CachedTable, TableCache
from core.tables.runtime.commit import Committer, Submission
from core.tables.runtime.computers import seats_due
from core.tables.runtime.heartbeat import Heartbeat
from core.tables.runtime.milestones import log_stage
from core.tables.runtime.table_lists import TableLists
from core.tables.sharing import InlineMessage
from core.tables.subscription import Subscription
from core.tables.table import OPEN_STAGES, Chat, Pace, Stage, Table, TableId
from core.tables.talk.service import TableTalk


class Tables:
    """Opens, changes and watches tables. A method that cannot do as asked raises `Refused`."""

    def __init__(self, database: Database, clock: Clock, random: Random) -> None:
        standings = Standings(database)
        self.clock = SteadyClock(clock)
        self.people = People(database)
        self.directory = Directory(database, standings)
        self.replays = Replays(database)
        self.stats = Stats(database, standings, self.clock)
        self.archive = Archive(database, self.stats)
        self.talk = TableTalk(database, self.clock)
        self.evenings = Evenings(self, database)
        self.regulars = Regulars(database)
        self.heartbeat = Heartbeat(database, self.clock)
        self.is_shared = database.is_shared
        """Whether other processes may be serving the same tables."""
        self.is_closing = False
        """The process is about to end, and leaves its pages' presence for another to clear at one go."""
        self.time_move: Callable[[float], None] | None = None
        """Is told how many seconds each move took to commit."""
        self._random = random
        self._cache = TableCache(database, self.clock, random)
        self._deal_listeners = Listeners[PersonId, TableId]()
        self._table_lists = TableLists(database)
        self._committer = Committer(database, self._cache, self.heartbeat, self.clock, random, self._announce)
        self._inviting: WeakValueDictionary[PersonId, asyncio.Lock] = WeakValueDictionary()

    async def open(
        self,
        game: AnyGame,
        host: Person,
        chat: Chat | None = None,
        house_rules: Choices | None = None,
        pace: Pace = Pace.NORMAL,
        command_id: str | None = None,
        inline_message: InlineMessage | None = None,
    ) -> Table:
        """Open a lobby with its host seated. A command that is sent again gets the lobby that it opened."""
        with as_refusals():
            if command_id:
                for known in await self.directory.tables_of(host.id):
                    if known.has_receipt(host.id, command_id):
                        return known
            host = await self.directory.as_named_in(chat, host)
            await self.heartbeat.make_current()
            table = lobby.new_table(game, host, chat, house_rules or {}, pace, self.clock.now(), self._random)
            if inline_message:
                table = lobby.opened_by(inline_message, table)
            return await self._committer.insert(table.with_receipt(host.id, command_id))

    async def invite(self, game: AnyGame, host: Person, command_id: str | None = None) -> Table:
        """Return the person's lobby for friends: the one that is waiting, renewed, or else a new one."""
        # One at a time, or a double tap would find no lobby twice.
        async with self._inviting.setdefault(host.id, asyncio.Lock()):
            with as_refusals():
                own = await self.directory.tables_of(host.id)
            for table in own:
                if lobby.is_inviting(table, game, host):
                    # It may have been dealt or closed meanwhile.
                    with suppress(Refused):
                        return await self.act(table.id, Actor(host), lobby.Renew(), command_id)
            return await self.open(game, host, command_id=command_id)

    async def get(self, table_id: TableId) -> Table:
        """Return the table as last committed."""
        with as_refusals(), await self._cache.take(table_id) as cached:
            return cached.table

    async def act(
        self, table_id: TableId, actor: Actor, command: Command, command_id: str | None = None
    ) -> Table:
        """Apply a command, and return the table once that is committed.

        A command whose id the table already has a receipt for is not applied again.
        """
        with as_refusals(), await self._cache.take(table_id) as cached:
            if isinstance(command, AnyMove):
                return await self._play(cached, actor, command.parse(cached.table), command_id)
            if isinstance(command, lobby.Seating):
                person = await self.directory.as_named_in(cached.table.chat, actor.person)
                actor = replace(actor, person=person)
            await cached.referee.wait_for_racing_moves()
            return await self._committer.apply(cached, Submission(actor, command, command_id))

    @asynccontextmanager
    async def watch(
        self, table_id: TableId, on_change: Callable[[], None] | None = None
    ) -> AsyncIterator[Subscription]:
        """Subscribe to a table. `on_change` is called after each commit, and must not block."""

        # A function of its own, since two subscribers may give the same callback or none.
        def listener() -> None:
            if on_change:
                on_change()

        with as_refusals(), await self._cache.take(table_id) as cached:
            cached.listeners.add(listener)
            try:
                yield Subscription(cached)
            finally:
                cached.listeners.discard(listener)

    @asynccontextmanager
    async def watch_person(self, person: PersonId, on_change: Callable[[], None]) -> AsyncIterator[None]:
        """Call `on_change` whenever a list of the person's open tables may be outdated. It must not block."""
        async with AsyncExitStack() as stack:
            with as_refusals():
                await stack.enter_async_context(self._table_lists.subscribe(person, on_change))
            yield

    def watch_deals(
        self, person: PersonId, on_deal: Callable[[TableId], None]
    ) -> AbstractContextManager[None]:
        """Call `on_deal` whenever this process deals the person into a game. It must not block.

        Unlike watching their list of tables, this costs a move nothing.
        """
        return self._deal_listeners.listen(person, on_deal)

    async def count_in_view(
        self, table_id: TableId, person: Person, pages: int, seen: int | None = None
    ) -> None:
        """Count one more (1) or one fewer (-1) of a person's pages as showing a table that is watched.

        `seen` is the last journal entry that reached a page which has since fallen silent.
        """
        cached = self._cache[table_id]
        cached.in_view[person.id] += pages
        if cached.in_view[person.id] <= 0:
            del cached.in_view[person.id]
        if not self.is_closing and cached.table.stage in OPEN_STAGES:
            await self._store_presence(cached, NotePresence(None if seen is None else (person.id, seen)))

    def is_watched(self, table_id: TableId) -> bool:
        """Whether this process has a page open at the table."""
        return self._cache.is_watched(table_id)

    async def wake(self, table_id: TableId) -> Table:
        """Act on the deadlines that have passed, and return the table as that leaves it."""
        with (
            as_refusals(),
            await self._cache.take(table_id) as cached,
            self._cache.damaged_on_fault(cached),
        ):
            await self._let_computers_move(cached, await self.act(table_id, SYSTEM, Tick()))
            return cached.table

    def drop_idle(self) -> None:
        """Free the memory of tables that nobody has used for a while."""
        self._cache.drop_idle()

    async def reconcile(self) -> None:
        """Bring memory and storage back in line after a failure, or a change by another process."""
        await self._cache.reconcile()
        await asyncio.gather(
            *(self._restore_presence(each) for each in self._cache if each.presence_is_stale)
        )
        await self._table_lists.catch_up()

    async def _play(
        self, cached: CachedTable, actor: Actor, move: ParsedMove, command_id: str | None
    ) -> Table:
        """Commit a move at the moment that the table's referee allows."""
        submission = Submission(actor, move, command_id)
        commit = partial(self._commit_move, cached, submission)
        if move.is_race:
            if submission.is_done_at(cached.table):
                return cached.table
            # A hopeless move is refused now, or it would start the collecting and so end it too soon.
            await self._committer.check(cached, submission)
            return await cached.referee.enter(actor.round_trip, commit)
        if move.opens_race:
            await cached.referee.let_race_run()
        await cached.referee.wait_for_racing_moves()
        return await commit()

    async def _commit_move(self, cached: CachedTable, submission: Submission) -> Table:
        began = self.clock.monotonic()
        table = await self._committer.apply(cached, submission)
        if self.time_move:
            self.time_move(self.clock.monotonic() - began)
        return table

    def _announce(self, before: Table | None, table: Table) -> None:
        if before is None or before.stage is not table.stage:
            log_stage(table)
            if table.stage is Stage.PLAYING:
                for player in table.players:
                    self._deal_listeners.tell(player.id, table.id)
        self._table_lists.announce(before, table)

    async def _restore_presence(self, cached: CachedTable) -> None:
        cached.presence_is_stale = False
        table = cached.table
        if with_presence(table, self.heartbeat.process, cached.in_view, self.clock.now()) is not table:
            await self._store_presence(cached, NotePresence())

    async def _store_presence(self, cached: CachedTable, command: NotePresence) -> None:
        try:
            await self.act(cached.table.id, SYSTEM, command)
        except Refused:
            cached.presence_is_stale = True

    async def _let_computers_move(self, cached: CachedTable, table: Table) -> None:
        now = self.clock.now()
        if not (seats := seats_due(table, now)):
            return
        computers = cached.computers
        if cached.recent[0].number > computers.entries_read + 1:
            computers.read(await self.archive.journal(table))
        table = cached.table
        commands = await computers.decide(table, seats, cached.recent, now, self._random)
        await asyncio.gather(*(self._act_unless_overtaken(cached, each, table.version) for each in commands))

    async def _act_unless_overtaken(self, cached: CachedTable, command: Command, chosen_at: int) -> None:
        """Apply a computer's command. One that is overtaken stays due, and thinks again at the next sweep."""
        try:
            await self.act(cached.table.id, SYSTEM, command)
        except Refused as refusal:
            if refusal.reason is not Reason.STALE and cached.table.version == chosen_at:
                raise
