"""Deleting what is stored about a person, while other people's games and results stay whole."""

from msgspec.structs import replace

from core.storage.database import Database
from core.storage.queries import people
from core.tables.commands import lobby, timekeeping
from core.tables.commands.base import Actor, Change, Command, Context
from core.tables.errors import passing_over_damage
from core.tables.people.identity import Person, PersonId, is_forgotten, new_alias
from core.tables.service import Tables
from core.tables.table import Closing, Control, Stage, Table

NO_NAME = "?"


class BeForgotten(Command, frozen=True):
    """Leave the table, and leave nothing of the actor in it."""

    alias: PersonId

    def apply(self, table: Table, context: Context) -> Change:
        person = context.actor.person.id
        table = replace(
            table,
            invited=tuple(other for other in table.invited if other != person),
            first=None if table.first == person else table.first,
        )
        seat = table.seat_of(person)
        if seat is None:
            return Change(table)
        if table.stage is Stage.LOBBY:
            return Change(lobby.without_seat(table, seat, context.now))
        if table.stage is Stage.PLAYING:
            table = timekeeping.hand_over(table, seat, Control.STAND_IN, context.now)
        table = table.with_player(seat, id=self.alias, name=NO_NAME, watched_on=(), receipts=())
        nobody_can_return = table.stage is Stage.PLAYING and all(
            is_forgotten(each.id) for each in table.people
        )
        return Change(table.closed(Closing.EMPTY, context.now) if nobody_can_return else table)


async def forget(person: Person, tables: Tables, database: Database) -> None:
    """Delete what is stored about a person. If this is cut short, doing it again finishes it."""
    alias = new_alias()
    for table_id in await database.read(people.tables_naming, person.id):
        with passing_over_damage():
            await tables.act(table_id, Actor(person), BeForgotten(alias))
    await database.write(people.erase, person.id, alias, NO_NAME)
