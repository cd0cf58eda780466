"""What Telegram shows of one table. It is stored as JSON, so a new field needs a default."""

from abc import abstractmethod
from dataclasses import dataclass

from msgspec import Struct, field

from core.engine.seats import Seat
from core.i18n import language_for, texts_in
from core.storage.queries.people import Profile
from core.tables.commands.base import SYSTEM
from core.tables.commands.chat import Relocate
from core.tables.notifications.turns import TurnNotification
from core.tables.people.identity import PersonId
from core.tables.people.profiles import language_of
from core.tables.service import Tables
from core.tables.table import Chat, Closing, Stage, Table
from tgbot.links import Links
from tgbot.messages.builder import MessageBuilder
from tgbot.outbox.calls import PendingCall, Priority
from tgbot.outbox.retries import Retry


class TableMessage(Struct):
    """The table's one message, as it was last written or given up on."""

    chat_id: int
    message_id: int | None
    digest: str
    stage: Stage
    at: float
    below: int = 0
    """The latest request to bring it down that has been dealt with."""


class SentNotification(Struct):
    chat_id: int
    message_id: int
    at: float
    turns: list[TurnNotification] = field(name="notices")


class StaleMessage(Struct):
    """A message that has had its day."""

    chat_id: int
    message_id: int
    is_stuck: bool = False
    is_asked_for: bool = False
    """Somebody's command has made it so, and its removal counts as an answer."""


class SentMessages(Struct, omit_defaults=True):
    table_message: TableMessage | None = field(name="board", default=None)
    notifications: list[SentNotification] = field(name="pings", default_factory=list)
    stale: list[StaleMessage] = field(name="litter", default_factory=list)
    told: dict[Seat, TurnNotification] = {}
    """Each seat's latest notification."""
    result_told: bool = False
    result_told_to: set[Seat] = set()
    """Where there is no group."""
    alerts_told: set[str] = field(name="tidings_told", default_factory=set)
    retries: dict[str, Retry] = {}
    """The calls that have failed and are still owed, by their pending_calls' keys."""
    silenced_until: float = 0
    """When to try the result again, in notes from before there were `retries`. It is only read."""


@dataclass(frozen=True)
class TableContext:
    """A table as it stands now, with all that is needed to bring Telegram in line with it."""

    table: Table
    sent: SentMessages
    group_language: str | None
    profiles: dict[PersonId, Profile]
    now: float
    tables: Tables
    links: Links
    run: str
    """Tells this run of the bot from earlier ones, whose notes may have come back from a backup."""

    @property
    def group(self) -> Chat | None:
        return None if self.table.closing is Closing.CHAT_GONE else self.table.chat

    def profile(self, person: PersonId) -> Profile:
        return self.profiles.get(person, Profile())

    def builder(self, person: PersonId | None = None) -> MessageBuilder:
        """For a person's private chat, or for the group."""
        language = language_of(self.profile(person)) if person else language_for(self.group_language)
        return MessageBuilder(texts_in(language), self.links, in_private=person is not None)


class TableCall(PendingCall):
    """An pending that is worked out anew in every round. Its key links it to its earlier tries."""

    def __init__(self, context: TableContext, key: str, chat: Chat, priority: Priority, due: float) -> None:
        super().__init__(chat, priority, due, context.sent.retries.get(key))
        self.context = context
        self.key = key
        self.sent = context.sent

    @abstractmethod
    def note(self, message_id: int | None) -> None:
        """Change the sent so that the pending does not come up again."""

    def finish(self, message_id: int | None) -> None:
        self.sent.retries.pop(self.key, None)
        self.note(message_id)

    def put_off(self, retry: Retry) -> None:
        self.sent.retries[self.key] = retry

    async def relocate(self, chat: Chat) -> None:
        await self.context.tables.act(self.context.table.id, SYSTEM, Relocate(chat))
