"""Every step of a replay that has been stored and read again is the position that the engine had."""

from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from core.engine.records.reading import read_record
from core.engine.records.record import ShuffleLine
from core.engine.records.replay import Playback
from core.games import GAMES
from core.tables.commands.base import JournalEntry
from core.tables.replays.advice import advice_at
from core.tables.replays.patches import difference, patched
from core.tables.replays.replay import Replay
from tests.games.playthrough import Computers, Deal, Playthrough
from tests.tables.replays.journals import check_replay, journal_of, replay_of
from tests.tables.replays.sizes import median_size
from tests.tables.sitting import every_game

EVERY_SIZE = [Deal(game, seats, seed=16) for game in GAMES.values() for seats in game.seats]


@pytest.mark.parametrize("deal", EVERY_SIZE, ids=repr)
def test_a_random_game_under_random_house_rules(deal):
    check_replay(Playthrough(deal))


@every_game
def test_a_recorded_game(game):
    text = (Path(__file__).parents[2] / f"games/{game.name}/three_friends.txt").read_text(encoding="utf-8")
    record, lines = read_record(text, GAMES), [line.partition("#")[0] for line in text.splitlines()]
    playback = Playback(record, Random(0))
    journal, states = [JournalEntry(1, 0, "\n".join(lines[: record.lines[0].number - 1]) + "\n", ())], []
    states.append(record.state)
    shuffles = [line.number for line in record.lines if isinstance(line, ShuffleLine)]
    for played in (each for each in playback if not each.refusal):
        numbers = [*(number for number in shuffles if number < played.line.number), played.line.number]
        shuffles = shuffles[len(numbers) - 1 :]
        written = "".join(f"{lines[number - 1]}\n" for number in numbers)
        journal.append(JournalEntry(len(journal) + 1, 0, written, played.events))
        states.append(playback.state)

    replay = replay_of(game, journal, states[-1])

    assert game.result(states[-1])
    assert [replay.state_at(number) for number in range(replay.last + 1)] == states


@pytest.mark.parametrize(("name", "most"), [("makao", 3000), ("oszust", 3000), ("kabu", 9000)])
def test_a_game_of_four_takes_a_few_kilobytes(name, most):
    assert median_size(GAMES[name], seats=4, games=3) < most


def test_where_the_rules_no_longer_lead_to_what_happened_the_events_stay_and_no_position_is_made_up():
    played = Playthrough(Deal(GAMES["oszust"], 3, 0))
    journal = journal_of(played)
    parted = next(
        at for at, entry in enumerate(journal) if entry.events[-1:] and entry.events[-1].kind == "took"
    )
    *before, took = journal[parted].events
    journal[parted] = replace(journal[parted], events=(*before, replace(took, seat=(took.seat + 1) % 3)))

    replay = replay_of(played.game, journal, played.states[-1])

    assert [step.events for step in replay.steps] == [entry.events for entry in journal]
    known = [number for number, step in enumerate(replay.steps) if step.position]
    assert known == [*range(parted), replay.last]
    assert [replay.state_at(number) for number in known] == [played.states[number] for number in known]


_NAMES = st.sampled_from(["a", "b", "0", "="])
_JSON = st.recursive(
    st.none() | st.integers(-1, 2) | _NAMES,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(_NAMES, inner, max_size=2),
    max_leaves=8,
)


@settings(max_examples=200, deadline=None, derandomize=True)
@given(_JSON, _JSON)
def test_a_patch_turns_any_value_into_any_other(old, new):
    assert patched(old, difference(old, new)) == new


@every_game
def test_the_coach_has_a_verdict_on_a_seats_moves_but_not_on_a_stand_ins_or_one_that_is_no_longer_legal(game):
    played = Playthrough(Deal(game, 3, 1), Computers)
    replay = replay_of(game, journal_of(played), played.states[-1])

    found = {number: advice_at(replay, number, 1) for number in range(min(replay.last, 40))}

    judged = [number for number, advice in found.items() if advice]
    assert {(replay.steps[number].seat, bool(found[number].verdict)) for number in judged} == {(1, True)}
    for change in ({"is_by_stand_in": True}, {"move": "dance"}, {"move": "play As As As As As"}):
        steps = list(replay.steps)
        steps[judged[0]] = replace(steps[judged[0]], **change)
        assert advice_at(Replay(game, "", steps), judged[0], 1) is None
