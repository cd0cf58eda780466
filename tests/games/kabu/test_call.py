import pytest

from core.engine.game import Timer
from tests.games.kabu.tables import faces, kabu, plain_turns


def timer(table):
    return table.game.timer(table.state)


def test_after_a_call_every_other_player_has_one_last_turn():
    table = kabu(turn="B").play("B kabu")
    assert (table.waiting_on, table.view(None).caller) == ("C", 1)
    assert table.play(plain_turns("C")).waiting_on == "A"

    table.play(plain_turns("A"))
    assert (table.waiting_on, table.end["turn"]) == ("", None)
    assert table.refusal("B draw") == "round-over"


def test_nobody_else_may_call_in_the_last_lap():
    assert kabu().play("A kabu").refusal("B kabu") == "already-called"


def test_the_callers_cards_can_still_be_looked_at_swapped_and_thrown():
    table = kabu(["Qs 2h", "9c 3h"], deck="Qd 4d 6c").play("A kabu; B draw; B discard")

    assert faces(table.play("B look A2"), "B") == {"A2": "2h"}
    assert table.play("B throw A1; B swap A2 B1").hand("A") == "4d 9c 6c"


def test_a_player_with_no_cards_calls_when_their_turn_comes():
    table = kabu(["2h", "5c", "9c"], pile="5d").play("B throw B1; A draw")
    assert table.view(None).caller is None

    assert table.play("A discard").kinds == ["discarded", "called-empty"]
    assert (table.view(None).caller, table.waiting_on) == (1, "C")


def test_a_player_with_no_cards_is_skipped_in_the_last_lap():
    table = kabu(["2h", "-", "9c"]).play("A kabu")

    assert (table.kinds, table.waiting_on) == (["called", "skipped"], "C")


@pytest.mark.parametrize(
    ("moves", "left"),
    [("A throw A1", {"draw", "kabu", "throw"}), ("A draw; A throw A1", {"discard", "throw"})],
)
def test_a_hand_emptied_during_its_owners_turn_does_not_end_that_turn(moves, left):
    table = kabu(["5h", "9c"], pile="5d").play(moves)

    assert table.waiting_on == "A"
    assert table.offers("A").keys() == left


def test_a_player_is_skipped_when_penalties_take_the_last_cards_that_they_could_draw():
    table = kabu(["2h", "5c", "5s"], deck="", pile="5d").play("A kabu; B throw B1")
    assert table.waiting_on == "B"

    assert table.play("B throw C1").kinds == ["threw", "reshuffled", "penalty", "skipped"]
    assert table.waiting_on == "C"


def test_the_race_stays_open_for_three_seconds_after_the_last_turn():
    table = kabu().play("A kabu; B draw; B discard; C draw")
    assert timer(table) is None
    assert table.refusal("timeout") == "no-timer"

    assert timer(table.play("C keep 1")) == Timer(3)
    assert faces(table, "A") == {}
    assert table.play("A throw A1; timeout").end["scores"]["A"] == 22


def test_only_a_correct_throw_renews_the_three_seconds():
    table = kabu().play("A kabu; B draw; B discard; C draw; C keep 1")
    timers = [timer(table)]
    for move in ("C throw C2", "A throw A1", "B throw B2", "A throw B1"):
        timers.append(timer(table.play(move)))

    assert [timers.index(running) for running in timers] == [0, 0, 2, 2, 4]


@pytest.fixture
def thirtieth_lap():
    return kabu(["2h", "3h"], pile="4s").play("A take 1; B take 1;" * 29 + "A take 1")


def test_a_round_that_nobody_ends_is_counted_after_thirty_laps(thirtieth_lap):
    assert thirtieth_lap.waiting_on == "B"

    assert thirtieth_lap.play("B take 1").kinds == ["took", "out-of-laps"]
    assert thirtieth_lap.play("timeout").kinds == ["counted", "scored", "scored"]


def test_a_call_in_the_thirtieth_lap_still_gives_everybody_a_last_turn(thirtieth_lap):
    assert thirtieth_lap.play("B kabu").waiting_on == "A"


def test_a_player_with_a_drawn_card_is_not_skipped_when_their_hand_and_the_deck_run_out():
    table = kabu(("9c 8c", "5c", "5s 7s"), deck="4d", pile="5d").play("A kabu; B draw; B throw B1")

    table.play("B throw C1")

    assert (table.hand("B"), table.end["deck"], table.end["pile"]) == ("-", 0, 1)
    assert (table.waiting_on, table.view("B").drawn) == ("B", "4d")
