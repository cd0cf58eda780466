from collections import Counter
from random import Random

from core.engine.game import Level
from core.engine.seats import read_seat
from core.games.oszust import OSZUST
from core.games.oszust.computer.memory import Memory
from tests.games.oszust.tables import oszust

TRIES = 200
ALL_THAT_MATCH = "2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah 7c 7d 7s"
LONG = "2c 3c 4c 5c 6c 8c 9c Tc"


def choices(table, seat):
    """What the seat's computer does, over many seeds, having seen the last `play`."""
    computer = OSZUST.computer(read_seat(seat), Level.NORMAL)
    for event in table.seen_by(seat):
        computer.notice(event)
    view = table.view(seat)
    return Counter(OSZUST.write_move(computer.choose(view, Random(seed))) for seed in range(TRIES))


def test_it_always_checks_when_it_holds_every_card_that_matches():
    table = oszust(LONG, ALL_THAT_MATCH, turn="B").play("B play 2h; A play 2c")

    assert choices(table, "B") == {"check": TRIES}


def test_it_checks_a_proven_cheat_more_often_than_a_proven_honest_player():
    def checks_after(first):
        table = oszust(f"5h 6h {LONG}", "2d 3d 4d 5d 6d 8d")
        return choices(table.play(f"A play {first}; B check; B play 2d; A play 3c"), "B")["check"]

    assert TRIES > checks_after("2c") > checks_after("5h")


def test_it_checks_a_crooked_card_more_often():
    def checks(look):
        table = oszust(LONG, "2d 3d 4d 5d", rules="sloppy=on", turn="B")
        return choices(table.play(f"B play 2d; A play 2c {look}"), "B")["check"]

    assert checks("crooked") > checks("")


def test_it_mixes_honest_cards_bluffs_and_podklads():
    table = oszust("5h 6h 8h 9c 2d 3d", "7d 3c 8s Kd 4c 5c", turn="B").play("B play 3c")

    lays = [move.split()[1:] for move in choices(table, "A") if move != "check"]

    assert {len(cards) for cards in lays} == {1, 2, 3}
    assert {cards[0][1] == "h" for cards in lays if len(cards) == 1} == {True, False}


def test_it_keeps_its_only_matching_card_to_go_out_with():
    assert not any("5h" in move for move in choices(oszust("5h 9c 2d", LONG.replace("9c", "")), "A"))


def test_with_one_card_it_wins_if_it_can_and_otherwise_checks():
    assert choices(oszust(LONG, "5h").play("A play 2c"), "B") == {"play 5h": TRIES}
    assert choices(oszust(LONG, "5d").play("A play 2c"), "B") == {"check": TRIES}


def test_it_follows_the_cards_that_it_has_seen_into_the_takers_hand():
    table, memory = oszust().play("A play 5h; B play 3c; C play 4d; A check"), Memory()

    for event in table.seen_by("A"):
        memory.notice(event)

    assert memory.last_taken_by == {"5h": 2, "4d": 2}
