"""Who makes a game's first move."""

import pytest

from core.games import GAMES
from tests.tables.sitting import dealt


@pytest.mark.parametrize("game", ["makao", "oszust"])
async def test_chance_picks_who_begins_when_nobody_claims_to(tables, game):
    begun = set()
    # The tables' chance is seeded, so this takes the same few deals each time.
    for _ in range(20):
        begun.add((await dealt(tables, GAMES[game], "AB")).awaited)
        if len(begun) > 1:
            break

    assert begun == {"A", "B"}
