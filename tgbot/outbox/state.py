"""What has been sent to Telegram for one evening.

It is stored as JSON, so a new field needs a default and a field's stored name never changes.
"""

from msgspec import Struct, field

from core.engine.seats import Seat
from core.tables.notifications.turns import TurnNotification
from core.tables.table import Stage, TableId
from tgbot.outbox.retries import Retry


class TableMessage(Struct, frozen=True):
    """The table's message in its group, as it was last written or given up on."""

    chat_id: int
    message_id: int | None
    """Telegram's id of the message, or `None` if it is gone or could not be posted."""
    digest: str
    """A hash of what the message shows, by which an edit that would change nothing is skipped."""
    stage: Stage
    at: float
    below: int = 0
    """The id of the latest command to bring the message down that has been dealt with."""
    posted_at: float = 0


class InlineEdit(Struct, frozen=True, omit_defaults=True):
    """The last edit of an inline message."""

    digest: str
    stage: Stage
    at: float
    is_gone: bool = False
    """Whether Telegram has said that the message cannot be edited, as when it is deleted."""


class ResultMessage(Struct, frozen=True):
    """The group's message with a result and its buttons. It becomes the next table's message."""

    chat_id: int
    message_id: int
    posted_at: float


class SentNotification(Struct, frozen=True):
    """A message that tells one or more players of their turn, and has not been deleted."""

    chat_id: int
    message_id: int
    at: float
    turns: tuple[TurnNotification, ...] = field(name="notices")


class StaleMessage(Struct, frozen=True):
    """A message that is to be deleted."""

    chat_id: int
    message_id: int
    buttons_only: bool = field(name="is_stuck", default=False)
    """Whether only its buttons are to go, as when Telegram has refused to delete it."""
    is_asked_for: bool = False
    """Whether a command made it stale, so that its deletion counts as a reply."""


class SentMessages(Struct, frozen=True, omit_defaults=True):
    """What the bot has sent for an evening: its messages that stand, and whom it told what at one table."""

    table_id: TableId | None = None
    """That table, unless it is the evening's first."""
    table_message: TableMessage | None = field(name="board", default=None)
    result_message: ResultMessage | None = None
    inline_edits: dict[int, InlineEdit] = {}
    """By each message's place among the table's."""
    notifications: tuple[SentNotification, ...] = field(name="pings", default=())
    stale: tuple[StaleMessage, ...] = field(name="litter", default=())
    told: dict[Seat, TurnNotification] = {}
    """The latest turn notification that each seat was given."""
    result_told: bool = False
    result_told_to: frozenset[Seat] = frozenset()
    """The seats that have had the result in private, at a table with no group."""
    alerts_told: frozenset[str] = field(name="tidings_told", default=frozenset())
    """The keys of the alerts that have been sent."""
    retries: dict[str, Retry] = {}
    """The failures of the calls that are still to be made, by `PlannedCall.key`."""
    group_calls: tuple[float, ...] = ()
    """When the latest minute's calls to its chats were made, for the next sender's rate limit."""
    silenced_until: float = 0
    """When to try the result again. The first release stored it, and it is now only read."""
