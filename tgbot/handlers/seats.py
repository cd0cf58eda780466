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
from tgbot.callbacks import CancelButton, TableAction, WhichTableButton
from tgbot.commands import GivenCommand
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, button
from tgbot.middleware import AdminReason, ChatContext

TABLES_OFFERED = 10


def router() -> Router:
    router = Router()
    router.message.register(show_table, GivenCommand("table"))
    router.message.register(leave_or_stop, GivenCommand("leave", "stop"))
    router.callback_query.register(use_chosen_table, WhichTableButton.filter())
    router.callback_query.register(cancel, CancelButton.filter())
    return router


async def tables_in_reach(context: ChatContext, tables: Tables) -> list[Table]:
    """Return the open tables that a command may mean.

    In private they are the person's. In a group they are those that show here if any do, and otherwise all.
    """
    if context.group is None:
        return await tables.directory.tables_of(context.person.id)
    found = await tables.directory.tables_in(context.chat.id)
    return [table for table in found if context.sees(table.chat)] or found


async def show_table(
    _: Message, context: ChatContext, tables: Tables, groups: Groups
) -> OutgoingMessage | None:
    """Bring a table's message down, or list the tables whose messages are not here."""
    found, builder = await _candidates(context, tables, groups), context.builder
    if not found:
        return _no_table(builder)
    labels = table_messages.labels(builder, found, tables.clock.now())
    if context.group is None or not context.sees(found[0].chat):
        rows = [[builder.open_button(table.id, labels[table.id])] for table in found[:TABLES_OFFERED]]
        elsewhere = "bot-other-posts" if context.chat.post else "bot-other-topics"
        return builder.plain(builder.texts(elsewhere if context.group else "bot-your-tables"), rows)
    if len(found) > 1:
        return _ask_which(TableAction.SHOW, found, labels, context)
    await _apply(TableAction.SHOW, found[0].id, context, tables, is_admin=False)
    return None


async def leave_or_stop(
    _: Message, command: CommandObject, context: ChatContext, tables: Tables, groups: Groups
) -> OutgoingMessage | None:
    """Apply /leave or /stop to the one table that it can mean, or ask for a press if anything is in doubt."""
    action, found = TableAction(command.command.lower()), await _candidates(context, tables, groups)
    if not found:
        return _no_table(context.builder)
    labels = table_messages.labels(context.builder, found, tables.clock.now())
    are_elsewhere = context.group is not None and not context.sees(found[0].chat)

    is_admin = action is TableAction.STOP and await context.is_admin()
    if not is_admin:
        if context.is_anonymous:
            # Only a press shows who is behind an anonymous message.
            return _ask_which(action, found, labels, context)
        found = _seating(context.person.id, found, only_if_playing=action is TableAction.LEAVE)
        if not found:
            raise Refused(AdminReason.ADMINS_HIDDEN if is_admin is None else Reason.NOT_SEATED)

    # "/stop is how you end it" is talk, and only a press can tell it from "/stop please".
    may_be_talk = command.args is not None
    if may_be_talk or are_elsewhere or len(found) > 1:
        return _ask_which(action, found, labels, context)
    table = await _apply(action, found[0].id, context, tables, is_admin=bool(is_admin))
    return _reply(action, table, context)


async def use_chosen_table(
    query: CallbackQuery, callback_data: WhichTableButton, context: ChatContext, tables: Tables
) -> str | None:
    """Apply a command to the table that its giver has chosen."""
    _require_asked(query, callback_data.asker)
    action = callback_data.action
    is_admin = action is TableAction.STOP and await context.is_admin()
    table = await _apply(action, callback_data.table, context, tables, is_admin=bool(is_admin))
    context.delete_message()
    return _outcome(action, table, context.texts)


async def cancel(query: CallbackQuery, callback_data: CancelButton, context: ChatContext) -> None:
    """Take the question away, and leave every table as it is."""
    _require_asked(query, callback_data.asker)
    context.delete_message()


def _require_asked(query: CallbackQuery, asker: int | None) -> None:
    if not isinstance(query.message, Message):
        raise Refused(Reason.STALE)
    if asker not in (None, query.from_user.id):
        raise Refused(Reason.NOT_ASKED)


async def _candidates(context: ChatContext, tables: Tables, groups: Groups) -> list[Table]:
    """Return the tables in reach, and readmit a sender whom they still take to have left the group."""
    found = await tables_in_reach(context, tables)
    if context.group and any(player.is_expelled for _, player in _seats(context.person.id, found)):
        # Telegram does not always say that somebody has joined again.
        await groups.readmit(context.chat.id, context.person.id)
    return found


def _no_table(builder: MessageBuilder) -> OutgoingMessage:
    return builder.plain(builder.texts("bot-no-table", command=builder.command("play")))


def _ask_which(
    action: TableAction, found: list[Table], labels: dict[TableId, str], context: ChatContext
) -> OutgoingMessage:
    """Build the question of which table is meant, which only the command's giver may answer."""
    texts, asker = context.texts, telegram_id(context.person.id)
    answer = partial(WhichTableButton, action=action, asker=asker)
    choices = [[button(labels[table.id], answer(table=table.id))] for table in found[:TABLES_OFFERED]]
    if action is not TableAction.SHOW:
        choices.append([button(texts("bot-cancel"), CancelButton(asker=asker))])
    question = texts(f"bot-which-{action}") if len(found) > 1 else texts(f"bot-confirm-{action}")
    return context.builder.plain(question, choices)


def _seats(person: PersonId, tables: list[Table]) -> list[tuple[Table, Player]]:
    return [(table, player) for table in tables for player in table.players if player.id == person]


def _seating(person: PersonId, tables: list[Table], *, only_if_playing: bool) -> list[Table]:
    """Return the tables where the person has a seat.

    With `only_if_playing`, a seat that a computer keeps already is left out, if there is another to give up.
    """
    seats = _seats(person, tables)
    playing = [table for table, player in seats if player.is_playing]
    return playing if playing and only_if_playing else [table for table, _ in seats]


async def _apply(
    action: TableAction, table_id: TableId, context: ChatContext, tables: Tables, *, is_admin: bool
) -> Table:
    commands = {
        TableAction.SHOW: BringDown(context.message_id),
        TableAction.LEAVE: Leave(),
        TableAction.STOP: Stop(),
    }
    return await tables.act(table_id, replace(context.actor, is_admin=is_admin), commands[action])


def _outcome(action: TableAction, table: Table, texts: Texts) -> str | None:
    """Say what came of the action, to the one who asked."""
    match action:
        case TableAction.SHOW:
            return None
        case TableAction.LEAVE:
            return texts("bot-left-game" if table.stage is Stage.PLAYING else "bot-left-lobby")
        case TableAction.STOP:
            return table_messages.vote_outcome(texts, view_of(table))


def _reply(action: TableAction, table: Table, context: ChatContext) -> OutgoingMessage | None:
    """Build the reply to a command, if it needs one. A group's stopped lobby says so in its own message."""
    builder = context.builder
    if context.group and action is TableAction.STOP:
        if table.state is None:
            return None
        if table.vote:
            return table_messages.vote_called(builder, view_of(table))
    outcome = _outcome(action, table, builder.texts)
    return builder.plain(outcome) if outcome else None
