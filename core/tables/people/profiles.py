"""What is stored about a person: their language, their settings, and whether and when the bot may write."""

from msgspec import DecodeError, json

from core.i18n import language_for
from core.storage.database import Database
from core.storage.queries import people
from core.storage.queries.people import Profile
from core.tables.people.identity import PersonId
from core.tables.people.quiet_hours import QuietHours
from core.tables.people.settings import Settings, read_settings, with_changes

__all__ = ["People", "Profile", "language_of", "quiet_hours_of"]


def language_of(profile: Profile) -> str:
    """The language to speak to a person: the one that they chose, or else their Telegram's."""
    return language_for(profile.chosen_language or profile.client_language)


def quiet_hours_of(profile: Profile) -> QuietHours | None:
    """The person's quiet hours, if they have any that can be read."""
    try:
        return json.decode(profile.quiet_hours, type=QuietHours) if profile.quiet_hours else None
    except DecodeError:
        return None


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

    async def choose_quiet_hours(self, person: PersonId, hours: QuietHours | None) -> None:
        """Store a person's quiet hours, for the tables that are dealt from now on."""
        stored = json.encode(hours).decode() if hours else None
        await self._database.write(people.amend, person, quiet_hours=stored)

    async def change_settings(self, person: PersonId, changes: Settings) -> None:
        """Change some of a person's settings, and leave the others as any of their devices set them."""

        def rewrite(stored: str | None) -> str:
            return json.encode(with_changes(read_settings(stored), changes)).decode()

        await self._database.write(people.rewrite_settings, person, rewrite)

    async def set_reachable(self, person: PersonId, reachable: bool) -> None:
        """Store whether the bot may write to the person in private."""
        await self._database.write(people.amend, person, reachable=reachable)
