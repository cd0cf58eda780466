"""Inline mode: offering the games in any chat, and giving a table to each message that is posted."""

from contextlib import suppress

from aiogram import F, Router
from aiogram.methods import AnswerInlineQuery
from aiogram.types import CallbackQuery, ChosenInlineResult, InlineQuery

from core.engine.errors import Refused
from core.games import GAMES
from core.i18n import language_for
from core.tables.commands.base import Actor
from core.tables.commands.lobby import EnsureSeat
from core.tables.games import game_named
from core.tables.inline import InlineTables
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.sharing import InlineMessage
from core.tables.table import OPEN_STAGES, Table
from tgbot.callbacks import InlineGameButton, InvitationButton
from tgbot.commands import games_matching
from tgbot.handlers import evening, lobby
from tgbot.links import Links
from tgbot.messages import inline as inline_messages
from tgbot.messages.builder import MessageBuilder
from tgbot.middleware import ChatContext, own_texts, person_of


def router() -> Router:
    router = Router()
    router.inline_query.register(offer_games)
    router.chosen_inline_result.register(note_posted, F.inline_message_id.as_("message_id"))
    router.callback_query.register(join_new_table, InlineGameButton.filter())
    router.callback_query.register(accept_invitation, InvitationButton.filter())
    return router


async def offer_games(query: InlineQuery, tables: Tables, links: Links) -> AnswerInlineQuery:
    """Offer the games that the text may mean, or else all. Nothing is stored."""
    profile = await tables.people.profile(person_of(query.from_user).id)
    builder = MessageBuilder(own_texts(query.from_user, profile), links, in_private=False)
    results = [inline_messages.offer(builder, game) for game in games_matching(query.query) or GAMES.values()]
    # The answer is in one person's language, which they may change.
    return AnswerInlineQuery(inline_query_id=query.id, results=[*results], cache_time=0, is_personal=True)


async def note_posted(
    chosen: ChosenInlineResult, message_id: str, tables: Tables, inline: InlineTables
) -> None:
    """Give a message its table as soon as it is posted. Where that is refused, a press will say why."""
    poster = Actor(person_of(chosen.from_user), inline_message=message_id)
    with suppress(Refused):
        if chosen.result_id.startswith(InvitationButton.__prefix__):
            await _adopt(InvitationButton.unpack(chosen.result_id), message_id, inline)
        else:
            table, _ = await _open(InlineGameButton.unpack(chosen.result_id), poster, inline)
            await tables.act(table.id, poster, EnsureSeat())


async def join_new_table(
    query: CallbackQuery,
    callback_data: InlineGameButton,
    context: ChatContext,
    tables: Tables,
    inline: InlineTables,
) -> str:
    """Take a seat by a message that has not been edited yet. With no feedback, the first to press is host."""
    table, is_new = await _open(callback_data, context.actor, inline)
    return await _sit_down(query, table, context, tables, inline, is_seated=is_new)


async def accept_invitation(
    query: CallbackQuery,
    callback_data: InvitationButton,
    context: ChatContext,
    tables: Tables,
    inline: InlineTables,
) -> str:
    table = await _adopt(callback_data, context.inline_message, inline)
    return await _sit_down(query, table, context, tables, inline)


async def _open(button: InlineGameButton, actor: Actor, inline: InlineTables) -> tuple[Table, bool]:
    message = _message(actor.inline_message, button.language)
    return await inline.open(game_named(button.game), message, actor.person)


async def _adopt(button: InvitationButton, message_id: str | None, inline: InlineTables) -> Table:
    return await inline.adopt(button.table, button.key, _message(message_id, button.language))


def _message(message_id: str | None, language: str) -> InlineMessage:
    if message_id is None:
        raise Refused(Reason.NOT_UNDERSTOOD)
    return InlineMessage(message_id, language_for(language))


async def _sit_down(
    query: CallbackQuery,
    table: Table,
    context: ChatContext,
    tables: Tables,
    inline: InlineTables,
    *,
    is_seated: bool = False,
) -> str:
    """Seat the presser at what the table has led to, or else in the game after it."""
    assert context.inline_message
    table = await tables.evenings.newest(table.id)
    await inline.note_press(table, context.inline_message, query.chat_instance)
    if is_seated:
        return await lobby.say_seated(context, tables)
    if table.stage in OPEN_STAGES:
        return await lobby.take_seat(table.id, context, tables)
    return await evening.choose(table.id, table.game, context, tables)
