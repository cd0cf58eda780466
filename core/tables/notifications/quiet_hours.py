"""Choosing quiet hours, for the tables where a person sits and for those to come."""

from msgspec.structs import replace

from core.engine.errors import Refused
from core.tables.commands.base import Actor
from core.tables.commands.quiet_hours import NoteQuietHours
from core.tables.errors import passing_over_damage
from core.tables.people.identity import Person
from core.tables.people.profiles import Profile, quiet_hours_of
from core.tables.people.quiet_hours import QuietHours, zone_named
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.table import Pace


async def choose_quiet_hours(tables: Tables, person: Person, hours: QuietHours | None) -> Profile:
    """Set or clear a person's quiet hours, and return their profile.

    Raises `Refused` or `StorageUnavailable`. If this is cut short, doing it again finishes it.
    """
    if hours and zone_named(hours.zone) is None:
        raise Refused(Reason.UNKNOWN_ZONE)
    await tables.people.choose_quiet_hours(person.id, hours)
    for table in await tables.directory.tables_of(person.id):
        # A lobby is asked too, since it may be dealt at this moment with the hours that were stored before.
        if table.pace is Pace.SLOW:
            with passing_over_damage():
                await tables.act(table.id, Actor(person), NoteQuietHours(hours))
    return await tables.people.profile(person.id)


async def follow_zone(tables: Tables, person: Person, profile: Profile, zone: str) -> Profile:
    """Move any quiet hours to the zone of the device that the person has now, and return their profile."""
    hours = quiet_hours_of(profile)
    if hours is None or hours.zone == zone or zone_named(zone) is None:
        return profile
    return await choose_quiet_hours(tables, person, replace(hours, zone=zone))
