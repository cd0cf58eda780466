"""Groups, supergroups and forums, and what their admins can do to the bot."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from tests.telegram.chats import Chat
from tests.telegram.errors import bad_request, forbidden
from tests.telegram.members import ABSENT, ADMINS, member_wire
from tests.telegram.messages import Message
from tests.telegram.text import Text, literal
from tests.telegram.world import World

if TYPE_CHECKING:
    from tests.telegram.people import User

Kind = Literal["basic", "supergroup", "forum"]

ANONYMOUS_ADMIN = {"id": 1087968824, "is_bot": True, "first_name": "Group", "username": "GroupAnonymousBot"}
CHANNEL_SENDER = {"id": 136817688, "is_bot": True, "first_name": "Channel", "username": "Channel_Bot"}
CHANNEL = {"id": -1009000000001, "type": "channel", "title": "A channel"}
TELEGRAM_ITSELF = {"id": 777000, "is_bot": False, "first_name": "Telegram"}
OTHER_BOT = {"id": 6000000001, "is_bot": True, "first_name": "Other", "username": "other_bot"}


@dataclass(eq=False)
class Topic:
    group: Group
    opening: Message
    closed: bool = False

    @property
    def id(self) -> int:
        return self.opening.id

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.group.bot_messages if message.topic is self]

    def close(self) -> None:
        self.closed = True
        self.group.service_message({"forum_topic_closed": {}}, topic=self)

    def reopen(self) -> None:
        self.closed = False
        self.group.service_message({"forum_topic_reopened": {}}, topic=self)

    def delete(self) -> None:
        del self.group.topics[self.id]
        for message in self.group.history:
            if message.topic is self or message is self.opening:
                message.delete()


class Group(Chat):
    def __init__(self, world: World, owner: User, title: str, kind: Kind):
        base = {"basic": 4_000_000_000, "supergroup": 1_002_000_000_000, "forum": 1_002_000_000_000}[kind]
        super().__init__(world, -base - len(world.chats), "group" if kind == "basic" else "supergroup")
        self.owner = owner
        self.title = title
        self.is_forum = kind == "forum"
        self.statuses: dict[User, str] = {owner: "creator"}
        self.topics: dict[int, Topic] = {}
        self.bot_status = "left"
        self.known_to_bot = False
        self.deleted = False
        self.has_channel = False
        self.hides_members = False
        """It also has no service messages about who comes and goes."""
        self.upgraded_to: Group | None = None

    def add(self, user: User, *, admin: bool = False) -> None:
        self.statuses[user] = "administrator" if admin else "member"

    def remove(self, user: User) -> None:
        self.statuses[user] = "left"

    def join(self, user: User) -> None:
        """Unlike `add`, this and the next two tell the bot, as far as Telegram would."""
        self._change_member(user, "member", {"new_chat_members": [user.wire()]})

    def leave(self, user: User) -> None:
        self._change_member(user, "left", {"left_chat_member": user.wire()})

    def ban(self, user: User) -> None:
        self._change_member(user, "kicked", {"left_chat_member": user.wire()})

    def channel_post(self, text: str = "A post") -> Message:
        """The group's copy of a post in its channel. Replies to it are the post's comments."""
        self.has_channel = True
        origin = {"type": "channel", "date": int(self.world.now()), "chat": CHANNEL, "message_id": 1}
        extra = {"sender_chat": CHANNEL, "forward_origin": origin, "is_automatic_forward": True}
        return self.post(TELEGRAM_ITSELF, literal(text), extra=extra)

    def add_bot(self) -> None:
        self.known_to_bot = True
        self._set_bot_status("member")
        self.service_message({"new_chat_members": [self.world.bot.wire()]})

    def promote_bot(self) -> None:
        self._set_bot_status("administrator")

    def mute_bot(self) -> None:
        self._set_bot_status("restricted")

    def unmute_bot(self) -> None:
        self._set_bot_status("member")

    def remove_bot(self) -> None:
        self._set_bot_status("left")

    def kick_bot(self) -> None:
        self._set_bot_status("kicked")

    def delete(self) -> None:
        """The bot is not told: it learns from its next call."""
        self.deleted = True
        if self.type == "supergroup":
            self.bot_status = "kicked"

    def upgrade(self) -> Group:
        """Turn a basic group into a supergroup, which has a new id and none of the old messages."""
        if self.type != "group" or self.upgraded_to:
            raise ValueError("Only a basic group can be upgraded, and only once")
        new = self.upgraded_to = Group(self.world, self.owner, self.title, "supergroup")
        new.statuses = dict(self.statuses)
        new.known_to_bot = self.known_to_bot
        if self.world.inline.upgrading_keeps_the_instance:
            new.instance = self.instance
        self.service_message({"migrate_to_chat_id": new.id})
        if self.has_bot:
            new._set_bot_status(self.bot_status)
        new.service_message({"migrate_from_chat_id": self.id})
        return new

    def topic(self, name: str) -> Topic:
        if not self.is_forum:
            raise ValueError("Only a forum has topics")
        opening = self.service_message({"forum_topic_created": {"name": name, "icon_color": 0x6FB9F0}})
        self.topics[opening.id] = Topic(self, opening)
        return self.topics[opening.id]

    def other_bot_says(self, text: str) -> Message:
        return self.post(OTHER_BOT, literal(text))

    def service_message(self, fields: dict, topic: Topic | None = None) -> Message:
        message = self.post(self.owner.wire(), Text(""), topic=topic, extra=fields)
        if self.has_bot:
            self.tell_bot(message)
        return message

    def has(self, user: User) -> bool:
        return self.statuses.get(user, "left") not in ABSENT

    @property
    def has_bot(self) -> bool:
        return self.bot_status not in ABSENT

    @property
    def bot_is_admin(self) -> bool:
        return self.bot_status in ADMINS

    def wire(self) -> dict:
        fields = {"id": self.id, "type": self.type, "title": self.title}
        return fields | ({"is_forum": True} if self.is_forum else {})

    def check_access(self, *, editing: bool = False) -> None:
        if not self.known_to_bot:
            raise bad_request("chat not found")
        if self.upgraded_to and editing:
            raise bad_request("message can't be edited")
        if self.upgraded_to:
            raise bad_request(
                "group chat was upgraded to a supergroup chat", migrate_to_chat_id=self.upgraded_to.id
            )
        if self.deleted and self.type == "group":
            raise forbidden("the group chat was deleted")
        if self.bot_status == "kicked":
            raise forbidden(f"bot was kicked from the {self.type} chat")
        if self.bot_status == "left":
            raise forbidden(f"bot is not a member of the {self.type} chat")

    def reaches_bot(self, message: Message) -> bool:
        """Privacy mode, granting no more than Telegram promises."""
        if not self.has_bot:
            return False
        if self.bot_is_admin or (message.reply_to and message.reply_to.from_bot):
            return True
        opening = (
            each for each in message.content.entities if each.kind == "bot_command" and not each.offset
        )
        if (command := next(opening, None)) is None:
            return False
        _, _, addressee = message.text[: command.length].partition("@")
        if addressee:
            return addressee.lower() == self.world.bot.username.lower()
        by_bots = [each for each in self.history if each.from_bot or each.sender == OTHER_BOT]
        return bool(by_bots) and by_bots[-1].from_bot

    def _change_member(self, user: User, status: str, fields: dict) -> None:
        old, self.statuses[user] = self.statuses.get(user, "left"), status
        if self.bot_is_admin and "chat_member" in self.world.updates.allowed:
            before, after = (member_wire(user.wire(), each) for each in (old, status))
            self.tell_bot_of_status(self.owner, before, after, kind="chat_member")
        if not self.hides_members and (old in ABSENT) != (status in ABSENT):
            self.service_message(fields)

    def _set_bot_status(self, status: str) -> None:
        old, self.bot_status = self.bot_status, status
        bot = self.world.bot.wire()
        self.tell_bot_of_status(self.owner, member_wire(bot, old), member_wire(bot, status))
