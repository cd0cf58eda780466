"""Cards, written as in records: a rank and a suit (`5h`, `Ts`), or `X` for a joker."""

from collections.abc import Iterable
from typing import NewType

from core.engine.errors import CommonReason, Refused, Unreadable

Card = NewType("Card", str)
Cards = tuple[Card, ...]

RANKS = tuple("23456789TJQKA")
SUITS = tuple("cdhs")
JOKER = Card("X")
STANDARD_DECK: Cards = tuple(Card(rank + suit) for suit in SUITS for rank in RANKS)
_ORDER = {card: at for at, card in enumerate((*STANDARD_DECK, JOKER))}

# Phone keyboards follow a suit sign with a variation selector, which is dropped.
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡❤♠♤", "ccddhhhss", "\ufe0e\ufe0f")


def rank_of(card: Card) -> str:
    """The card's rank; a joker's is `X`."""
    return card[0]


def suit_of(card: Card) -> str:
    """The card's suit; a joker's is empty."""
    return card[1:]


def is_red(card: Card) -> bool:
    """Whether the card is a heart or a diamond."""
    return suit_of(card) in ("d", "h")


def read_rank(word: str) -> str | None:
    """The rank that a word names, in either case, or `None`."""
    rank = "T" if word == "10" else word.upper()
    return rank if rank in RANKS else None


def read_suit(word: str) -> str | None:
    """The suit that a letter or a suit sign names, or `None`."""
    suit = word.translate(_SUIT_SIGNS).lower()
    return suit if suit in SUITS else None


def read_card(word: str) -> Card:
    """Read a card as people type it: `5h`, `10H`, `k♠`, `x`."""
    if word in _ORDER:
        return Card(word)
    plain = word.translate(_SUIT_SIGNS)
    if plain.upper() == JOKER:
        return JOKER
    rank, suit = read_rank(plain[:-1]), read_suit(plain[-1:])
    if rank is None or suit is None:
        raise Unreadable(f"{word!r} is not a card: write a rank and a suit, like 5h or Ts, or X for a joker")
    return Card(rank + suit)


def read_cards(words: Iterable[str]) -> Cards:
    """Read one card from each word. Raises `Unreadable`."""
    return tuple(map(read_card, words))


def without(hand: Cards, cards: Iterable[Card]) -> Cards:
    """The hand less these cards, all of which must be in it."""
    left = list(hand)
    for card in cards:
        if card not in left:
            raise Refused(CommonReason.NOT_IN_HAND)
        left.remove(card)
    return tuple(left)


def in_order(cards: Iterable[Card]) -> Cards:
    """The cards sorted as a player holds them: by suit, then by rank, with jokers last."""
    return tuple(sorted(cards, key=_ORDER.__getitem__))
