"""Applying a command to a table and committing the result: the one place where a table changes."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random

from msgspec.structs import replace

from core.clock import SteadyClock
from core.engine.errors import Refused
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import changes
from core.tables import snapshot
from core.tables.commands import timekeeping
from core.tables.commands.base import Actor, Change, Command, Context
from core.tables.commands.play import ParsedMove
from core.tables.evenings import progress
from core.tables.people.identity import PersonId
from core.tables.runtime.cache import CachedTable, TableCache
from core.tables.runtime.heartbeat import Heartbeat
from core.tables.runtime.limits import save_within_limits
from core.tables.runtime.quiet_hours import deals_slow_table, with_quiet_hours
from core.tables.runtime.upgrade import upgraded
from core.tables.table import Table


class VersionConflict(Exception):
    """The database holds a later version of the table than the one that a command was applied to."""


@dataclass(frozen=True)
class Submission:
    """A command, with who gives it and the id by which it is known if it is sent again."""

    actor: Actor
    command: Command
    id: str | None = None

    def is_done_at(self, table: Table) -> bool:
        """Whether the table shows that this command has been committed already."""
        return table.has_receipt(self.actor.person.id, self.id)


class Committer:
    """Takes a table from one stored version to the next, and tells `on_commit` of both."""

    def __init__(
        self,
        database: Database,
        cache: TableCache,
        heartbeat: Heartbeat,
        clock: SteadyClock,
        random: Random,
        on_commit: Callable[[Table | None, Table], None],
    ) -> None:
        self._database = database
        self._cache = cache
        self._heartbeat = heartbeat
        self._clock = clock
        self._random = random
        self._on_commit = on_commit

    async def insert(self, table: Table) -> Table:
        """Store a new table, and return it as stored."""
        table = _next_version(table, table.opened_at)
        write = snapshot.write_for(None, table)
        await self._database.write(save_within_limits, write, actor=table.players[0].id)
        self._on_commit(None, table)
        return table

    async def apply(self, cached: CachedTable, submission: Submission) -> Table:
        """Apply a command in its turn, and return the table once that is committed.

        If another process got there first, the table is read again and the command is judged anew.
        """
        async with cached.queue:
            with self._cache.damaged_on_fault(cached):
                while True:
                    try:
                        return await self._attempt(cached, submission)
                    except VersionConflict:
                        cached.is_stale = True

    async def check(self, cached: CachedTable, submission: Submission) -> None:
        """Raise `Refused` if the command would certainly be refused now. Nothing is stored."""
        with self._cache.damaged_on_fault(cached):
            try:
                await self._decide(
                    cached, cached.table, submission.command, self._context(cached, submission)
                )
            except VersionConflict:
                cached.is_stale = True

    async def _attempt(self, cached: CachedTable, submission: Submission) -> Table:
        if cached.is_stale:
            await self._cache.reload(cached)
        # The process that wrote the table may be ahead of this one.
        self._clock.catch_up(cached.table.updated_at)
        await self._heartbeat.make_current()

        before, context = cached.table, self._context(cached, submission)
        if submission.is_done_at(before):
            return before
        current = upgraded(self._heartbeat.credit(before), context.now)
        change = await self._decide(cached, current, submission.command, context)
        if change.table == before:
            return before

        if deals_slow_table(change):
            change = await with_quiet_hours(change, self._database)
        change = _ready_to_store(before, change, submission, context.now)
        await self._save(cached, change, submission.actor.person.id)
        # Only now, so that a crash cannot undo a move that players have seen.
        self._announce(cached, before, change)
        if isinstance(submission.command, ParsedMove) and submission.command.opens_race:
            cached.referee.open_race()
        return change.table

    def _context(self, cached: CachedTable, submission: Submission) -> Context:
        process = self._heartbeat.process
        return Context(
            submission.actor, self._clock.now(), self._random, cached.recent, process, cached.in_view
        )

    async def _decide(self, cached: CachedTable, table: Table, command: Command, context: Context) -> Change:
        """Work out a command's change. An answer that leads to no write is checked for being current."""
        try:
            change = progress.follow_up(table, command.apply(table, context), context)
        except Refused:
            await self._require_latest(cached)
            raise
        if change.table == cached.table:
            await self._require_latest(cached)
        return change

    async def _require_latest(self, cached: CachedTable) -> None:
        if await self._cache.is_behind(cached):
            raise VersionConflict

    async def _save(self, cached: CachedTable, change: Change, actor: PersonId) -> None:
        writes = [snapshot.write_for(cached.table, change.table, change.entry)]
        if change.opened:
            writes.append(snapshot.write_for(None, change.opened.table, change.opened.entry))
        try:
            if len(writes) == 1 and writes[0].is_routine:
                is_saved = await self._database.write(changes.save_routine, writes[0])
            else:
                is_saved = bool(await self._database.write(save_within_limits, *writes, actor=actor))
        except StorageUnavailable:
            # The commit may have gone through with only its answer lost.
            await self._cache.reload(cached)
            if cached.table == change.table:
                return
            raise
        if not is_saved:
            raise VersionConflict

    def _announce(self, cached: CachedTable, before: Table, change: Change) -> None:
        cached.advance(change.table, [change.entry] if change.entry else [])
        self._on_commit(before, change.table)
        if opened := change.opened:
            self._cache.keep(opened.table, [opened.entry] if opened.entry else [])
            self._on_commit(None, opened.table)


def _ready_to_store(before: Table, change: Change, submission: Submission, now: float) -> Change:
    """Add what every change carries: the actor's sign of life, their receipt, and the next version."""
    person = submission.actor.person.id
    table = timekeeping.after_change(before, change.table, person, now).with_receipt(person, submission.id)
    opened = change.opened and replace(change.opened, table=_next_version(change.opened.table, now))
    return Change(_next_version(table, now), change.entry, opened)


def _next_version(table: Table, now: float) -> Table:
    return replace(table, version=table.version + 1, updated_at=now)
