"""The settings and the database."""

import time
from collections.abc import Iterator
from contextlib import suppress
from difflib import get_close_matches

from core.commands.doctor.findings import Finding, failure, ok, warning
from core.settings import CannotStart, Settings, names_given, names_known
from core.storage.inspection import Schema, inspect_database
from core.tables.upkeep import DEAD_AFTER

_SCHEMAS = {
    Schema.ABSENT: "is empty, and will be set up at the first start",
    Schema.OLDER: "is from an older Stolik, and will be upgraded at the next start",
    Schema.CURRENT: "is at the current version",
}


def check_names() -> Iterator[Finding]:
    known = names_known()
    # An unreadable `.env` is reported when the settings are loaded.
    with suppress(OSError, UnicodeError):
        for name in sorted(names_given() - known):
            likely = get_close_matches(name, known, n=1, cutoff=0.8)
            advice = f"Did you mean {likely[0]}?" if likely else "Remove it."
            yield warning(f"Settings: {name} is not a setting, and is ignored.", advice)


def describe_mode(settings: Settings) -> Finding:
    if settings.token:
        return ok(f"Settings: a bot that gets its updates by {'webhook' if settings.webhook else 'polling'}.")
    return warning(
        "Settings: there is no token, so this is practice mode, and Telegram is not checked.",
        "For a bot, send /newbot to @BotFather, and set STOLIK_BOT_TOKEN and STOLIK_PUBLIC_URL.",
    )


def check_database(settings: Settings) -> tuple[Finding, frozenset[str] | None]:
    """Also gives the processes that are using it, if that can be told."""
    try:
        found = inspect_database(settings.database(), alive_since=time.time() - DEAD_AFTER)
    except CannotStart as error:
        advice = (
            "Check STOLIK_DATABASE_URL, that a PostgreSQL server is up, and that this is the user who runs "
            "Stolik. A damaged file is replaced by its latest backup."
        )
        return failure(f"Database: {error}.", advice), None

    subject = f"Database: {found.name}"
    if found.schema is Schema.NEWER:
        advice = "Upgrade Stolik, or restore a backup that this version made."
        return failure(f"{subject} was written by a newer Stolik.", advice), None
    if found.schema is Schema.FOREIGN:
        advice = "Set STOLIK_DATABASE_URL to a database of Stolik's own."
        return warning(f"{subject} holds another program's tables.", advice), found.processes
    if found.hindrance:
        return failure(f"{subject} cannot be written to.", found.hindrance), found.processes
    return ok(f"{subject} {_SCHEMAS[found.schema]}."), found.processes
