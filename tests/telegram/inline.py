"""Inline mode: what a bot offers, and the messages that people post through it."""

from __future__ import annotations

import secrets
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tests.telegram.keyboards import Keyboard
from tests.telegram.text import Text

if TYPE_CHECKING:
    from tests.telegram.chats import Chat
    from tests.telegram.messages import Message
    from tests.telegram.people import User
    from tests.telegram.world import World


@dataclass
class InlineMode:
    """The bot's two switches in BotFather, and a switch for each thing that nobody has confirmed."""

    is_on: bool = False
    gives_feedback: bool = False

    preparing_needs_it_on: bool = True
    sharing_gives_feedback: bool = False
    prepared_lasts: float = 3600
    both_sides_share_an_instance: bool = True
    app_is_told_the_instance_of_presses: bool = True
    upgrading_keeps_the_instance: bool = False
    editing_a_deleted_message_fails: bool = True

    queries: dict[str, InlineQuery] = field(default_factory=dict)
    prepared: dict[str, Prepared] = field(default_factory=dict)
    messages: dict[str, Message] = field(default_factory=dict)


@dataclass(frozen=True)
class Result:
    id: str
    title: str
    description: str
    content: Text
    keyboard: Keyboard


@dataclass(eq=False, repr=False)
class InlineQuery:
    """What somebody has typed after the bot's name, and the bot's answer."""

    user: User
    chat: Chat
    text: str
    at: float
    results: list[Result] | None = None
    is_reusable: bool = False
    """Whether Telegram may show the answer again without asking, even to other people."""

    async def answered(self) -> list[Result]:
        await self.user.world.until(lambda: self.results is not None)
        return self.results

    async def choose(self, title: str, chat: Chat | None = None) -> Message:
        """Post a result. A client may reuse an answer in another chat than the one where it was typed."""
        (result,) = (each for each in await self.answered() if each.title == title)
        feedback = self.user.world.inline.gives_feedback
        return post_via_bot(self.user, chat or self.chat, result, self.text if feedback else None)


@dataclass(frozen=True)
class Prepared:
    user_id: int
    result: Result
    chat_kinds: frozenset[str]
    expires_at: float


def post_via_bot(user: User, chat: Chat, result: Result, feedback_query: str | None) -> Message:
    """Only a message with a keyboard gets an id by which the bot can edit it."""
    world: World = user.world
    user.check_present(chat)
    extra = {"via_bot": world.bot.wire()}
    message = chat.post(user.wire(), result.content, keyboard=result.keyboard, extra=extra)
    if result.keyboard:
        message.inline_id = secrets.token_urlsafe(20)
        world.inline.messages[message.inline_id] = message
    if getattr(chat, "has_bot", False) or chat is user.private:
        chat.tell_bot(message)
    if feedback_query is not None:
        chosen = {"result_id": result.id, "from": user.wire(), "query": feedback_query}
        named = {"inline_message_id": message.inline_id} if message.inline_id else {}
        world.updates.push("chosen_inline_result", chosen | named, lane=f"chosen {user.id}")
    return message
