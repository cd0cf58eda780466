"""Telling a command that somebody gives from one that they forward, quote or talk about."""

import re
from dataclasses import replace
from typing import Any

from aiogram import Bot
from aiogram.enums import MessageEntityType
from aiogram.filters import Command
from aiogram.filters.command import CommandException
from aiogram.types import Message, MessageEntity

from core.engine.game import AnyGame
from core.games import GAMES
from core.i18n import languages, texts_in

_QUOTING = (
    MessageEntityType.BLOCKQUOTE,
    MessageEntityType.EXPANDABLE_BLOCKQUOTE,
    MessageEntityType.STRIKETHROUGH,
)
_SAYS_MORE = re.compile(r"[\w?]")


class GivenCommand(Command):
    """A filter for a command that opens its sender's own message, or follows the bot's name there.

    Telegram marks where a command ends, so `/play!` and `/PLAY, anyone?` count, and one set as code does not.
    The arguments are whatever follows, if that has a word or a question mark.
    """

    def __init__(self, *names: str) -> None:
        super().__init__(*names, ignore_case=True)

    async def __call__(self, message: Message, bot: Bot) -> bool | dict[str, Any]:
        text, entity = message.text or message.caption or "", _first_command(message)
        if entity is None or not _is_senders_own(message):
            return False
        # An offset counts UTF-16 units, which is the same as characters in all that may come before.
        before, after = text[: entity.offset], text[entity.offset + entity.length :].strip()
        if before.strip(" \n,:").lower() not in ("", f"@{(await bot.me()).username}".lower()):
            return False
        try:
            command = await self.parse_command(entity.extract_from(text), bot)
        except CommandException:
            return False
        return {"command": replace(command, args=after if _SAYS_MORE.search(after) else None)}


def game_in(words: str | None) -> AnyGame | None:
    """Return the game that these words name in any language, if they name just one."""
    said = set(re.findall(r"\w+", (words or "").casefold()))
    named = [game for name, game in GAMES.items() if said & _names_of(name)]
    return named[0] if len(named) == 1 else None


def games_matching(typed: str) -> list[AnyGame]:
    """Return the games whose name begins with this text, in any language."""
    start = typed.strip().casefold()
    return [game for name, game in GAMES.items() if any(each.startswith(start) for each in _names_of(name))]


def _names_of(game: str) -> set[str]:
    return {game, *(texts_in(code)(game).casefold() for code in languages())}


def _first_command(message: Message) -> MessageEntity | None:
    """Return the message's first command, unless that is quoted or struck out."""
    entities = message.entities or message.caption_entities or []
    command = next((each for each in entities if each.type == MessageEntityType.BOT_COMMAND), None)
    is_quoted = command and any(each.type in _QUOTING and each.offset <= command.offset for each in entities)
    return None if is_quoted else command


def _is_senders_own(message: Message) -> bool:
    # A message in the name of a group or a channel has a bot as its placeholder.
    is_by_bot = message.from_user is not None and message.from_user.is_bot and not message.sender_chat
    return not (message.forward_origin or message.is_automatic_forward or message.via_bot or is_by_bot)
