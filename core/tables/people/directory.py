"""Who sits where: the open tables of a person or a group, and the name that a group knows a person by."""

import logging
from collections.abc import Iterable

from core.storage.database import Database
from core.storage.queries import tables as rows
from core.tables import snapshot
from core.tables.history.standings import Standings, names_in
from core.tables.people.identity import Person, PersonId, is_forgotten
from core.tables.people.names import name_among, told_apart_by_person
from core.tables.table import OPEN_STAGES, Chat, Table, TableId

log = logging.getLogger(__name__)


class Directory:
    """Looks open tables up in the database. One that is damaged is logged and left out."""

    def __init__(self, database: Database, standings: Standings) -> None:
        self._database = database
        self._standings = standings

    async def tables_of(self, person: PersonId) -> list[Table]:
        """The lobbies and running games where the person has a seat, the latest first."""
        return _readable(await self._database.read(rows.of_person, person))

    async def table_ids_of(self, person: PersonId) -> set[TableId]:
        """The ids of the open tables at which the person has a seat."""
        return (await self._database.read(rows.ids_by_person, [person]))[person]

    async def tables_in(self, chat_id: int) -> list[Table]:
        """A group's lobbies and running games, the latest first."""
        return _readable(await self._database.read(rows.in_chat, chat_id, OPEN_STAGES))

    async def as_named_in(self, chat: Chat | None, person: Person) -> Person:
        """The person under the name to seat them by. A namesake has one number throughout a group."""
        if chat is None:
            return person
        # The tables are read first, so that one which ends meanwhile is found among the results.
        seated = {
            each.id: each.name
            for table in reversed(await self.tables_in(chat.id))
            for each in _people_at(table)
            if not is_forgotten(each.id)
        }
        names = told_apart_by_person(names_in(await self._standings.totals(chat.id)) | seated)
        return Person(person.id, name_among(person.id, person.name, names))


def _people_at(table: Table) -> list[Person]:
    waiting = table.evening.waiting if table.evening else ()
    return [*(Person(player.id, player.name) for player in table.people), *waiting]


def _readable(found: Iterable[rows.TableRow]) -> list[Table]:
    tables = []
    for row in found:
        try:
            tables.append(snapshot.read_table(row))
        except snapshot.UnreadableTable as error:
            log.error("Table %s cannot be opened: %s", row.id, error)
    return tables
