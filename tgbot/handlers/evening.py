"""An evening's buttons: choosing the next game, and asking to be dealt in."""

from aiogram import Router
from aiogram.types import CallbackQuery

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.tables.evenings.commands import DealMeIn
from core.tables.games import game_named
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Stage, Table, TableId
from core.tables.view import view_of
from tgbot.callbacks import DealMeInButton, NextGameButton, RematchButton
from tgbot.messages import tables as table_messages
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.callback_query.register(choose_next, NextGameButton.filter())
    router.callback_query.register(rematch, RematchButton.filter())
    router.callback_query.register(deal_me_in, DealMeInButton.filter())
    return router


async def choose_next(
    _: CallbackQuery, callback_data: NextGameButton, context: ChatContext, tables: Tables
) -> str:
    return await choose(callback_data.table, game_named(callback_data.game), context, tables)


async def rematch(
    _: CallbackQuery, callback_data: RematchButton, context: ChatContext, tables: Tables
) -> str:
    """Choose the same game again, or go along with another that has been chosen."""
    table = await tables.get(callback_data.table)
    latest = await tables.evenings.latest(table.id, context.person.id)
    return await choose(table.id, latest.game if latest.stage in OPEN_STAGES else table.game, context, tables)


async def deal_me_in(
    _: CallbackQuery, callback_data: DealMeInButton, context: ChatContext, tables: Tables
) -> str:
    table = await tables.get(callback_data.table)
    if table.stage is Stage.PLAYING and table.seat_of(context.person.id) is not None:
        raise Refused(Reason.ALREADY_SEATED)
    return outcome(await tables.evenings.act(table.id, context.actor, DealMeIn()), context)


def outcome(table: Table, context: ChatContext) -> str:
    """Say where somebody stands who has asked for a seat at an evening whose latest table this is."""
    t = context.texts
    if table.stage not in OPEN_STAGES or table.seat_of(context.person.id) is None:
        return t("evening-dealt-in-next")
    return t("bot-dealt") if table.stage is Stage.PLAYING else t("bot-you-are-ready", game=t(table.game_name))


async def choose(table_id: TableId, game: AnyGame, context: ChatContext, tables: Tables) -> str:
    """Choose the next game. Somebody who has not sat at the table is dealt in, whatever is chosen."""
    before = await tables.evenings.latest_for(table_id, context.actor)
    try:
        table = await tables.evenings.choose_next(table_id, context.actor, game)
    except Refused as refusal:
        if refusal.reason is not Reason.NOT_SEATED or before.is_evening_over:
            raise
        table = await tables.evenings.act(table_id, context.actor, DealMeIn())
    had_seat = before.id == table.id and before.seat_of(context.person.id) is not None
    if context.group is None and not had_seat and not context.actor.is_in_chat_of(table):
        invitation = table_messages.invitation(context.builder, view_of(table))
        context.replies.send(context.chat, context.person.id, invitation)
    return outcome(table, context)
