"""What one seat, or a spectator, may know."""

from msgspec import Struct

from core.engine.cards import Card
from core.engine.events import Event
from core.engine.seats import Seat, Slot
from core.games.kabu.state import Count, Phase, Race, Rules, State
from core.games.kabu.values import Power, power_of


class SlotView(Struct, frozen=True):
    """A slot as one viewer sees it. `face` is `None` unless they may see the card."""

    slot: Slot
    filled: bool
    face: Card | None
    lifted_by: Seat | None
    marked: bool


class View(Struct, frozen=True):
    """The game as one seat, or a spectator, sees it."""

    seat: Seat | None
    rules: Rules
    phase: Phase
    round: int
    turn: Seat
    hands: tuple[tuple[SlotView, ...], ...]
    top: Card | None
    deck: int
    pile: int
    drawn: Card | None
    """The card that was drawn, only for the seat that holds it."""
    power: Power | None
    """The power of the discarded card or, for its holder, of the drawn one."""
    looks_taken: int
    peeked: tuple[Seat, ...]
    ready: tuple[Seat, ...]
    race: Race
    caller: Seat | None
    counts: tuple[Count, ...]
    totals: tuple[int, ...]
    aided: tuple[Seat, ...] = ()

    @property
    def own_slots(self) -> tuple[SlotView, ...]:
        return () if self.seat is None else self.hands[self.seat]

    @property
    def is_last_lap(self) -> bool:
        return self.caller is not None

    @property
    def score_sheet(self) -> "View | None":
        return self if self.phase is Phase.SCORES else None


class Holding(Struct, frozen=True):
    """All that is shown of somebody else's seat."""

    slots: tuple[SlotView, ...]
    has_called: bool
    total: int | None
    """The score so far. `None` until a round has been counted."""
    has_aid: bool = False


def holdings(view: View) -> list[Holding]:
    return [
        Holding(hand, seat == view.caller, view.totals[seat] if view.counts else None, seat in view.aided)
        for seat, hand in enumerate(view.hands)
    ]


def view(state: State, seat: Seat | None) -> View:
    turned_up = state.phase in (Phase.SCORES, Phase.OVER)
    visible = {sight.slot for sight in (*state.looking, *state.remembered) if sight.seat == seat}
    lifted = {sight.slot: sight.seat for sight in state.looking}

    def slot_view(slot: Slot, card: Card | None) -> SlotView:
        face = card if turned_up or slot in visible else None
        return SlotView(slot, card is not None, face, lifted.get(slot), slot in state.race.marked)

    drawn = state.drawn if seat == state.turn else None
    return View(
        seat=seat,
        rules=state.rules,
        phase=state.phase,
        round=len(state.counts) if turned_up else len(state.counts) + 1,
        turn=state.turn,
        hands=tuple(
            tuple(slot_view(Slot(owner, number), card) for number, card in enumerate(hand, start=1))
            for owner, hand in enumerate(state.hands)
        ),
        top=state.pile[-1] if state.pile else None,
        deck=len(state.deck),
        pile=len(state.pile),
        drawn=drawn,
        power=power_of(state.power or drawn),
        looks_taken=state.looks_taken,
        peeked=state.peeked,
        ready=state.ready,
        race=state.race,
        caller=state.call.seat if state.call else None,
        counts=state.counts,
        totals=state.totals,
        aided=state.aided,
    )


def why_over(view: View) -> Event | None:
    return Event("won-on-points", count=view.rules.rounds) if view.phase is Phase.OVER else None
