"""A log that holds no card. An exception's message can quote any value, so it is left out."""

import logging
from traceback import format_tb


def trace_of(error: BaseException) -> str:
    """The tracebacks of the error and of what led to it, without their messages."""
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
    def format(self, record: logging.LogRecord) -> str:
        if record.exc_info and record.exc_info[1]:
            record.exc_text = trace_of(record.exc_info[1])
        return super().format(record)


def start_logging() -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler])
