"""What the Mini App has to ask Telegram about people."""

from enum import Enum, auto
from typing import NamedTuple, Protocol


class Membership(Enum):
    """What Telegram says of somebody and a group."""

    MEMBER = auto()
    OUTSIDER = auto()
    UNKNOWN = auto()


class Invitation(NamedTuple):
    """What a message that invites people to a table has to hold."""

    table_id: str
    game: str
    key: str
    language: str


class LookupFailed(Exception):
    """Telegram gave no usable answer, though it may later."""


class Lookups(Protocol):
    """Questions to Telegram. Each is answered or given up within seconds."""

    async def membership(self, chat_id: int, user_id: int) -> Membership:
        """Whether the user is in the group."""

    async def photo(self, user_id: int, most_bytes: int) -> bytes | None:
        """The file of a small profile photo, unless there is none that small. Raises `LookupFailed`."""

    async def prepare_invitation(self, user_id: int, invitation: Invitation) -> str | None:
        """The id under which Telegram keeps the invitation for this user to post, unless it will not."""
