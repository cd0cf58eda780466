"""/table, /leave and /stop, which first have to find the table that is meant."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.filters import Command, CommandObject
from aiogram.types import CallbackQuery, Message

from core.engine.errors import Refused
from core.i18n import Texts
from core.tables.attendance import Leave, Stop
from core.tables.chat_commands import BringDown
from core.tables.people import PersonId, telegram_id
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Stage, Table, TableId
from core.tables.view import view_of
from tgbot import table_letters
from tgbot.buttons import Deed, WhichTableButton
from tgbot.letters import Letter, button
from tgbot.visits import Visit

TABLES_OFFERED = 10


def router() -> Router:
    router = Router()
    router.message.register(find_table, Command(*(deed.value for deed in Deed), ignore_case=True))
    router.callback_query.register(use_chosen_table, WhichTableButton.filter())
    return router


async def tables_in_reach(visit: Visit, tables: Tables) -> list[Table]:
    """In private, the person's tables. In a group, this topic's if it has any, and otherwise all."""
    if visit.group is None:
        return await tables.archive.tables_of(visit.person.id)
    found = await tables.archive.tables_in(visit.chat.id)
    return [table for table in found if _in_topic(table, visit)] or found


def _in_topic(table: Table, visit: Visit) -> bool:
    return table.chat is not None and table.chat.thread == visit.chat.thread


async def find_table(_: Message, command: CommandObject, visit: Visit, tables: Tables) -> Letter | None:
    deed, pen = Deed(command.command.lower()), visit.pen
    found = await tables_in_reach(visit, tables)
    if not found:
        return pen.note(pen.texts("bot-no-table", command=pen.command("play")))
    in_other_topics = visit.group is not None and not _in_topic(found[0], visit)
    if deed is Deed.SHOW and (visit.group is None or in_other_topics):
        rows = [[pen.opener(table.id, table_letters.label(pen, view_of(table)))] for table in found]
        text = pen.texts("bot-other-topics" if in_other_topics else "bot-your-tables")
        return pen.note(text, rows[:TABLES_OFFERED])

    needs_seat = deed is Deed.LEAVE or (deed is Deed.STOP and not await visit.is_admin())
    # Only a press shows who is behind an anonymous message.
    must_ask = needs_seat and visit.is_anonymous
    if needs_seat and not must_ask:
        found = _seating(visit.person.id, found, only_if_playing=deed is Deed.LEAVE)
    if must_ask or in_other_topics or len(found) > 1:
        answer = partial(WhichTableButton, deed=deed, asker=telegram_id(visit.person.id))
        choices = [
            [button(table_letters.label(pen, view_of(table)), answer(table=table.id))]
            for table in found[:TABLES_OFFERED]
        ]
        return pen.note(pen.texts(f"bot-which-{deed}"), choices)
    outcome = await _do(deed, found[0].id, visit, tables, pen.texts)
    return pen.note(outcome) if outcome else None


async def use_chosen_table(
    query: CallbackQuery, callback_data: WhichTableButton, visit: Visit, tables: Tables
) -> str | None:
    if not isinstance(query.message, Message):
        raise Refused(Reason.STALE)
    if callback_data.asker not in (None, query.from_user.id):
        raise Refused(Reason.NOT_ASKED)
    outcome = await _do(callback_data.deed, callback_data.table, visit, tables, visit.texts)
    visit.remove_question()
    return outcome


def _seating(person: PersonId, tables: list[Table], *, only_if_playing: bool) -> list[Table]:
    """A seat that a computer keeps already is not worth asking about, if there is another to give up."""
    seats = [(table, player) for table in tables for player in table.players if player.id == person]
    if not seats:
        raise Refused(Reason.NOT_SEATED)
    playing = [table for table, player in seats if player.is_playing]
    return playing if playing and only_if_playing else [table for table, _ in seats]


async def _do(deed: Deed, table_id: TableId, visit: Visit, tables: Tables, texts: Texts) -> str | None:
    """What there is to say about it afterwards."""
    if deed is Deed.SHOW:
        await tables.act(table_id, visit.actor, BringDown(visit.message_id))
        return None
    if deed is Deed.LEAVE:
        table = await tables.act(table_id, visit.actor, Leave())
        return texts("bot-left-game" if table.stage is Stage.PLAYING else "bot-left-lobby")
    table = await tables.act(table_id, replace(visit.actor, is_admin=await visit.is_admin()), Stop())
    if table.stage is Stage.CLOSED:
        return texts("closed-stopped")
    votes, needed = table.votes_to_stop
    return texts("bot-stop-votes", votes=votes, needed=needed, command=visit.pen.command("stop"))
