from random import Random

import pytest

from core.engine.chance import Luck
from core.engine.errors import Refused
from core.engine.events import Event
from core.games.makao import MAKAO
from core.i18n import texts_in
from core.narration import tell_refusal
from tests.games.makao.tables import log, makao


@pytest.mark.parametrize(
    ("laid", "rules", "announced", "refused"),
    [
        ("Ah ask c", "", "A asks for clubs.", "The ace asks for clubs."),
        ("Jh ask 7", "", "A asks for 7s.", "The jack asks for 7s."),
        ("Jh ask T", "", "A asks for 10s.", "The jack asks for 10s."),
        ("3h", "", "B must answer or draw 3.", "Answer with a 3, or draw 3."),
        ("2h", "mix=on", "B must answer or draw 2.", "Answer with a 2 or the 3 of hearts, or draw 2."),
        ("4h", "", "B must answer or lose a turn.", "Answer with a 4, or pass."),
        (
            "Kh",
            "",
            "The king attacks B, who must answer or draw 5.",
            "Answer with the king of spades, or draw 5.",
        ),
    ],
)
def test_what_is_live_is_told_in_the_log_and_in_a_refusal(laid, rules, announced, refused):
    table = makao("Ah Jh 2h 3h 4h Kh", "9d 8c", rules=rules).play(f"A play {laid}")

    with pytest.raises(Refused) as refusal:
        MAKAO.apply(table.state, 1, MAKAO.read_move(["play", "9d"]), Luck(Random(0)))

    assert log(table)[-1] == announced
    assert tell_refusal(refusal.value, "makao", texts_in("en")) == refused


@pytest.mark.parametrize(("rules", "taking"), [("", "A draw"), ("first_card_saves=on", "A draw; A pass")])
def test_the_highlights_are_the_biggest_penalty_and_the_catches(rules, taking):
    table = makao("3h 5c 9d", "3c 8c", rules=rules).play(f"A play 3h; B play 3c; {taking}; A catch B")

    assert MAKAO.highlights(table.events) == (
        Event("biggest-penalty", 0, count=6),
        Event("most-catches", 0, count=1),
    )


def test_a_quiet_game_has_no_highlights():
    assert MAKAO.highlights(makao("2h 5h", "8c").play("A play 2h; B draw; A play 5h").events) == ()
