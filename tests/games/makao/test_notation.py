import pytest

from core.engine.errors import Unreadable
from core.engine.records.record import RecordError
from core.games.makao import MAKAO
from tests.games.makao.tables import makao


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("PLAY 10H 10♣ MAKAO", "play Th Tc makao"),
        ("play jh ASK 10", "play Jh ask T"),
        ("play as ask ♠", "play As ask s"),
        ("play ah as", "play Ah As"),
        ("play x AS as ask S makao", "play X as As ask s makao"),
        ("Catch b", "catch B"),
        ("Makao", "makao"),
    ],
)
def test_moves_read_as_people_type_them(typed, clean):
    assert MAKAO.write_move(MAKAO.read_move(typed.split())) == clean


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("play", "like 'play 5h'"),
        ("play makao", "like 'play 5h'"),
        ("play Jh ask", "like 'play 5h'"),
        ("play Jh makao ask 7", "like 'play 5h'"),
        ("play Jh ask seven", "not a rank or a suit"),
        ("play 5z", "not a card"),
        ("play X as", "stands for one card"),
        ("play X as 5h 5c", "stands for one card"),
        ("draw 2", "like 'draw'"),
        ("catch", "like 'catch B'"),
        ("check", "not a move of Makao"),
    ],
)
def test_an_unreadable_move_is_told_what_is_wrong(typed, cause):
    with pytest.raises(Unreadable, match=cause):
        MAKAO.read_move(typed.split())


@pytest.mark.parametrize(
    ("pile", "cause"), [("", "needs a card to lay on"), ("7h X", "joker cannot be on top")]
)
def test_a_position_needs_a_top_card_with_a_suit_and_a_rank(pile, cause):
    with pytest.raises(RecordError, match=cause):
        makao("5h", "6h", pile=pile)


def test_nothing_is_live_in_a_position():
    table = makao("5h 9d", "6h", pile="2h")

    assert table.refusal("A play 5h") is None
    assert table.play("A catch B").kinds == ["missed"]
