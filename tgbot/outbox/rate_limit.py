"""When the next call may go, so that Telegram has no cause to refuse it and a group none to complain.

Tables and answers are counted apart, so that no flood of commands can use up what a table's message needs.
A call is counted from its end, the latest moment at which Telegram can have counted it.
"""

from collections import deque
from dataclasses import dataclass, field
from math import inf

from core.clock import Clock
from tgbot.outbox.calls import PendingCall, Urgency, is_group

SECOND, MINUTE = 1, 60
BETWEEN_MENTIONS = 20
# Whatever is less urgent stops short of a limit, which keeps room for a ping.
TABLE_CALLS_PER_MINUTE = {
    Urgency.PING: 11,
    Urgency.NEWS: 10,
    Urgency.TIDYING: 10,
    Urgency.EDIT: 8,
    Urgency.ROUTINE: 8,
}
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = {
    Urgency.PING: 28,
    Urgency.NEWS: 25,
    Urgency.PANEL: 25,
    Urgency.REPLY: 25,
    Urgency.TIDYING: 22,
    Urgency.EDIT: 22,
    Urgency.ROUTINE: 20,
}
ANSWERS_PER_SECOND = 15
MOST_PER_SECOND = max(ALL_PER_SECOND.values())
# A busy group's edits and answers slow down, rather than use up the minute and then stop.
BUSY_FROM_TABLE_CALLS = 5
BUSY_FROM_ANSWERS = 8
BETWEEN_BUSY_CALLS = 10
CROWDED_FROM = 8
BETWEEN_CROWDED_REPLIES = 20


class _Window:
    """The times of the calls that have ended within the last so many seconds."""

    def __init__(self, seconds: float) -> None:
        self._seconds = seconds
        self._times: deque[float] = deque()

    @property
    def last(self) -> float:
        return self._times[-1] if self._times else -inf

    def add(self, now: float) -> None:
        self.count(now)
        self._times.append(now)

    def count(self, now: float) -> int:
        while self._times and self._times[0] + self._seconds <= now:
            self._times.popleft()
        return len(self._times)

    def below_at(self, limit: int) -> float:
        """When it will hold fewer calls than the limit."""
        return self._times[-limit] + self._seconds if len(self._times) >= limit else -inf


@dataclass
class _ChatBudget:
    calls: _Window = field(default_factory=lambda: _Window(MINUTE))
    table_calls: _Window = field(default_factory=lambda: _Window(MINUTE))
    answers: _Window = field(default_factory=lambda: _Window(MINUTE))
    last_of: dict[Urgency, float] = field(default_factory=dict)
    resting_until: float = -inf

    def spend(self, urgency: Urgency, now: float) -> None:
        self.calls.add(now)
        (self.answers if urgency.is_answer else self.table_calls).add(now)
        self.last_of[urgency] = now
        self.resting_until = max(self.resting_until, now + SECOND)

    def group_allows_at(self, urgency: Urgency) -> float:
        limits = [self.calls.below_at(GROUP_PER_MINUTE if urgency is Urgency.PING else GROUP_PER_MINUTE - 1)]
        last = self.last_of.get(urgency, -inf)
        if urgency.is_answer:
            limits.append(
                min(self.answers.below_at(BUSY_FROM_ANSWERS), self.answers.last + BETWEEN_BUSY_CALLS)
            )
        else:
            limits.append(self.table_calls.below_at(TABLE_CALLS_PER_MINUTE[urgency]))
        match urgency:
            case Urgency.PING:
                limits.append(last + BETWEEN_MENTIONS)
            case Urgency.REPLY:
                limits.append(min(self.calls.below_at(CROWDED_FROM), last + BETWEEN_CROWDED_REPLIES))
            case Urgency.EDIT | Urgency.ROUTINE:
                limits.append(
                    min(self.table_calls.below_at(BUSY_FROM_TABLE_CALLS), last + BETWEEN_BUSY_CALLS)
                )
        return max(limits)


class Budgets:
    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._chats: dict[int, _ChatBudget] = {}
        self._calls = _Window(SECOND)
        self._answers = _Window(SECOND)
        self._calling: dict[int, Urgency] = {}

    def room_for(self, urgency: Urgency) -> int:
        """How many such calls the overall limit allows at this moment."""
        now = self._now()
        room = ALL_PER_SECOND[urgency] - self._calls.count(now) - len(self._calling)
        if urgency.is_answer:
            under_way = sum(each.is_answer for each in self._calling.values())
            room = min(room, ANSWERS_PER_SECOND - self._answers.count(now) - under_way)
        return max(0, room)

    def wait_for(self, errand: PendingCall) -> float:
        """The seconds until the errand's chat allows it. It can be put off further by then."""
        if errand.chat.id in self._calling:
            return SECOND
        chat = self._chats.get(errand.chat.id)
        if chat is None:
            return 0
        allowed_at = chat.group_allows_at(errand.urgency) if is_group(errand.chat.id) else -inf
        return max(0, max(chat.resting_until, allowed_at) - self._now())

    def begin(self, errand: PendingCall) -> None:
        self._calling[errand.chat.id] = errand.urgency

    def end(self, chat_id: int) -> None:
        urgency, now = self._calling.pop(chat_id), self._now()
        self._chats.setdefault(chat_id, _ChatBudget()).spend(urgency, now)
        self._calls.add(now)
        if urgency.is_answer:
            self._answers.add(now)

    def rest(self, chat_id: int, seconds: float) -> None:
        self._chats.setdefault(chat_id, _ChatBudget()).resting_until = self._now() + seconds

    def drop_idle(self) -> None:
        now = self._now()
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.resting_until > now or chat.calls.count(now)
        }
