from pathlib import Path

from core.engine.game import Finish
from tests.games.scenario import Scenario

RECORD = Path(__file__).with_name("three_friends.txt")


def test_the_recorded_game_ends_as_it_was_played():
    table = Scenario(RECORD.read_text(encoding="utf-8"))

    assert [table.hand(seat) for seat in "ABC"] == ["", "6c 8c 5h 9h 2c", "5d 8d 6h 5c 8h Th 6d 7d"]
    assert table.game.result(table.state) == (Finish(0, 1, 0), Finish(1, 2, 5), Finish(2, 3, 8))
    assert table.end["top"] == "6s"
