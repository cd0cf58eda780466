"""What is known about a person apart from their tables."""

from collections.abc import Callable, Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, select, update

from core.storage import schema
from core.storage.queries import photos, regulars, results
from core.storage.queries.inserting import upsert

_people = schema.people.c


class Profile(NamedTuple):
    """What is stored about a person. `None` is unknown, or not chosen."""

    client_language: str | None = None
    chosen_language: str | None = None
    reachable: bool | None = None
    notify_by: str | None = None
    hides_photo: bool | None = None
    quiet_hours: str | None = None
    settings: str | None = None
    was_offered_languages: bool | None = None


_FACTS = [_people[name] for name in Profile._fields]
_PROFILE = select(*_FACTS).where(_people.id == bindparam("person"))
_PROFILES = select(_people.id, *_FACTS).where(_people.id.in_(bindparam("ids", expanding=True)))


def profile(connection: Connection, person: str) -> Profile:
    return Profile(*connection.execute(_PROFILE, {"person": person}).first() or ())


def profiles(connection: Connection, persons: Collection[str]) -> dict[str, Profile]:
    known = {
        person: Profile(*facts) for person, *facts in connection.execute(_PROFILES, {"ids": list(persons)})
    }
    return {person: known.get(person, Profile()) for person in persons}


def amend(connection: Connection, /, person: str, **values: str | bool | None) -> None:
    """Set some fields of a person's profile."""
    upsert(connection, schema.people, {"id": person}, values)


def rewrite_settings(connection: Connection, person: str, rewrite: Callable[[str | None], str]) -> None:
    """Replace a person's settings by what the function makes of them."""
    stored = connection.scalar(select(_people.settings).where(_people.id == person).with_for_update())
    amend(connection, person, settings=rewrite(stored))


def note_languages_offered(connection: Connection, person: str) -> bool:
    """Note that a person is offered the choice of language, and say whether it is for the first time."""
    unasked = update(schema.people).where(_people.id == person, _people.was_offered_languages.is_(None))
    return connection.execute(unasked.values(was_offered_languages=True)).rowcount > 0


def hide_photo(connection: Connection, person: str, is_hidden: bool) -> None:
    """Turn a person's photo off or on. Either way the cached one goes."""
    amend(connection, person, hides_photo=is_hidden)
    photos.erase(connection, person)


def clear_reachable(connection: Connection) -> None:
    """Make it unknown again whom the bot may write to."""
    connection.execute(update(schema.people).values(reachable=None))


def tables_naming(connection: Connection, person: str) -> list[str]:
    """The ids of the tables that name the person, themselves or in the evening that they hold."""
    seats = schema.seats.c
    return list(connection.scalars(select(seats.table_id).where(seats.person_id == person)))


def erase(connection: Connection, person: str, alias: str, name: str) -> None:
    """Delete a person's profile. Their results stay under the alias, since others' ratings rest on them."""
    connection.execute(delete(schema.people).where(_people.id == person))
    photos.erase(connection, person)
    regulars.erase(connection, person)
    results.anonymise(connection, person, alias, name)
