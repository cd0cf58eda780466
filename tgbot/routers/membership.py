"""News of where the bot may write."""

from aiogram import F, Router
from aiogram.enums import ChatType
from aiogram.filters import IS_MEMBER, IS_NOT_MEMBER, ChatMemberUpdatedFilter
from aiogram.types import ChatMemberUpdated, Message

from core.tables.groups import Groups
from core.tables.people import telegram_user
from core.tables.service import Tables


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
    return router


async def blocked(event: ChatMemberUpdated, tables: Tables) -> None:
    """Somebody who has been forgotten, and then blocks the bot, is not stored anew."""
    person = telegram_user(event.chat.id, "").id
    if (await tables.people.profile(person)).reachable:
        await tables.people.set_reachable(person, False)


async def may_write(event: ChatMemberUpdated | Message, tables: Tables) -> None:
    await tables.people.set_reachable(telegram_user(event.chat.id, "").id, True)


async def removed(event: ChatMemberUpdated, groups: Groups) -> None:
    await groups.lose(event.chat.id)


async def catch_up(event: ChatMemberUpdated | Message, groups: Groups) -> None:
    """What was skipped while the bot was muted, or the topic closed, may be allowed now."""
    await groups.redraw(event.chat.id)


async def moved_away(message: Message, new_id: int, groups: Groups) -> None:
    await groups.move(message.chat.id, new_id)


async def moved_here(message: Message, old_id: int, groups: Groups) -> None:
    await groups.move(old_id, message.chat.id)
