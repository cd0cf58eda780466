"""A message, as a person sees it and as the bot is told of it."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from tests.telegram.calls import Call
from tests.telegram.keyboards import Button, Keyboard
from tests.telegram.text import Entity, Text

if TYPE_CHECKING:
    from tests.telegram.chats import Chat
    from tests.telegram.groups import Topic


@dataclass(eq=False, repr=False)
class Message:
    """It is live: an edit changes this object and adds the text it replaced to `earlier`."""

    chat: Chat
    id: int
    sent_at: float
    sender: dict
    content: Text
    keyboard: Keyboard = ()
    topic: Topic | None = None
    reply_to: Message | None = None
    # Fields that only pass through to the bot: `sender_chat`, or what a service message says.
    extra: dict = field(default_factory=dict)
    inline_id: str | None = None
    silent: bool = False
    pinned: bool = False
    deleted: bool = False
    edited_at: float | None = None
    earlier: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return self.content.plain

    @property
    def html(self) -> str:
        return self.content.source

    @property
    def mentions(self) -> list[int]:
        return [entity.user_id for entity in self.content.entities if entity.user_id]

    @property
    def from_bot(self) -> bool:
        return self.sender["id"] == self.chat.world.bot.id

    @property
    def edited(self) -> bool:
        return self.edited_at is not None

    @property
    def inline_edits(self) -> list[Call]:
        """Every edit that the bot has tried by the message's inline id, refused ones included."""
        return [
            call
            for call in self.chat.world.calls
            if call.fields.get("inline_message_id", "") == self.inline_id
        ]

    @property
    def buttons(self) -> list[Button]:
        return [button for row in self.keyboard for button in row]

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    def button(self, label: str) -> Button:
        """The button with this label or, failing that, the only one whose label contains it."""
        found = [button for button in self.buttons if button.label == label]
        found = found or [button for button in self.buttons if label in button.label]
        if len(found) != 1:
            raise LookupError(f"{len(found)} buttons match {label!r} among {self.labels}")
        return found[0]

    def delete(self) -> None:
        """Bots are not told when a message is deleted."""
        self.deleted = True
        self.chat.world.changes.announce()

    def wire(self, *, with_reply: bool = True) -> dict:
        rows = [[button.wire() for button in row] for row in self.keyboard]
        answered = self.reply_to or (self.topic and self.topic.opening)
        fields = {
            "message_id": self.id,
            "date": int(self.sent_at),
            "edit_date": int(self.edited_at or 0),
            "chat": self.chat.wire(),
            "from": self.sender,
            "text": self.text,
            "entities": [self._entity_wire(entity) for entity in self.content.entities],
            "reply_markup": rows and {"inline_keyboard": rows},
            "reply_to_message": with_reply and answered and answered.wire(with_reply=False),
            "message_thread_id": self._thread_id(),
            "is_topic_message": self.topic is not None,
        }
        return {name: value for name, value in fields.items() if value} | self.extra

    def _thread_id(self) -> int | None:
        if self.topic:
            return self.topic.id
        # In a supergroup a chain of replies is a thread too, though nothing can be sent to it.
        if self.reply_to and self.chat.type == "supergroup":
            return self.reply_to._thread_id() or self.reply_to.id
        return None

    def _entity_wire(self, entity: Entity) -> dict:
        user = self.chat.world.users.get(entity.user_id)
        details = {"url": entity.url, "user": user and user.wire()}
        span = {"type": entity.kind, "offset": entity.offset, "length": entity.length}
        return span | {name: value for name, value in details.items() if value}

    def __repr__(self) -> str:
        return f"<Message {self.id} {self.text!r} {self.labels}>"
