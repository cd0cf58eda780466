"""/settings in a group: its language and default house rules, for admins."""

from dataclasses import replace
from functools import partial

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.types import CallbackQuery, InlineKeyboardButton, Message

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.engine.house_rules import Choices
from core.games import GAMES
from core.i18n import languages, texts_in
from core.tables.games import game_named
from core.tables.people.groups import Groups
from core.tables.reasons import Reason
from tgbot.callbacks import (
    GroupDoneButton,
    GroupLanguageButton,
    GroupPageButton,
    GroupPresetButton,
    GroupRuleButton,
)
from tgbot.commands import GivenCommand
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, button
from tgbot.middleware import AdminReason, ChatContext


def router() -> Router:
    router = Router()
    router.message.register(settings, GivenCommand("settings"), F.chat.type != ChatType.PRIVATE)
    router.callback_query.register(turn_page, GroupPageButton.filter())
    router.callback_query.register(set_language, GroupLanguageButton.filter(F.language.in_(languages())))
    router.callback_query.register(set_preset, GroupPresetButton.filter())
    router.callback_query.register(set_rule, GroupRuleButton.filter())
    router.callback_query.register(put_away, GroupDoneButton.filter())
    return router


async def settings(_: Message, visit: ChatContext) -> OutgoingMessage:
    await _require_admin(visit)
    return _first_page(visit.pen)


async def turn_page(
    _: CallbackQuery, callback_data: GroupPageButton, visit: ChatContext, groups: Groups
) -> None:
    await _require_admin(visit)
    if callback_data.game is None:
        visit.show_instead(_first_page(visit.pen))
    else:
        game = game_named(callback_data.game)
        visit.show_instead(_rules_page(visit.pen, game, await groups.house_rules(visit.chat.id, game)))


async def set_language(
    _: CallbackQuery, callback_data: GroupLanguageButton, visit: ChatContext, groups: Groups
) -> str:
    await _require_admin(visit)
    await groups.choose_language(visit.chat.id, callback_data.language)
    visit.show_instead(_first_page(replace(visit.pen, texts=texts_in(callback_data.language))))
    return visit.texts("bot-saved")


async def set_preset(
    _: CallbackQuery, callback_data: GroupPresetButton, visit: ChatContext, groups: Groups
) -> str:
    await _require_admin(visit)
    game = game_named(callback_data.game)
    if callback_data.name not in game.house_rules.presets:
        raise Refused(Reason.NOT_UNDERSTOOD)
    await _save(game, game.house_rules.presets[callback_data.name], visit, groups)
    return visit.texts("bot-saved")


async def set_rule(
    _: CallbackQuery, callback_data: GroupRuleButton, visit: ChatContext, groups: Groups
) -> str:
    await _require_admin(visit)
    game = game_named(callback_data.game)
    rule = game.house_rules.named(callback_data.name)
    choices = {**await groups.house_rules(visit.chat.id, game), rule.name: rule.read(callback_data.value)}
    await _save(game, choices, visit, groups)
    # The notice gives the new value, since in a busy minute the panel can be a few seconds behind.
    return (
        f"{visit.texts('bot-saved')} {replace(visit.pen, texts=visit.texts).rule(game, rule.name, choices)}"
    )


async def put_away(_: CallbackQuery, visit: ChatContext) -> None:
    await _require_admin(visit)
    visit.remove_question()


async def _require_admin(visit: ChatContext) -> None:
    is_admin = await visit.is_admin()
    if not is_admin:
        raise Refused(AdminReason.ADMINS_HIDDEN if is_admin is None else AdminReason.ADMINS_ONLY)


async def _save(game: AnyGame, choices: Choices, visit: ChatContext, groups: Groups) -> None:
    await groups.set_house_rules(visit.chat.id, game, choices)
    visit.show_instead(_rules_page(visit.pen, game, choices))


def _first_page(pen: MessageBuilder) -> OutgoingMessage:
    spoken = [
        button(
            texts_in(code)("language-name"),
            GroupLanguageButton(language=code),
            chosen=code == pen.texts.language,
        )
        for code in languages()
    ]
    games = [button(pen.texts(game), GroupPageButton(game=game)) for game in GAMES]
    return pen.note(pen.texts("bot-group-settings"), [spoken, games, [_done(pen)]])


def _rules_page(pen: MessageBuilder, game: AnyGame, choices: Choices) -> OutgoingMessage:
    switch = partial(GroupRuleButton, game=game.name)
    rows = [
        pen.presets(game, choices, partial(GroupPresetButton, game=game.name)),
        *([pen.switch(game, rule, choices, switch)] for rule in game.house_rules.all.values()),
        [button(pen.texts("bot-back"), GroupPageButton()), _done(pen)],
    ]
    return pen.letter("house_rules", rows, game=game)


def _done(pen: MessageBuilder) -> InlineKeyboardButton:
    return button(pen.texts("bot-done"), GroupDoneButton())
