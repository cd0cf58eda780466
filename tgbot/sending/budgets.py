"""When the next call may go, so that Telegram has no cause to refuse it and a group none to complain.

A call is counted from its answer, the latest moment at which Telegram can have counted it.
"""

from collections import deque
from dataclasses import dataclass, field
from math import inf

from tgbot.sending.errands import Errand, Urgency, is_group

SECOND, MINUTE = 1, 60
BETWEEN_MENTIONS = 20
# Whatever is less urgent stops short of a limit, which keeps room for a ping.
GROUP_PER_MINUTE = {
    Urgency.PING: 11,
    Urgency.NEWS: 10,
    Urgency.REPLY: 8,
    Urgency.TIDYING: 10,
    Urgency.EDIT: 8,
    Urgency.ROUTINE: 8,
}
ALL_PER_SECOND = {
    Urgency.PING: 28,
    Urgency.NEWS: 25,
    Urgency.REPLY: 25,
    Urgency.TIDYING: 22,
    Urgency.EDIT: 22,
    Urgency.ROUTINE: 20,
}
MOST_PER_SECOND = max(ALL_PER_SECOND.values())
# A busy group's edits slow down, rather than use up the minute and then stop.
BUSY_FROM = 5
BETWEEN_BUSY_EDITS = 10


@dataclass
class _ChatBudget:
    answered: deque[float] = field(default_factory=lambda: deque(maxlen=max(GROUP_PER_MINUTE.values())))
    last_of: dict[Urgency, float] = field(default_factory=dict)
    resting_until: float = -inf


class Budgets:
    def __init__(self) -> None:
        self._chats: dict[int, _ChatBudget] = {}
        self._answered: deque[float] = deque(maxlen=MOST_PER_SECOND)
        self._calling: set[int] = set()

    def room_for(self, urgency: Urgency, now: float) -> int:
        """How many such calls the overall limit allows at this moment."""
        recent = sum(answered + SECOND > now for answered in self._answered)
        return max(0, ALL_PER_SECOND[urgency] - recent - len(self._calling))

    def free_at(self, errand: Errand, now: float) -> float:
        """The earliest that the errand's chat allows it. It can be put off further by then."""
        if errand.chat.id in self._calling:
            return now + SECOND
        chat = self._chats.get(errand.chat.id)
        if chat is None:
            return -inf
        free_at = max(chat.resting_until, _room_at(chat.answered, 1, SECOND))
        return max(free_at, _group_free_at(chat, errand.urgency)) if is_group(errand.chat.id) else free_at

    def begin(self, chat_id: int) -> None:
        self._calling.add(chat_id)

    def end(self, chat_id: int, urgency: Urgency, now: float) -> None:
        self._calling.remove(chat_id)
        chat = self._chats.setdefault(chat_id, _ChatBudget())
        chat.answered.append(now)
        chat.last_of[urgency] = now
        self._answered.append(now)

    def rest(self, chat_id: int, until: float) -> None:
        self._chats.setdefault(chat_id, _ChatBudget()).resting_until = until

    def drop_idle(self, now: float) -> None:
        self._chats = {
            chat_id: chat
            for chat_id, chat in self._chats.items()
            if max(chat.resting_until, _room_at(chat.answered, 1, MINUTE)) > now
        }


def _group_free_at(chat: _ChatBudget, urgency: Urgency) -> float:
    free_at = _room_at(chat.answered, GROUP_PER_MINUTE[urgency], MINUTE)
    last = chat.last_of.get(urgency, -inf)
    if urgency is Urgency.PING:
        return max(free_at, last + BETWEEN_MENTIONS)
    if urgency >= Urgency.EDIT:
        return max(free_at, min(last + BETWEEN_BUSY_EDITS, _room_at(chat.answered, BUSY_FROM, MINUTE)))
    return free_at


def _room_at(answered: deque[float], limit: int, window: float) -> float:
    """When fewer than `limit` of the calls will lie within the window."""
    return answered[-limit] + window if len(answered) >= limit else -inf
