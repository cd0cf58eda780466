"""A person's own settings, and /forget."""

from dataclasses import replace

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, Message

from core.i18n import languages, texts_in
from core.storage.database import Database
from core.tables.notifications.turns import Pings
from core.tables.people.forget import forget
from core.tables.people.profiles import language_of
from core.tables.service import Tables
from tgbot.callbacks import ForgetButton, LanguageButton, PingsButton
from tgbot.commands import GivenCommand
from tgbot.messages.builder import OutgoingMessage, button
from tgbot.middleware import ChatContext


def router() -> Router:
    router = Router()
    router.message.register(settings, GivenCommand("settings"))
    router.message.register(ask_to_forget, GivenCommand("forget"))
    router.callback_query.filter(F.message.chat.type == ChatType.PRIVATE)
    router.callback_query.register(set_language, LanguageButton.filter(F.language.in_({None, *languages()})))
    router.callback_query.register(set_pings, PingsButton.filter())
    router.callback_query.register(answer_about_forgetting, ForgetButton.filter())
    return router


async def settings(_: Message, visit: ChatContext, tables: Tables) -> OutgoingMessage:
    return await _page(visit, tables)


async def set_language(
    _: CallbackQuery, callback_data: LanguageButton, visit: ChatContext, tables: Tables
) -> None:
    await tables.people.choose_language(visit.person.id, callback_data.language)
    visit.show_instead(await _page(visit, tables))


async def set_pings(_: CallbackQuery, callback_data: PingsButton, visit: ChatContext, tables: Tables) -> None:
    await tables.people.choose_pings(visit.person.id, callback_data.pings.value)
    visit.show_instead(await _page(visit, tables))


async def ask_to_forget(_: Message, visit: ChatContext) -> OutgoingMessage:
    t = visit.pen.texts
    if visit.group:
        return visit.pen.note(t("bot-forget-in-private"))
    answers = [
        button(t("bot-forget-yes"), ForgetButton(sure=True)),
        button(t("bot-forget-no"), ForgetButton(sure=False)),
    ]
    return visit.pen.note(t("bot-forget-question"), [answers])


async def answer_about_forgetting(
    _: CallbackQuery, callback_data: ForgetButton, visit: ChatContext, tables: Tables, database: Database
) -> None:
    if callback_data.sure:
        await forget(visit.person, tables, database)
    visit.show_instead(
        visit.pen.note(visit.texts("bot-forgotten" if callback_data.sure else "bot-not-forgotten"))
    )


async def _page(visit: ChatContext, tables: Tables) -> OutgoingMessage:
    profile = await tables.people.profile(visit.person.id)
    t, chosen = texts_in(language_of(profile)), profile.chosen_language
    rows = [
        [
            button(texts_in(code)("language-name"), LanguageButton(language=code), chosen=code == chosen)
            for code in languages()
        ],
        [button(t("bot-language-of-telegram"), LanguageButton(), chosen=chosen is None)],
        *(
            [
                button(
                    t(f"bot-pings-{way}"),
                    PingsButton(pings=way),
                    chosen=way == (profile.pings or Pings.PRIVATE),
                )
            ]
            for way in Pings
        ),
    ]
    return replace(visit.pen, texts=t).note(t("bot-own-settings"), rows)
