"""/top: a group's standings."""

from aiogram import Router
from aiogram.types import Message

from core.games import GAMES
from core.tables.people.groups import Groups
from tgbot.commands import GivenCommand
from tgbot.messages.builder import OutgoingMessage
from tgbot.middleware import ChatContext

PLACES_SHOWN = 10


def router() -> Router:
    router = Router()
    router.message.register(top, GivenCommand("top"))
    return router


async def top(_: Message, context: ChatContext, groups: Groups) -> OutgoingMessage:
    builder = context.builder
    if context.group is None:
        return builder.plain(builder.texts("bot-top-in-group"))
    standings = await groups.standings(context.chat.id)
    best = {game: standings[game][:PLACES_SHOWN] for game in GAMES if game in standings}
    if not best:
        return builder.plain(builder.texts("bot-top-empty"))
    return builder.render("top", standings=best)
