"""What the critic goes by in Oszust: each seat's true hand, and what the pile would do to it."""

from functools import cache
from math import ceil, exp, log, log1p, sqrt

from core.engine.game import AnyGame
from core.games.oszust.state import State, matching_faces
from league.fitting.practice import shares_of_the_win

STALEMATE = 0.12
"""What it costs every seat, in wins, when a game runs to the move limit."""


def payoffs(game: AnyGame, state: State) -> list[float]:
    """What a finished game is worth to each seat, and then what is lost by its running to the limit."""
    seats, lost = len(state.hands), STALEMATE * all(state.hands)
    worth = [*(share + STALEMATE - lost for share in shares_of_the_win(game, state)), seats * lost]
    return [each / sum(worth) for each in worth]


def prospects(state: State) -> list[list[float]]:
    """A row for each seat, and a last one for the move limit."""
    seats, faces, moves = len(state.hands), matching_faces(state.top), state.moves_left
    laps, early = moves / seats, moves / state.rules.moves
    late, scale = exp(-laps / 4), 1 / (1 + sqrt(laps))
    sizes = list(map(len, state.hands))
    held = [sum(map(faces.__contains__, hand)) for hand in state.hands]
    hands = [_hand(cards, matches, state.rules.podklad) for cards, matches in zip(sizes, held, strict=True)]
    pile = state.pile_cards
    size, in_pile = log1p(len(pile)), sum(map(faces.__contains__, pile))
    last = state.pile[-1] if pile else None
    was_cheat = last is not None and (len(last.cards) > 1 or last.cards[0] not in faces)

    def stakes(seat: int) -> list[float]:
        """What it would mean to the seat to take the pile."""
        matches, cards = held[seat], len(pile)
        burden = [1, size, log1p(cards / (sizes[seat] + 1)), cards * scale, cards * late / 4, hands[seat][-1]]
        return [*burden, matches == 0 < in_pile, log1p(in_pile / (matches + 1))]

    rows, nothing = [], [0.0] * 8
    for seat, hand in enumerate(hands):
        cards, matches, wait = sizes[seat], held[seat], (seat - state.turn) % seats
        near, left, laid = hand[-1], ceil((moves - wait) / seats), last is not None and last.seat == seat
        rows.append([
            *hand,
            *[each * early for each in hand],
            cards * scale / 2, cards * late / 2, min(matches, left) * late, (left - laps) * late,
            hand[1] * late, hand[2] * late, wait / seats * near,
            *((1, near, not pile, near * (not pile), size * (matches < 2)) if wait == 0 else nothing[:5]),
            *(stakes(seat) if wait == 0 and pile and not was_cheat else nothing),
            *(stakes(seat) if laid and was_cheat else nothing),
            *((near, size, matches == 0) if laid and not was_cheat else nothing[:3]),
            *(hands[(seat + 1) % seats][:3] if seats > 2 else nothing[:3]),
            *nothing[:5],
        ])  # fmt: skip
    limit = [early, late, max(hand[-1] for hand in hands), log(min(sizes)), 1]
    return [*rows, [0.0] * (len(rows[0]) - len(limit)) + limit]


@cache
def _hand(cards: int, matches: int, podklad: int) -> tuple[float, ...]:
    """A hand's figures. The last is how near it is to going out."""
    misfits = cards - matches
    podklads = ceil(misfits / podklad)
    shape = log1p(misfits), log1p(matches), matches == 0, matches == 1, misfits == 0, log(cards)
    return tuple(map(float, (*shape, (matches > 0) / (1 + podklads), 1 / (podklads + (matches or 3)))))
