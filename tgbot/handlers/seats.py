"""/table, /leave and /stop, which first have to find the table that is meant."""

from dataclasses import replace
from functools import partial

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message

from core.engine.errors import Refused
from core.i18n import Texts
from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.chat import BringDown
from core.tables.people.groups import Groups
from core.tables.people.identity import PersonId, telegram_id
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Player, Stage, Table, TableId
from core.tables.view import view_of
from tgbot.callbacks import TableAction, WhichTableButton
from tgbot.commands import GivenCommand
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import OutgoingMessage, button
from tgbot.middleware import AdminReason, ChatContext

TABLES_OFFERED = 10


def router() -> Router:
    router = Router()
    router.message.register(find_table, GivenCommand(*(deed.value for deed in TableAction)))
    router.callback_query.register(use_chosen_table, WhichTableButton.filter())
    return router


async def tables_in_reach(visit: ChatContext, tables: Tables) -> list[Table]:
    """In private, the person's tables. In a group, those that show here if any do, and otherwise all."""
    if visit.group is None:
        return await tables.directory.tables_of(visit.person.id)
    found = await tables.directory.tables_in(visit.chat.id)
    return [table for table in found if visit.sees(table.chat)] or found


async def find_table(
    _: Message, command: CommandObject, visit: ChatContext, tables: Tables, groups: Groups
) -> OutgoingMessage | None:
    deed, pen = TableAction(command.command.lower()), visit.pen
    found = await tables_in_reach(visit, tables)
    if not found:
        return pen.note(pen.texts("bot-no-table", command=pen.command("play")))
    if visit.group and any(player.is_expelled for _, player in _seats(visit.person.id, found)):
        # Telegram does not always say that somebody has joined again.
        await groups.readmit(visit.chat.id, visit.person.id)
    labels = table_messages.labels(pen, found, tables.clock.now())
    are_elsewhere = visit.group is not None and not visit.sees(found[0].chat)
    if deed is TableAction.SHOW and (visit.group is None or are_elsewhere):
        rows = [[pen.opener(table.id, labels[table.id])] for table in found[:TABLES_OFFERED]]
        elsewhere = "bot-other-posts" if visit.chat.post else "bot-other-topics"
        return pen.note(pen.texts(elsewhere if are_elsewhere else "bot-your-tables"), rows)

    is_admin = deed is TableAction.STOP and await visit.is_admin()
    needs_seat = deed is not TableAction.SHOW and not is_admin
    # Only a press shows who is behind an anonymous message.
    must_ask = needs_seat and visit.is_anonymous
    if needs_seat and not must_ask:
        found = _seating(visit.person.id, found, only_if_playing=deed is TableAction.LEAVE)
        if not found:
            raise Refused(AdminReason.ADMINS_HIDDEN if is_admin is None else Reason.NOT_SEATED)
    # "/stop is how you end it" is talk, and only a press can tell it from "/stop please".
    may_be_talk = deed is not TableAction.SHOW and command.args is not None
    if must_ask or may_be_talk or are_elsewhere or len(found) > 1:
        answer = partial(WhichTableButton, deed=deed, asker=telegram_id(visit.person.id))
        choices = [[button(labels[table.id], answer(table=table.id))] for table in found[:TABLES_OFFERED]]
        return pen.note(pen.texts(f"bot-which-{deed}"), choices)
    return _reply(deed, await _do(deed, found[0].id, visit, tables, is_admin=bool(is_admin)), visit)


async def use_chosen_table(
    query: CallbackQuery, callback_data: WhichTableButton, visit: ChatContext, tables: Tables
) -> str | None:
    if not isinstance(query.message, Message):
        raise Refused(Reason.STALE)
    if callback_data.asker not in (None, query.from_user.id):
        raise Refused(Reason.NOT_ASKED)
    deed = callback_data.deed
    is_admin = deed is TableAction.STOP and await visit.is_admin()
    table = await _do(deed, callback_data.table, visit, tables, is_admin=bool(is_admin))
    visit.remove_question()
    return _outcome(deed, table, visit.texts)


def _seats(person: PersonId, tables: list[Table]) -> list[tuple[Table, Player]]:
    return [(table, player) for table in tables for player in table.players if player.id == person]


def _seating(person: PersonId, tables: list[Table], *, only_if_playing: bool) -> list[Table]:
    """A seat that a computer keeps already is not worth asking about, if there is another to give up."""
    seats = _seats(person, tables)
    playing = [table for table, player in seats if player.is_playing]
    return playing if playing and only_if_playing else [table for table, _ in seats]


async def _do(
    deed: TableAction, table_id: TableId, visit: ChatContext, tables: Tables, *, is_admin: bool
) -> Table:
    commands = {
        TableAction.SHOW: BringDown(visit.message_id),
        TableAction.LEAVE: Leave(),
        TableAction.STOP: Stop(),
    }
    return await tables.act(table_id, replace(visit.actor, is_admin=is_admin), commands[deed])


def _outcome(deed: TableAction, table: Table, texts: Texts) -> str | None:
    """What came of it, for the one who asked."""
    match deed:
        case TableAction.SHOW:
            return None
        case TableAction.LEAVE:
            return texts("bot-left-game" if table.stage is Stage.PLAYING else "bot-left-lobby")
        case TableAction.STOP:
            return table_messages.vote_outcome(texts, view_of(table))


def _reply(deed: TableAction, table: Table, visit: ChatContext) -> OutgoingMessage | None:
    """In a group everybody reads it. A lobby that was ended says so itself, and needs none."""
    pen = visit.pen
    if visit.group and deed is TableAction.STOP:
        if table.state is None:
            return None
        if table.vote:
            votes, needed = table.votes_to_stop
            return pen.note(
                pen.texts("bot-stop-votes", votes=votes, needed=needed, command=pen.command("stop"))
            )
    outcome = _outcome(deed, table, pen.texts)
    return pen.note(outcome) if outcome else None
