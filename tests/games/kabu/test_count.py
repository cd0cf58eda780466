import pytest

from core.engine.game import Finish
from core.games.kabu.values import DECK
from tests.games.kabu.tables import faces, kabu, plain_turns

NEW_DECK = f"shuffle {' '.join(DECK)}"
POINTS = {"X": 0, "As": 1, "Ts": 10, "Js": 11, "Qh": 12, "Ks": 13, "Kc": 13, "Kh": -2, "Kd": -2}


def counted(hands, **position):
    """A has called, and nobody changed a card."""
    return kabu(hands, **position).play(f"A kabu; {plain_turns('BCDEF'[: len(hands) - 1])}; timeout")


def next_round(table):
    *others, last = table.waiting_on.split()
    return table.play(";".join([*(f"{seat} ready" for seat in others), NEW_DECK, f"{last} ready"]))


def hand_sizes(table):
    return [len(hand) for hand in table.state.hands]


@pytest.mark.parametrize(
    ("card", "points"), [*POINTS.items(), *((f"{n}c", n) for n in range(2, 10) if n != 6)]
)
def test_what_a_card_is_worth(card, points):
    assert counted([card, "6s"]).end["scores"] == {"A": points, "B": 6}


def test_a_hand_is_worth_the_sum_of_its_cards():
    assert counted(["Kh - Kd X", "Ks Qs As"]).end["scores"] == {"A": -4, "B": 26}


@pytest.mark.parametrize("seat", ["A", "B", None])
def test_the_count_turns_all_cards_up(seat):
    assert faces(counted(["2h 3h", "9c"]), seat) == {"A1": "2h", "A2": "3h", "B1": "9c"}


def test_the_score_sheet_shows_until_everybody_is_ready():
    table = counted(["2h", "9c"]).play("B ready")
    assert (table.waiting_on, table.view("A").round, table.hand("A")) == ("A", 1, "2h")
    assert table.refusal("A throw A1") == table.refusal("A draw") == "round-over"
    assert table.refusal("timeout") == "no-timer"

    assert table.play("A ready").kinds == ["ready", "dealt"]
    assert (table.waiting_on, table.view("A").round, faces(table, "A")) == ("A B", 2, {})


def test_a_new_round_deals_seat_by_seat_from_the_whole_deck_and_starts_clean():
    table = next_round(counted(["2h", "9c"]))

    assert (table.hand("A"), table.hand("B")) == ("2c 3c 4c 5c", "6c 7c 8c 9c")
    assert (table.end["deck"], table.end["top"], table.view("A").caller) == (46, None, None)
    assert "peek" in table.offers("A")


@pytest.mark.parametrize(
    ("hands", "outcome", "sizes"),
    [
        (["2h", "9c", "3h"], "call-held", [4, 4, 4]),
        (["2h", "9c", "2c"], "call-held", [4, 4, 4]),
        (["2h", "9c", "Ac"], "call-failed", [5, 4, 4]),
    ],
)
def test_a_caller_gets_five_cards_unless_they_have_or_share_the_fewest_points(hands, outcome, sizes):
    table = counted(hands)

    assert table.kinds[-1] == outcome
    assert table.end["scores"]["A"] == 2
    assert hand_sizes(next_round(table)) == sizes


def test_a_call_is_judged_by_this_rounds_points_and_the_fifth_card_lasts_one_round():
    table = next_round(counted(["Ks Qs Js", "Kh"]))
    table.play("A ready; B ready; B kabu; A draw; A keep 1; timeout")

    assert table.end["scores"] == {"A": 36 + 29, "B": -2 + 34}
    assert hand_sizes(next_round(table)) == [4, 5]


@pytest.mark.parametrize(("hand", "moves"), [("-", ""), ("5h", "A throw A1; A kabu")])
def test_a_call_with_no_cards_risks_no_fifth_card(hand, moves):
    table = kabu([hand, "Kh"], pile="5d").play(f"{moves}; B draw; B discard; timeout")

    assert table.end["scores"] == {"A": 0, "B": -2}
    assert hand_sizes(next_round(table)) == [4, 4]


def test_a_failed_call_in_the_last_round_costs_nothing():
    table = counted(["3h", "2h", "4s"], rules="rounds=1")

    assert table.game.result(table.state) == (Finish(1, 1, 2), Finish(0, 2, 3), Finish(2, 3, 4))


def test_players_who_tie_for_the_win_share_it():
    assert counted(["3h", "9c", "3s"], rules="rounds=1").end["winners"] == ["A", "C"]


@pytest.mark.parametrize(("rules", "firsts"), [("", "BABABA"), ("rounds=3", "BA"), ("rounds=1", "")])
def test_the_first_seat_moves_on_and_the_lowest_total_wins_after_the_last_round(rules, firsts):
    table = counted(["2h", "Ks"], rules=rules)
    for first in firsts:
        assert table.end["winners"] == []
        assert next_round(table).play("A ready; B ready").waiting_on == first
        other = "B" if first == "A" else "A"
        table.play(f"{first} kabu; {other} draw; {other} discard; {other} done; timeout")

    # B's calls all fail, so B holds 30 points and then, with a fifth card, 40.
    assert table.end["scores"] == {"A": 2 + 14 * len(firsts), "B": 13 + 35 * len(firsts)}
    assert table.end["winners"] == ["A"]
    assert table.refusal("A ready") == "game-over"


def test_the_first_seat_moves_on_from_who_began_and_not_from_who_called():
    table = kabu().play(f"{plain_turns('AB')}; C kabu; {plain_turns('AB')}; timeout")

    assert next_round(table).play("A ready; B ready; C ready").waiting_on == "B"
