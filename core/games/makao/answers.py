"""Which cards may be laid now, and why the others may not."""

from functools import lru_cache

from msgspec import Struct

from core.engine.cards import RANKS, Card, Cards, rank_of, suit_of
from core.engine.errors import Refused
from core.games.makao.reasons import Reason
from core.games.makao.state import Effect, Live, Rules, State
from core.games.makao.values import ACE, COUNTERS, FOUR, JACK, MIXES, PLAIN_KINGS, QUEEN


class Answers(Struct, frozen=True, cache_hash=True):
    """The cards that may be laid: any of these ranks, any of this suit but its queen, and these others."""

    ranks: tuple[str, ...] = ()
    suit: str | None = None
    cards: Cards = ()

    def admit(self, card: Card) -> bool:
        rank = rank_of(card)
        return rank in self.ranks or (suit_of(card) == self.suit and rank != QUEEN) or card in self.cards


def answers(state: State) -> Answers:
    return answers_to(state.top, state.live, state.rules)


@lru_cache(4096)
def answers_to(top: Card, live: Live | None, rules: Rules) -> Answers:
    """The cards that may be laid on a top card, with this effect pending."""
    rank, suit = rank_of(top), suit_of(top)
    if live is None:
        return Answers(RANKS) if rank == QUEEN else Answers((rank, QUEEN), suit)
    match live.effect:
        case Effect.PENALTY:
            return Answers((rank,), cards=(Card(MIXES[rank] + suit),) if rules.mix else ())
        case Effect.KING:
            return Answers(cards=(COUNTERS[top], *(PLAIN_KINGS if rules.kings_cancel else ())))
        case Effect.LOST_TURNS:
            return Answers((FOUR,))
        case Effect.RANK:
            return Answers((live.asked, JACK) if rank == JACK else (live.asked,))
        case Effect.SUIT:
            return Answers((ACE,), live.asked)


def misfit(state: State, card: Card) -> Refused:
    """The refusal of a card that is not among the answers."""
    live, rank, suit = state.live, rank_of(state.top), suit_of(state.top)
    if live is None:
        return Refused(Reason.NO_MATCH, rank=rank, suit=suit)
    if rank_of(card) == QUEEN:
        return Refused(Reason.NO_QUEEN)
    match live.effect:
        case Effect.PENALTY if state.rules.mix:
            return Refused(Reason.ANSWER_MIX, rank=rank, other=MIXES[rank], suit=suit, count=state.owed)
        case Effect.PENALTY:
            return Refused(Reason.ANSWER_PENALTY, rank=rank, count=state.owed)
        case Effect.KING:
            reason = Reason.ANSWER_ANY_KING if state.rules.kings_cancel else Reason.ANSWER_KING
            return Refused(reason, suit=suit_of(COUNTERS[state.top]), count=state.owed)
        case Effect.LOST_TURNS:
            return Refused(Reason.ANSWER_FOUR)
        case Effect.RANK:
            return Refused(Reason.RANK_ASKED, rank=live.asked)
        case Effect.SUIT:
            return Refused(Reason.SUIT_ASKED, suit=live.asked)
