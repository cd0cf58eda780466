from pathlib import Path

from core.engine.game import Finish
from tests.games.scenario import Scenario

RECORD = Path(__file__).with_name("three_friends.txt")


def test_the_recorded_game_ends_as_it_was_played():
    table = Scenario(RECORD.read_text(encoding="utf-8"))

    assert [table.hand(seat) for seat in "ABC"] == ["", "7c Kd 9c 2d 8s", "6c 6d"]
    assert table.game.result(table.state) == (Finish(0, 1, 0), Finish(2, 2, 2), Finish(1, 3, 5))
    assert table.end["top"] == "Jh"
