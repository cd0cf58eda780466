"""Updates about where the bot may write, and about who has left a group or come back."""

from aiogram import F, Router
from aiogram.dispatcher.event.bases import SkipHandler
from aiogram.enums import ChatType
from aiogram.filters import (
    IS_MEMBER,
    IS_NOT_MEMBER,
    JOIN_TRANSITION,
    KICKED,
    LEAVE_TRANSITION,
    ChatMemberUpdatedFilter,
)
from aiogram.types import ChatMemberUpdated, Message, User

from core.tables.people.groups import Groups
from core.tables.people.identity import telegram_user
from core.tables.service import Tables
from tgbot import group_info
from tgbot.api.client import Api


def router() -> Router:
    router, in_private = Router(), F.chat.type == ChatType.PRIVATE
    router.my_chat_member.register(blocked, in_private, ChatMemberUpdatedFilter(IS_NOT_MEMBER))
    router.my_chat_member.register(may_write, in_private, ChatMemberUpdatedFilter(IS_MEMBER))
    router.my_chat_member.register(removed, ChatMemberUpdatedFilter(IS_NOT_MEMBER))
    router.my_chat_member.register(catch_up)
    router.message.register(may_write, F.write_access_allowed)
    router.message.register(catch_up, F.forum_topic_reopened.is_not(None))
    router.message.register(moved_away, F.migrate_to_chat_id.as_("new_id"))
    router.message.register(moved_here, F.migrate_from_chat_id.as_("old_id"))
    # A big group has no service messages about members, and only an admin gets `chat_member`.
    router.message.register(member_left, F.left_chat_member.as_("user"))
    router.message.register(members_joined, F.new_chat_members.as_("users"))
    member = F.new_chat_member.user.as_("user")
    router.chat_member.register(member_left, ChatMemberUpdatedFilter(LEAVE_TRANSITION), member)
    # A channel's reader can comment without being a member, and be banned all the same.
    router.chat_member.register(member_left, ChatMemberUpdatedFilter(KICKED), member)
    router.chat_member.register(member_joined, ChatMemberUpdatedFilter(JOIN_TRANSITION), member)
    return router


async def blocked(event: ChatMemberUpdated, tables: Tables) -> None:
    """Note that a person has blocked the bot. Somebody who has been forgotten is not stored anew."""
    person = telegram_user(event.chat.id, "").id
    if (await tables.people.profile(person)).reachable:
        await tables.people.set_reachable(person, False)


async def may_write(event: ChatMemberUpdated | Message, tables: Tables) -> None:
    """Note that the bot may write to a person."""
    await tables.people.set_reachable(telegram_user(event.chat.id, "").id, True)


async def removed(event: ChatMemberUpdated, groups: Groups, api: Api) -> None:
    """Close a group's tables, unless the bot has been added again while the update waited."""
    if not await group_info.has_bot(api, event.chat.id):
        await groups.lose(event.chat.id)


async def member_left(event: ChatMemberUpdated | Message, user: User, groups: Groups) -> None:
    await groups.expel(event.chat.id, telegram_user(user.id, "").id)


async def member_joined(event: ChatMemberUpdated | Message, user: User, groups: Groups) -> None:
    await groups.readmit(event.chat.id, telegram_user(user.id, "").id)


async def members_joined(message: Message, users: list[User], groups: Groups) -> None:
    for user in users:
        await member_joined(message, user, groups)
    # The bot may be among them, and says hello.
    raise SkipHandler


async def catch_up(event: ChatMemberUpdated | Message, groups: Groups) -> None:
    """Redraw a group's tables, since what a mute or a closed topic held back may be allowed now."""
    await groups.redraw(event.chat.id)


async def moved_away(message: Message, new_id: int, groups: Groups) -> None:
    await groups.move(message.chat.id, new_id)


async def moved_here(message: Message, old_id: int, groups: Groups) -> None:
    await groups.move(old_id, message.chat.id)
