"""The pace of a table's story: computers wait until what has happened can have been read."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from core.engine.game import AnyGame
from core.tables.commands.base import JournalEntry
from core.tables.table import Table

TO_READ = 1.8
FOR_EACH_FURTHER_EVENT = 0.5
TO_TURN_CARDS_OVER = 0.6
LONGEST_READING = 4.5
# Computers that have waited for the same entry do not all move at one instant.
SPREAD = 0.3


def is_notable(game: AnyGame, entry: JournalEntry) -> bool:
    """Whether the entry has an event that nobody should miss."""
    return any(event.kind in game.notable for event in entry.events)


def time_to_read(game: AnyGame, entry: JournalEntry) -> float:
    """How many seconds computers wait after this entry. An ordinary one is read while they think."""
    if not is_notable(game, entry):
        return 0
    flights = [flight for event in entry.events for flight in event.flights]
    turns_over = any(flight.face and flight.source == flight.target for flight in flights)
    seconds = TO_READ + FOR_EACH_FURTHER_EVENT * (len(entry.events) - 1) + TO_TURN_CARDS_OVER * turns_over
    return min(seconds, LONGEST_READING)


def wait_for_readers(table: Table, latest_first: Iterable[JournalEntry], now: float, random: Random) -> Table:
    """Put off the computers' moves until the latest entries are read. People are never held up."""
    if all(player.think_at is None for player in table.players):
        return table
    read_at = now
    for entry in latest_first:
        if entry.at < now - LONGEST_READING:
            break
        read_at = max(read_at, min(entry.at, now) + time_to_read(table.game, entry))
    players = tuple(
        replace(player, think_at=read_at + random.uniform(0, SPREAD))
        if player.think_at is not None and now < read_at and player.think_at < read_at
        else player
        for player in table.players
    )
    return replace(table, players=players)
