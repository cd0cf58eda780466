"""A small client for the few calls to the Bot API that are not worth importing aiogram for."""

import ssl
from typing import TypeVar

import aiohttp
import certifi
import msgspec

from core.settings import CannotStart, Settings
from tgbot.links import Links

_TELEGRAM = "https://api.telegram.org"
_TIMEOUT = aiohttp.ClientTimeout(total=15)

T = TypeVar("T")


class TokenRefused(CannotStart):
    """Telegram does not accept the bot's token."""

    def __init__(self) -> None:
        super().__init__(
            "Telegram does not accept STOLIK_BOT_TOKEN: copy the bot's current token from BotFather"
        )


class Conflict(CannotStart):
    """Another program takes the bot's updates."""


class ChatNotFound(CannotStart):
    """The bot has never been in the chat, as far as Telegram can tell."""


class Me(msgspec.Struct):
    """The answer to `getMe`."""

    username: str
    can_join_groups: bool = False
    has_main_web_app: bool = False
    supports_inline_queries: bool = False

    def links(self, settings: Settings) -> Links:
        assert settings.public_url
        return Links(
            self.username,
            settings.public_url,
            settings.app_name,
            self.has_main_web_app,
            self.supports_inline_queries,
        )


class _Answer(msgspec.Struct):
    result: object


def new_session() -> aiohttp.ClientSession:
    """Open an HTTP session that trusts certifi's certificates too, as some systems give Python none."""
    trust = ssl.create_default_context()
    trust.load_verify_locations(certifi.where())
    return aiohttp.ClientSession(connector=aiohttp.TCPConnector(ssl=trust), timeout=_TIMEOUT)


def api_url(settings: Settings) -> str:
    """Return the Bot API's address, with no slash at its end."""
    return (settings.bot_api_url or _TELEGRAM).rstrip("/")


async def ask(
    session: aiohttp.ClientSession, settings: Settings, method: str, answer: type[T], **fields: int | str
) -> T:
    """Call a method once, and return its result as the given type. Raises `CannotStart`."""
    url = f"{api_url(settings)}/bot{settings.token}/{method}"
    try:
        async with session.post(url, data=fields) as response:
            if response.status in (401, 404):
                raise TokenRefused
            if response.status == 409:
                raise Conflict("another program takes the bot's updates")
            if response.status == 400 and b"chat not found" in (await response.read()).lower():
                raise ChatNotFound("Telegram does not know the chat")
            if not response.ok:
                raise CannotStart(f"cannot reach the Bot API: it answers with status {response.status}")
            return msgspec.convert(msgspec.json.decode(await response.read(), type=_Answer).result, answer)
    except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError) as error:
        # The error's own words may quote the address, which holds the token.
        raise CannotStart(f"cannot reach the Bot API: {type(error).__name__}") from None
