"""A log that is safe to show to a stranger: it holds no card, no token and no way in to a table."""

import logging
import re
from traceback import format_tb

_OWN_PACKAGES = ("core", "tgbot", "webapp")
# Whoever has a table's whole id can watch it. A third tells tables apart, and leaves 80 bits to guess.
_TABLE_ID = re.compile(r"\b([a-z2-7]{8})[a-z2-7]{16}\b")
_TOKEN = re.compile(r"(?<=[0-9]:)[\w-]{30,}")


def trace_of(error: BaseException) -> str:
    """The tracebacks of the error and of what led to it, without their messages, which can quote anything."""
    parts, waiting, seen = [], [error], set()
    while waiting:
        error = waiting.pop()
        if id(error) in seen:
            continue
        seen.add(id(error))
        parts.append("".join(format_tb(error.__traceback__)) + type(error).__qualname__)
        if cause := error.__cause__ or (None if error.__suppress_context__ else error.__context__):
            waiting.append(cause)
        if isinstance(error, BaseExceptionGroup):
            waiting += error.exceptions
    return "Traceback (most recent call last):\n" + "\nwhich led to:\n".join(reversed(parts))


class DiscreetFormatter(logging.Formatter):
    """Formats a log line without exceptions' messages, tokens or whole ids of tables."""

    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and record.exc_info[1]:
            record.exc_text = trace_of(record.exc_info[1])
        if record.name == "asyncio":
            # The event loop goes on to quote a callback's arguments, or a task's exception.
            record.msg, record.args = re.split(r"[(\n]", record.getMessage())[0], None
        text = _TOKEN.sub("***", _TABLE_ID.sub(r"\1", super().format(record)))
        # Only an event's first line begins at the margin, whatever the event quotes.
        return "\n  ".join(text.splitlines())


def start_logging() -> None:
    """Send the log to standard error, through the `DiscreetFormatter`."""
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
    for package in _OWN_PACKAGES:
        logging.getLogger(package).setLevel(logging.INFO)
