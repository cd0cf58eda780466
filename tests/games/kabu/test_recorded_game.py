from pathlib import Path

from core.engine.game import Finish
from tests.games.scenario import Scenario

RECORD = Path(__file__).with_name("three_friends.txt")


def test_the_recorded_game_ends_as_it_was_played():
    table = Scenario(RECORD.read_text(encoding="utf-8"))

    assert [table.hand(seat) for seat in "ABC"] == ["5d - - -", "X Kh 2h Ad", "4s Ah 6c 3c"]
    assert table.game.result(table.state) == (Finish(1, 1, 1), Finish(0, 2, 5), Finish(2, 3, 14))
    assert table.kinds[-1] == "call-held"
