"""How many lobbies and running games one person and one group may have."""

from sqlalchemy import Connection

from core.engine.errors import Refused
from core.storage.queries import changes
from core.storage.queries import tables as rows
from core.storage.queries.changes import TableWrite
from core.tables.reasons import Reason
from core.tables.table import OPEN_STAGES

TABLES_A_PERSON = 50
TABLES_A_CHAT = 30


def save_within_limits(connection: Connection, *writes: TableWrite, actor: str) -> bool | Refused:
    """Save changes, unless they would give their actor or a group too many tables.

    It counts in the same transaction, so requests that come at once cannot all slip in. The refusal is
    returned for the writer to raise, since raising it here would undo its whole group's work.
    """
    for write in writes:
        chat_id, is_new = write.row.chat_id, write.row.version == 1
        if (
            is_new
            and chat_id is not None
            and rows.count_in_chat(connection, chat_id, OPEN_STAGES) >= TABLES_A_CHAT
        ):
            return Refused(Reason.CHAT_LIMIT, count=TABLES_A_CHAT)
        if actor in write.newcomers and rows.count_of_person(connection, actor) >= TABLES_A_PERSON:
            return Refused(Reason.PERSON_LIMIT, count=TABLES_A_PERSON)
    return changes.save(connection, *writes)
