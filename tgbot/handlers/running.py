"""A running game's buttons: answering a vote to end it, and handing a seat to a computer."""

from aiogram import Router
from aiogram.types import CallbackQuery

from core.tables.commands.attendance import HandOver
from core.tables.service import Tables
from core.tables.view import view_of
from core.tables.votes import AnswerVote
from tgbot.callbacks import HandOverButton, VoteButton
from tgbot.messages import tables as table_messages
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.callback_query.register(answer_vote, VoteButton.filter())
    router.callback_query.register(hand_over, HandOverButton.filter())
    return router


async def answer_vote(
    _: CallbackQuery, callback_data: VoteButton, context: ChatContext, tables: Tables
) -> str:
    view = view_of(await tables.act(callback_data.table, context.actor, AnswerVote(callback_data.stop)))
    if context.group is None and context.inline_message is None:
        # Unlike a table's own message, this one is not kept up to date, so it loses its question.
        context.replace_message(table_messages.invitation(context.builder, view))
    return table_messages.vote_outcome(context.texts, view)


async def hand_over(
    _: CallbackQuery, callback_data: HandOverButton, context: ChatContext, tables: Tables
) -> str:
    await tables.act(callback_data.table, context.actor, HandOver(callback_data.seat))
    return context.texts("bot-handed-over")
