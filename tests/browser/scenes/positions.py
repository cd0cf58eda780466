"""Records of positions in each game, from the few cards and moves that matter."""

from random import Random

from core.engine.cards import JOKER
from core.games import GAMES

FULL = (6,) * 6
EIGHT_FIVES = (5,) * 8
EIGHT_HANDS = (13,) * 7 + (12,)
ANYBODY = "anybody_checks=on"


def position(game, sizes, moves="", first_hand="", pile="", deck="", rules="", phase="", second_hand=""):
    """A position with these cards in these places, and the hands filled up to `sizes` from the rest."""
    whole = GAMES[game].full_deck(len(sizes), GAMES[game].house_rules.build({}))
    rest = [card for card in whole if card != JOKER]
    for card in f"{first_hand} {second_hand} {pile} {deck}".split():
        if card != "X":
            rest.remove(card)
    Random(1).shuffle(rest)
    hands = [first_hand.split(), second_hand.split(), *([] for _ in sizes[2:])]
    for hand, size in zip(hands, sizes, strict=True):
        hand.extend(rest.pop() for _ in range(size - len(hand)))
    lines = [f"game {game}", f"rules {rules}", f"pile {pile}", "turn A", f"phase {phase}" if phase else ""]
    lines += [f"hand {seat} {' '.join(hand)}" for seat, hand in zip("ABCDEFGH", hands, strict=False)]
    if game != "oszust":
        lines.append(f"deck {deck} {' '.join(rest)}")
    return "\n".join(lines + moves.split("; "))


def kabu(moves="", deck="4d", sizes=(4, 4, 4), pile="5d", **more):
    return position("kabu", sizes, moves, "5h Ks X 9c", pile, deck, **more)


def makao(hand, moves="", sizes=(0, 4, 7), pile="7h", **more):
    return position("makao", sizes, moves, hand, pile, **more)


def oszust(sizes, moves="", hand="", **more):
    return position("oszust", sizes, moves, hand, "7h", **more)


def lap(seats, move):
    return "; ".join(f"{seat} {move}" for seat in seats)


def passing(seats):
    return "; ".join(f"{seat} draw; {seat} pass" for seat in seats)


def kabu_rounds(count, seats="ABCDEF"):
    """Rounds in each of which the first to move calls at once."""
    rounds = []
    for number in range(count):
        order = (seats * 3)[number : number + len(seats)]
        turns = "; ".join(f"{seat} draw; {seat} keep 1" for seat in order[1:])
        rounds.append(f"{order[0]} kabu; {turns}; timeout")
    return f"; {lap(seats, 'ready')}; {lap(seats, 'ready')}; ".join(rounds)


WON = makao("9h", "A play 9h")
WON_OF_EIGHT = makao("9h", "A play 9h", sizes=(0, 3, 1, 12, 5, 4, 9, 2))
