"""What is stored about a person: their language, their settings, and whether and when the bot may write."""

from msgspec import DecodeError, json

from core.i18n import closest_language, language_for, read_code
from core.storage.database import Database
from core.storage.queries import people
from core.storage.queries.people import Profile
from core.tables.people.identity import PersonId
from core.tables.people.quiet_hours import QuietHours
from core.tables.people.settings import Settings, read_settings, with_changes

__all__ = ["People", "Profile", "is_owed_languages", "language_of", "quiet_hours_of"]


def language_of(profile: Profile) -> str:
    """The language to speak to a person: the one that they chose, or else their Telegram's."""
    return language_for(profile.chosen_language or profile.client_language)


def is_owed_languages(profile: Profile) -> bool:
    """Whether Stolik lacks a person's language, and has yet to offer them the ones that it has."""
    if profile.chosen_language or profile.was_offered_languages:
        return False
    return profile.client_language is not None and closest_language(profile.client_language) is None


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
        return await self._note(person, await self.profile(person), client_language, reachable)

    async def follow_language(self, person: PersonId, client_language: str | None) -> Profile:
        """Keep the language of a person's private notifications up to date, but store nobody new."""
        known = await self.profile(person)
        is_stored = known.client_language or known.reachable
        return await self._note(person, known, client_language, None) if is_stored else known

    async def choose_language(self, person: PersonId, language: str | None) -> None:
        """Store a person's choice of language. `None` follows their Telegram's again."""
        chosen = language and language_for(language)
        await self._database.write(people.amend, person, chosen_language=chosen, was_offered_languages=True)

    async def take_language_offer(self, person: PersonId) -> bool:
        """Whether to offer the person a choice of language now. It is true once, wherever it is asked."""
        is_owed = is_owed_languages(await self.profile(person))
        return is_owed and await self._database.write(people.note_languages_offered, person)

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

    async def _note(
        self, person: PersonId, known: Profile, client_language: str | None, reachable: bool | None
    ) -> Profile:
        # A language that Stolik lacks is stored as it is, and so is spoken as soon as it has a folder.
        language = closest_language(client_language) or read_code(client_language)
        told = {"client_language": language, "reachable": reachable}
        if changed := {name: fact for name, fact in told.items() if fact not in (None, getattr(known, name))}:
            await self._database.write(people.amend, person, **changed)
            return await self.profile(person)
        return known
