from core.engine.game import Finish
from tests.games.makao.tables import counts, idle_turns, live, makao


def for_places(*hands, **position):
    return makao(*hands, rules="places=on", **position)


def test_play_goes_on_until_one_player_is_left():
    table = for_places("5h", "6h 9c 8c", "8h").play("A play 5h; B play 6h")
    assert (table.end["winners"], table.view(None).finished) == ([], (0,))

    table.play("C play 8h")

    assert table.game.result(table.state) == (Finish(0, 1, 0), Finish(2, 2, 0), Finish(1, 3, 2))


def test_a_last_card_has_its_effect():
    assert counts(for_places("2h", "6h 9c", "8h 6c").play("A play 2h; B draw")) == (0, 4, 2)


def test_the_card_that_ends_the_game_has_none():
    assert counts(for_places("Kh 5c 9d", "Ks").play("A play Kh; B play Ks")) == (2, 0)


def test_next_and_previous_mean_players_still_in():
    table = for_places("7s", "Ks 9c 8c", "6c 7d", "3s 8h 9d").play("A play 7s; B play Ks")
    assert table.waiting_on == "D"

    table.play(f"D draw; {idle_turns('C')}; D play 3s")

    assert (table.waiting_on, live(table)) == ("B", ("penalty", 3))


def test_a_last_jack_binds_those_still_in():
    table = for_places("Jh", "6h 9c", "8h 6c").play("A play Jh ask 5")
    assert live(table) == ("rank", 2, "5")

    assert live(table.play(idle_turns("BC"))) is None


def test_a_counter_costs_a_finished_player_nothing():
    table = for_places("Kh", "Ks 9c 8c", "8h 6c").play("A play Kh; B play Ks")

    assert (counts(table), table.waiting_on) == ((0, 2, 2), "C")


def test_after_a_last_king_of_spades_play_goes_on_from_the_seat_that_laid_it():
    table = for_places("Ks", "9c 8c", "8h 6c", "Kh", pile="7s").play("A play Ks; D play Kh")

    assert (table.view(None).finished, table.waiting_on) == ((0, 3), "B")


def test_a_finished_player_catches_nobody():
    table = for_places("5h", "6h 9c", "8h 6c").play("A play 5h; B play 6h")

    assert table.offers("A") == {}
    assert table.refusal("A catch B") == "finished"


def test_an_idle_lap_places_those_still_in_behind_those_who_went_out():
    table = for_places("5h", "9c 8c", "8d 6c", "6d", deck="").play(f"A play 5h; {idle_turns('BCDB')}")

    places = [(finish.seat, finish.place) for finish in table.game.result(table.state)]
    assert places == [(0, 1), (3, 2), (2, 3), (1, 4)]
