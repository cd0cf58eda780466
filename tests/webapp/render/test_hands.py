import pytest

from core.engine.cards import STANDARD_DECK, in_order
from webapp.render.hands import hand_rows


def keys_in_rows(cards):
    look, rows = hand_rows(in_order(cards), lambda card, key, is_marked: f"{key} ", ())
    return look, [row.split() for row in rows]


@pytest.mark.parametrize(
    ("cards", "look", "lengths"),
    [
        (STANDARD_DECK[:28], "rows-3", [10, 10, 8]),
        (STANDARD_DECK[:30], "rows-4", [13, 13, 4]),
        (STANDARD_DECK[::3] * 2, "rows-4", [10, 8, 8, 10]),
        (STANDARD_DECK[:15] * 2, "rows-4", [13, 13, 4]),
        ((STANDARD_DECK * 2)[:96], "rows-4 tall", [13] * 7 + [5]),
    ],
)
def test_no_row_outgrows_a_phone_and_each_card_has_a_key_of_its_own(cards, look, lengths):
    found, rows = keys_in_rows(cards)

    assert (found, list(map(len, rows))) == (look, lengths)
    assert len({key for row in rows for key in row}) == len(cards)
