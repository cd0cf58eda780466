"""What Telegram shows of one table. It is stored as JSON, so a new field needs a default."""

from abc import abstractmethod
from dataclasses import dataclass

from msgspec import Struct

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
from tgbot.outbox.calls import PendingCall, Urgency
from tgbot.outbox.retries import Retry


class Board(Struct):
    """The table's one message, as it was last written or given up on."""

    chat_id: int
    message_id: int | None
    digest: str
    stage: Stage
    at: float
    below: int = 0
    """The latest request to bring it down that has been dealt with."""


class Ping(Struct):
    chat_id: int
    message_id: int
    at: float
    notices: list[TurnNotification]


class StaleMessage(Struct):
    """A message that has had its day."""

    chat_id: int
    message_id: int
    is_stuck: bool = False
    is_asked_for: bool = False
    """Somebody's command has made it so, and its removal counts as an answer."""


class SentMessages(Struct, omit_defaults=True):
    board: Board | None = None
    pings: list[Ping] = []
    litter: list[StaleMessage] = []
    told: dict[Seat, TurnNotification] = {}
    """Each seat's latest notice."""
    result_told: bool = False
    result_told_to: set[Seat] = set()
    """Where there is no group."""
    tidings_told: set[str] = set()
    retries: dict[str, Retry] = {}
    """The calls that have failed and are still owed, by their errands' keys."""
    silenced_until: float = 0
    """When to try the result again, in notes from before there were `retries`. It is only read."""


@dataclass(frozen=True)
class TableContext:
    """A table as it stands now, with all that is needed to bring Telegram in line with it."""

    table: Table
    postings: SentMessages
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

    def pen(self, person: PersonId | None = None) -> MessageBuilder:
        """For a person's private chat, or for the group."""
        language = language_of(self.profile(person)) if person else language_for(self.group_language)
        return MessageBuilder(texts_in(language), self.links, in_private=person is not None)


class TableErrand(PendingCall):
    """An errand that is worked out anew in every round. Its key links it to its earlier tries."""

    def __init__(self, case: TableContext, key: str, chat: Chat, urgency: Urgency, due: float) -> None:
        super().__init__(chat, urgency, due, case.postings.retries.get(key))
        self.case = case
        self.key = key
        self.postings = case.postings

    @abstractmethod
    def note(self, message_id: int | None) -> None:
        """Change the postings so that the errand does not come up again."""

    def finish(self, message_id: int | None) -> None:
        self.postings.retries.pop(self.key, None)
        self.note(message_id)

    def put_off(self, retry: Retry) -> None:
        self.postings.retries[self.key] = retry

    async def relocate(self, chat: Chat) -> None:
        await self.case.tables.act(self.case.table.id, SYSTEM, Relocate(chat))
