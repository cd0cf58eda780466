"""What the bot has to ask Telegram about a group, since no update says it."""

import logging

from aiogram.enums import ChatMemberStatus
from aiogram.methods import GetChat, GetChatAdministrators, GetChatMember
from aiogram.types import ChatMemberRestricted, Message

from tgbot.api.client import Api
from tgbot.api.errors import ApiError, ErrorKind

_ADMINS = (ChatMemberStatus.CREATOR, ChatMemberStatus.ADMINISTRATOR)

log = logging.getLogger(__name__)


async def is_admin(api: Api, chat_id: int, user_id: int) -> bool | None:
    """Whether the user is one of the group's admins, or `None` if Telegram will not say.

    A group that hides its members refuses a question about one of them, but may still list its admins. Raises
    `ApiError` if the failure is transient.
    """
    try:
        return (await api.call(GetChatMember(chat_id=chat_id, user_id=user_id))).status in _ADMINS
    except ApiError as error:
        if error.is_transient:
            raise
    try:
        admins = await api.call(GetChatAdministrators(chat_id=chat_id))
    except ApiError as error:
        if error.is_transient:
            raise
        log.warning("Telegram does not say who a group's admins are: %s", error)
        return None
    return any(admin.user.id == user_id for admin in admins)


async def has_bot(api: Api, chat_id: int) -> bool:
    """Whether Telegram says that the bot is in the group now, or in the supergroup that it has become."""
    try:
        member = await api.call(GetChatMember(chat_id=chat_id, user_id=api.bot.id))
    except ApiError as error:
        return error.kind is ErrorKind.MIGRATED
    if isinstance(member, ChatMemberRestricted):
        return member.is_member
    return member.status not in (ChatMemberStatus.LEFT, ChatMemberStatus.KICKED)


async def post_commented_on(api: Api, message: Message) -> int | None:
    """Return the id, in the group, of the channel post that the message comments on, if it does."""
    thread, answered = message.message_thread_id, message.reply_to_message
    if thread is None or message.is_topic_message:
        return None
    if answered and answered.message_id == thread:
        return thread if answered.is_automatic_forward else None
    # Further down a chain of replies its first message is not shown, so the kind of group decides.
    try:
        group = await api.call(GetChat(chat_id=message.chat.id))
    except ApiError as error:
        log.warning("Telegram does not say whether a group belongs to a channel: %s", error)
        return None
    return thread if group.linked_chat_id else None
