"""A person's own settings, and /forget."""

from dataclasses import replace

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, Message

from core.i18n import languages, texts_in
from core.tables.bot_backend import BotBackend
from core.tables.notifications.preferences import NotifyBy
from core.tables.people.profiles import language_of
from core.tables.service import Tables
from tgbot.callbacks import ForgetButton, LanguageButton, NotifyByButton
from tgbot.commands import GivenCommand
from tgbot.messages.builder import OutgoingMessage, button
from tgbot.messages.languages import language_rows
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.message.register(settings, GivenCommand("settings"))
    router.message.register(ask_to_forget, GivenCommand("forget"))
    router.callback_query.filter(F.message.chat.type == ChatType.PRIVATE)
    router.callback_query.register(set_language, LanguageButton.filter(F.language.in_({None, *languages()})))
    router.callback_query.register(set_notify_by, NotifyByButton.filter())
    router.callback_query.register(answer_about_forgetting, ForgetButton.filter())
    return router


async def settings(_: Message, context: ChatContext, tables: Tables) -> OutgoingMessage:
    return await _page(context, tables)


async def set_language(
    _: CallbackQuery, callback_data: LanguageButton, context: ChatContext, tables: Tables
) -> None:
    await tables.people.choose_language(context.person.id, callback_data.language)
    context.replace_message(await _page(context, tables))


async def set_notify_by(
    _: CallbackQuery, callback_data: NotifyByButton, context: ChatContext, tables: Tables
) -> None:
    await tables.people.choose_notify_by(context.person.id, callback_data.way.value)
    context.replace_message(await _page(context, tables))


async def ask_to_forget(_: Message, context: ChatContext) -> OutgoingMessage:
    t = context.builder.texts
    if context.group:
        return context.builder.plain(t("bot-forget-in-private"))
    answers = [
        button(t("bot-forget-yes"), ForgetButton(sure=True)),
        button(t("bot-forget-no"), ForgetButton(sure=False)),
    ]
    return context.builder.plain(t("bot-forget-question"), [answers])


async def answer_about_forgetting(
    _: CallbackQuery, callback_data: ForgetButton, context: ChatContext, backend: BotBackend
) -> None:
    if callback_data.sure:
        await backend.forget(context.person)
    context.replace_message(
        context.builder.plain(context.texts("bot-forgotten" if callback_data.sure else "bot-not-forgotten"))
    )


async def _page(context: ChatContext, tables: Tables) -> OutgoingMessage:
    """Build the page of a person's settings, in the language that they have now."""
    profile = await tables.people.profile(context.person.id)
    t, chosen = texts_in(language_of(profile)), profile.chosen_language
    rows = [
        *language_rows(LanguageButton, chosen),
        [button(t("bot-language-of-telegram"), LanguageButton(), chosen=chosen is None)],
        *(
            [
                button(
                    t(f"bot-notify-{way}"),
                    NotifyByButton(way=way),
                    chosen=way == (profile.notify_by or NotifyBy.PRIVATE),
                )
            ]
            for way in NotifyBy
        ),
    ]
    return replace(context.builder, texts=t).plain(t("bot-own-settings"), rows)
