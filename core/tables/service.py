"""The one way in to the tables, for the bot, the Mini App, the clocks and the computers."""

import asyncio
import dataclasses
import logging
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from functools import partial
from random import Random
from weakref import WeakValueDictionary

from msgspec.structs import replace

from core.clock import Clock, SteadyClock
from core.engine.errors import Refused, Unreadable
from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import changes
from core.tables import snapshot
from core.tables.commands import lobby, timekeeping
from core.tables.commands.base import SYSTEM, Actor, Change, Command, Context
from core.tables.commands.play import AnyMove, Tick
from core.tables.commands.presence import NotePresence, with_presence
from core.tables.history.archive import Archive
from core.tables.history.standings import Standings
from core.tables.people.directory import Directory
from core.tables.people.identity import Person, PersonId
from core.tables.people.profiles import People
from core.tables.reasons import Reason
from core.tables.runtime.cache import CachedTable, TableCache
from core.tables.runtime.computers import Computers
from core.tables.runtime.heartbeat import Heartbeat
from core.tables.runtime.limits import save_within_limits
from core.tables.runtime.milestones import log_stage
from core.tables.runtime.table_lists import TableLists
from core.tables.runtime.upgrade import upgraded
from core.tables.subscription import Subscription
from core.tables.table import OPEN_STAGES, Chat, Pace, Stage, Table, TableId

RECEIPTS_KEPT = 12
SHORTAGES = (OSError, MemoryError)
"""Faults of the moment, such as no file descriptor being free. They say nothing against a table."""

log = logging.getLogger(__name__)


class Tables:
    """Every method that takes a table's id raises `Refused` when it cannot do as asked."""

    def __init__(self, database: Database, clock: Clock, random: Random) -> None:
        self.clock = SteadyClock(clock)
        self.people = People(database)
        standings = Standings(database)
        self.archive = Archive(database, standings)
        self.directory = Directory(database, standings)
        self.heartbeat = Heartbeat(database, self.clock)
        self.is_closing = False
        """The process is about to end, and leaves its pages' presence for another to clear at one go."""
        self.time_move: Callable[[float], None] | None = None
        """Is told how many seconds each move took to commit."""
        self._database = database
        self._random = random
        self._cache = TableCache(database, self.clock, random)
        self._table_lists = TableLists(database)
        self._inviting: WeakValueDictionary[PersonId, asyncio.Lock] = WeakValueDictionary()

    async def open(
        self,
        game: AnyGame,
        host: Person,
        chat: Chat | None = None,
        house_rules: Choices | None = None,
        pace: Pace = Pace.NORMAL,
        command_id: str | None = None,
    ) -> Table:
        """A resent command gets the table that it opened before."""
        with _as_refusals():
            for known in await self.directory.tables_of(host.id) if command_id else ():
                if _has_receipt(known, host, command_id):
                    return known
            host = await self.directory.as_named_in(chat, host)
            await self.heartbeat.make_current()
            now = self.clock.now()
            table = lobby.new_table(game, host, chat, house_rules or {}, pace, now, self._random)
            table = _next_version(_with_receipt(table, host, command_id), now)
            await self._database.write(save_within_limits, snapshot.write_for(None, table))
        self._announce(None, table)
        return table

    async def invite(self, game: AnyGame, host: Person, command_id: str | None = None) -> Table:
        """The person's lobby for friends: the one that is waiting, with its life renewed, or a new one."""
        # One at a time, or a double tap would find no lobby twice.
        async with self._inviting.setdefault(host.id, asyncio.Lock()):
            with _as_refusals():
                own = await self.directory.tables_of(host.id)
            for table in own:
                if lobby.is_inviting(table, game, host):
                    # It may have been dealt or closed meanwhile.
                    with suppress(Refused):
                        return await self.act(table.id, Actor(host), lobby.Renew(), command_id)
            return await self.open(game, host, command_id=command_id)

    async def get(self, table_id: TableId) -> Table:
        with _as_refusals(), await self._cache.take(table_id) as cached:
            return cached.table

    async def act(
        self, table_id: TableId, actor: Actor, command: Command, command_id: str | None = None
    ) -> Table:
        """Carry a command out, and return the table once that is committed.

        A command whose id the table already has a receipt for is not carried out again.
        """
        with _as_refusals(), await self._cache.take(table_id) as cached:
            if isinstance(command, lobby.Seating):
                person = await self.directory.as_named_in(cached.table.chat, actor.person)
                actor = dataclasses.replace(actor, person=person)
            apply = partial(self._carry_out, cached, actor, command, command_id)
            if isinstance(command, AnyMove):
                game, move = cached.table.game, command.read(cached.table)
                if game.is_race(move):
                    if _has_receipt(cached.table, actor.person, command_id):
                        return cached.table
                    # Refuse a hopeless move now, or it would start the collecting and so end it too soon.
                    with self._stopping_on_fault(cached):
                        await self._change(cached, cached.table, command, self._context(cached, actor))
                    return await cached.referee.enter(actor.round_trip, apply)
                if game.opens_race(move):
                    await cached.referee.let_race_run()
            await cached.referee.let_entries_pass()
            return await apply()

    async def rematch(self, table_id: TableId, actor: Actor) -> Table:
        """The lobby that follows a finished table, opened if need be, with the actor seated in it."""
        known = (await self.get(table_id)).rematch
        if known is None or await self._has_closed(known):
            known = (await self.act(table_id, actor, lobby.OpenRematch(instead_of=known))).rematch
        assert known is not None
        return await self.act(known, actor, lobby.EnsureSeat())

    @asynccontextmanager
    async def watch(
        self, table_id: TableId, on_change: Callable[[], None] | None = None
    ) -> AsyncIterator[Subscription]:
        """Subscribe to a table. `on_change` is called after each commit, and must not block."""
        has_changed = asyncio.Event()

        def listener() -> None:
            has_changed.set()
            if on_change:
                on_change()

        with _as_refusals(), await self._cache.take(table_id) as cached:
            cached.listeners.add(listener)
            try:
                yield Subscription(cached, has_changed)
            finally:
                cached.listeners.discard(listener)

    @asynccontextmanager
    async def watch_person(self, person: PersonId, on_change: Callable[[], None]) -> AsyncIterator[None]:
        """Call `on_change` whenever a list of the person's open tables may be outdated. It must not block."""
        async with AsyncExitStack() as stack:
            with _as_refusals():
                await stack.enter_async_context(self._table_lists.subscribe(person, on_change))
            yield

    async def count_in_view(
        self, table_id: TableId, person: Person, pages: int, seen: int | None = None
    ) -> None:
        """Count one more (1) or one fewer (-1) of a person's pages as showing a table that is watched.

        `seen` is the last journal entry that reached a page which has since fallen silent.
        """
        cached = self._cache[table_id]
        cached.in_view[person.id] += pages
        cached.in_view = +cached.in_view
        if not self.is_closing and cached.table.stage in OPEN_STAGES:
            await self._note_presence(cached, NotePresence(None if seen is None else (person.id, seen)))

    def is_watched(self, table_id: TableId) -> bool:
        """Whether this process has a page open at the table."""
        return self._cache.is_watched(table_id)

    async def wake(self, table_id: TableId) -> Table:
        """Act on the deadlines that have passed, and return the table as that leaves it."""
        with _as_refusals(), await self._cache.take(table_id) as cached, self._stopping_on_fault(cached):
            await self._let_computers_move(cached, await self.act(table_id, SYSTEM, Tick()))
            return cached.table

    def drop_idle(self) -> None:
        self._cache.drop_idle()

    async def reconcile(self) -> None:
        """Bring memory and storage back in entry after a failure, or a change by another process."""
        await self._cache.reconcile()
        await asyncio.gather(
            *(self._restore_presence(cached) for cached in self._cache if cached.presence_is_stale)
        )
        await self._table_lists.catch_up()

    async def _has_closed(self, table_id: TableId) -> bool:
        try:
            return (await self.get(table_id)).stage is Stage.CLOSED
        except Refused as refusal:
            if refusal.reason is Reason.NO_SUCH_TABLE:
                return True  # It closed long ago, and has been pruned.
            raise

    async def _restore_presence(self, cached: CachedTable) -> None:
        cached.presence_is_stale = False
        if (
            with_presence(cached.table, self.heartbeat.process, cached.in_view, self.clock.now())
            is not cached.table
        ):
            await self._note_presence(cached, NotePresence())

    async def _note_presence(self, cached: CachedTable, note: NotePresence) -> None:
        try:
            await self.act(cached.table.id, SYSTEM, note)
        except Refused:
            cached.presence_is_stale = True

    async def _let_computers_move(self, cached: CachedTable, table: Table) -> None:
        now = self.clock.now()
        due = [
            seat for seat, player in enumerate(table.players) if player.think_at and player.think_at <= now
        ]
        if not due or table.stage is not Stage.PLAYING or table.pause:
            return
        computers = cached.computers
        if cached.recent[0].number > computers.entries_read + 1:
            computers.read(await self.archive.journal(table))
        table = cached.table
        commands = await computers.decide(table, due, cached.recent, now, self._random)
        await asyncio.gather(*(self._act_unless_overtaken(cached, each, table.version) for each in commands))

    def _context(self, cached: CachedTable, actor: Actor) -> Context:
        return Context(
            actor, self.clock.now(), self._random, cached.recent, self.heartbeat.process, cached.in_view
        )

    @contextmanager
    def _stopping_on_fault(self, cached: CachedTable) -> Iterator[None]:
        try:
            yield
        except (Refused, Unreadable, StorageUnavailable):
            raise
        except SHORTAGES as error:
            log.error("Table %s has to wait, as the system is short of something: %r", cached.table.id, error)
            cached.computers = Computers()  # They may have been cut off while reading the journal.
            raise Refused(Reason.TRY_AGAIN) from None
        except Exception as error:
            self._cache.stop(cached, error)
            raise Refused(Reason.DAMAGED) from None

    async def _act_unless_overtaken(self, cached: CachedTable, command: Command, chosen_at: int) -> None:
        """A computer that is overtaken stays due, and thinks again at the next sweep."""
        try:
            await self.act(cached.table.id, SYSTEM, command)
        except Refused as refusal:
            if refusal.reason is not Reason.STALE and cached.table.version == chosen_at:
                raise

    async def _carry_out(
        self, cached: CachedTable, actor: Actor, command: Command, command_id: str | None
    ) -> Table:
        began = self.clock.monotonic()
        async with cached.queue:
            with self._stopping_on_fault(cached):
                while True:
                    if table := await self._attempt(cached, actor, command, command_id):
                        if self.time_move and isinstance(command, AnyMove):
                            self.time_move(self.clock.monotonic() - began)
                        return table

    async def _attempt(
        self, cached: CachedTable, actor: Actor, command: Command, command_id: str | None
    ) -> Table | None:
        """`None` if another process has changed the table."""
        if cached.stale:
            await self._cache.reload(cached)
        # The process that wrote the table may be ahead of this one.
        self.clock.catch_up(cached.table.updated_at)
        await self.heartbeat.make_current()
        table, context = cached.table, self._context(cached, actor)
        if _has_receipt(table, actor.person, command_id):
            return table
        change = await self._change(
            cached, upgraded(self.heartbeat.credit(table), context.now), command, context
        )
        if change is None:
            cached.stale = True
            return None
        if change.table == table:
            return table
        changed = timekeeping.after_change(table, change.table, actor.person.id, context.now)
        changed = _next_version(_with_receipt(changed, actor.person, command_id), context.now)
        if not await self._commit(cached, changed, change):
            return None
        self._announce(table, changed)
        if change.opened:
            self._announce(None, change.opened)
        if isinstance(command, AnyMove) and table.game.opens_race(command.read(table)):
            cached.referee.open_race()
        return changed

    def _announce(self, before: Table | None, table: Table) -> None:
        if before is None or before.stage is not table.stage:
            log_stage(table)
        self._table_lists.announce(before, table)

    async def _change(
        self, cached: CachedTable, table: Table, command: Command, context: Context
    ) -> Change | None:
        """`None` if the answer came from an outdated cache. A write finds that out by itself."""
        try:
            change = command.apply(table, context)
        except Refused:
            if await self._cache.is_behind(cached):
                return None
            raise
        return None if change.table == cached.table and await self._cache.is_behind(cached) else change

    async def _commit(self, cached: CachedTable, table: Table, change: Change) -> bool:
        """False if another process changed the table first."""
        writes = [snapshot.write_for(cached.table, table, change.entry)]
        if change.opened:
            writes.append(snapshot.write_for(None, _next_version(change.opened, table.updated_at)))
        try:
            if len(writes) == 1 and writes[0].is_routine:
                saved: object = await self._database.write(changes.save_routine, writes[0])
            else:
                saved = await self._database.write(save_within_limits, *writes)
        except StorageUnavailable:
            # The commit may have gone through with only its answer lost.
            cached.stale = True
            await self._cache.reload(cached)
            if cached.table == table:
                return True
            raise
        if not saved:
            cached.stale = True
            return False
        # Only now, so that a crash cannot undo a move that players have seen.
        cached.advance(table, [change.entry] if change.entry else [])
        return True


def _next_version(table: Table, now: float) -> Table:
    return replace(table, version=table.version + 1, updated_at=now)


def _has_receipt(table: Table, person: Person, command_id: str | None) -> bool:
    seat = table.seat_of(person.id)
    return seat is not None and command_id in table.players[seat].receipts


def _with_receipt(table: Table, person: Person, command_id: str | None) -> Table:
    seat = table.seat_of(person.id)
    if seat is None or command_id is None:
        return table
    return table.with_player(seat, receipts=(*table.players[seat].receipts, command_id)[-RECEIPTS_KEPT:])


@contextmanager
def _as_refusals() -> Iterator[None]:
    try:
        yield
    except StorageUnavailable:
        raise Refused(Reason.TRY_AGAIN) from None
    except Unreadable:
        raise Refused(Reason.NOT_UNDERSTOOD) from None
