"""The messages that tell players of their turn. They are built from the spectator's view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from core.engine.seats import Seat
from core.i18n import Texts
from core.tables.commands.base import JournalEntry
from core.tables.deadlines import HOUR, MINUTE, REMINDER_HOURS
from core.tables.notifications.briefing import last_done, what_is_faced
from core.tables.view import TableView
from tgbot.messages.builder import MessageBuilder, OutgoingMessage, shown


class Deadline(NamedTuple):
    """When a turn's time runs out."""

    at: float
    seconds_left: float

    @property
    def format(self) -> str:
        """How Telegram is to show it, by the reader's own clock: as a weekday and a time, or as a span."""
        return "wt" if self.seconds_left >= HOUR else "r"

    def in_words(self, texts: Texts) -> str:
        """Say how far off it is, for wherever Telegram shows the message's plain text."""
        # The few seconds that a notification waits should not turn 24 hours into 23.
        if (hours := int(self.seconds_left + MINUTE) // HOUR) >= 2:
            return texts("bot-in-hours", count=hours)
        if (minutes := int(self.seconds_left) // MINUTE) >= 2:
            return texts("bot-in-minutes", count=minutes)
        return texts("bot-in-seconds", count=max(1, int(self.seconds_left)))


class Turn(NamedTuple):
    """What a private notification tells beyond the table's view."""

    seat: Seat
    recent: Sequence[JournalEntry]
    deadline: Deadline | None
    group_title: str | None
    is_reminder: bool


def in_private(builder: MessageBuilder, view: TableView, turn: Turn) -> OutgoingMessage:
    """Build the message that tells a player where they are awaited, after what, for what and until when."""
    t, names = builder.texts, [shown(seat.name) for seat in view.seats]
    return builder.render(
        "turn_notification",
        [[builder.open_button(view.id)]],
        table=view,
        turn=turn,
        hours=REMINDER_HOURS if turn.is_reminder else None,
        last_done=last_done(view, turn.recent, names, t),
        faced=what_is_faced(view, turn.seat, names, t),
    )


def mention(
    builder: MessageBuilder, view: TableView, users: Mapping[Seat, int], is_reminder: bool
) -> OutgoingMessage:
    """Build the message that mentions these seats' users in the table's group. It is short, for its sake."""
    hours = REMINDER_HOURS if is_reminder else None
    return builder.render("mention", [[builder.open_button(view.id)]], table=view, users=users, hours=hours)
