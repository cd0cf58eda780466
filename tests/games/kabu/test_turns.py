import pytest

from tests.games.kabu.tables import faces, kabu, plain_turns


def test_play_goes_clockwise():
    table = kabu(turn="B")

    assert [table.play(plain_turns(seat)).waiting_on for seat in "BCA"] == ["C", "A", "B"]


@pytest.mark.parametrize("move", ["draw", "take 1", "kabu", "keep 1", "discard", "done"])
def test_only_the_seat_in_turn_takes_a_turn(move):
    assert kabu(pile="7h").refusal(f"B {move}") == "not-your-turn"


def test_only_the_drawer_sees_the_drawn_card_and_its_power():
    table = kabu(deck="Jd 4d").play("A draw")

    assert (table.view("A").drawn, table.view("A").power.name) == ("Jd", "jack")
    assert table.seen_by("A")[0].cards == ("Jd",)
    for other in ("B", None):
        assert (table.view(other).drawn, table.view(other).power) == (None, None)
        assert "Jd" not in repr(table.seen_by(other))


def test_a_kept_card_replaces_one_which_goes_to_the_pile():
    table = kabu().play("A draw; A keep 2")

    assert table.hand("A") == "5h 4d X 9c"
    assert (table.end["top"], table.waiting_on) == ("Ks", "B")


def test_everybody_sees_which_slot_was_replaced_but_not_its_new_face():
    table = kabu().play("A draw").play("A keep 2")

    assert [str(slot) for slot in table.seen_by("B")[0].slots] == ["A2"]
    assert "4d" not in repr(table.seen_by("B"))
    assert faces(table, "A") == {}


def test_a_discarded_card_goes_to_the_pile_and_leaves_the_hand_alone():
    table = kabu().play("A draw; A discard")

    assert (table.hand("A"), table.end["top"], table.waiting_on) == ("5h Ks X 9c", "4d", "B")


def test_the_top_of_the_pile_is_taken_in_place_of_one_of_ones_cards():
    table = kabu(pile="7h Ac").play("A take 4")

    assert table.hand("A") == "5h Ks X Ac"
    assert (table.state.pile, table.waiting_on) == (("7h", "9c"), "B")


def test_nothing_is_taken_from_an_empty_pile():
    assert kabu().refusal("A take 1") == "pile-empty"


@pytest.mark.parametrize("number", [0, 2, 4])
def test_a_card_must_replace_a_card_and_not_fill_a_hole(number):
    table = kabu(["5h - 9c", "5c"], pile="7h")

    assert table.refusal(f"A take {number}") == "no-card-there"
    assert table.play("A draw").refusal(f"A keep {number}") == "no-card-there"


@pytest.mark.parametrize("move", ["draw", "take 1", "kabu"])
def test_a_drawn_card_must_be_kept_or_discarded(move):
    assert kabu(pile="7h").play("A draw").refusal(f"A {move}") == "place-drawn"


@pytest.mark.parametrize("move", ["keep 1", "discard"])
def test_only_a_drawn_card_is_kept_or_discarded(move):
    assert kabu(pile="7h").refusal(f"A {move}") == "draw-first"


def test_a_refused_move_changes_nothing():
    table = kabu().play("A draw")
    assert table.refusal("A keep 9") == "no-card-there"

    assert table.play("A keep 1").hand("A") == "4d Ks X 9c"


def test_an_empty_deck_is_refilled_from_under_the_top_card_only_when_a_card_is_needed():
    table = kabu(deck="4d", pile="2h 3h").play("A draw; A discard")
    assert (table.end["deck"], table.end["pile"]) == (0, 3)

    table.play("shuffle 3h 2h; B draw")
    assert table.kinds == ["reshuffled", "drew"]
    assert (table.state.drawn, table.state.deck, table.state.pile) == ("3h", ("2h",), ("4d",))


def test_draw_is_refused_when_no_card_can_be_had():
    table = kabu(deck="", pile="7h")

    assert table.refusal("A draw") == "no-card-to-draw"
    assert table.offers("A").keys() == {"take", "kabu", "throw"}


def test_a_player_with_no_legal_move_is_skipped():
    table = kabu(deck="").play("A kabu")

    assert table.kinds == ["called", "skipped", "skipped"]
    assert table.waiting_on == ""


def test_every_new_wait_is_a_new_turn_and_the_parts_of_one_turn_are_not():
    table = kabu(deck="7d 4d 6c", peeking=True)
    waits = [table.game.turn(table.state)]
    for moves in ("A ready; B ready; C ready", "A draw", "A discard", "B throw B1", "A done"):
        waits.append(table.game.turn(table.play(moves).state))

    assert [waits.index(wait) for wait in waits] == [0, 1, 1, 1, 1, 5]
