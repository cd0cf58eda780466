import pytest

from core.engine.events import Flight
from core.engine.game import Finish
from tests.games.makao.tables import counts, idle_turns, live, makao


def test_a_card_matches_by_suit_or_by_rank():
    table = makao("5h 7c 9d", "6h 8c")

    assert table.refusal("A play 5h") is None
    assert table.refusal("A play 7c") is None
    assert table.refusal("A play 9d") == "no-match"
    assert table.refusal("A play 6h") == "not-in-hand"
    assert table.refusal("A play 5h 7c") == "one-card"


def test_play_goes_clockwise():
    table = makao("5h 7c 9d", "6h 8c 9c", "8h 6c 5c")
    assert table.refusal("B play 6h") == "not-your-turn"

    assert [table.play(move).waiting_on for move in ("A play 5h", "B play 6h", "C play 8h")] == list("BCA")


def test_after_a_draw_only_the_drawn_card_may_be_laid_though_another_fits():
    table = makao("5h 7c", "6h 8c", deck="9h 5s").play("A draw")

    assert table.refusal("A play 5h") == "only-drawn"
    assert table.refusal("A draw") == "already-drew"
    assert list(table.offers("A")) == ["play 9h", "pass"]
    assert table.play("A play 9h").waiting_on == "B"


def test_the_table_waits_for_a_pass_even_when_the_drawn_card_does_not_fit():
    table = makao("5h 7c", "6h 8c").play("A draw")

    assert table.waiting_on == "A"
    assert table.refusal("A play 5s") == "no-match"
    assert table.play("A pass").waiting_on == "B"


def test_nobody_passes_without_drawing():
    assert makao("5h 7c", "6h 8c").refusal("A pass") == "draw-first"


def test_only_its_holder_sees_a_drawn_card():
    table = makao("5h 7c", "6h 8c").play("A draw")

    assert [table.view(seat).drawn for seat in ("A", "B", None)] == ["5s", None, None]
    assert [table.seen_by(seat)[0].cards for seat in ("A", "B", None)] == [("5s",), (), ()]
    assert table.events[0].flights == (Flight("deck", "hand-A"),)


def test_a_queen_goes_on_any_card_and_any_card_goes_on_it():
    table = makao("Qs 5c 9d", "6h 7c 8c").play("A play Qs; B play 6h")

    assert (table.end["top"], table.waiting_on) == ("6h", "A")


@pytest.mark.parametrize("special", ["2h", "3h", "4h", "Kh", "Jh ask 9", "Ah ask h"])
def test_a_queen_answers_no_special_card(special):
    table = makao("2h 3h 4h Kh Jh Ah", "Qh X 8c").play(f"A play {special}")

    assert table.refusal("B play Qh") == "no-queen"
    assert table.refusal("B play X as Qh") == "no-queen"


@pytest.mark.parametrize(
    ("card", "serving"), [("2h", "draw"), ("3h", "draw"), ("4h", "pass"), ("Kh", "draw")]
)
def test_a_special_card_that_has_been_served_is_plain(card, serving):
    same_rank = card[0] + "c"
    table = makao(f"{card} 5c 6c", "7c 8c", f"5h {same_rank} Qs 9d").play(f"A play {card}; B {serving}")

    assert live(table) is None
    assert set(table.offers("C")) == {"play 5h", f"play {same_rank}", "play Qs", "draw"}


def test_the_pile_under_its_top_refills_the_deck_only_when_a_card_is_needed():
    table = makao("5h 7c", "6h 8c", pile="9c 9d 7h", deck="5s").play(idle_turns("A"))
    assert (table.end["deck"], table.end["pile"]) == (0, 3)

    table.play("shuffle 9d 9c; B draw")

    assert table.hand("B") == "6h 8c 9d"
    assert (table.end["deck"], table.end["pile"], table.end["top"]) == (1, 1, "7h")


def test_a_player_may_draw_when_there_is_nothing_to_take_and_then_passes():
    table = makao("5h 7c", "6h 8c", deck="").play("A draw")

    assert counts(table) == (2, 2)
    assert list(table.offers("A")) == ["pass"]
    assert table.refusal("A play 5h") == "only-drawn"


def test_a_lap_with_no_card_laid_or_received_ends_the_game_and_the_fewest_cards_share_the_win():
    table = makao("5c 6c", "8c 9c 9d", "5d 6d", deck="").play(idle_turns("AB"))
    assert table.end["winners"] == []

    table.play(idle_turns("C"))

    assert table.kinds[-1] == "stalled"
    assert table.game.result(table.state) == (Finish(0, 1, 2), Finish(2, 1, 2), Finish(1, 3, 3))


def test_a_card_laid_or_received_starts_the_idle_lap_again():
    table = makao("5c 6c", "8h 9c 9d", "5d 6d", deck="")

    table.play(f"{idle_turns('A')}; B play 8h; {idle_turns('CAB')}")
    assert table.end["winners"] == []
    assert table.play(idle_turns("C")).end["winners"] == ["A", "B"]


@pytest.mark.parametrize("last", ["5h", "2h", "4h", "Kh", "Qs", "Jh ask 9", "Ah ask c", "X as 3h"])
def test_any_card_may_be_the_last_and_ends_the_game_with_no_effect(last):
    table = makao(last.split()[0], "7c 8c", "6c").play(f"A play {last}")

    assert table.game.result(table.state) == (Finish(0, 1, 0), Finish(2, 2, 1), Finish(1, 3, 2))
    assert (table.end["turn"], live(table)) == (None, None)
    assert table.refusal("B draw") == "game-over"
