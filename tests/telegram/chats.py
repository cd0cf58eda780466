"""What every chat has, and the private chats: a person's with the bot, and two people's own."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from tests.telegram.calls import WRITES, Call
from tests.telegram.errors import bad_request, forbidden
from tests.telegram.messages import Message
from tests.telegram.text import Text
from tests.telegram.world import World

if TYPE_CHECKING:
    from tests.telegram.people import User

# Number 1 is kept for the General topic of a forum.
FIRST_MESSAGE_ID = 2
FIRST_DIRECT_CHAT_ID = 9_000_000_000


class Chat(ABC):
    def __init__(self, world: World, chat_id: int, chat_type: str):
        self.world = world
        self.id = chat_id
        self.type = chat_type
        self.instance = str(chat_id * 7)
        """Its `chat_instance`, which tells nothing of its id."""
        self.history: list[Message] = []
        world.chats[chat_id] = self

    @abstractmethod
    def wire(self) -> dict: ...

    @abstractmethod
    def check_access(self, *, editing: bool = False) -> None:
        """Raise Telegram's error if the bot cannot reach this chat."""

    @abstractmethod
    def reaches_bot(self, message: Message) -> bool: ...

    def instance_for(self, user: User) -> str:
        """The `chat_instance` of this person's presses here."""
        return self.instance

    def has(self, user: User) -> bool:
        return self is user.private

    @property
    def messages(self) -> list[Message]:
        """What a person scrolling the chat can read, oldest first, without service messages."""
        return [message for message in self.history if message.text and not message.deleted]

    @property
    def bot_messages(self) -> list[Message]:
        return [message for message in self.messages if message.from_bot]

    @property
    def writes(self) -> list[Call]:
        """Every send, edit and delete that the bot tried here, refused ones included."""
        return [call for call in self.world.calls if call.method in WRITES and call.is_for(self.id)]

    def find(self, text: str = "", *, button: str | None = None) -> Message | None:
        """The bot's newest message that contains `text` and has a label containing `button`."""
        for message in reversed(self.bot_messages):
            if text in message.text and (button is None or any(button in label for label in message.labels)):
                return message
        return None

    async def shows(self, text: str = "", *, button: str | None = None) -> Message:
        return await self.world.until(lambda: self.find(text, button=button))

    def message(self, message_id: int) -> Message | None:
        return next((each for each in self.history if each.id == message_id and not each.deleted), None)

    def post(self, sender: dict, content: Text, **details) -> Message:
        message_id = FIRST_MESSAGE_ID + len(self.history)
        message = Message(self, message_id, self.world.now(), sender, content, **details)
        self.history.append(message)
        self.world.changes.announce()
        return message

    def tell_bot(self, message: Message) -> None:
        self.world.updates.push("message", message.wire(), lane=f"chat {self.id}")

    def tell_bot_of_status(self, by: User, old: dict, new: dict, kind: str = "my_chat_member") -> None:
        by.known_to_bot = True
        change = {
            "chat": self.wire(),
            "from": by.wire(),
            "date": int(self.world.now()),
            "old_chat_member": old,
            "new_chat_member": new,
        }
        self.world.updates.push(kind, change, lane=f"status {self.id}")


class PrivateChat(Chat):
    def __init__(self, world: World, user: User):
        super().__init__(world, user.id, "private")
        self.user = user

    def wire(self) -> dict:
        return {"id": self.id, "type": self.type, "first_name": self.user.name}

    def check_access(self, *, editing: bool = False) -> None:
        if not self.user.known_to_bot:
            raise bad_request("chat not found")
        if self.user.deactivated:
            raise forbidden("user is deactivated")
        if self.user.blocked_bot:
            raise forbidden("bot was blocked by the user")
        if not self.user.allows_writing:
            raise forbidden("bot can't initiate conversation with a user")

    def reaches_bot(self, message: Message) -> bool:
        return True


class DirectChat(Chat):
    """Two people's own chat, which no bot can enter. Its id is one that no call can name."""

    def __init__(self, world: World, *people: User):
        super().__init__(world, FIRST_DIRECT_CHAT_ID + len(world.chats), "private")
        self.people = people

    def wire(self) -> dict:
        raise AssertionError("A bot is never shown two people's chat")

    def check_access(self, *, editing: bool = False) -> None:
        raise bad_request("chat not found")

    def reaches_bot(self, message: Message) -> bool:
        return False

    def instance_for(self, user: User) -> str:
        side = "" if self.world.inline.both_sides_share_an_instance else self.people.index(user)
        return f"{self.instance}{side}"

    def has(self, user: User) -> bool:
        return user in self.people
