"""What the suite for all games needs to know about Oszust."""

from msgspec.structs import replace

from core.engine.cards import STANDARD_DECK
from core.games.oszust.reasons import Reason

REASONS = Reason
UNTOLD = set()


def cards_in(state):
    return (*sum(state.hands, ()), *state.pile_cards, state.top, *state.retired)


def redeal(state, seat, random):
    """How many cards each of the others' lays holds is dealt anew too, since the table cannot see that."""
    others = [other for other in range(len(state.hands)) if other != seat]
    hidden = [] if state.over else [at for at, lay in enumerate(state.pile) if lay.seat != seat]
    cards = [card for other in others for card in state.hands[other]]
    cards += [card for at in hidden for card in state.pile[at].cards]
    random.shuffle(cards)
    hands, pile, held = list(state.hands), list(state.pile), list(state.shown)
    for at in hidden:
        lay = pile[at]
        size = random.randint(1, min(state.rules.podklad, held[lay.seat]))
        held[lay.seat] -= size - 1
        pile[at] = replace(lay, cards=tuple(cards.pop() for _ in range(size)))
    for other in others:
        hands[other] = tuple(cards.pop() for _ in range(held[other]))
    return replace(state, hands=tuple(hands), pile=tuple(pile))


def near_misses(state, seat, random):
    hand = state.hands[seat]
    yield from ("check", f"play {random.choice(STANDARD_DECK)}")
    for count in range(1, min(len(hand), 5) + 1):
        cards = random.sample(hand, count)
        yield from (f"play {' '.join(cards)}", f"play {' '.join(cards)} {cards[0]}")


def weights(random):
    """Tables that hardly ever check, and tables that check until the moves run out."""
    return {"check": random.choice((0.05, 0.5, 1, 10))}
