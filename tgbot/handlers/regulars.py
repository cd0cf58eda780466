"""/notify: asking to be told in private when a table opens in a group."""

from aiogram import Router
from aiogram.types import CallbackQuery, Message

from core.engine.errors import Refused
from core.tables.reasons import Reason
from core.tables.service import Tables
from tgbot.callbacks import RegularButton
from tgbot.commands import GivenCommand
from tgbot.messages.builder import OutgoingMessage, button
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.message.register(offer, GivenCommand("notify"))
    router.callback_query.register(choose, RegularButton.filter())
    return router


async def offer(_: Message, context: ChatContext) -> OutgoingMessage:
    """Ask the whole group, so that one message serves everybody."""
    t = context.builder.texts
    if context.group is None:
        return context.builder.plain(t("bot-notify-in-group"))
    answers = [
        button(t("bot-tell-me"), RegularButton(group=context.chat.id, is_told=True)),
        button(t("bot-stop-telling"), RegularButton(group=context.chat.id, is_told=False)),
    ]
    return context.builder.plain(t("bot-notify-offer"), [answers])


async def choose(_: CallbackQuery, callback_data: RegularButton, context: ChatContext, tables: Tables) -> str:
    """Store the wish. Only a press in the group shows that somebody is in it, and may hear of its tables."""
    person, is_told = context.person.id, callback_data.is_told
    if is_told and context.group is None:
        raise Refused(Reason.MEMBERS_ONLY)
    await tables.regulars.choose(context.chat.id if context.group else callback_data.group, person, is_told)
    if not is_told:
        return context.texts("bot-not-told")
    is_reachable = (await tables.people.profile(person)).reachable
    return context.texts("bot-will-tell" if is_reachable else "bot-will-tell-once-started")
