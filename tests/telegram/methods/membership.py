"""Methods about who is in a chat."""

from tests.telegram.chats import Chat
from tests.telegram.errors import bad_request, bug
from tests.telegram.groups import CHANNEL, Group
from tests.telegram.members import ADMINS, member_wire
from tests.telegram.world import World


def reach(world: World, chat_id: int, *, editing: bool = False) -> Chat:
    if chat_id not in world.chats:
        raise bad_request("chat not found")
    world.chats[chat_id].check_access(editing=editing)
    return world.chats[chat_id]


def get_chat(world: World, *, chat_id: int):
    chat = reach(world, chat_id)
    gifts = (
        "unlimited_gifts",
        "limited_gifts",
        "unique_gifts",
        "premium_subscription",
        "gifts_from_channels",
    )
    details = {
        "accent_color_id": 0,
        "max_reaction_count": 11,
        "accepted_gift_types": dict.fromkeys(gifts, False),
    }
    has_channel = isinstance(chat, Group) and chat.has_channel
    return chat.wire() | details | ({"linked_chat_id": CHANNEL["id"]} if has_channel else {})


def get_chat_member(world: World, *, chat_id: int, user_id: int):
    chat = reach(world, chat_id)
    in_group = isinstance(chat, Group)
    if user_id == world.bot.id:
        return member_wire(world.bot.wire(), chat.bot_status if in_group else "member")
    if in_group and chat.hides_members and not chat.bot_is_admin:
        raise bad_request("CHAT_ADMIN_REQUIRED")
    user = world.users.get(user_id)
    if user is None or not (in_group or chat is user.private):
        raise bad_request("user not found")
    return member_wire(user.wire(), chat.statuses.get(user, "left") if in_group else "member")


def get_chat_administrators(world: World, *, chat_id: int):
    chat = reach(world, chat_id)
    if not isinstance(chat, Group):
        raise bug("there are no administrators in the private chat")
    everybody = [(user.wire(), status) for user, status in chat.statuses.items()]
    everybody.append((world.bot.wire(), chat.bot_status))
    return [member_wire(user, status) for user, status in everybody if status in ADMINS]


def leave_chat(world: World, *, chat_id: int):
    chat = reach(world, chat_id)
    if not isinstance(chat, Group):
        raise bug("chat member status can't be changed in private chats")
    chat.remove_bot()
    return True
