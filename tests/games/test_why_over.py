import pytest

from core.i18n import languages, texts_in
from core.narration import tell_event
from tests.games.scenario import Scenario

MAKAO = "game makao; hand A 5c 9h; hand B 2c 3c; pile 7h; turn A"
OSZUST = "game oszust; rules moves=60; hand A 9c 2c; hand B 9d 3c; pile 7h; turn A"
KABU = "game kabu; rules rounds=1; hand A 5h; hand B 2c; deck 4d; turn A"
LAP = "A draw; A pass; B draw; B pass"
TWO_MOVES = "A play 9c; B check; B play 9d"
ENDINGS = {
    f"{MAKAO.replace('5c ', '')}; A play 9h": "A is the first with no cards.",
    f"{MAKAO}; {LAP}": "for a whole lap, so the fewest cards win",
    f"{MAKAO}; rules places=on; hand C 5h; {LAP}; C play 5h; {LAP}; A draw; A pass": "for a whole lap",
    f"{OSZUST.replace('9c 2c', '5h')}; A play 5h": "A is the first with no cards.",
    f"{OSZUST}; {'; A check; '.join([TWO_MOVES] * 30)}": "All 60 moves are made",
    f"{KABU}; A kabu; B draw; B discard; timeout": "The round is counted, and the fewest points win.",
}


@pytest.mark.parametrize(("record", "reason"), ENDINGS.items(), ids=range(len(ENDINGS)))
def test_a_finished_game_says_why_it_ended_and_a_running_one_does_not(record, reason):
    running, over = Scenario(record.rpartition(";")[0]), Scenario(record)

    why = over.game.why_over(over.view(None))

    assert reason in tell_event(why, over.game.name, "ABC", texts_in("en"))
    assert all(tell_event(why, over.game.name, "ABC", texts_in(language)) for language in languages())
    assert running.game.why_over(running.view(None)) is None
