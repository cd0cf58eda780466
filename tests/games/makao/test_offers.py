from core.engine.offers import Offer
from core.games.makao.answers import Answers
from tests.games.makao.tables import makao


def plays(table, seat="A"):
    return [offer for offer in table.game.offers(table.view(seat)) if offer.verb == "play"]


def test_the_endings_are_exactly_the_legal_ones():
    assert plays(makao("5h Ah 9d", "7c 8c")) == [
        Offer("play 5h"),
        Offer("play Ah", endings=("", "ask c", "ask d", "ask h", "ask s")),
    ]
    assert plays(makao("5h 9d", "7c 8c")) == [Offer("play 5h", endings=("", "makao"))]


def test_a_joker_is_offered_as_each_card_that_answers():
    table = makao("Kh 5c 9d", "X 8c").play("A play Kh")

    assert plays(table, "B") == [Offer("play X", endings=("as Ks", "as Ks makao"))]


def test_a_joker_as_a_jack_is_offered_with_its_demands():
    (offer,) = plays(makao("X 9d", "7c 8c"))

    assert {"as Jh", "as Jh ask 7", "as Jh ask T makao", "as Qs"} <= set(offer.endings)
    assert "as Js" not in offer.endings


def test_several_cards_are_one_offer_while_the_count_does_not_matter():
    table = makao("5h 5c 5d 9d 8c", "7c 6c", deck="", rules="several=on")

    assert plays(table) == [Offer("play 5h", ("5c", "5d"), 0, 2)]


def test_each_count_is_its_own_offer_when_one_of_them_leaves_a_card():
    assert plays(makao("5h 5c 5d", "7c 8c", deck="", rules="several=on")) == [
        Offer("play 5h"),
        Offer("play 5h", ("5c", "5d"), 1, 1, ("", "makao")),
        Offer("play 5h", ("5c", "5d"), 2, 2),
    ]


def test_twin_cards_of_a_doubled_deck_are_one_offer_and_may_go_together():
    table = makao("5h 5h 9d 8c", "7c", "6c", "9c", "7d", rules="several=on")

    assert plays(table) == [Offer("play 5h", ("5h",), 0, 1)]


def test_the_view_says_what_answers_and_holds_the_hand_sorted():
    table = makao("2h 5c 9d", "X 3h Ac 7c", rules="mix=on").play("A play 2h")

    assert table.view(None).answers == Answers(ranks=("2",), cards=("3h",))
    assert table.view("B").hand == ("7c", "Ac", "3h", "X")
    assert table.view(None).hand == ()
