"""What the suite for all games needs to know about Makao."""

from msgspec.structs import replace

from core.engine.cards import JOKER, STANDARD_DECK, rank_of
from core.engine.seats import letter
from core.games.makao.reasons import Reason

REASONS = Reason
UNTOLD = set()


def cards_in(state):
    return (*sum(state.hands, ()), *state.deck, *state.pile)


def redeal(state, seat, random):
    """Who called is dealt anew too: the log tells it, and no view may."""
    others = [other for other in range(len(state.hands)) if other != seat]
    cards = [*state.deck, *(card for other in others for card in state.hands[other])]
    random.shuffle(cards)
    hands = list(state.hands)
    for other in others:
        hands[other] = tuple(cards.pop() for _ in hands[other])
    drawn = state.drawn if seat == state.turn else state.drawn and hands[state.turn][-1]
    silent = [other for other in others if len(hands[other]) == 1 and random.random() < 0.5]
    silent += [other for other in state.silent if other == seat]
    return replace(state, hands=tuple(hands), deck=tuple(cards), drawn=drawn, silent=tuple(silent))


def near_misses(state, seat, random):
    hand = state.hands[seat]
    yield from ("draw", "pass", "makao", f"play {random.choice(STANDARD_DECK)}")
    yield from (f"catch {letter(other)}" for other in range(len(state.hands) + 1))
    for card in random.sample(hand, min(len(hand), 5)):
        alike = [other for other in hand if rank_of(other) == rank_of(card)]
        together = " ".join(random.sample(alike, random.randint(1, len(alike))))
        named = [f"X as {name}" for name in random.sample((*STANDARD_DECK, JOKER), 4) if card == JOKER]
        # After a joker, `As` would read as the word "as".
        pair = f"{card} {random.choice(hand)}".replace("X As", "As X")
        for cards in (card, together, pair, *named):
            yield f"play {cards}"
            yield f"play {cards} {random.choice(('makao', 'ask 7', 'ask K', 'ask s', 'ask T makao'))}"


def weights(random):
    """Tables that hoard the whole deck, and tables that race to the end."""
    return {"draw": random.choice((0.02, 0.02, 0.2, 0.2, 50)), "catch": random.choice((0.1, 1))}
