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
from tgbot.messages.languages import language_rows
from tgbot.middleware import AdminReason, ChatContext


def router() -> Router:
    router = Router()
    router.message.register(settings, GivenCommand("settings"), F.chat.type != ChatType.PRIVATE)
    router.callback_query.register(turn_page, GroupPageButton.filter())
    router.callback_query.register(set_language, GroupLanguageButton.filter(F.language.in_(languages())))
    router.callback_query.register(set_preset, GroupPresetButton.filter())
    router.callback_query.register(set_rule, GroupRuleButton.filter())
    router.callback_query.register(close, GroupDoneButton.filter())
    return router


async def settings(_: Message, context: ChatContext) -> OutgoingMessage:
    await _require_admin(context)
    return _first_page(context.builder)


async def turn_page(
    _: CallbackQuery, callback_data: GroupPageButton, context: ChatContext, groups: Groups
) -> None:
    await _require_admin(context)
    if callback_data.game is None:
        context.replace_message(_first_page(context.builder))
    else:
        game = game_named(callback_data.game)
        context.replace_message(
            _rules_page(context.builder, game, await groups.house_rules(context.chat.id, game))
        )


async def set_language(
    _: CallbackQuery, callback_data: GroupLanguageButton, context: ChatContext, groups: Groups
) -> str:
    await _require_admin(context)
    await groups.choose_language(context.chat.id, callback_data.language)
    context.replace_message(_first_page(replace(context.builder, texts=texts_in(callback_data.language))))
    return context.texts("bot-saved")


async def set_preset(
    _: CallbackQuery, callback_data: GroupPresetButton, context: ChatContext, groups: Groups
) -> str:
    await _require_admin(context)
    game = game_named(callback_data.game)
    if callback_data.name not in game.house_rules.presets:
        raise Refused(Reason.NOT_UNDERSTOOD)
    await _save(game, game.house_rules.presets[callback_data.name], context, groups)
    return context.texts("bot-saved")


async def set_rule(
    _: CallbackQuery, callback_data: GroupRuleButton, context: ChatContext, groups: Groups
) -> str:
    await _require_admin(context)
    game = game_named(callback_data.game)
    rule = game.house_rules.named(callback_data.name)
    choices = {**await groups.house_rules(context.chat.id, game), rule.name: rule.read(callback_data.value)}
    await _save(game, choices, context, groups)
    # The toast gives the new value, since in a busy minute the panel can be a few seconds behind.
    new_value = replace(context.builder, texts=context.texts).rule(game, rule.name, choices)
    return f"{context.texts('bot-saved')} {new_value}"


async def close(_: CallbackQuery, context: ChatContext) -> None:
    await _require_admin(context)
    context.delete_message()


async def _require_admin(context: ChatContext) -> None:
    is_admin = await context.is_admin()
    if not is_admin:
        raise Refused(AdminReason.ADMINS_HIDDEN if is_admin is None else AdminReason.ADMINS_ONLY)


async def _save(game: AnyGame, choices: Choices, context: ChatContext, groups: Groups) -> None:
    await groups.set_house_rules(context.chat.id, game, choices)
    context.replace_message(_rules_page(context.builder, game, choices))


def _first_page(builder: MessageBuilder) -> OutgoingMessage:
    spoken = language_rows(GroupLanguageButton, builder.texts.language)
    games = [button(builder.texts(game), GroupPageButton(game=game)) for game in GAMES]
    return builder.plain(builder.texts("bot-group-settings"), [*spoken, games, [_done(builder)]])


def _rules_page(builder: MessageBuilder, game: AnyGame, choices: Choices) -> OutgoingMessage:
    switch = partial(GroupRuleButton, game=game.name)
    rows = [
        builder.presets(game, choices, partial(GroupPresetButton, game=game.name)),
        *([builder.switch(game, rule, choices, switch)] for rule in game.house_rules.all.values()),
        [button(builder.texts("bot-back"), GroupPageButton()), _done(builder)],
    ]
    return builder.render("house_rules", rows, game=game)


def _done(builder: MessageBuilder) -> InlineKeyboardButton:
    return button(builder.texts("bot-done"), GroupDoneButton())
