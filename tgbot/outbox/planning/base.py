"""What planning starts from, and what it yields."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from hashlib import blake2b
from typing import ClassVar

from core.i18n import language_for, texts_in
from core.tables.history.archive import Archive
from core.tables.notifications.outbox import Call
from core.tables.people.identity import PersonId
from core.tables.people.profiles import Profile, language_of, quiet_hours_of
from core.tables.people.quiet_hours import held_back
from core.tables.table import Chat, Closing, Pace, Table
from tgbot.links import Links
from tgbot.messages.builder import MessageBuilder, OutgoingMessage
from tgbot.outbox.calls import Priority
from tgbot.outbox.requests import Request
from tgbot.outbox.retries import Retry
from tgbot.outbox.state import SentMessages


@dataclass(frozen=True)
class TableContext:
    """A table as it stands now, with all else that its calls are planned from."""

    table: Table
    sent: SentMessages
    group_language: str | None
    profiles: Mapping[PersonId, Profile]
    regulars: Sequence[Call]
    now: float
    links: Links
    run_id: str
    """Tells this run of the bot from earlier ones, whose sent messages may have come back from a backup."""
    group_title: str | None = None

    @property
    def group(self) -> Chat | None:
        """The table's group, unless it has none or the bot has been removed from it."""
        return None if self.table.closing is Closing.CHAT_GONE else self.table.chat

    def profile(self, person: PersonId) -> Profile:
        return self.profiles.get(person, Profile())

    def held_back(self, person: PersonId, due: float) -> float:
        """Return when a person may be sent a message that is due then, which at a slow table can be later."""
        hours = quiet_hours_of(self.profile(person)) if self.table.pace is Pace.SLOW else None
        return held_back(due, self.now, hours)

    def is_quiet_for(self, person: PersonId) -> bool:
        """Whether the person's quiet hours are running, and count at this table."""
        return self.held_back(person, self.now) > self.now

    def builder(self, person: PersonId | None = None) -> MessageBuilder:
        """Return the builder of messages for a person's private chat, or else for the group."""
        language = language_of(self.profile(person)) if person else language_for(self.group_language)
        return MessageBuilder(texts_in(language), self.links, in_private=person is not None)

    def digest(self, render: Callable[[], OutgoingMessage], *facts: object) -> str:
        """Hash a message with whatever else bears on it. The hash is empty if it cannot be rendered."""
        try:
            shown = render().as_text()
        except Exception:
            return ""  # Making the request meets the same error, which is then logged and retried.
        return blake2b(f"{self.run_id} {facts} {shown}".encode(), digest_size=12).hexdigest()


@dataclass(frozen=True)
class PlannedCall(ABC):
    """A call that a table needs. Its `after_` methods give the sent messages as each outcome leaves them."""

    waits_out_mute: ClassVar[bool] = False

    context: TableContext = field(compare=False, repr=False)
    chat: Chat
    priority: Priority
    due: float

    @property
    @abstractmethod
    def key(self) -> str:
        """The call's name among its table's calls. It is stored, and links the call to its earlier tries."""

    @property
    def retry(self) -> Retry:
        """The call's failures so far."""
        return self.context.sent.retries.get(self.key, Retry())

    def is_needed(self) -> bool:
        """Whether the call would change anything."""
        return True

    @abstractmethod
    async def request(self, archive: Archive) -> Request:
        """Build the request."""

    @abstractmethod
    def after_finish(self, sent: SentMessages, message_id: int | None, now: float) -> SentMessages:
        """Return sent messages by which the call, done or given up, is not planned again."""

    def after_fall_back(self, sent: SentMessages, now: float) -> SentMessages:
        """Return sent messages by which the next best call is planned. By default there is none."""
        return self.after_finish(sent, None, now)
