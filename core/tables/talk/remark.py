"""One thing that is said at a table."""

from msgspec import Struct

from core.engine.seats import Seat
from core.tables.people.identity import PersonId
from core.tables.table import TableId


class Remark(Struct, frozen=True):
    """A face or a phrase, and who says it. Processes of different releases pass it to each other."""

    table: TableId
    speaker: PersonId
    name: str
    seat: Seat | None
    """`None` for a spectator."""
    saying: str
