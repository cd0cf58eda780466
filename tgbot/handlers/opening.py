"""Opening a table: a game's own command, and /play."""

import asyncio
from collections.abc import MutableMapping
from functools import partial
from weakref import WeakValueDictionary

from aiogram import Router
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, Message
from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.games import GAMES
from core.tables.commands.chat import BringDown
from core.tables.commands.lobby import EnsureSeat
from core.tables.commands.sharing import ShareLink
from core.tables.games import game_named
from core.tables.people.groups import Groups
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Stage, Table
from core.tables.view import view_of
from tgbot.callbacks import PlayButton
from tgbot.commands import GivenCommand, game_in
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, Row, button
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.message.register(open_game, GivenCommand(*GAMES, "play"))
    router.callback_query.register(
        partial(open_chosen_game, locks=WeakValueDictionary()), PlayButton.filter()
    )
    return router


async def open_game(
    _: Message, command: CommandObject, context: ChatContext, tables: Tables, groups: Groups
) -> OutgoingMessage | None:
    """Open a lobby for the game that the command names, or ask which game or who is asking."""
    game, t = GAMES.get(command.command.lower()) or game_in(command.args), context.builder.texts
    if game is None:
        return context.builder.render("games", [game_buttons(context.builder)], games=GAMES)
    if context.is_anonymous:
        return context.builder.plain(t("bot-anonymous"), [[button(t(game.name), PlayButton(game=game.name))]])
    table = await _open(game, context, tables, groups)
    return None if context.group else await _invitation(table, context, tables)


def game_buttons(builder: MessageBuilder) -> Row:
    return [button(builder.texts(game), PlayButton(game=game)) for game in GAMES]


async def open_chosen_game(
    query: CallbackQuery,
    callback_data: PlayButton,
    context: ChatContext,
    tables: Tables,
    groups: Groups,
    locks: MutableMapping[int, asyncio.Lock],
) -> str | None:
    """Open a lobby for the game on the button. Friends who press the same one sit down together."""
    if not isinstance(query.message, Message):
        raise Refused(Reason.STALE)
    game = game_named(callback_data.game)
    if context.group is None:
        table = await _open(game, context, tables, groups)
        context.replace_message(await _invitation(table, context, tables))
        return None
    async with locks.setdefault(context.chat.id, asyncio.Lock()):
        for table in await tables.directory.tables_in(context.chat.id):
            if table.game is game and table.chat and table.chat.below == context.message_id:
                await tables.act(table.id, context.actor, EnsureSeat())
                break
        else:
            await _open(game, context, tables, groups)
    context.delete_message()
    return context.texts("bot-joined")


async def _invitation(table: Table, context: ChatContext, tables: Tables) -> OutgoingMessage:
    """Build a private lobby's message, whose button gives out the link with no word to the bot."""
    table = await tables.act(table.id, context.actor, ShareLink())
    return table_messages.invitation(context.builder, view_of(table))


async def _open(game: AnyGame, context: ChatContext, tables: Tables, groups: Groups) -> Table:
    """Open a lobby, or return the one that the person hosts here already, so that asking twice opens one."""
    group = context.group
    for table in await tables.directory.tables_of(context.person.id):
        is_here = context.sees(table.chat) if group else table.is_open_to_link
        is_host = table.host is not None and table.host.id == context.person.id
        if table.stage is Stage.LOBBY and table.game is game and is_here and is_host:
            return (
                await tables.act(table.id, context.actor, BringDown(context.message_id)) if group else table
            )
    if group is None:
        return await tables.open(game, context.person)
    house_rules, pace = await groups.house_rules(group.id, game), await groups.pace(group.id)
    return await tables.open(
        game, context.person, replace(group, below=context.message_id), house_rules, pace
    )
