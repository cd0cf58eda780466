import pytest

from core.games.kabu import KABU
from tests.games.kabu.tables import after_discarding, faces, kabu, marked

MEMORY_AID = "memory_aid=on"


def test_the_house_rules_and_their_defaults():
    assert {name: (rule.default, rule.values) for name, rule in KABU.house_rules.all.items()} == {
        "late_cards": (False, (False, True)),
        "rounds": (7, (1, 3, 7)),
        "protect_caller": (False, (False, True)),
        "memory_aid": (False, (False, True)),
    }


def test_the_lobby_shows_late_cards_and_rounds_without_opening_the_settings():
    assert [name for name, rule in KABU.house_rules.all.items() if rule.featured] == ["late_cards", "rounds"]


@pytest.fixture
def race_won():
    return kabu(pile="5d", rules="late_cards=on").play("B throw B1")


def test_with_late_cards_the_winner_may_throw_a_marked_card(race_won):
    race_won.play("C throw C1; B throw C1")

    assert (race_won.hand("C"), race_won.end["top"]) == ("4d 8d Qc 3s 6c", "5s")
    assert marked(race_won, None) == []


def test_with_late_cards_a_reach_can_be_a_bluff(race_won):
    race_won.play("C throw C2; B throw C2")

    assert (race_won.hand("B"), race_won.hand("C")) == ("4d Kh 2d Ad", "5s 8d Qc 3s")
    assert race_won.refusal("B throw A1") == "barred"


def test_with_late_cards_nobody_but_the_winner_throws_them(race_won):
    assert race_won.play("C throw C1").refusal("A throw C1") == "race-lost"


@pytest.fixture
def protected():
    return kabu(deck="Kc 4d 6c", rules="protect_caller=on").play("A kabu; B draw; B discard")


@pytest.mark.parametrize("move", ["B look A1", "B swap A1 B1", "B swap C1 A1", "C throw A2", "A throw A2"])
def test_a_protected_callers_cards_are_out_of_everybodys_reach(protected, move):
    assert protected.refusal(move) == "protected"


def test_a_protected_caller_cannot_reach_late(protected):
    assert protected.play("B throw B2").refusal("A throw A2") == "protected"


def test_a_protected_caller_may_throw_the_cards_of_others_and_pays_for_a_miss(protected):
    protected.play("A throw B2; A throw C1")

    assert (protected.hand("A"), protected.hand("B")) == ("5h Ks X 9c Kc", "5c 4d 2d Ad 6c")


def test_nobody_is_protected_before_the_call():
    assert kabu(pile="5d", rules="protect_caller=on").play("B throw A1").hand("A") == "4d Ks X 9c 6c"


def test_with_the_memory_aid_peeked_cards_stay_visible_to_their_owner_alone():
    table = kabu(rules=MEMORY_AID, peeking=True).play("A peek 1 2; A ready; B ready; C ready")

    assert faces(table, "A") == {"A1": "5h", "A2": "Ks"}
    assert faces(table, "B") == faces(table, None) == {}


def test_with_the_memory_aid_a_seen_card_is_followed_through_anybodys_swap():
    table = kabu(deck="Qd Jd", rules=MEMORY_AID).play("A draw; A discard; A look B2; A swap B2 A1")
    assert faces(table, "A") == {"A1": "Kh"}

    table.play("B draw; B discard; B swap C4 A1")
    assert (faces(table, "A"), faces(table, "B")) == ({"C4": "Kh"}, {})


def test_with_the_memory_aid_a_kept_card_is_visible_to_its_keeper_and_not_to_who_saw_the_old_one():
    table = after_discarding("9d", rules=MEMORY_AID).play("A look B2; A done; B draw; B keep 2")

    assert (faces(table, "A"), faces(table, "B")) == ({}, {"B2": "4d"})


@pytest.mark.parametrize(("move", "seen"), [("A take 2", {"A2": "7h"}), ("B throw C2", {"C2": "8d"})])
def test_with_the_memory_aid_a_card_shown_to_all_stays_visible_to_every_player(move, seen):
    table = kabu(pile="7h", rules=MEMORY_AID).play(move)

    assert [faces(table, seat) for seat in "ABC"] == [seen] * 3


def test_with_the_memory_aid_a_penalty_card_in_a_known_slot_is_unseen():
    table = after_discarding("Qd", rules=MEMORY_AID).play("A look C3; A done; A throw C3")

    assert faces(table, "A") == {}


def test_the_memory_aid_forgets_at_the_next_deal():
    table = kabu(pile="7h", rules=MEMORY_AID).play("A take 1; B kabu; C take 1; A take 2; timeout")

    assert faces(table.play("A ready; B ready; C ready"), "A") == {}


def test_a_seat_that_is_given_the_memory_aid_is_the_only_one_to_go_on_seeing_cards():
    table = kabu(aid="B", pile="7h", peeking=True)

    table.play("A peek 1 2; B peek 3 4; A ready; B ready; C ready; A take 1; C throw C2")

    assert faces(table, "B") == {"A1": "7h", "B3": "2d", "B4": "Ad", "C2": "8d"}
    assert faces(table, "A") == faces(table, "C") == faces(table, None) == {}


def test_everybody_sees_who_has_the_memory_aid():
    table = kabu(aid="c a")

    for viewer in ("A", "B", None):
        assert [each.has_aid for each in table.game.holdings(table.view(viewer))] == [True, False, True]


def test_a_seat_keeps_the_memory_aid_in_later_rounds():
    table = kabu(pile="7h", aid="B").play("A take 1; B kabu; C take 1; A take 2; timeout")

    table.play("A ready; B ready; C ready; A peek 1 2; B peek 1 2; A ready; B ready")

    assert (list(faces(table, "A")), list(faces(table, "B"))) == ([], ["B1", "B2"])
