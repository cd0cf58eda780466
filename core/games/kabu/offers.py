"""The legal moves of a seat, worked out from its view alone."""

from collections.abc import Iterable, Iterator

from core.engine import stock
from core.engine.offers import Offer
from core.engine.seats import Seat
from core.games.kabu.rounds import PEEKS
from core.games.kabu.state import IN_A_TURN, RACING, Phase
from core.games.kabu.view import SlotView, View


def offers(view: View) -> tuple[Offer, ...]:
    if view.seat is None:
        return ()
    return tuple(offer for offer in _candidates(view, view.seat) if len(offer.choices) >= offer.least)


def _candidates(view: View, seat: Seat) -> Iterator[Offer]:
    protected = view.caller if view.rules.protect_caller else None
    cards = [card for hand in view.hands for card in hand if card.filled and card.slot.seat != protected]
    own = tuple(str(card.slot.number) for card in cards if card.slot.seat == seat)

    if view.phase in (Phase.PEEK, Phase.SCORES) and seat not in view.ready:
        if view.phase is Phase.PEEK and seat not in view.peeked and own:
            yield Offer("peek", own, min(PEEKS, len(own)), min(PEEKS, len(own)))
        yield Offer("ready")
    if view.phase in IN_A_TURN and seat == view.turn:
        yield from _power(view, cards) if view.phase is Phase.POWER else _turn(view, own)
    if view.phase in RACING and view.top and seat not in view.race.barred:
        yield _slots("throw", (card for card in cards if _may_throw(view, card)))


def _turn(view: View, own: tuple[str, ...]) -> Iterator[Offer]:
    if view.phase is Phase.DRAWN:
        yield Offer("keep", own, 1, 1)
        yield Offer("discard")
        return
    if stock.can_draw(view.deck, view.pile):
        yield Offer("draw")
    if view.top:
        yield Offer("take", own, 1, 1)
    if view.caller is None:
        yield Offer("kabu")


def _power(view: View, cards: list[SlotView]) -> Iterator[Offer]:
    power = view.power
    if power and view.looks_taken < power.looks:
        in_reach = (
            card for card in cards if (power.at_own if card.slot.seat == view.seat else power.at_others)
        )
        yield _slots("look", (card for card in in_reach if card.lifted_by is None))
    if power and power.swaps:
        yield _slots("swap", cards, count=2)
    yield Offer("done")


def _may_throw(view: View, card: SlotView) -> bool:
    if view.race.winner in (None, view.seat):
        return view.rules.late_cards or not card.marked
    return card.slot.seat == view.seat and view.seat not in view.race.reached


def _slots(verb: str, cards: Iterable[SlotView], count: int = 1) -> Offer:
    return Offer(verb, tuple(str(card.slot) for card in cards), count, count)
