"""A group's settings, and what befalls all of its tables at once."""

import msgspec

from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.i18n import language_for
from core.storage.database import Database
from core.storage.queries import groups
from core.tables import snapshot
from core.tables.commands.attendance import Expel, Readmit
from core.tables.commands.base import SYSTEM, Command
from core.tables.commands.chat import LoseChat, Redraw, Relocate
from core.tables.errors import passing_over_damage
from core.tables.people.identity import PersonId
from core.tables.people.names import readable
from core.tables.service import Tables
from core.tables.table import Chat, Pace, Stage, TableId


class Groups:
    """Reads and changes what is stored about groups."""

    def __init__(self, tables: Tables, database: Database) -> None:
        self._tables = tables
        self._database = database

    async def language(self, chat_id: int, speaker: str | None = None) -> str:
        """The group's language. One that has none yet takes that of the first speaker's Telegram."""
        language = await self._database.read(groups.language, chat_id)
        if language is None and speaker:
            await self._database.write(groups.set_language, chat_id, language_for(speaker))
        return language_for(language or speaker)

    async def choose_language(self, chat_id: int, language: str) -> None:
        """Change the group's language, and have its tables' messages written again."""
        if language != await self._database.read(groups.language, chat_id):
            await self._database.write(groups.set_language, chat_id, language)
            await self.redraw(chat_id)

    async def house_rules(self, chat_id: int, game: AnyGame) -> Choices:
        """The rules of the group's last deal, unless an admin has set others since."""
        return snapshot.read_rules(await self._database.read(groups.rules, chat_id, game.name), game)

    async def pace(self, chat_id: int) -> Pace:
        """The pace of the group's last deal."""
        return Pace((await self._database.read(groups.details, chat_id)).pace or Pace.NORMAL)

    async def meet(self, chat_id: int, title: str | None, chat_instance: str | None) -> None:
        """Note what an update tells about a group. `None` tells nothing."""
        known = await self._database.read(groups.details, chat_id)
        told = {"title": title and readable(title), "chat_instance": chat_instance}
        if changed := {name: fact for name, fact in told.items() if fact not in (None, getattr(known, name))}:
            await self._database.write(groups.amend, chat_id, **changed)

    async def set_house_rules(self, chat_id: int, game: AnyGame, choices: Choices) -> None:
        """Store the rules that the group's next lobby of this game begins with."""
        stored = msgspec.json.encode(game.house_rules.differences(choices)).decode()
        await self._database.write(groups.save_rules, groups.RulesRow(chat_id, game.name, stored))

    async def move(self, old: int, new: int) -> None:
        """Carry a group over to its new id as a supergroup.

        Telegram reports that several times, harmlessly.
        """
        await self._database.write(groups.move, old, new)
        await self._apply_to_open_tables(old, Relocate(Chat(new)))
        # A game may have ended under the old id meanwhile.
        await self._database.write(groups.move, old, new)

    async def lose(self, chat_id: int) -> None:
        """Close the tables of a group that the bot is out of. Its settings and standings are kept."""
        await self._apply_to_open_tables(chat_id, LoseChat())

    async def expel(self, chat_id: int, person: PersonId) -> None:
        """Take their seats from somebody who has left the group, or was banned from it."""
        await self._tables.regulars.choose(chat_id, person, is_told=False)
        await self._apply_to_tables_of(chat_id, person, Expel(person))

    async def readmit(self, chat_id: int, person: PersonId) -> None:
        """Let somebody who has returned to the group take their seats back."""
        await self._apply_to_tables_of(chat_id, person, Readmit(person))

    async def redraw(self, chat_id: int) -> None:
        """Have the messages of the group's open tables written again."""
        await self._apply_to_open_tables(chat_id, Redraw())

    async def _apply_to_open_tables(self, chat_id: int, command: Command) -> None:
        await self._apply_to_all(
            [table.id for table in await self._tables.directory.tables_in(chat_id)], command
        )

    async def _apply_to_tables_of(self, chat_id: int, person: PersonId, command: Command) -> None:
        """Apply a command to the group's tables that name the person.

        Ended ones are included, since a next game in the group can be chosen from any of them.
        """
        stages = list(Stage)
        await self._apply_to_all(
            await self._database.read(groups.tables_naming, chat_id, person, stages), command
        )

    async def _apply_to_all(self, table_ids: list[TableId], command: Command) -> None:
        for table_id in table_ids:
            with passing_over_damage():
                await self._tables.act(table_id, SYSTEM, command)
