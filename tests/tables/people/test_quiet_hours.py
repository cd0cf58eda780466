"""Quiet hours put a slow turn's end off, by the player's own clock, and never for ever."""

import subprocess
import sys
from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from core.games import GAMES
from core.tables import deadlines
from core.tables.commands.attendance import PauseGame, ResumeGame
from core.tables.commands.timekeeping import postpone
from core.tables.deadlines import DAY, HOUR
from core.tables.evenings.commands import DealMeIn
from core.tables.notifications.quiet_hours import choose_quiet_hours
from core.tables.people.forget import forget
from core.tables.people.quiet_hours import MOST_HOURS, QuietHours, zone_named
from core.tables.reasons import Reason
from core.tables.table import Pace
from tests.tables.sitting import at_position, dealt, person, refusal_of

WARSAW = ZoneInfo("Europe/Warsaw")
NIGHT = QuietHours(23, 9, "Europe/Warsaw")
TURN = "game oszust; hand A 2c 3c 4c; hand B 5s 6s 7s; pile 5h; turn A"


def at(text):
    return datetime.fromisoformat(f"2027-{text}").replace(tzinfo=WARSAW).timestamp()


def deadline(sitting):
    ends = deadlines.clock_ends(sitting.table, sitting.table.players[0])
    return f"{datetime.fromtimestamp(ends, WARSAW):%m-%d %H:%M}"


async def turn_from(moment, tables, clock, hours=NIGHT, pace=Pace.SLOW):
    clock.advance(at(moment) - clock.now())
    await choose_quiet_hours(tables, person("A"), hours)
    return await at_position(tables, TURN, "AB", pace=pace)


async def choose(sitting, hours):
    await choose_quiet_hours(sitting.tables, person("A"), hours)
    await sitting.look()


@pytest.mark.parametrize(
    ("begins", "ends"),
    [
        ("02-01 15:00", "02-02 15:00"),
        ("02-01 22:58", "02-02 22:58"),
        ("02-01 22:59:55", "02-03 10:00"),
        ("02-01 23:30", "02-03 10:00"),
        ("02-02 07:59", "02-03 10:00"),
        ("02-02 09:00", "02-03 10:00"),
        # The clocks go forward on 28 March, and back on 31 October.
        ("03-27 23:30", "03-29 10:00"),
        ("03-27 22:30", "03-29 10:00"),
        ("03-27 15:00", "03-28 16:00"),
        ("10-30 23:30", "11-01 10:00"),
        ("10-30 10:30", "10-31 10:00"),
    ],
)
async def test_a_turn_has_a_day_from_its_notification_and_two_hours_from_its_reminder(
    tables, clock, begins, ends
):
    sitting = await turn_from(begins, tables, clock)
    assert deadline(sitting) == ends

    await sitting.wait(at(ends) - clock.now() - 1)
    assert sitting.table.players[0].timeouts == 0
    await sitting.wait(1)
    assert sitting.table.players[0].timeouts == 1


@pytest.mark.parametrize(("night", "hours"), [("02-01", 9), ("03-27", 8), ("10-30", 10)])
def test_a_night_ends_by_the_clock_on_the_wall(night, hours):
    begins = at(f"{night} 23:00")

    assert NIGHT.first_gap(begins - 1) == begins - 1
    assert NIGHT.first_gap(begins) == begins + hours * HOUR


@pytest.mark.parametrize(
    "zone", ["Europe/Warsaw", "Australia/Lord_Howe", "America/Santiago", "Asia/Kathmandu"]
)
def test_no_gap_holds_a_quiet_minute(zone):
    random = Random(zone)
    for _ in range(2000):
        hours = QuietHours(random.randrange(24), random.randint(1, MOST_HOURS), zone)
        moment = at("01-01 00:00") + random.uniform(0, 365 * DAY)
        gap = hours.first_gap(moment, 2 * HOUR)

        assert moment <= gap <= moment + (hours.hours + 3) * HOUR
        for minutes in (0, 60, 119):
            local = datetime.fromtimestamp(gap + 60 * minutes, ZoneInfo(zone))
            # An hour that comes twice ends quiet hours the first time.
            assert local.fold or (local.hour - hours.start) % 24 >= hours.hours


async def test_other_paces_take_no_notice(tables, clock):
    sitting = await turn_from("02-01 23:30", tables, clock, pace=Pace.NORMAL)
    await choose(sitting, NIGHT)

    assert deadline(sitting) == "02-01 23:31"
    assert sitting.table.players[0].quiet_hours is None


async def test_a_change_in_mid_turn_can_put_its_end_off_and_never_brings_it_nearer(tables, clock):
    sitting = await turn_from("02-01 23:30", tables, clock, hours=None)
    assert deadline(sitting) == "02-02 23:30"
    await choose(sitting, NIGHT)
    assert deadline(sitting) == "02-03 10:00"

    await sitting.wait(30 * HOUR)
    await choose(sitting, None)
    await sitting.wait(1)
    assert deadline(sitting) == "02-03 10:00"

    await sitting.play("A play 2c; B play 5s")
    assert deadline(sitting) == "02-04 05:30"


async def test_chasing_the_deadline_with_quiet_hours_stalls_a_table_for_two_days_at_most(tables, clock):
    sitting = await turn_from("02-01 12:00", tables, clock)

    for _ in range(5):
        await choose(sitting, QuietHours(int(deadline(sitting)[6:8]), MOST_HOURS, "Europe/Warsaw"))

    assert deadline(sitting) == "02-03 12:00"
    await sitting.wait(2 * DAY)
    assert sitting.table.players[0].timeouts == 1


async def test_a_pause_or_an_outage_gives_its_time_back_to_a_turn_that_began_at_night(tables, clock):
    sitting = await turn_from("02-01 23:30", tables, clock)
    await sitting.wait(12 * HOUR)

    await sitting.do("A", PauseGame())
    await sitting.wait(3 * HOUR)
    await sitting.do("A", ResumeGame())
    assert deadline(sitting) == "02-03 13:00"

    sitting.table = postpone(sitting.table, 4 * HOUR)
    assert deadline(sitting) == "02-03 17:00"
    sitting.table = postpone(sitting.table, 7 * HOUR)
    assert deadline(sitting) == "02-04 10:00"


async def test_every_way_of_dealing_brings_the_hours_to_the_table(tables):
    await choose_quiet_hours(tables, person("A"), NIGHT)

    started = await dealt(tables, GAMES["oszust"], "AB", pace=Pace.SLOW)
    assert [player.quiet_hours for player in started.table.players] == [NIGHT, None]
    await (await started.end_with("A B")).choose("B")
    all_ready = await started.ask("A", DealMeIn())
    alone = await dealt(tables, GAMES["oszust"], "A", computers=1, pace=Pace.SLOW)
    at_once = await (await alone.end_with(" ".join(alone.table.names))).choose("A")

    for table in (all_ready.table, at_once.table):
        assert table.players[table.seat_of(person("A").id)].quiet_hours == NIGHT


async def test_forgetting_a_person_leaves_their_zone_nowhere(tables, database, clock):
    sitting = await turn_from("02-01 23:30", tables, clock)

    await forget(person("A"), tables, database)

    assert "Warsaw" not in repr((await sitting.look(), await tables.people.profile(person("A").id)))


@pytest.mark.parametrize(
    "zone", ["", "Europe", "Mars/Olympus", "../UTC", "/UTC", "tzdata.zi", "leapseconds", "UTC\0"]
)
async def test_a_zone_that_is_none_is_refused_and_changes_nothing(tables, clock, zone):
    sitting = await turn_from("02-01 23:30", tables, clock)
    before = await tables.people.profile(person("A").id)

    assert await refusal_of(choose(sitting, QuietHours(1, 2, zone))) is Reason.UNKNOWN_ZONE
    assert await tables.people.profile(person("A").id) == before


def test_hours_in_a_zone_that_this_host_lacks_hold_nothing_back():
    assert zone_named("Mars/Olympus") is None
    assert QuietHours(0, MOST_HOURS, "Mars/Olympus").first_gap(at("02-01 03:00")) == at("02-01 03:00")


def test_a_host_with_no_zone_files_knows_the_zones_under_their_old_names_too():
    script = (
        "from core.tables.people.quiet_hours import zone_named as z; print(z('Europe/Kiev'), z('Europe'))"
    )

    ran = subprocess.run(
        [sys.executable, "-c", script], env={"PYTHONTZPATH": ""}, capture_output=True, text=True
    )

    assert ran.stdout == "Europe/Kiev None\n"
