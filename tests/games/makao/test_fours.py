from tests.games.makao.tables import counts, idle_turns, live, makao

ADDING = "fours_add=on several=on"


def b_sits_out(a="", b="7c 8c 9c", c="6c 7d 9d", rules=""):
    """B has passed under three fours and has two more turns to lose. C is to move, on the 4 of hearts."""
    table = makao(f"4c 4d 4h 5c 7s {a}", b, c, pile="Jc", rules=f"{ADDING} {rules}")
    return table.play("A play 4c 4d 4h; B pass")


def test_a_four_passes_on_one_lost_turn():
    table = makao("4h 5c 9d", "4s 7c 8c", "6c 7s 9c").play("A play 4h; B play 4s")
    assert table.refusal("C draw") == "answer-four"
    assert table.refusal("C play 7s") == "answer-four"

    table.play(f"C pass; {idle_turns('AB')}")

    assert (table.waiting_on, counts(table)) == ("C", (3, 3, 3))


def test_fours_add_up_to_as_many_lost_turns():
    table = makao("4h 5c 9d 7s", "4s 7c 8c", "6c 7d 9c", rules="fours_add=on")

    table.play("A play 4h; B play 4s; C pass")
    assert table.view(None).sitting_out == (0, 0, 1)

    assert table.play("A play 7s; B play 7c makao").waiting_on == "A"
    assert table.play(idle_turns("AB")).waiting_on == "C"


def test_a_skipped_turn_uses_up_that_players_part_of_a_jacks_demand():
    table = b_sits_out("Jh").play(f"{idle_turns('C')}; A play Jh ask 9")

    assert (table.waiting_on, live(table)) == ("C", ("rank", 2, "9"))
    assert table.view(None).sitting_out == (0, 1, 0)


def test_a_skipped_turn_uses_up_an_aces_demand():
    table = b_sits_out("Ah").play(f"{idle_turns('C')}; A play Ah ask c")

    assert (table.waiting_on, live(table)) == ("C", None)


def test_an_ace_that_stands_until_met_outlasts_a_skipped_turn():
    table = b_sits_out("Ah", rules="ace_until_met=on").play(f"{idle_turns('C')}; A play Ah ask c")

    assert (table.waiting_on, live(table)) == ("C", ("suit", 1, "c"))


def test_a_player_who_sits_out_answers_a_two_and_no_turn_is_counted_off():
    table = b_sits_out("2h", b="2c 8c 9c").play(f"{idle_turns('C')}; A play 2h; B play 2c")

    assert live(table) == ("penalty", 4)
    assert table.view(None).sitting_out == (0, 2, 0)


def test_a_player_who_sits_out_takes_a_king_from_either_side():
    table = b_sits_out("Kh", c="Ks 6c 7d").play(f"{idle_turns('C')}; A play Kh; B draw; C play Ks; B draw")

    assert (counts(table)[1], table.waiting_on) == (13, "A")
    assert table.view(None).sitting_out == (0, 2, 0)


def test_a_player_who_sits_out_and_passes_under_one_more_four_has_no_turn_counted_off():
    table = b_sits_out("4s").play(f"{idle_turns('C')}; A play 4s")
    assert table.waiting_on == "B"

    assert table.play("B pass").view(None).sitting_out == (0, 2, 0)


def test_a_lap_of_lost_turns_does_not_end_the_game_while_there_are_cards_to_draw():
    table = makao("4h 4c 4d 5c 9d", "4s 8c 9c", rules=ADDING)

    table.play("A play 4h 4c; B pass; A play 4d; B play 4s; A pass")

    assert table.kinds[-3:] == ["lost-turns", "skipped", "skipped"]
    assert (table.waiting_on, table.end["winners"]) == ("B", [])


def test_with_nothing_to_draw_a_skipped_turn_is_part_of_an_idle_lap():
    table = makao("4h 4c 4d 5c 6c", "8c 9c 9d", "8d 6d", deck="", rules=ADDING)
    table.play(f"A play 4h 4c 4d; B pass; {idle_turns('CAC')}")
    assert (table.end["deck"], table.end["pile"]) == (0, 1)

    table.play(idle_turns("AC"))

    assert (table.kinds[-1], table.end["winners"]) == ("stalled", ["A", "B"])
