"""What Telegram shows about the bot itself: its commands, descriptions and menu button."""

import logging
from collections.abc import Iterator

from aiogram.methods import SetChatMenuButton, SetMyCommands, SetMyDescription, SetMyShortDescription
from aiogram.types import (
    BotCommand,
    BotCommandScopeAllGroupChats,
    BotCommandScopeAllPrivateChats,
    MenuButtonWebApp,
    WebAppInfo,
)

from core.games import GAMES
from core.i18n import DEFAULT_LANGUAGE, Texts, language_for, languages, texts_in, without_region
from tgbot.api.client import Api
from tgbot.api.errors import ApiError, ErrorKind
from tgbot.links import Links
from tgbot.outbox.requests import Request

IN_GROUPS = ("play", "table", "leave", "stop", "rules", "top", "stats", "notify", "settings", "help")
IN_PRIVATE = ("play", "table", "leave", "stop", "rules", "stats", "settings", "forget", "help")

log = logging.getLogger(__name__)


def commands(texts: Texts, *, in_private: bool) -> dict[str, str]:
    """Return the description of each command that a group or a private chat offers."""
    games = {game: texts("bot-command-game", game=texts(game)) for game in GAMES}
    return games | {name: texts(f"bot-command-{name}") for name in (IN_PRIVATE if in_private else IN_GROUPS)}


async def publish(api: Api, links: Links) -> None:
    """Tell Telegram what to show about the bot. A refusal is only logged, as games do not depend on it."""
    for request in _requests(links):
        try:
            await api.call_with_retries(request)
        except ApiError as error:
            if error.kind is ErrorKind.BAD_TOKEN:
                return
            log.error("Telegram refused %s: %s", request.__api_method__, error)


def _requests(links: Links) -> Iterator[Request]:
    label = texts_in(DEFAULT_LANGUAGE)("bot-menu-button")
    yield SetChatMenuButton(menu_button=MenuButtonWebApp(text=label, web_app=WebAppInfo(url=links.page())))
    # The Bot API takes only two-letter codes, so the regions of a language share one profile.
    codes = sorted({code for code in map(without_region, languages()) if len(code) == 2})
    for code in (None, *codes):
        texts = texts_in(language_for(code))
        for scope in (BotCommandScopeAllGroupChats(), BotCommandScopeAllPrivateChats()):
            listed = commands(texts, in_private=isinstance(scope, BotCommandScopeAllPrivateChats))
            menu = [BotCommand(command=name, description=about) for name, about in listed.items()]
            yield SetMyCommands(commands=menu, scope=scope, language_code=code)
        games = ", ".join(map(texts, GAMES))
        yield SetMyDescription(description=texts("bot-description", games=games), language_code=code)
        yield SetMyShortDescription(short_description=texts("bot-short-description"), language_code=code)
