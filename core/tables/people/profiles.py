"""What is stored about a person: their language, and whether and when the bot may write to them."""

from core.i18n import language_for
from core.storage.database import Database
from core.storage.queries import people
from core.storage.queries.people import Profile
from core.tables.people.identity import PersonId

__all__ = ["People", "Profile", "language_of"]


def language_of(profile: Profile) -> str:
    """The language to speak to a person: the one that they chose, or else their Telegram's."""
    return language_for(profile.chosen_language or profile.client_language)


class People:
    """People's preferences, which the bot and the Mini App share."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def profile(self, person: PersonId) -> Profile:
        return await self._database.read(people.profile, person)

    async def meet(
        self, person: PersonId, client_language: str | None, reachable: bool | None = None
    ) -> Profile:
        """Note what a sign-in or an update tells about a person. `None` tells nothing."""
        known = await self.profile(person)
        told = {"client_language": client_language and language_for(client_language), "reachable": reachable}
        if changed := {name: fact for name, fact in told.items() if fact not in (None, getattr(known, name))}:
            await self._database.write(people.amend, person, **changed)
            return await self.profile(person)
        return known

    async def choose_language(self, person: PersonId, language: str | None) -> None:
        """Store a person's choice of language. `None` follows their Telegram's again."""
        await self._database.write(people.amend, person, chosen_language=language and language_for(language))

    async def choose_notify_by(self, person: PersonId, notify_by: str) -> None:
        await self._database.write(people.amend, person, notify_by=notify_by)

    async def set_reachable(self, person: PersonId, reachable: bool) -> None:
        """Store whether the bot may write to the person in private."""
        await self._database.write(people.amend, person, reachable=reachable)
