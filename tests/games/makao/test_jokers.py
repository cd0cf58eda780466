from tests.games.makao.tables import counts, live, log, makao


def test_a_joker_names_a_card_that_is_legal():
    table = makao("X 5c 9d", "7c 8c")

    assert table.refusal("A play X") == "name-joker"
    assert table.refusal("A play X as X") == "name-joker"
    assert table.refusal("A play X as 2c") == "no-match"
    assert table.refusal("A play X as 7h") is None


def test_a_joker_is_the_named_card_while_it_lies_on_top():
    table = makao("X 5c 9d", "6h 8c 9c").play("A play X as 7c")

    assert log(table) == ["A lays a joker as 7♣\ufe0e."]
    assert (table.view(None).top, table.view(None).named) == ("X", "7c")
    assert table.refusal("B play 6h") == "no-match"
    assert table.play("B play 8c").view(None).named is None


def test_jokers_attack_and_counter_as_kings():
    table = makao("X 5c 9d", "X 7c 8c").play("A play X as Kh; B play X as Ks")

    assert (counts(table), table.end["top"], table.waiting_on) == ((12, 2), "X", "A")


def test_a_joker_asks_as_a_jack_and_is_answered_as_one():
    table = makao("X 5c 9d", "Jc 7c 8c").play("A play X as Jh ask 9")
    assert live(table) == ("rank", 2, "9")

    assert live(table.play("B play Jc ask 7")) == ("rank", 2, "7")


def test_a_joker_adds_to_a_penalty():
    assert live(makao("2h 5c 9d", "X 7c 8c").play("A play 2h; B play X as 2d")) == ("penalty", 4)


def test_a_joker_on_top_keeps_its_name_through_a_reshuffle():
    table = makao("X 5c 9d", "7c 8c", deck="").play("A play X as 5h; B draw")

    assert (table.hand("B"), table.view(None).named) == ("7c 8c 7h", "5h")
