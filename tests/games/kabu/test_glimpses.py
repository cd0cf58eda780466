import pytest

from tests.games.kabu.tables import kabu


def glimpses(moves, **position):
    table = kabu(**position).play(moves)
    return {str(slot): card for slot, card in table.game.glimpses(table.seen_by("A")).items()}


def test_a_peek_a_look_and_a_kept_card_are_glimpses_and_another_seats_are_not():
    moves = "A peek 1 2; B peek 1 2; A ready; B ready; C ready; A draw; A discard; A look B2; A done"
    moves += "; B draw; B keep 3; C draw; C discard; A draw; A keep 4"

    seen = glimpses(moves, deck="9d 6c 4h 6h", peeking=True)

    assert seen == {"A1": "5h", "A2": "Ks", "B2": "Kh", "A4": "6h"}


@pytest.mark.parametrize(
    ("moves", "left"),
    [
        ("B draw; B discard; B swap A1 C1", {"A2": "Ks"}),
        ("B draw; B keep 1; C throw A1", {"A2": "Ks"}),
        ("B draw; B keep 2; C throw A1", {"A1": "5h", "A2": "Ks"}),
        ("B kabu; C draw; C keep 1; A draw; A discard; timeout", {}),
    ],
    ids=["swapped", "thrown", "missed", "counted"],
)
def test_a_card_that_leaves_its_slot_is_no_longer_a_glimpse(moves, left):
    ready = "A peek 1 2; A ready; B ready; C ready"

    assert glimpses(f"{ready}; {moves}", deck="Jd 6c 4h 6h", turn="B", peeking=True) == left
