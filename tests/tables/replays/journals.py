"""A playthrough as a journal, and as the replay that is stored from it."""

from core.engine.records.writing import write_deal
from core.tables.commands.base import JournalEntry
from core.tables.replays import packing
from core.tables.replays.making import steps_of
from core.tables.replays.replay import MOST_TURNING_POINTS, Replay


def journal_of(played):
    dealt = write_deal(played.game, played.deal.house_rules, played.states[0])
    entries = [(dealt, ()), *((step.written, step.events) for step in played.steps)]
    return [JournalEntry(number, 0, *entry) for number, entry in enumerate(entries, start=1)]


def stored(game, journal, end):
    return packing.compress(list(packing.pack(steps_of(game, journal, end))))


def replay_of(game, journal, end):
    return Replay(game, "", list(packing.unpack(packing.decompress(stored(game, journal, end)))))


def check_replay(played):
    """Every step of the replay is what the engine had."""
    game, journal = played.game, journal_of(played)

    replay = replay_of(game, journal, played.states[-1])

    assert all(step.position for step in replay.steps)
    assert [replay.state_at(number) for number in range(replay.last + 1)] == played.states
    assert [(step.seat, step.move, step.events) for step in replay.steps[1:]] == [
        (step.seat, "" if step.move is None else game.write_move(step.move), step.events)
        for step in played.steps
    ]
    assert [event for step in replay.steps for event in step.face_up] == list(
        game.hindsight.face_up(played.states[0], played.events)
    )
    assert len(replay.turning_points) <= MOST_TURNING_POINTS
