"""Looking its players' quiet hours up when a slow table is dealt, whichever command deals it."""

from msgspec.structs import replace

from core.storage.database import Database
from core.storage.queries import people
from core.tables.commands.base import Change
from core.tables.people.profiles import quiet_hours_of
from core.tables.table import Pace


def deals_slow_table(change: Change) -> bool:
    """Whether the change deals a slow table: its own, or one that it opens."""
    last = change.opened or change
    return last.entry is not None and last.entry.number == 1 and last.table.pace is Pace.SLOW


async def with_quiet_hours(change: Change, database: Database) -> Change:
    """The change with each player's quiet hours at the table that it deals. Raises `StorageUnavailable`."""
    if change.opened:
        return replace(change, opened=await with_quiet_hours(change.opened, database))
    table = change.table
    profiles = await database.read(people.profiles, [player.id for player in table.players])
    players = tuple(replace(each, quiet_hours=quiet_hours_of(profiles[each.id])) for each in table.players)
    return replace(change, table=replace(table, players=players))
