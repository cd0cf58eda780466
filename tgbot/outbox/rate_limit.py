"""When the next call may go, so that Telegram has no cause to refuse it and a group none to complain.

Tables' calls and replies are counted apart, so that no flood of commands can use up what a table's message
needs. A call is counted from its end, the latest moment at which Telegram can have counted it.
"""

from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field
from math import inf

from core.clock import Clock
from tgbot.outbox.calls import PendingCall, Priority
from tgbot.outbox.requests import is_group

SECOND, MINUTE = 1, 60
BETWEEN_MENTIONS = 20
# A lower priority stops short of a limit, which keeps room for a turn notification.
TABLE_CALLS_PER_MINUTE = {
    Priority.TURN: 11,
    Priority.ANNOUNCEMENT: 10,
    Priority.DELETION: 10,
    Priority.LOBBY_EDIT: 8,
    Priority.GAME_EDIT: 8,
}
GROUP_PER_MINUTE = 20
ALL_PER_SECOND = {
    Priority.TURN: 28,
    Priority.ANNOUNCEMENT: 25,
    Priority.REPLY_IN_PLACE: 25,
    Priority.REPLY: 25,
    Priority.DELETION: 22,
    Priority.LOBBY_EDIT: 22,
    Priority.GAME_EDIT: 20,
}
REPLIES_PER_SECOND = 15
MOST_PER_SECOND = max(ALL_PER_SECOND.values())
# A busy group's edits and replies slow down, rather than use up the minute and then stop.
BUSY_FROM_TABLE_CALLS = 5
BUSY_FROM_REPLIES = 8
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

    def include(self, times: Iterable[float]) -> None:
        """Count earlier calls too."""
        self._times = deque(sorted([*self._times, *times]))

    def count(self, now: float) -> int:
        while self._times and self._times[0] + self._seconds <= now:
            self._times.popleft()
        return len(self._times)

    def below_at(self, limit: int) -> float:
        """Return when the window will hold fewer calls than the limit."""
        return self._times[-limit] + self._seconds if len(self._times) >= limit else -inf


@dataclass
class _ChatUsage:
    """One chat's calls of the last minute."""

    calls: _Window = field(default_factory=lambda: _Window(MINUTE))
    table_calls: _Window = field(default_factory=lambda: _Window(MINUTE))
    replies: _Window = field(default_factory=lambda: _Window(MINUTE))
    last_of: dict[Priority, float] = field(default_factory=dict)
    paused_until: float = -inf
    recalled: set[str] = field(default_factory=set)
    """The evenings whose calls from before this sender began are counted."""

    def spend(self, priority: Priority, now: float) -> None:
        self.calls.add(now)
        (self.replies if priority.is_reply else self.table_calls).add(now)
        self.last_of[priority] = now
        self.paused_until = max(self.paused_until, now + SECOND)

    def group_allows_at(self, priority: Priority) -> float:
        """Return when a group's limits next allow a call of this priority."""
        limits = [
            self.calls.below_at(GROUP_PER_MINUTE if priority is Priority.TURN else GROUP_PER_MINUTE - 1)
        ]
        last = self.last_of.get(priority, -inf)
        if priority.is_reply:
            limits.append(
                min(self.replies.below_at(BUSY_FROM_REPLIES), self.replies.last + BETWEEN_BUSY_CALLS)
            )
        else:
            limits.append(self.table_calls.below_at(TABLE_CALLS_PER_MINUTE[priority]))
        match priority:
            case Priority.TURN:
                limits.append(last + BETWEEN_MENTIONS)
            case Priority.REPLY:
                limits.append(min(self.calls.below_at(CROWDED_FROM), last + BETWEEN_CROWDED_REPLIES))
            case Priority.LOBBY_EDIT | Priority.GAME_EDIT:
                limits.append(
                    min(self.table_calls.below_at(BUSY_FROM_TABLE_CALLS), last + BETWEEN_BUSY_CALLS)
                )
        return max(limits)


class RateLimiter:
    """Counts the calls to each chat and to all, and says when another may go. A chat has one at a time."""

    def __init__(self, clock: Clock) -> None:
        self._now = clock.monotonic
        self._chats: dict[int, _ChatUsage] = {}
        self._calls = _Window(SECOND)
        self._replies = _Window(SECOND)
        self._calling: dict[int, Priority] = {}

    def room_for(self, priority: Priority) -> int:
        """Return how many calls of this priority the overall limit allows at this moment."""
        now = self._now()
        room = ALL_PER_SECOND[priority] - self._calls.count(now) - len(self._calling)
        if priority.is_reply:
            under_way = sum(each.is_reply for each in self._calling.values())
            room = min(room, REPLIES_PER_SECOND - self._replies.count(now) - under_way)
        return max(0, room)

    def wait_for(self, call: PendingCall) -> float:
        """Return the seconds until the call's chat allows it. It may be put off further by then."""
        if call.chat.id in self._calling:
            return SECOND
        chat = self._chats.get(call.chat.id)
        if chat is None:
            return 0
        allowed_at = chat.group_allows_at(call.priority) if is_group(call.chat.id) else -inf
        return max(0, max(chat.paused_until, allowed_at) - self._now())

    def begin(self, call: PendingCall) -> None:
        """Note that a call is under way."""
        self._calling[call.chat.id] = call.priority

    def end(self, chat_id: int) -> None:
        """Count the chat's call, which has ended."""
        priority, now = self._calling.pop(chat_id), self._now()
        self._chats.setdefault(chat_id, _ChatUsage()).spend(priority, now)
        self._calls.add(now)
        if priority.is_reply:
            self._replies.add(now)

    def recall(self, chat_id: int, evening_id: str, ages: Iterable[float]) -> None:
        """Count, once, the calls that an earlier sender made for an evening so many seconds ago."""
        chat = self._chats.setdefault(chat_id, _ChatUsage())
        if evening_id not in chat.recalled:
            chat.recalled.add(evening_id)
            times = [self._now() - age for age in ages]
            chat.calls.include(times)
            chat.table_calls.include(times)

    def pause(self, chat_id: int, seconds: float) -> None:
        """Allow no call to the chat for so many seconds."""
        self._chats.setdefault(chat_id, _ChatUsage()).paused_until = self._now() + seconds

    def drop_idle(self) -> None:
        """Forget the chats that no limit applies to any more."""
        now = self._now()
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if chat.paused_until > now or chat.calls.count(now)
        }
