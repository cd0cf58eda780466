"""Putting a game's events and refusals into words, for the page, the chat and `stolik replay`."""

from collections.abc import Sequence

from core.engine.cards import JOKER, Card, rank_of, suit_of
from core.engine.errors import Refused
from core.engine.events import Event
from core.i18n import Texts

# The selector keeps phones from drawing a suit as an emoji, and lets the page find it to draw its own.
SUIT_SIGNS = {"c": "♣\ufe0e", "d": "♦\ufe0e", "h": "♥\ufe0e", "s": "♠\ufe0e"}


def short_name(card: Card, texts: Texts) -> str:
    """A card's rank and suit sign, like `7♥`."""
    if card == JOKER:
        return texts("card-joker")
    return texts("rank-short", rank=rank_of(card)) + SUIT_SIGNS[suit_of(card)]


def tell_event(event: Event, game: str, names: Sequence[str], texts: Texts) -> str | None:
    """The event's sentence. An event that has none is too small for the log.

    A sentence can use `$name`, `$other`, `$count`, `$word`, `$cards`, `$card1`, `$card2` and so on, and for
    each slot `$slot1` (its number), `$owner1` (a name) and `$whose1` (`own` or `other`).
    """
    key = _key(game, f"event-{event.kind}", texts)
    if key not in texts:
        return None
    cards = [short_name(card, texts) for card in event.cards]
    facts: dict[str, str | int] = {"count": event.count, "word": event.word, "cards": " ".join(cards)}
    for fact, seat in (("name", event.seat), ("other", event.other)):
        if seat is not None:
            facts[fact] = names[seat]
    for at, card in enumerate(cards, start=1):
        facts[f"card{at}"] = card
    for at, slot in enumerate(event.slots, start=1):
        facts[f"slot{at}"] = slot.number
        facts[f"owner{at}"] = names[slot.seat]
        facts[f"whose{at}"] = "own" if slot.seat == event.seat else "other"
    return texts(key, **facts)


def tell_refusal(refusal: Refused, game: str | None, texts: Texts) -> str:
    """The sentence that explains a refusal."""
    return texts(_key(game, f"refused-{refusal.reason}", texts), **refusal.facts)


def _key(game: str | None, key: str, texts: Texts) -> str:
    """The key of the game's own text if it has one, and otherwise of the common one."""
    return f"{game}-{key}" if f"{game}-{key}" in texts else key
