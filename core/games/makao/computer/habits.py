"""How far a player's moves can be believed, learnt from the cards that they go on to lay."""

from collections import Counter
from collections.abc import Mapping
from enum import StrEnum

from core.engine.cards import JOKER, Card, rank_of
from core.games.makao.values import PLAIN_RANKS

FIRST_IMPRESSION = 2
"""What is usual counts as much as this many moves of the player's own."""


class Feint(StrEnum):
    """A way in which a move can mislead about the hand behind it."""

    KEEPS_PLAIN = "keeps-plain"
    """Laying nothing, with a plain card that fits."""
    KEEPS_SPECIAL = "keeps-special"
    KEEPS_JOKER = "keeps-joker"
    KEEPS_DEFENCE = "keeps-defence"
    """Giving in to an attack, with a card that answers it."""
    SPLITS_RANK = "splits-rank"
    """Laying only some cards of a rank, where all could go at once."""
    ASKS_EMPTY = "asks-empty"
    """Asking for a rank or a suit without holding it."""


def keeping(card: Card, is_attacked: bool) -> Feint:
    """The feint of not laying this card when it fits."""
    if card == JOKER:
        return Feint.KEEPS_JOKER
    if is_attacked:
        return Feint.KEEPS_DEFENCE
    return Feint.KEEPS_PLAIN if rank_of(card) in PLAIN_RANKS else Feint.KEEPS_SPECIAL


class Habits:
    """How often one player makes each feint."""

    def __init__(self, usual: Mapping[str, float]) -> None:
        self._cases: Counter[Feint] = Counter()
        self.rates = dict(usual)

    def note(self, feint: Feint, was_made: bool) -> None:
        """Take in a case in which it has come out whether they made this feint."""
        self._cases[feint] += 1
        self.rates[feint] += (was_made - self.rates[feint]) / (FIRST_IMPRESSION + self._cases[feint])
