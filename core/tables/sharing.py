"""How a table with no group is shown in chats, and whom that lets sit down. It is stored with the table."""

from msgspec import Struct
from msgspec.structs import replace

MOST_INLINE_MESSAGES = 8


class InlineMessage(Struct, frozen=True, omit_defaults=True):
    """A message that somebody has posted through the bot, in a chat that the bot need not be in."""

    id: str
    """Telegram's `inline_message_id`."""
    language: str
    chat_instance: str | None = None
    """Telegram's name for its chat, once a press has told it."""
    group: int | None = None
    """That chat's id, if it is a group that the bot knows."""


class Sharing(Struct, frozen=True, omit_defaults=True):
    """A table's inline messages and invitations. They pass on to every table that follows it."""

    inline_messages: tuple[InlineMessage, ...] = ()
    """The messages that show the table. None is ever moved, so the bot knows each by its place."""
    key: str = ""
    """The secret by which a message shows that a player sent it as an invitation."""
    link_seats: bool | None = None
    """Whether the table's link seats whoever has it, which by default it does.

    It is True once a player has given out the link as an invitation. Otherwise it is False from the first
    inline message on, whose button shows the link to anybody.
    """

    def message(self, message_id: str | None) -> InlineMessage | None:
        """The inline message that has this id."""
        return next((each for each in self.inline_messages if each.id == message_id), None)

    def message_in(self, chat_instance: str | None) -> InlineMessage | None:
        """An inline message that is known to stand in this chat."""
        known = (each for each in self.inline_messages if each.chat_instance is not None)
        return next((each for each in known if each.chat_instance == chat_instance), None)

    def with_message(self, message: InlineMessage) -> "Sharing":
        """A copy that has the message, in place of any with its id."""
        messages = {each.id: each for each in (*self.inline_messages, message)}
        return replace(self, inline_messages=tuple(messages.values()), link_seats=bool(self.link_seats))

    def for_new_evening(self) -> "Sharing":
        """A copy whose link no longer seats, if messages show it. They may be played from for months."""
        return replace(self, link_seats=False) if self.inline_messages else self

    def without_messages(self) -> "Sharing":
        """A copy that has forgotten its inline messages, and whose link seats no more people for that."""
        return replace(self, inline_messages=())


UNSHARED = Sharing()
