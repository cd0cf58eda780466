"""What a person can do in Telegram."""

import re
from typing import Literal

from tests.telegram.chats import Chat, PrivateChat
from tests.telegram.groups import ANONYMOUS_ADMIN, CHANNEL, CHANNEL_SENDER, Topic
from tests.telegram.init_data import sign_init_data
from tests.telegram.inline import InlineQuery, post_via_bot
from tests.telegram.members import ADMINS, member_wire
from tests.telegram.messages import Message
from tests.telegram.presses import Press
from tests.telegram.text import Entity, Text, utf16_length
from tests.telegram.world import World

# Real ids outgrew 32 bits long ago, and a column too narrow for them should fail here too.
FIRST_USER_ID = 5_000_000_001
COMMAND = re.compile(r"(?<![\w/<>])/[A-Za-z0-9_]{1,64}(@[A-Za-z0-9_]{3,32})?(?![\w/<>])")


def _typed(text: str, style: str | None) -> Text:
    """Telegram marks every command in a text, unless that is set as code."""
    commands = () if style in ("code", "pre") else COMMAND.finditer(text)
    entities = [Entity("bot_command", utf16_length(text[: each.start()]), len(each[0])) for each in commands]
    styled = [Entity(style, 0, utf16_length(text))] if style else []
    return Text(text, (*styled, *entities), text)


class User:
    def __init__(self, world: World, name: str, **profile: str | None):
        self.world = world
        self.id = FIRST_USER_ID + len(world.users)
        self.name = name
        self.profile = profile
        self.photo: bytes | None = None
        self.known_to_bot = False
        self.allows_writing = False
        self.blocked_bot = False
        self.deactivated = False
        self.private = PrivateChat(world, self)
        world.users[self.id] = self

    def say(
        self,
        where: Chat | Topic,
        text: str,
        *,
        reply_to: Message | None = None,
        posing_as: Literal["group", "channel"] | None = None,
        style: str | None = None,
        **extra,
    ) -> Message:
        """Type `text` exactly. `posing_as="group"` is how an anonymous admin writes.

        `style` is a kind of entity for the whole text, and `extra` goes into the message as it is.
        """
        chat, topic = (where.group, where) if isinstance(where, Topic) else (where, None)
        self.check_present(chat)
        if chat is self.private:
            if self.blocked_bot:
                raise ValueError(f"{self.name} must unblock the bot before writing to it")
            self.allows_writing = True

        sender, signature = self._signature(chat, posing_as)
        message = chat.post(
            sender, _typed(text, style), topic=topic, reply_to=reply_to, extra=extra | signature
        )
        if chat.reaches_bot(message):
            self.known_to_bot |= posing_as is None
            chat.tell_bot(message)
        return message

    def forward(self, message: Message, where: Chat | Topic) -> Message:
        origin = {"type": "user", "date": int(message.sent_at), "sender_user": message.sender}
        return self.say(where, message.text, forward_origin=origin)

    def command(self, where: Chat | Topic, command: str, **options) -> Message:
        """Send a command as the menu does, which in a group adds the bot's name to it."""
        name, space, arguments = command.partition(" ")
        suffix = "" if where is self.private else f"@{self.world.bot.username}"
        return self.say(where, f"{name}{suffix}{space}{arguments}", **options)

    def press(self, message: Message, label: str) -> Press:
        button = message.button(label)
        if message.deleted or button.data is None:
            raise ValueError(f"{button} is deleted or sends nothing to the bot")
        return self.press_data(message, button.data)

    def press_data(
        self, message: Message, data: str, *, shown: Literal["whole", "inaccessible", "absent"] = "whole"
    ) -> Press:
        """Send any payload, as an outdated or a modified client can. `shown` is how the message arrives."""
        self.check_present(message.chat)
        self.known_to_bot = True
        query_id = str(4_000_000_000_000_000_000 + len(self.world.presses))
        query = {"id": query_id, "from": self.wire(), "data": data}
        query["chat_instance"] = message.chat.instance_for(self)
        if message.inline_id:
            query["inline_message_id"] = message.inline_id
        elif shown == "whole" and not message.deleted:
            query["message"] = message.wire()
        elif shown != "absent":
            query["message"] = {"chat": message.chat.wire(), "message_id": message.id, "date": 0}
        press = self.world.presses[query_id] = Press(self.world, self.world.now())
        self.world.updates.push("callback_query", query, lane=f"presses {self.id}")
        return press

    def type_inline(self, chat: Chat, text: str = "") -> InlineQuery:
        """Type the bot's name and this text. With inline mode off, the bot never hears of it."""
        self.check_present(chat)
        query_id = str(3_000_000_000_000_000_000 + len(self.world.inline.queries))
        query = self.world.inline.queries[query_id] = InlineQuery(self, chat, text, self.world.now())
        if self.world.inline.is_on:
            self.known_to_bot = True
            fields = {"id": query_id, "from": self.wire(), "query": text, "offset": ""}
            kind = "sender" if chat is self.private else chat.type
            self.world.updates.push("inline_query", fields | {"chat_type": kind}, lane=f"queries {self.id}")
        return query

    def share(self, prepared_id: str, *chats: Chat) -> list[Message]:
        """Pick these chats in the Mini App's `shareMessage`."""
        inline = self.world.inline
        prepared = inline.prepared[prepared_id]
        kinds = {
            "bot" if chat is self.private else "user" if chat.type == "private" else "group" for chat in chats
        }
        if (
            prepared.user_id != self.id
            or self.world.now() >= prepared.expires_at
            or kinds - prepared.chat_kinds
        ):
            raise ValueError(f"{self.name} cannot send that message there now")
        feedback = "" if inline.gives_feedback and inline.sharing_gives_feedback else None
        return [post_via_bot(self, chat, prepared.result, feedback) for chat in chats]

    def opening_from(self, chat: Chat) -> dict[str, str]:
        """The fields that `init_data` has when this person follows a link to the app in that chat."""
        self.check_present(chat)
        differs = "" if self.world.inline.app_is_told_the_instance_of_presses else "9"
        return {"chat_instance": chat.instance_for(self) + differs, "chat_type": chat.type}

    def start_bot(self, parameter: str = "") -> Message:
        if self.blocked_bot:
            self.unblock_bot()
        return self.say(self.private, f"/start {parameter}".rstrip())

    def allow_writing(self) -> None:
        """Agree to the Mini App's `requestWriteAccess`."""
        self.known_to_bot = self.allows_writing = True
        fields = {"write_access_allowed": {"from_request": True}}
        self.private.tell_bot(self.private.post(self.wire(), Text(""), extra=fields))

    def block_bot(self) -> None:
        self.blocked_bot = True
        self._tell_bot_it_went("member", "kicked")

    def unblock_bot(self) -> None:
        self.blocked_bot = False
        self._tell_bot_it_went("kicked", "member")

    def deactivate(self) -> None:
        self.deactivated = True

    def init_data(self, **options) -> str:
        """What Telegram would hand a Mini App that this person opened now; see `sign_init_data`."""
        defaults = {
            "token": self.world.bot.token,
            "auth_date": self.world.now(),
            "allows_write_to_pm": self.allows_writing and not self.blocked_bot,
        }
        return sign_init_data(self._identity(), **defaults | options)

    def wire(self) -> dict:
        return self._identity() | {"is_bot": False}

    def _identity(self) -> dict:
        given = {name: value for name, value in self.profile.items() if value is not None}
        return {"id": self.id, "first_name": self.name, **given}

    def _signature(self, chat: Chat, posing_as: str | None) -> tuple[dict, dict]:
        if posing_as is None:
            return self.wire(), {}
        if chat.type != "supergroup":
            raise ValueError("Only in a supergroup can a person write under another name")
        if posing_as == "channel":
            return CHANNEL_SENDER, {"sender_chat": CHANNEL}
        if chat.statuses[self] not in ADMINS:
            raise ValueError(f"{self.name} is not an admin, so cannot write as the group")
        return ANONYMOUS_ADMIN, {"sender_chat": chat.wire()}

    def check_present(self, chat: Chat) -> None:
        if not chat.has(self):
            raise ValueError(f"{self.name} is not in that chat")

    def _tell_bot_it_went(self, old: str, new: str) -> None:
        bot = self.world.bot.wire()
        self.private.tell_bot_of_status(self, member_wire(bot, old), member_wire(bot, new))

    def __repr__(self) -> str:
        return f"<User {self.id} {self.name!r}>"
