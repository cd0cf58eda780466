"""The log of what the bot asked for."""

from bisect import bisect_left
from dataclasses import dataclass

WRITES = {"sendMessage", "editMessageText", "editMessageReplyMarkup", "deleteMessage"}


@dataclass(eq=False)
class Call:
    """`fields` are the strings of the form. `status` is None until, and unless, the call is answered."""

    method: str
    fields: dict[str, str]
    at: float
    status: int | None = None
    error: str | None = None

    def is_for(self, chat_id: int) -> bool:
        return self.fields.get("chat_id") == str(chat_id)

    def __str__(self) -> str:
        return f"{self.method} {self.fields} -> {self.status} {self.error or ''}".rstrip()


def busiest(calls: list[Call], seconds: float) -> int:
    """The most of these calls that fall within any stretch of that length."""
    times = sorted(call.at for call in calls)
    return max((bisect_left(times, start + seconds) - index for index, start in enumerate(times)), default=0)
