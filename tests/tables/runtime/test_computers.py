"""Computers at a table: what they remember, and when they move."""

import asyncio
import threading
from dataclasses import replace
from itertools import pairwise
from random import Random
from statistics import median

import pytest

from core.engine.game import Level, Manner
from core.games import GAMES
from core.games.kabu import KABU
from core.games.oszust import OSZUST
from core.games.oszust.computer.baseline import Baseline
from core.tables import pacing
from core.tables.commands.attendance import Leave, PauseGame
from core.tables.commands.lobby import COMPUTER_NAMES, AddComputer
from core.tables.commands.play import Start
from core.tables.runtime import cache
from core.tables.table import Control, Pace, Player
from tests.tables.sitting import KABU_TURN, at_position, dealt, every_game, in_lobby


@pytest.fixture
async def after_peek(tables):
    """B has seen the five in its first slot, and A is about to discard a five."""
    sitting = await at_position(tables, f"{KABU_TURN}; phase peek; A ready; C ready")
    await sitting.play("B peek 1 2; B ready; A draw; A keep 2; B draw; B keep 3; C draw; C keep 2; A draw")
    return sitting


@pytest.mark.parametrize("entries_in_memory", [100, 3])
async def test_a_stand_in_knows_after_a_restart_what_its_seat_saw_before(
    after_peek, database, monkeypatch, entries_in_memory
):
    monkeypatch.setattr(cache, "RECENT_ENTRIES", entries_in_memory)
    sitting = after_peek.on_new_service(database)
    await sitting.do("B", Leave())
    await sitting.play("A keep 1")
    opened = sitting.table.journal_length

    await sitting.wait(3)

    assert (await sitting.moves(after=opened))[0] == "B throw B1"


async def test_a_stand_in_knows_nothing_that_only_another_seat_saw(after_peek):
    await after_peek.do("C", Leave())
    await after_peek.play("A keep 1")
    opened = after_peek.table.journal_length

    await after_peek.wait(10)

    assert await after_peek.moves(after=opened) == []


async def test_a_computer_that_was_due_anyway_throws_no_sooner_than_a_person_could(after_peek, tables, clock):
    await after_peek.play("A keep 1")
    opened, opened_at = after_peek.table.journal_length, clock.now()
    await after_peek.do("B", Leave())

    await after_peek.wait(3)

    throw = (await tables.archive.journal(after_peek.table))[opened]
    assert throw.record.endswith("\nB throw B1\n")
    assert throw.at - opened_at >= 0.8


@every_game
async def test_computers_move_at_a_persons_pace(tables, game):
    sitting = await dealt(tables, game, "A", computers=1, pace=Pace.NO_CLOCK)

    await sitting.play_out(Random(0), entries=40)

    journal = await tables.archive.journal(sitting.table)
    pauses = [entry.at - before.at for before, entry in pairwise(journal) if entry.record.startswith("B ")]
    assert len(pauses) >= 5
    assert max(pauses) < 3 + pacing.LONGEST_READING
    assert median(pauses) >= 0.8


async def test_a_computer_does_not_move_in_a_pause(tables):
    sitting = await dealt(tables, people="A", computers=2)
    await sitting.do("A", PauseGame())
    await sitting.wait(60)

    await tables.wake(sitting.id)

    assert await sitting.moves() == []


async def test_a_computer_catches_a_silent_player_after_a_persons_reaction_time(tables, clock):
    sitting = await at_position(
        tables, "game makao; hand A 5h 9d; hand B 7c 8c; hand C 6c 9c; pile 7h; turn A"
    )
    await sitting.do("C", Leave())
    await sitting.wait(5)
    await sitting.play("A play 5h")
    silent, silent_at = sitting.table.journal_length, clock.now()

    await sitting.wait(3)

    catch = (await tables.archive.journal(sitting.table))[silent]
    assert catch.record.endswith("C catch A\n")
    assert 0.8 <= catch.at - silent_at <= 2.5


async def test_a_seat_is_played_at_its_own_level_and_a_stand_in_at_normal(tables, monkeypatch):
    levels = {}

    def computer(seat, level):
        levels[seat] = level
        return KABU.computer(seat, level)

    monkeypatch.setitem(GAMES, "kabu", replace(KABU, computer=computer, mannered=None))
    sitting = await in_lobby(tables, people="AB")
    for level in (Level.HARD, Level.EASY):
        await sitting.do("A", AddComputer(level=level))
    await sitting.do("A", Start())

    await sitting.wait(3)

    assert {player.name: levels[seat] for seat, player in enumerate(sitting.table.players)} == {
        "A": Level.NORMAL,
        "B": Level.NORMAL,
        COMPUTER_NAMES[0]: Level.HARD,
        COMPUTER_NAMES[1]: Level.EASY,
    }


async def test_a_computer_plays_in_the_manner_of_its_name_and_a_namesakes_stand_in_in_none(
    tables, monkeypatch
):
    manners = {}

    def mannered(seat, level, manner):
        manners[seat] = manner
        return KABU.computer(seat, level)

    monkeypatch.setitem(GAMES, "kabu", replace(KABU, mannered=mannered))
    sitting = await in_lobby(tables, people="A")
    for _ in range(3):
        await sitting.do("A", AddComputer())
    await sitting.do("A", Start())

    await sitting.wait(3)

    named = {sitting.table.names[seat]: manner for seat, manner in manners.items()}
    assert named == {"Bit": Manner.BOLD, "Chip": Manner.WARY, "Pixel": Manner.SUSPICIOUS}
    assert Player("tg:1", "Bit", Control.STAND_IN).manner is None


async def test_a_decision_holds_up_no_move_at_another_table(tables, monkeypatch):
    thinking, may_finish = threading.Event(), threading.Event()

    class Ponderer(Baseline):
        def choose(self, view, random):
            thinking.set()
            assert may_finish.wait(30)
            return super().choose(view, random)

    monkeypatch.setitem(GAMES, "oszust", replace(OSZUST, computer=lambda seat, level: Ponderer(seat)))
    slow = await at_position(tables, "game oszust; hand A 5h 9c; hand B 2c 3c; pile 7h; turn A", "AB")
    other = await at_position(tables, KABU_TURN)
    await slow.do("A", Leave())
    deciding = asyncio.create_task(tables.wake(slow.id))
    try:
        assert await asyncio.to_thread(thinking.wait, 30)

        await other.play("A draw; A keep 2")
        await other.do("B", Leave())
        await other.wait(1)

        assert (await other.moves())[:3] == ["A draw", "A keep 2", "B draw"]
        assert await slow.moves() == []
    finally:
        may_finish.set()
        await deciding
    assert len(await slow.moves()) == 1


async def test_a_computer_checks_out_of_turn_no_sooner_than_a_person_could(tables):
    """D holds every card that matches, so it is sure of each cheat. A's lay has stirred it already."""
    matching = "2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah 7c 7d 7s"
    hands = f"hand A 2c 3c; hand B 2d 3d; hand C 2s 3s; hand D {matching}"
    sitting = await at_position(
        tables, f"game oszust; rules anybody_checks=on; {hands}; pile 7h; turn A", "ABCD"
    )
    await sitting.do("D", Leave())
    await sitting.play("A play 2c")
    sitting.clock.advance(2)
    await sitting.play("B play 2d")
    laid_at, due = sitting.table.updated_at, sitting.table.players[3].think_at

    await sitting.wait(3)

    assert 0.8 <= due - laid_at <= 2.5
    assert await sitting.moves(after=3) == ["D check"]
    assert sitting.awaited == "C"
