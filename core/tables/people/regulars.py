"""A group's regulars: the people who want to be told in private when a table opens there."""

from core.storage.database import Database
from core.storage.queries import regulars
from core.tables.people.identity import PersonId


class Regulars:
    """Reads and stores people's wishes. The commit that opens a table decides who is told of it."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def includes(self, chat_id: int, person: PersonId) -> bool:
        return await self._database.read(regulars.is_on, chat_id, person)

    async def choose(self, chat_id: int, person: PersonId, is_told: bool) -> None:
        await self._database.write(regulars.turn_on if is_told else regulars.turn_off, chat_id, person)
