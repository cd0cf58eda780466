"""/start, /help and /rules, the greeting, and an answer to whatever nothing else understands."""

from dataclasses import replace

from aiogram import Bot, F, Router
from aiogram.enums import ChatType
from aiogram.filters import CommandObject
from aiogram.types import CallbackQuery, InlineKeyboardButton, Message

from core.engine.errors import Refused
from core.engine.game import AnyGame
from core.games import GAMES
from core.i18n import languages, texts_in
from core.tables.games import game_named
from core.tables.links import HELP_PREFIX, REPLAY_PREFIX, read_replay_target, replay_target
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.view import view_of
from tgbot import menu
from tgbot.callbacks import OfferedLanguageButton, RulesButton
from tgbot.commands import GivenCommand, game_in
from tgbot.handlers.opening import game_buttons
from tgbot.handlers.seats import tables_in_reach
from tgbot.links import JUST_ADDED
from tgbot.messages import tables as table_messages
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, button
from tgbot.messages.languages import language_rows
from tgbot.middleware import ChatContext


def router() -> Router:
    router, in_private = Router(), F.chat.type == ChatType.PRIVATE
    router.message.register(start, GivenCommand("start"))
    router.message.register(welcome, GivenCommand("help"))
    router.message.register(rules, GivenCommand("rules"))
    router.message.register(greet, _brings_the_bot)
    router.message.register(welcome, in_private, F.text)
    router.callback_query.register(chosen_rules, RulesButton.filter())
    router.callback_query.register(
        chosen_language,
        F.message.chat.type == ChatType.PRIVATE,
        OfferedLanguageButton.filter(F.language.in_(languages())),
    )
    router.callback_query.register(unknown_press)
    return router


async def start(
    message: Message, command: CommandObject, context: ChatContext, tables: Tables
) -> OutgoingMessage | None:
    """Welcome somebody, or lead on to the target of `/start TARGET`.

    That is how a link arrives when the bot has no Mini App that a link could open.
    """
    target = command.args
    if context.group and target == JUST_ADDED:
        return None
    if context.group or not target:
        return await welcome(message, context, tables)
    if target.startswith(HELP_PREFIX):
        return _rules(context.builder, game_named(target.removeprefix(HELP_PREFIX)))
    if target.startswith(REPLAY_PREFIX):
        return await _replay(context, tables, target)
    return table_messages.invitation(context.builder, view_of(await tables.get(target)))


async def welcome(_: Message, context: ChatContext, tables: Tables) -> OutgoingMessage:
    """Say what Stolik is, and list the commands. Once, somebody whose language it lacks is offered others."""
    builder = context.builder
    offers_languages = builder.in_private and await tables.people.take_language_offer(context.person.id)
    return _welcome(builder, offers_languages=offers_languages)


async def chosen_language(
    _: CallbackQuery, callback_data: OfferedLanguageButton, context: ChatContext, tables: Tables
) -> None:
    await tables.people.choose_language(context.person.id, callback_data.language)
    builder = replace(context.builder, texts=texts_in(callback_data.language))
    context.replace_message(_welcome(builder, offers_languages=False))


async def greet(_: Message, context: ChatContext) -> OutgoingMessage:
    """Say hello to a group that has just added the bot."""
    return context.builder.render("hello", games=GAMES)


async def rules(_: Message, command: CommandObject, context: ChatContext, tables: Tables) -> OutgoingMessage:
    """Give the short rules of the game that is named or being played here, or ask which."""
    named = game_in(command.args)
    games = {named} if named else {table.game for table in await tables_in_reach(context, tables)}
    if len(games) == 1:
        return _rules(context.builder, games.pop())
    t = context.builder.texts
    return context.builder.plain(
        t("bot-which-rules"), [[button(t(game), RulesButton(game=game)) for game in GAMES]]
    )


async def chosen_rules(_: CallbackQuery, callback_data: RulesButton, context: ChatContext) -> None:
    context.replace_message(_rules(context.builder, game_named(callback_data.game)))


async def unknown_press(_: CallbackQuery) -> None:
    raise Refused(Reason.NOT_UNDERSTOOD)


def _welcome(builder: MessageBuilder, *, offers_languages: bool) -> OutgoingMessage:
    add = InlineKeyboardButton(text=builder.texts("bot-add-to-group"), url=builder.links.add_to_group)
    offer = language_rows(OfferedLanguageButton) if offers_languages else []
    return builder.render(
        "help",
        [*offer, game_buttons(builder) if builder.in_private else [], [add]],
        commands=menu.commands(builder.texts, in_private=builder.in_private),
        offers_languages=offers_languages,
    )


def _rules(builder: MessageBuilder, game: AnyGame) -> OutgoingMessage:
    return builder.render(
        "rules", [[builder.open_button(HELP_PREFIX + game.name, builder.texts("bot-full-rules"))]], game=game
    )


async def _replay(context: ChatContext, tables: Tables, target: str) -> OutgoingMessage:
    table_id, key = read_replay_target(target)
    table, builder = await tables.get(table_id), context.builder
    await tables.replays.require_access(table, context.person.id, key)
    # A seated player's key is not checked, and so is not passed on into an address.
    has_sat = table.seat_of(context.person.id) is not None
    watch = builder.open_button(replay_target(table_id, "" if has_sat else key), builder.texts("replay"))
    return builder.plain(builder.texts("replay-invitation", game=builder.texts(table.game_name)), [[watch]])


async def _brings_the_bot(message: Message, bot: Bot) -> bool:
    """Whether the message says that the bot was added.

    `my_chat_member` would not do, since it also comes when the group turns into a supergroup.
    """
    return bool(message.group_chat_created) or any(
        user.id == bot.id for user in message.new_chat_members or ()
    )
