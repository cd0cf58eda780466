"""The middleware that tells a handler who is speaking and where, and takes its result back to them.

A command's handler returns the `OutgoingMessage` to reply with. A press's handler returns a toast, the line
that Telegram shows for a moment to whoever pressed. Either may return nothing, or raise `Refused`.
"""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from aiogram.enums import ChatType
from aiogram.methods import AnswerCallbackQuery
from aiogram.types import CallbackQuery, MaybeInaccessibleMessageUnion, Message, TelegramObject, User

from core.engine.errors import Refused, Unreadable
from core.i18n import Texts, language_for, texts_in
from core.narration import tell_refusal
from core.tables.bot_backend import BotBackend
from core.tables.commands.base import SYSTEM, Actor
from core.tables.errors import StorageUnavailable
from core.tables.people.identity import Person, telegram_id, telegram_user
from core.tables.people.profiles import Profile
from core.tables.reasons import Reason
from core.tables.table import Chat
from tgbot import group_info
from tgbot.api.client import Api
from tgbot.api.errors import ApiError
from tgbot.callbacks import InlineGameButton, InvitationButton, TableButton
from tgbot.links import Links
from tgbot.messages.builder import MessageBuilder, OutgoingMessage
from tgbot.outbox.replies import Replies
from tgbot.outbox.requests import is_group

LONGEST_TOAST = 200

Handler = Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]]

log = logging.getLogger(__name__)


class AdminReason(StrEnum):
    """Why something that takes an admin is refused."""

    ADMINS_ONLY = "admins-only"
    ADMINS_HIDDEN = "admins-hidden"


@dataclass(frozen=True)
class ChatContext:
    """Who gave a command or pressed a button, where, and the means to reply."""

    person: Person
    """The sender, or `SYSTEM`'s person if the message was sent in the name of a group or a channel."""
    speaks_for_group: bool
    """Whether the message was sent in the group's own name, which takes an admin."""
    chat: Chat
    message_id: int
    """The id of the command, or of the message whose button was pressed."""
    builder: MessageBuilder
    """Builds messages in the chat's language."""
    texts: Texts
    """The texts in the person's language, for toasts, which only they see."""
    api: Api
    replies: Replies
    inline_message: str | None = None
    """The inline message whose button was pressed. `chat` is then the person's private one."""

    @property
    def group(self) -> Chat | None:
        """The chat, if it is a group."""
        return self.chat if is_group(self.chat.id) else None

    @property
    def is_anonymous(self) -> bool:
        return self.person == SYSTEM.person

    @property
    def actor(self) -> Actor:
        """The person, as the giver of a table's command."""
        return Actor(self.person, self.chat.id, inline_message=self.inline_message)

    def sees(self, chat: Chat | None) -> bool:
        """Whether a message there shows here. A group sees a post's comments, but they see only their own."""
        if chat is None or (chat.id, chat.thread) != (self.chat.id, self.chat.thread):
            return False
        return self.chat.post in (None, chat.post)

    async def is_admin(self) -> bool | None:
        """Whether the speaker is one of the group's admins, or `None` if Telegram will not say."""
        user = telegram_id(self.person.id)
        if self.group is None or user is None:
            return self.speaks_for_group
        return await group_info.is_admin(self.api, self.chat.id, user)

    def replace_message(self, message: OutgoingMessage) -> None:
        """Rewrite the message whose button was pressed."""
        self.replies.edit(self.chat, self.message_id, message)

    def delete_message(self) -> None:
        """Delete the message whose button was pressed."""
        self.replies.delete(self.chat, self.message_id)


class ContextMiddleware:
    """Builds the `ChatContext` for every command and press, and turns any failure into words."""

    def __init__(self, api: Api, replies: Replies, backend: BotBackend, links: Links) -> None:
        self._api = api
        self._replies = replies
        self._tables = backend.tables
        self._people = backend.tables.people
        self._groups = backend.groups
        self._inline = backend.inline
        self._links = links

    async def command(self, handler: Handler, message: TelegramObject, data: dict[str, Any]) -> None:
        """Run a command's handler, and queue its reply."""
        assert isinstance(message, Message)
        # `from` is a placeholder when an admin writes as the group, or anybody as a channel.
        user = None if message.sender_chat else message.from_user
        builder = self._builder(user.language_code if user else None, message)
        try:
            context = await self._context(user, message, is_press=False)
            builder = context.builder
            if context.group:
                await self._groups.meet(context.chat.id, message.chat.title, chat_instance=None)
            reply = await handler(message, data | {"context": context})
        except Exception as error:
            reply = builder.plain(_explain(error, builder.texts))
        if reply:
            reply_to = None if builder.in_private else message.message_id
            self._replies.send(_chat_of(message), person_of(user).id, reply, reply_to)

    async def press(
        self, handler: Handler, query: TelegramObject, data: dict[str, Any]
    ) -> AnswerCallbackQuery:
        """Run a press's handler, and return the answer, without which the button would keep spinning."""
        assert isinstance(query, CallbackQuery)
        texts = texts_in(language_for(query.from_user.language_code))
        try:
            context = await self._context_of_press(query, data.get("callback_data"))
            texts = context.texts
            toast = await handler(query, data | {"context": context})
        except Exception as error:
            toast = _explain(error, texts)
        return AnswerCallbackQuery(callback_query_id=query.id, text=toast and toast[:LONGEST_TOAST])

    async def _context_of_press(self, query: CallbackQuery, button: object) -> ChatContext:
        """Build a press's context, and note what it tells about its chat."""
        if query.message:
            context = await self._context(query.from_user, query.message, is_press=True)
            if context.group:
                await self._groups.meet(context.chat.id, query.message.chat.title, query.chat_instance)
            return context
        if query.inline_message_id is None:
            raise Refused(Reason.STALE)
        if isinstance(button, TableButton):
            table = await self._tables.evenings.newest(button.table)
            await self._inline.note_press(table, query.inline_message_id, query.chat_instance)
        elif not isinstance(button, InlineGameButton | InvitationButton):
            raise Refused(Reason.NOT_UNDERSTOOD)
        user, person = query.from_user, person_of(query.from_user)
        texts = own_texts(user, await self._people.follow_language(person.id, user.language_code))
        return ChatContext(
            person=person,
            speaks_for_group=False,
            chat=Chat(user.id),
            message_id=0,
            builder=MessageBuilder(texts, self._links, in_private=True),
            texts=texts,
            api=self._api,
            replies=self._replies,
            inline_message=query.inline_message_id,
        )

    async def _context(
        self, user: User | None, message: MaybeInaccessibleMessageUnion, *, is_press: bool
    ) -> ChatContext:
        person = person_of(user)
        code = user.language_code if user else None
        if message.chat.type == ChatType.PRIVATE:
            # Somebody who has blocked the bot can still press its old buttons.
            profile = await self._people.meet(person.id, code, reachable=None if is_press else True)
            own = spoken = profile.chosen_language or profile.client_language
        else:
            profile = await self._people.follow_language(person.id, code)
            own = profile.chosen_language or code or profile.client_language
            spoken = await self._groups.language(message.chat.id, speaker=None if is_press else own)
        sender_chat = message.sender_chat if isinstance(message, Message) and not is_press else None
        post = (
            await group_info.post_commented_on(self._api, message) if isinstance(message, Message) else None
        )
        return ChatContext(
            person=person,
            speaks_for_group=sender_chat is not None and sender_chat.id == message.chat.id,
            chat=_chat_of(message, post),
            message_id=message.message_id,
            builder=self._builder(spoken, message),
            texts=texts_in(language_for(own)),
            api=self._api,
            replies=self._replies,
        )

    def _builder(self, language: str | None, message: MaybeInaccessibleMessageUnion) -> MessageBuilder:
        return MessageBuilder(
            texts_in(language_for(language)), self._links, message.chat.type == ChatType.PRIVATE
        )


def own_texts(user: User, profile: Profile) -> Texts:
    """Return the texts in a user's own language."""
    return texts_in(language_for(profile.chosen_language or user.language_code))


def person_of(user: User | None) -> Person:
    """Return the person behind an update, or `SYSTEM`'s if it names none."""
    return telegram_user(user.id, user.first_name, user.username) if user else SYSTEM.person


def _chat_of(message: MaybeInaccessibleMessageUnion, post: int | None = None) -> Chat:
    # Outside forums a chain of replies has a thread id too, though nothing can be sent to it.
    if isinstance(message, Message) and message.is_topic_message:
        return Chat(message.chat.id, message.message_thread_id)
    return Chat(message.chat.id, post=post)


def _explain(error: Exception, texts: Texts) -> str:
    """Return what to tell the person about a failure, and log it unless it is expected."""
    if isinstance(error, Unreadable):
        error = Refused(Reason.NOT_UNDERSTOOD)
    if isinstance(error, Refused):
        return tell_refusal(error, None, texts)
    if isinstance(error, ApiError):
        log.warning("A command or a press needed Telegram, which failed: %s", error)
    elif not isinstance(error, StorageUnavailable):
        log.error("A command or a press failed", exc_info=error)
    return texts("bot-try-again")
