"""/top and /stats: a group's standings, and a person's own figures."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import MagicData
from aiogram.types import Message

from core.games import GAMES
from core.tables.links import STATS
from core.tables.service import Tables
from tgbot.commands import GivenCommand
from tgbot.messages.builder import OutgoingMessage
from tgbot.middleware import ChatContext

# With the longest names in every line, these keep a message within Telegram's 4096 characters.
SHOWN = {"places": 10, "month_places": 3, "holders": 3, "rivals": 10}


def router() -> Router:
    router = Router()
    router.message.register(top, GivenCommand("top"))
    router.message.register(stats, GivenCommand("stats"))
    # That is how the link to the page arrives when the bot has no Mini App that a link could open.
    is_link = MagicData(F.command.args == STATS)
    router.message.register(stats, F.chat.type == ChatType.PRIVATE, GivenCommand("start"), is_link)
    return router


async def top(_: Message, context: ChatContext, tables: Tables) -> OutgoingMessage:
    builder = context.builder
    if context.group is None:
        return builder.plain(builder.texts("bot-top-in-group", command=builder.command("stats")))
    found = await tables.stats.top(context.chat.id)
    if games := [game for game in GAMES if game in found.all_time]:
        return builder.render("top", top=found, games=games, most=SHOWN)
    return builder.plain(builder.texts("bot-top-empty"))


async def stats(_: Message, context: ChatContext, tables: Tables) -> OutgoingMessage:
    """Give the sender's figures: in a group those of its games alone, since everybody there reads them."""
    builder, t = context.builder, context.builder.texts
    # Whoever presses it sees their own.
    rows = [[builder.open_button(STATS, t("stats-title"))]]
    if context.is_anonymous:
        return builder.plain(t("stats-anonymous"), rows)
    if context.group:
        if member := await tables.stats.of_member(context.chat.id, context.person.id):
            return builder.render("member_stats", rows, member=member, most=SHOWN)
        return builder.plain(t("stats-none-here"), rows)
    own = await tables.stats.of_person(context.person.id)
    return (
        builder.render("own_stats", rows, own=own, most=SHOWN)
        if own.games
        else builder.plain(t("stats-none"))
    )
