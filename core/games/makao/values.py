"""What the special cards do."""

from core.engine.cards import JOKER, SUITS, Card, rank_of

FOUR, JACK, QUEEN, KING, ACE = "4", "J", "Q", "K", "A"
PLAIN_RANKS = tuple("56789T")

PENALTIES = {"2": 2, "3": 3}
MIXES = {"2": "3", "3": "2"}
KING_PENALTY = 5
COUNTER_PENALTY = 10

KING_OF_HEARTS, KING_OF_SPADES = Card("Kh"), Card("Ks")
COUNTERS = {KING_OF_HEARTS: KING_OF_SPADES, KING_OF_SPADES: KING_OF_HEARTS}
PLAIN_KINGS = (Card("Kd"), Card("Kc"))
GO_ALONE = frozenset({JOKER, *COUNTERS})

_ASKS = {JACK: PLAIN_RANKS, ACE: SUITS}


def asks_of(card: Card) -> tuple[str, ...]:
    """The ranks or suits that this card may ask for."""
    return _ASKS.get(rank_of(card), ())
