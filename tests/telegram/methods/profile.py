"""Methods by which the bot reads and sets its own profile."""

import re

from tests.telegram.errors import bug
from tests.telegram.keyboards import check_web_app_url
from tests.telegram.methods.membership import reach
from tests.telegram.text import utf16_length
from tests.telegram.world import World

WIDE_SCOPES = {"default", "all_private_chats", "all_group_chats", "all_chat_administrators"}
CHAT_SCOPES = {"chat", "chat_administrators", "chat_member"}


def get_me(world: World):
    abilities = {"can_join_groups": world.bot.can_join_groups, "can_read_all_group_messages": False}
    abilities["supports_inline_queries"] = world.inline.is_on
    return world.bot.wire() | abilities | {"has_main_web_app": world.bot.has_main_web_app}


def set_my_commands(
    world: World, *, commands: list[dict], scope: dict | None = None, language_code: str = ""
):
    _check_language(language_code)
    if len(commands) > 100:
        raise bug("BOT_COMMANDS_TOO_MUCH")
    for command in commands:
        if not re.fullmatch(r"[a-z0-9_]{1,32}", command["command"]):
            raise bug("BOT_COMMAND_INVALID")
        if not 1 <= utf16_length(command["description"].strip()) <= 256:
            raise bug("BOT_COMMAND_DESCRIPTION_INVALID")
    menu = {command["command"]: command["description"] for command in commands}
    world.bot.commands[_scope_name(world, scope or {"type": "default"}), language_code] = menu
    return True


def set_chat_menu_button(world: World, *, chat_id: int | None = None, menu_button: dict | None = None):
    if chat_id is not None and reach(world, chat_id).type != "private":
        raise bug("invalid chat_id specified")
    button = menu_button or {"type": "default"}
    if button["type"] == "web_app":
        check_web_app_url(button["web_app"]["url"], "menu button")
    world.bot.menu_buttons[chat_id] = button
    return True


def set_my_description(world: World, *, description: str = "", language_code: str = ""):
    _check_language(language_code)
    if utf16_length(description) > 512:
        raise bug("BOT_DESC_INVALID")
    world.bot.descriptions[language_code] = description
    return True


def set_my_short_description(world: World, *, short_description: str = "", language_code: str = ""):
    _check_language(language_code)
    if utf16_length(short_description) > 120:
        raise bug("BOT_SHARETEXT_INVALID")
    world.bot.short_descriptions[language_code] = short_description
    return True


def _check_language(code: str) -> None:
    if not re.fullmatch(r"([a-z]{2})?", code):
        raise bug("invalid language code specified")


def _scope_name(world: World, scope: dict) -> str:
    if scope["type"] in CHAT_SCOPES:
        reach(world, scope["chat_id"])
    elif scope["type"] not in WIDE_SCOPES:
        raise bug("can't parse BotCommandScope: Unsupported type specified")
    return " ".join(str(scope[part]) for part in ("type", "chat_id", "user_id") if part in scope)
