"""Faults on Telegram's side, which no state of a chat can bring about."""

from dataclasses import dataclass
from enum import Enum, auto

from tests.telegram.calls import Call
from tests.telegram.changes import Changes
from tests.telegram.errors import ApiError


class Fault(Enum):
    RESTART = auto()
    BAD_GATEWAY = auto()
    NOT_JSON = auto()
    FLOOD = auto()
    # Held until the outage ends, and then carried out if the bot is still waiting.
    HANG = auto()
    # The connection is cut, before or after the call takes effect.
    RESET_BEFORE = auto()
    RESET_AFTER = auto()


@dataclass(eq=False)
class Outage:
    changes: Changes
    fault: Fault | ApiError
    method: str | None
    chat_id: int | None
    times: int | None
    retry_after: int
    hits: int = 0
    is_over: bool = False

    def covers(self, call: Call) -> bool:
        return (
            not self.is_over
            and self.hits != self.times
            and self.method in (None, call.method)
            and (self.chat_id is None or call.is_for(self.chat_id))
        )

    def end(self) -> None:
        self.is_over = True
        self.changes.announce()

    def __enter__(self) -> "Outage":
        return self

    def __exit__(self, *exception) -> None:
        self.end()
