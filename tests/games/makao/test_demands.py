import pytest

from tests.games.makao.tables import idle_turns, live, makao


@pytest.mark.parametrize("ask", ["2", "3", "4", "J", "Q", "K", "A", "s"])
def test_a_jack_asks_only_for_five_to_ten(ask):
    assert makao("Jh 9d 5c", "7c 8c").refusal(f"A play Jh ask {ask}") == "ask-plain-rank"


def test_an_ace_asks_only_for_a_suit_and_other_cards_for_nothing():
    table = makao("Ah 5h 5c", "7c 8c")

    assert table.refusal("A play Ah ask 7") == "ask-suit"
    assert table.refusal("A play 5h ask 7") == "cannot-ask"


@pytest.mark.parametrize("card", ["Jh", "Ah"])
def test_a_jack_or_an_ace_that_asks_nothing_is_plain(card):
    table = makao(f"{card} 9d 5c", "6h Qc 8c").play(f"A play {card}")

    assert set(table.offers("B")) == {"play 6h", "play Qc", "draw"}


def test_a_jack_binds_everybody_and_the_asker_last():
    table = makao("Jh 9d 6h 5c", "9c 7c 8c", "Qs Js 6c").play("A play Jh ask 9")
    assert live(table) == ("rank", 3, "9")

    table.play("B play 9c")
    assert table.refusal("C play 6c") == "rank-asked"
    table.play(idle_turns("C"))
    assert table.refusal("A play 5c") == "rank-asked"
    table.play("A play 9d")

    assert live(table) is None
    assert table.play(f"{idle_turns('B')}; C play Qs").end["top"] == "Qs"


def test_a_jack_on_a_jack_changes_the_demand_and_starts_a_new_lap():
    table = makao("Jh 9d 5c", "Jc 7c 8c 6h", "9c 8h 6c").play("A play Jh ask 9; B play Jc ask 8")
    assert table.refusal("C play 9c") == "rank-asked"

    table.play(f"C play 8h; {idle_turns('A')}")
    assert table.refusal("B play 6h") == "rank-asked"

    assert table.play("B play 8c; C play 9c makao").waiting_on == "A"


def test_a_jack_does_not_answer_once_the_jack_is_covered():
    table = makao("Jh 9d 5c", "9c 7c 8c", "Jc 6c").play("A play Jh ask 9; B play 9c")

    assert table.refusal("C play Jc ask 6") == "rank-asked"


def test_even_the_asker_answers_with_a_jack_after_the_others_drew():
    table = makao("Jh Jd 9d 5c", "7c 8c", "6c 7d").play(f"A play Jh ask 9; {idle_turns('BC')}")

    assert live(table.play("A play Jd ask 5")) == ("rank", 3, "5")


@pytest.mark.parametrize(("first", "second"), [("Jh ask 9", "Jc"), ("Ah ask s", "Ac")])
def test_an_answer_that_asks_nothing_ends_the_demand(first, second):
    table = makao("Jh Ah 9d", "Jc Ac 8c", "6c 7d").play(f"A play {first}; B play {second}")

    assert table.refusal("C play 6c") is None


@pytest.mark.parametrize("demand", ["Jh ask 5", "Ah ask s"])
def test_a_player_who_could_meet_a_demand_may_draw_and_lay_a_drawn_card_that_does(demand):
    table = makao("Jh Ah 9d", "5c 7s 8c").play(f"A play {demand}; B draw; B play 5s")

    assert table.end["top"] == "5s"


def test_a_drawn_card_of_the_jacks_suit_does_not_meet_its_demand():
    table = makao("Jh 5c 9d", "7s 8c", deck="6h").play("A play Jh ask 5; B draw")

    assert table.refusal("B play 6h") == "rank-asked"


def test_an_ace_binds_the_next_player_only():
    table = makao("Ah 5c 9d", "Qc 7h 8h", "6c 6h 9c", pile="5h").play("A play Ah ask c")
    assert table.refusal("B play 7h") == "suit-asked"
    assert table.refusal("B play Qc") == "no-queen"

    table.play(idle_turns("B"))

    assert table.refusal("C play 6c") == "no-match"
    assert table.refusal("C play 6h") is None


def test_another_ace_replaces_the_demand():
    table = makao("Ah 5c 9d", "As 7c 8c", "6c 7d").play("A play Ah ask c; B play As ask d")

    assert live(table) == ("suit", 1, "d")


@pytest.mark.parametrize(
    ("card", "effect"),
    [("2s", ("penalty", 2)), ("4s", ("lost-turns", 1)), ("Ks", ("king", 5)), ("Js ask 7", ("rank", 3, "7"))],
)
def test_a_special_card_of_the_suit_asked_for_has_its_usual_effect(card, effect):
    table = makao("Ah 5c 9d", "2s 4s Ks Js", "6c 7d", rules="fours_add=on").play("A play Ah ask s")

    assert live(table.play(f"B play {card}")) == effect


def test_with_ace_until_met_the_demand_stands_until_somebody_lays_a_card():
    table = makao("Ah 5c 9d 6h", "7c 8c", "6c 7d", rules="ace_until_met=on")

    table.play(f"A play Ah ask c; {idle_turns('BC')}")
    assert table.refusal("A play 6h") == "suit-asked"

    assert live(table.play("A play 5c")) is None
