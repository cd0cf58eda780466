"""The way in to an evening, from any of its tables."""

from dataclasses import replace
from typing import TYPE_CHECKING

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.storage.database import Database
from core.storage.queries import evenings, groups
from core.tables import snapshot
from core.tables.commands.base import Actor
from core.tables.errors import as_refusals
from core.tables.evenings.commands import DealMeIn, EveningCommand, OpenNext
from core.tables.people.identity import PersonId
from core.tables.reasons import CANNOT_BE_OPENED, Reason
from core.tables.table import OPEN_STAGES, Stage, Table, TableId

if TYPE_CHECKING:
    from core.tables.service import Tables


class Evenings:
    """Finds an evening's latest table, and gives it the evening's commands. Methods raise `Refused`."""

    def __init__(self, tables: "Tables", database: Database) -> None:
        self._tables = tables
        self._database = database

    async def latest(self, table_id: TableId, person: PersonId) -> Table:
        """The table that this one has led to, or this one itself.

        A link shows one evening. It leads on to later ones only for somebody who sat at its table.
        """
        table = origin = await self._tables.get(table_id)
        while following := await self._after(table):
            if table.evening and not (origin.has_had(person) or table.evening.keeps_seat_for(person)):
                break
            table = following
        return table

    async def latest_for(self, table_id: TableId, actor: Actor) -> Table:
        """The table that the actor means: the `latest` or, from one of its inline messages, the `newest`.

        An inline message passes from evening to evening, and takes its chat along.
        """
        if actor.inline_message:
            newest = await self.newest(table_id)
            if actor.is_in_chat_of(newest):
                return newest
        return await self.latest(table_id, actor.person.id)

    async def newest(self, table_id: TableId) -> Table:
        """The last table that this one has led to, through any number of evenings."""
        table = await self._tables.get(table_id)
        while following := await self._after(table):
            table = following
        return table

    async def act(self, table_id: TableId, actor: Actor, command: EveningCommand) -> Table:
        """Apply a command to the evening of this table, and return the evening's latest table."""
        actor = _vouched_for(actor, await self._tables.get(table_id))
        while True:
            table = await self.latest_for(table_id, actor)
            try:
                return await self._tables.act(table.id, actor, command)
            except Refused:
                if (await self._tables.get(table.id)).next_table == table.next_table:
                    raise

    async def choose_next(
        self, table_id: TableId, actor: Actor, game: AnyGame, *, host_deals: bool = False
    ) -> Table:
        """Open the next game with the actor ready for it, and return its table.

        If somebody was quicker with the same game, the actor joins that. With another, it is a refusal.
        """
        origin, person = await self._tables.get(table_id), actor.person.id
        if origin.stage in OPEN_STAGES:
            raise Refused(Reason.NOT_FINISHED)
        table = await self.latest_for(table_id, actor)
        _require_right_to_choose(origin, table, actor)
        while table.stage not in OPEN_STAGES:
            command = OpenNext(
                game=game.name,
                usual_rules=await self._usual_rules(table, game),
                host_deals=host_deals,
                instead_of=table.next_table,
            )
            await self._tables.act(table.id, actor, command)
            table = await self.latest_for(table_id, actor)
        if table.game is not game:
            raise Refused(Reason.OTHER_GAME_CHOSEN)
        return table if table.seat_of(person) is not None else await self.act(table_id, actor, DealMeIn())

    async def _after(self, table: Table) -> Table | None:
        """A later table, unless there is none to go on from: it is gone, or it is a dead end."""
        if table.next_table is None:
            return None
        following = await self._readable(table.next_table)
        if table.evening is None and (following is None or following.evening is None):
            with as_refusals():
                holder = await self._database.read(evenings.holder_of, table.evening_id)
            following = (await self._readable(holder) if holder else None) or following
        return following if following and not _is_dead_end(following) else None

    async def _readable(self, table_id: TableId) -> Table | None:
        try:
            return await self._tables.get(table_id)
        except Refused as refusal:
            if refusal.reason not in CANNOT_BE_OPENED:
                raise
            return None

    async def _usual_rules(self, table: Table, game: AnyGame) -> dict[str, bool | int]:
        if table.chat is None:
            return {}
        with as_refusals():
            return snapshot.read_rules(
                await self._database.read(groups.rules, table.chat.id, game.name), game
            )


def _is_dead_end(table: Table) -> bool:
    """Whether the table closed with nothing played in its evening, and has no message to open it again."""
    return table.stage is Stage.CLOSED and table.follows is None and not table.sharing.inline_messages


def _vouched_for(actor: Actor, table: Table) -> Actor:
    """The actor as speaking from the table's group, if they have sat at it and have not left that group."""
    return replace(actor, chat=table.chat.id) if table.chat and table.has_had(actor.person.id) else actor


def _require_right_to_choose(origin: Table, latest: Table, actor: Actor) -> None:
    """Refuse unless the actor has sat here this evening. A press in the group shows that they are back.

    Anybody in an inline message's chat may begin a new evening there, as a command would in a group.
    """
    person = actor.person.id
    if _is_dead_end(origin):
        raise Refused(Reason.CLOSED)
    if latest.is_evening_over and latest.sharing.message(actor.inline_message):
        return
    if origin.has_had(person) or latest.has_had(person):
        return
    if origin.seat_of(person) is None:
        raise Refused(Reason.NOT_SEATED)
    if origin.chat is None or origin.chat.id != actor.chat:
        raise Refused(Reason.NOT_IN_GROUP)
