"""As much of the bot as a process needs that serves only pages. It goes without aiogram."""

from functools import partial

import aiohttp
import msgspec

from core.settings import CannotStart, Settings
from core.storage.database import Database
from tgbot.links import Links
from tgbot.receiving.doorstep import Doorstep, leave_for_leader

TOKEN_REFUSED = "Telegram does not accept STOLIK_BOT_TOKEN: copy the bot's current token from BotFather"

_TELEGRAM = "https://api.telegram.org"
_PATIENCE = aiohttp.ClientTimeout(total=15)


class _Me(msgspec.Struct):
    username: str
    has_main_web_app: bool = False


class _Answer(msgspec.Struct):
    result: _Me


class SilentBot:
    def __init__(self, settings: Settings, links: Links, database: Database) -> None:
        assert settings.token
        self.username = links.username
        self.link_to = links.to
        doorstep = Doorstep(settings.token, partial(leave_for_leader, database))
        self.routes = doorstep.routes if settings.webhook else ()


async def look_up_bot(settings: Settings, database: Database) -> SilentBot:
    """Raises `CannotStart`."""
    assert settings.public_url
    url = f"{(settings.bot_api_url or _TELEGRAM).rstrip('/')}/bot{settings.token}/getMe"
    try:
        async with aiohttp.ClientSession(timeout=_PATIENCE) as session, session.post(url) as response:
            if response.status in (401, 404):
                raise CannotStart(TOKEN_REFUSED)
            if not response.ok:
                raise CannotStart(f"cannot reach the Bot API: it answers with status {response.status}")
            me = msgspec.json.decode(await response.read(), type=_Answer).result
    except (aiohttp.ClientError, TimeoutError, msgspec.DecodeError) as error:
        # The error's own words may quote the address, which holds the token.
        raise CannotStart(f"cannot reach the Bot API: {type(error).__name__}") from None
    links = Links(me.username, settings.public_url, settings.app_name, me.has_main_web_app)
    return SilentBot(settings, links, database)
