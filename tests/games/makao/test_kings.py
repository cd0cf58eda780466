import pytest

from tests.games.makao.tables import counts, live, makao


def kings(rules="", **position):
    """A holds both attacking kings, and any card goes on the queen."""
    return makao("Kh Ks 5c", "X Kd 7c", "6c 7s 9c", "X Kc 8c", pile="Qh", rules=rules, **position)


def test_the_king_of_hearts_makes_the_next_player_draw_five():
    table = kings().play("A play Kh; B draw")

    assert (counts(table), table.waiting_on) == ((2, 8, 3, 3), "C")


def test_the_king_of_spades_hits_backwards_and_then_play_goes_forwards():
    table = kings().play("A play Ks")
    assert table.refusal("B play Kd") == "not-your-turn"

    table.play("D draw")

    assert (counts(table), table.waiting_on) == ((2, 3, 3, 8), "B")
    assert table.refusal("B play Kd") is None


def test_the_king_of_spades_counters_the_king_of_hearts_for_ten_and_attacks_nobody():
    table = makao("Kh 5c 9d", "Ks 7c 8c", "6c 7s 9c").play("A play Kh; B play Ks")

    assert (counts(table), table.waiting_on, live(table)) == ((12, 2, 3), "C", None)
    assert table.refusal("C play 7s") is None


def test_after_a_counter_to_the_king_of_spades_play_goes_on_from_the_attacker():
    table = kings().play("A play Ks; D play X as Kh")

    assert (counts(table), table.waiting_on, live(table)) == ((12, 3, 3, 2), "B", None)


def test_a_king_laid_on_a_counter_is_a_new_attack():
    table = makao("Kh 5c 9d", "Ks 7c 8c", "X 7s 9c").play("A play Kh; B play Ks; C play X as Kh")

    assert (counts(table), table.waiting_on, live(table)) == ((12, 2, 2), "A", ("king", 5))


def test_of_two_players_the_one_who_answers_the_king_of_spades_moves_again_in_a_new_wait():
    table = makao("Ks 5c 9d", "7c 8c", pile="7s").play("A play Ks")
    answering = table.game.turn(table.state)

    assert table.play("B draw").waiting_on == "B"
    assert table.game.turn(table.state) != answering


@pytest.mark.parametrize("card", ["Kd", "X as Kh", "X as 2h"])
def test_nothing_but_the_other_attacking_king_answers(card):
    assert kings().play("A play Kh").refusal(f"B play {card}") == "answer-king"


@pytest.mark.parametrize("king", ["Kd", "Kc"])
def test_the_other_kings_are_plain(king):
    table = makao("Kd Kc 5c", "7c 8c", "6c 7s", pile="Qh").play(f"A play {king}")

    assert (table.waiting_on, live(table)) == ("B", None)


def test_a_counter_that_is_the_last_card_has_no_effect():
    table = makao("Kh 5c 9d", "Ks").play("A play Kh; B play Ks")

    assert (counts(table), table.end["winners"]) == ((2, 0), ["B"])


@pytest.mark.parametrize(("moves", "then"), [("A play Kh; B play Kd", "C"), ("A play Ks; D play Kc", "B")])
def test_with_kings_cancel_a_plain_king_ends_the_attack_and_play_goes_on_as_after_a_draw(moves, then):
    table = kings("kings_cancel=on").play(moves)

    assert (sum(counts(table)), table.waiting_on, live(table)) == (10, then, None)


def test_a_first_card_that_does_not_save_from_the_king_of_spades_is_one_of_the_five():
    table = kings("first_card_saves=on").play("A play Ks; D draw; D pass")

    assert (counts(table), table.waiting_on) == ((2, 3, 3, 8), "B")


def test_a_first_card_may_counter_and_the_ten_are_drawn_at_once():
    deck = "Ks 5s 6s 8s 9s Ts 5d 6d 8d Td Tc"
    table = makao("Kh 5c 9d", "7c 8c", deck=deck, rules="first_card_saves=on")

    assert counts(table.play("A play Kh; B draw; B play Ks")) == (12, 2)


@pytest.mark.parametrize(("rules", "reason"), [("", "answer-king"), ("kings_cancel=on", "answer-any-king")])
def test_a_refusal_under_a_king_names_the_answers_of_this_table(rules, reason):
    assert kings(rules).play("A play Kh").refusal("B play 7c") == reason
