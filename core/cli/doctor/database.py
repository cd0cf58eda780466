"""The database and its version."""

from core.cli.doctor.findings import Finding, failure, ok, warning
from core.cli.ownership import WrongBot, check_practice
from core.settings import CannotStart, Settings
from core.storage.inspection import Inspection, Schema, inspect_database, sqlite_file

_SCHEMAS = {
    Schema.ABSENT: "is empty, and will be set up at the first start",
    Schema.OLDER: "is from an older Stolik, and will be upgraded at the next start",
    Schema.CURRENT: "is at the current version",
}


def check_database(settings: Settings) -> tuple[Finding, Inspection | None]:
    """Check the database. Returns the finding, and what is in it if Stolik can use it."""
    try:
        file = sqlite_file(settings.database())
    except CannotStart:
        advice = "Write sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME, or unset it."
        return failure("Database: STOLIK_DATABASE_URL names none that Stolik can use.", advice), None
    try:
        found = inspect_database(settings.database())
    except CannotStart as error:
        advice = (
            "Stop Stolik, move that file away with its -wal and -shm, and put the latest backup in its place."
            if file
            else "Start PostgreSQL, and check the host, role, password and name in STOLIK_DATABASE_URL."
        )
        return failure(f"Database: {error}.", advice), None

    subject = f"Database: {found.name}"
    if found.write_advice:
        return failure(f"{subject} cannot be written to.", found.write_advice), None
    if found.schema is Schema.NEWER:
        advice = "Upgrade Stolik, or restore a backup that this version made."
        return failure(f"{subject} was written by a newer Stolik.", advice), None
    if found.schema is Schema.FOREIGN:
        advice = "Set STOLIK_DATABASE_URL to a database of Stolik's own."
        return warning(f"{subject} holds another program's tables.", advice), found
    if not settings.token:
        try:
            check_practice(found.ownership)
        except WrongBot as error:
            return failure(f"Database: {error.fact}.", error.advice), found
    return ok(f"{subject} {_SCHEMAS[found.schema]}."), found
