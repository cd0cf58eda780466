import pytest
from aiogram.exceptions import TelegramBadRequest
from aiogram.types import BotCommand, BotCommandScopeAllGroupChats, MenuButtonWebApp

from tests.telegram import run_telegram


def commands(*names, description="Play"):
    return [BotCommand(command=name, description=description) for name in names]


def menu(url):
    return MenuButtonWebApp(text="Play", web_app={"url": url})


@pytest.mark.parametrize("has_app", [True, False])
async def test_get_me_tells_whether_there_is_a_main_app(connect, has_app):
    async with run_telegram(has_main_web_app=has_app) as telegram, connect(telegram) as bot:
        me = await bot.get_me()

    assert (me.id, me.username, me.has_main_web_app) == (bot.id, "stolik_bot", has_app)


async def test_the_profile_is_kept_by_scope_and_language(telegram, bot):
    await bot.set_my_commands(commands("start"))
    await bot.set_my_commands(commands("kabu", description="Graj"), BotCommandScopeAllGroupChats(), "pl")
    await bot.set_my_description("Karty", "pl")
    await bot.set_my_short_description("Cards")
    await bot.set_chat_menu_button(menu_button=menu("https://cards.example"))

    assert telegram.bot.commands == {
        ("default", ""): {"start": "Play"},
        ("all_group_chats", "pl"): {"kabu": "Graj"},
    }
    assert (telegram.bot.descriptions, telegram.bot.short_descriptions) == ({"pl": "Karty"}, {"": "Cards"})
    assert telegram.bot.menu_buttons[None]["web_app"] == {"url": "https://cards.example"}


@pytest.mark.parametrize(
    ("method", "arguments", "reason"),
    [
        ("set_my_commands", [commands("Kabu")], "BOT_COMMAND_INVALID"),
        ("set_my_commands", [commands("k" * 33)], "BOT_COMMAND_INVALID"),
        ("set_my_commands", [commands("kabu", description="")], "BOT_COMMAND_DESCRIPTION_INVALID"),
        ("set_my_commands", [commands("kabu", description="a" * 257)], "BOT_COMMAND_DESCRIPTION_INVALID"),
        ("set_my_commands", [commands(*map(str, range(101)))], "BOT_COMMANDS_TOO_MUCH"),
        ("set_my_commands", [commands("kabu"), None, "pl-PL"], "invalid language code specified"),
        ("set_my_description", ["a" * 513], "BOT_DESC_INVALID"),
        ("set_my_short_description", ["a" * 121], "BOT_SHARETEXT_INVALID"),
        (
            "set_chat_menu_button",
            [None, menu("http://a.example")],
            "menu button Web App URL 'http://a.example' is invalid: Only HTTPS links are allowed",
        ),
    ],
)
async def test_a_profile_beyond_the_limits_is_a_bug(bot, refused, method, arguments, reason):
    await refused(getattr(bot, method)(*arguments), TelegramBadRequest, f"Bad Request: {reason}", bug=True)
