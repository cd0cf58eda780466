"""Whether a database may be served with these settings. `serve` and `doctor` ask the same question.

Another bot is in none of the groups and cannot reach the players, so their clocks would run out while
they could do nothing about it. In practice mode they could not even sign in.
"""

import asyncio
import logging
from collections import Counter
from enum import Enum, auto

import aiohttp
import msgspec

from core.settings import CannotStart, Settings
from core.storage.database import Database, StorageUnavailable
from core.storage.queries.telegram import bot
from core.storage.queries.telegram.bot import BotRow, Ownership
from tgbot.api.plain import ChatNotFound, ask, new_session

_OR_CHANGE = "or run `stolik change-bot` to move the games to this one."

log = logging.getLogger(__name__)


class WrongBot(CannotStart):
    """The database is another bot's."""

    def __init__(self, fact: str, advice: str) -> None:
        super().__init__(f"{fact}. {advice}")
        self.fact = fact
        self.advice = advice


class _Membership(Enum):
    MEMBER = auto()
    STRANGER = auto()
    UNCLEAR = auto()


class _ChatMember(msgspec.Struct):
    status: str


async def claim_database(settings: Settings, database: Database, me: BotRow | None) -> None:
    """Note that the database is this bot's. `None` is practice mode, which claims nothing.

    Raises `CannotStart`.
    """
    try:
        ownership = await database.read(bot.ownership)
        if me is None:
            check_practice(ownership)
            return
        async with new_session() as session:
            is_its_own = await check_bot(settings, session, ownership, me)
        if not is_its_own:
            log.warning("Telegram does not say whether this is the database's bot. The next start asks again")
        elif ownership.owner != me:
            # Another process may have claimed it meanwhile.
            _check_same(await database.write(bot.claim, me), me)
    except StorageUnavailable as error:
        raise CannotStart(f"cannot tell which bot the database belongs to: {error}") from None


def check_practice(ownership: Ownership) -> None:
    """Raise `WrongBot` if the database is any bot's, and so not for practice mode."""
    if ownership.owner or ownership.groups:
        whose = f"@{ownership.owner.username}" if ownership.owner else "a bot"
        raise WrongBot(
            f"the database belongs to {whose}, and STOLIK_BOT_TOKEN is not set",
            "Set that bot's token and STOLIK_PUBLIC_URL, or for practice mode unset STOLIK_DATABASE_URL.",
        )


async def check_bot(
    settings: Settings, session: aiohttp.ClientSession, ownership: Ownership, me: BotRow
) -> bool:
    """Whether the database is this bot's, or free to be. False if that cannot be told. Raises `WrongBot`.

    The first release did not store its bot, so the groups with open tables are asked whom they know.
    Most of them decide, since one group can have two bots, and one can be gone.
    """
    if ownership.owner:
        _check_same(ownership.owner, me)
        return True
    found = Counter(await asyncio.gather(*(_ask(settings, session, group, me) for group in ownership.groups)))
    if found[_Membership.STRANGER] > found[_Membership.MEMBER]:
        raise WrongBot(
            f"the database seems to be another bot's: @{me.username} is unknown in "
            f"{found[_Membership.STRANGER]} of {found.total()} groups that have open tables",
            f"Put the earlier bot's token back in STOLIK_BOT_TOKEN, {_OR_CHANGE}",
        )
    return not found or found[_Membership.MEMBER] > 0


def identity(settings: Settings, username: str) -> BotRow:
    """The bot that the settings' token belongs to.

    A token begins with its bot's id, which stays the same when the token is revoked and renewed.
    """
    assert settings.token
    return BotRow(int(settings.token.partition(":")[0]), username)


def _check_same(owner: BotRow, me: BotRow) -> None:
    if owner.telegram_id != me.telegram_id:
        raise WrongBot(
            f"the database belongs to @{owner.username} (id {owner.telegram_id}), "
            f"but STOLIK_BOT_TOKEN is that of @{me.username}",
            f"Put that bot's token back, {_OR_CHANGE}",
        )


async def _ask(settings: Settings, session: aiohttp.ClientSession, group: int, me: BotRow) -> _Membership:
    try:
        member = await ask(
            session, settings, "getChatMember", _ChatMember, chat_id=group, user_id=me.telegram_id
        )
    except ChatNotFound:
        return _Membership.STRANGER
    except CannotStart:
        return _Membership.UNCLEAR
    return _Membership.UNCLEAR if member.status in ("left", "kicked") else _Membership.MEMBER
