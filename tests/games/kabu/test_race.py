import pytest

from tests.games.kabu.tables import faces, kabu, marked


@pytest.fixture
def table():
    return kabu(pile="5d")


@pytest.mark.parametrize(("seat", "hand"), [("A", "- Ks X 9c"), ("C", "- 8d Qc 3s")])
def test_a_card_of_the_top_rank_is_thrown_in_turn_or_not_and_leaves_a_hole(table, seat, hand):
    table.play(f"{seat} throw {seat}1")

    assert table.hand(seat) == hand
    assert (table.end["pile"], table.waiting_on) == (2, "A")


def test_there_is_no_race_on_an_empty_pile():
    assert kabu().refusal("B throw B1") == "pile-empty"


@pytest.mark.parametrize("slot", ["A2", "A0", "A4", "C1"])
def test_only_a_card_can_be_thrown(slot):
    assert kabu(["5h - 9c", "5c"], pile="5d").refusal(f"A throw {slot}") == "no-card-there"


@pytest.mark.parametrize(("top", "slot"), [("Kd", "A2"), ("Kc", "B2"), ("X", "A3")])
def test_rank_alone_counts_so_all_kings_match_and_so_do_jokers(top, slot):
    assert kabu(pile=top).play(f"{slot[0]} throw {slot}").kinds == ["threw"]


@pytest.mark.parametrize(("top", "slot"), [("5d", "A3"), ("X", "A1"), ("7h", "A1")])
def test_a_joker_is_not_wild_and_a_suit_is_no_match(top, slot):
    assert kabu(pile=top).play(f"A throw {slot}").kinds == ["missed", "penalty"]


def test_the_owner_of_a_card_that_another_throws_gets_two_unseen_cards(table):
    table.play("B throw C1")

    assert (table.hand("B"), table.hand("C")) == ("5c Kh 2d Ad", "4d 8d Qc 3s 6c")
    assert not any(card in repr((table.view("C"), table.seen_by("C"))) for card in ("4d", "6c"))


@pytest.mark.parametrize(("hand", "after"), [("- 9c - 5c", "4d 9c 6c -"), ("9c 5c", "9c 4d 6c")])
def test_penalty_cards_fill_the_lowest_holes_and_then_new_slots(hand, after):
    table = kabu(["2h", hand], pile="5d")

    assert table.play(f"A throw B{len(hand.split())}").hand("B") == after


def test_a_penalty_refills_the_deck_and_takes_as_many_cards_as_there_are():
    assert kabu(deck="", pile="5d").play("A throw B1").hand("B") == "5d Kh 2d Ad"

    table = kabu(deck="", pile="5d").play("A throw A2")
    assert (table.hand("A"), table.events[-1].count) == ("5h Ks X 9c", 0)


@pytest.mark.parametrize(("slot", "face"), [("B3", "2d"), ("C3", "Qc")])
def test_a_wrong_throw_shows_the_card_puts_it_back_and_costs_one_card(table, slot, face):
    table.play(f"B throw {slot}")

    assert table.seen_by(None)[0].cards == (face,)
    assert (table.hand("B"), table.hand("C")) == ("5c Kh 2d Ad 4d", "5s 8d Qc 3s")
    assert (table.end["top"], faces(table, "B")) == ("5d", {})


def test_a_wrong_throw_bars_its_player_and_does_not_win_the_race(table):
    table.play("B throw B3")
    assert table.refusal("B throw B1") == "barred"

    assert table.play("C throw C1").kinds == ["threw"]
    assert table.refusal("B throw B1") == "barred"


def test_only_the_winner_goes_on_throwing(table):
    table.play("B throw B1; B throw A1")

    assert table.hand("A") == "4d Ks X 9c 6c"
    assert table.refusal("A throw C1") == "race-lost"


def test_a_winner_who_then_misses_is_barred_and_the_race_stays_won(table):
    table.play("B throw B1; B throw B2")

    assert table.refusal("B throw A1") == "barred"
    assert table.play("C throw C1").kinds == ["reached"]


@pytest.mark.parametrize("slot", ["C1", "C2"])
def test_a_late_reach_matching_or_not_only_marks_the_slot(table, slot):
    before = table.play("B throw B1").end
    table.play(f"C throw {slot}")

    assert table.end == before
    assert marked(table, "A") == marked(table, None) == [slot]
    assert [(event.kind, event.cards, event.flights[0].face) for event in table.events] == [
        ("reached", (), None)
    ]


def test_each_player_reaches_once(table):
    table.play("B throw B1; C throw C1")

    assert table.refusal("C throw C2") == "race-lost"
    assert marked(table.play("A throw A4"), "B") == ["A4", "C1"]


def test_a_marked_slot_cannot_be_thrown(table):
    assert table.play("B throw B1; C throw C1").refusal("B throw C1") == "late-card"


def test_a_mark_stays_on_its_slot_when_the_card_is_swapped():
    table = kabu(["2h", "Jc 3h", "Js 9c"], deck="Jd").play("A draw; A discard; B throw B1; C throw C1")

    assert marked(table.play("A swap C1 C2"), None) == ["C1"]


@pytest.mark.parametrize("turn", ["A draw; A discard", "A draw; A keep 1", "A take 1"])
def test_each_card_that_a_turn_puts_on_the_pile_opens_a_new_race(turn):
    table = kabu(["5h 9c", "7c 5c", "7s 5s", "2h"], deck="4d 5d", pile="7d")
    table.play(f"C throw C2; B throw B1; D throw D1; {turn}")

    assert marked(table, None) == []
    assert table.play("C throw C2").kinds == ["threw"]


@pytest.mark.parametrize("move", ["draw", "kabu"])
def test_a_move_that_puts_nothing_on_the_pile_leaves_the_race_as_it_is(table, move):
    assert table.play(f"B throw B1; A {move}").refusal("C throw A1") == "race-lost"


def test_one_may_throw_while_holding_a_drawn_card(table):
    assert table.play("A draw; A throw A1; A keep 2").hand("A") == "- 4d X 9c"


def test_a_thrown_card_may_be_taken(table):
    assert table.play("B throw B1; A take 2").hand("A") == "5h 5c X 9c"
