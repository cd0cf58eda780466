from itertools import pairwise
from random import Random
from statistics import median

import pytest

from core.tables import live
from core.tables.attendance import Leave, PauseGame
from core.tables.table import Pace
from tests.tables.sitting import KABU_TURN, at_position, dealt, every_game


@pytest.fixture
async def after_peek(tables):
    """B has seen the five in its first slot, and A is about to discard a five."""
    sitting = await at_position(tables, f"{KABU_TURN}; phase peek; A ready; C ready")
    await sitting.play("B peek 1 2; B ready; A draw; A keep 2; B draw; B keep 3; C draw; C keep 2; A draw")
    return sitting


@pytest.mark.parametrize("lines_in_memory", [100, 3])
async def test_a_stand_in_knows_after_a_restart_what_its_seat_saw_before(
    after_peek, database, monkeypatch, lines_in_memory
):
    monkeypatch.setattr(live, "RECENT_LINES", lines_in_memory)
    sitting = after_peek.on_new_service(database)
    await sitting.do("B", Leave())
    await sitting.play("A keep 1")
    opened = sitting.table.lines

    await sitting.wait(3)

    assert (await sitting.moves(after=opened))[0] == "B throw B1"


async def test_a_stand_in_knows_nothing_that_only_another_seat_saw(after_peek):
    await after_peek.do("C", Leave())
    await after_peek.play("A keep 1")
    opened = after_peek.table.lines

    await after_peek.wait(10)

    assert await after_peek.moves(after=opened) == []


async def test_a_computer_that_was_due_anyway_throws_no_sooner_than_a_person_could(after_peek, tables, clock):
    await after_peek.play("A keep 1")
    opened, opened_at = after_peek.table.lines, clock.now()
    await after_peek.do("B", Leave())

    await after_peek.wait(3)

    throw = (await tables.archive.journal(after_peek.table))[opened]
    assert throw.record == "B throw B1\n"
    assert throw.at - opened_at >= 0.8


@every_game
async def test_computers_move_at_a_persons_pace(tables, game):
    sitting = await dealt(tables, game, "A", computers=1, pace=Pace.NO_CLOCK)

    await sitting.play_out(Random(0), lines=40)

    journal = await tables.archive.journal(sitting.table)
    pauses = [line.at - before.at for before, line in pairwise(journal) if line.record.startswith("B ")]
    assert len(pauses) >= 5
    assert max(pauses) < 3
    assert median(pauses) >= 0.8


async def test_a_computer_does_not_move_in_a_pause(tables):
    sitting = await dealt(tables, people="A", computers=2)
    await sitting.do("A", PauseGame())
    await sitting.wait(60)

    await tables.wake(sitting.id)

    assert await sitting.moves() == []
