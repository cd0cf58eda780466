"""Finding out whether somebody who has opened a group's table is in that group."""

from async_lru import alru_cache

from core.storage.database import Database
from core.storage.queries import groups
from core.tables.people.identity import PersonId, telegram_id
from core.tables.people.lookups import Lookups, Membership
from core.tasks import shielded

ANSWERS_KEPT = 4096
KEPT_FOR = 30


class Members:
    """Tells a group's members from strangers who were sent a link."""

    def __init__(self, database: Database, lookups: Lookups) -> None:
        self._database = database
        # Cached, so that reloading a page cannot be turned into calls to Telegram.
        self._membership = alru_cache(ANSWERS_KEPT, ttl=KEPT_FOR)(lookups.membership)

    async def includes(self, chat_id: int, person: PersonId, opened_from: str | None) -> bool:
        """Whether the person is known to be in the group. Raises `StorageUnavailable`.

        `opened_from` is the `chat_instance` that their page was opened with. It decides where Telegram does
        not answer, as in a group that hides its members.
        """
        user_id = telegram_id(person)
        if user_id is None:
            return False
        # The cache drops a question that nobody waits for, and the reloaded page would ask it again.
        membership = await shielded(self._membership(chat_id, user_id))
        if membership is not Membership.UNKNOWN:
            return membership is Membership.MEMBER
        details = await self._database.read(groups.details, chat_id)
        return opened_from is not None and opened_from == details.chat_instance
