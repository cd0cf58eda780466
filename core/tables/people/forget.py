"""Deleting what is stored about a person, while other people's games and results stay whole."""

from msgspec.structs import replace

from core.storage.database import Database
from core.storage.queries import people
from core.tables.commands import lobby, timekeeping
from core.tables.commands.base import Actor, Change, Command, Context
from core.tables.errors import passing_over_damage
from core.tables.evenings.state import Evening
from core.tables.people.identity import Person, PersonId, is_forgotten, new_alias
from core.tables.service import Tables
from core.tables.table import Closing, Control, Stage, Table, TableId

NO_NAME = "?"


class BeForgotten(Command, frozen=True):
    """Leave the table, and leave nothing of the actor in it."""

    alias: PersonId

    def apply(self, table: Table, context: Context) -> Change:
        person = context.actor.person.id
        table = lobby.without_invitation(table, person)
        table = replace(
            table,
            first=None if table.first == person else table.first,
            chosen_by=self.alias if table.chosen_by == person else table.chosen_by,
            evening=table.evening and self._anonymised(table.evening, person),
        )
        seat = table.seat_of(person)
        if seat is None:
            return Change(table)
        if table.stage is Stage.LOBBY:
            return Change(lobby.without_seat(table, seat, context.now))
        if table.stage is Stage.PLAYING:
            table = timekeeping.hand_over(table, seat, Control.STAND_IN, context.now)
        table = table.with_player(
            seat, id=self.alias, name=NO_NAME, watched_on=(), receipts=(), quiet_hours=None
        )
        nobody_can_return = table.stage is Stage.PLAYING and all(
            is_forgotten(each.id) for each in table.people
        )
        return Change(table.closed(Closing.EMPTY, context.now) if nobody_can_return else table)

    def _anonymised(self, evening: Evening, person: PersonId) -> Evening:
        unnamed = Person(self.alias, NO_NAME)
        scores = (
            replace(each, person=unnamed) if each.person.id == person else each for each in evening.scores
        )
        return replace(evening, scores=tuple(scores))


async def forget(person: Person, tables: Tables, database: Database) -> None:
    """Delete what is stored about a person. If this is cut short, doing it again finishes it."""
    alias = new_alias()
    done: set[TableId] = set()
    # An evening can pass to a new table meanwhile, and take the name along.
    while left := [each for each in await database.read(people.tables_naming, person.id) if each not in done]:
        for table_id in left:
            with passing_over_damage():
                await tables.act(table_id, Actor(person), BeForgotten(alias))
        done.update(left)
    await database.write(people.erase, person.id, alias, NO_NAME)
