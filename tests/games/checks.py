"""What must hold in every playthrough of every game."""

from collections import Counter
from random import Random

import msgspec

from core.engine.chance import Luck
from core.engine.errors import CommonReason, Refused
from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.engine.seats import letter
from core.i18n import languages, texts_in
from core.narration import tell_event, tell_refusal
from tests.games.harness import harness_of

# Trying dozens of moves costs far more than making one, so that is done in a sample of the states.
SAMPLE = 15


def no_card_is_lost_or_doubled(played):
    deal, cards_in = played.deal, harness_of(played.game).cards_in
    full_deck = sorted(deal.game.full_deck(deal.seats, deal.rules))
    for state in played.states:
        assert sorted(cards_in(state)) == full_deck, state


def a_move_is_accepted_exactly_when_it_is_offered(played):
    game, random = played.game, played.deal.random("offers")
    for state, seat in _situations(played, random):
        offers = game.offers(game.view(state, seat))
        for move in _attempts(game, state, seat, random):
            written, refusal = game.write_move(move), _refusal(game, state, seat, move)
            offered = any(_covers(offer, written) for offer in offers)
            assert offered == (refusal is None), f"{letter(seat)} {written}: {refusal!r} in {state}"


def an_awaited_seat_has_an_offer_and_a_spectator_has_none(played):
    game = played.game
    for state in played.some_states(SAMPLE * 10, played.deal.random("waits")):
        assert all(game.offers(game.view(state, seat)) for seat in game.waiting_on(state)), state
        assert not game.offers(game.view(state, None)), state


def the_end_places_every_seat_and_waits_for_nothing(played):
    game, end, seats = played.game, played.states[-1], range(played.deal.seats)
    places = [finish.place for finish in game.result(end)]
    assert sorted(finish.seat for finish in game.result(end)) == list(seats)
    assert places == sorted(places)
    assert places[0] == 1
    assert not game.waiting_on(end)
    assert game.timer(end) is None
    assert not any(game.offers(game.view(end, seat)) for seat in seats)


def states_and_events_survive_storing(played):
    for state in played.some_states(SAMPLE * 10, played.deal.random("storing")):
        assert msgspec.json.decode(msgspec.json.encode(state), type=played.game.state_type) == state
    for event in played.events:
        assert msgspec.json.decode(msgspec.json.encode(event), type=type(event)) == event


def the_record_replays_to_the_same_end(played):
    again = replay(read_record(played.record, {played.game.name: played.game}))
    assert again.refused == []
    assert [move.events for move in again.moves] == [step.events for step in played.steps]
    assert again.state == played.states[-1]


def every_event_is_told_in_every_language(played):
    game, names = played.game, [letter(seat) for seat in range(played.deal.seats)]
    highlights = game.highlights(played.events)
    assert len(highlights) <= 2
    assert not any(event.secret for event in highlights)
    forms = {
        (
            seen.kind,
            seen.count,
            seen.word,
            len(seen.cards),
            *(at.seat == seen.seat for at in seen.slots),
        ): seen
        for event in (*played.events, *highlights)
        for seen in (event.seen_by(None), event.seen_by(event.secret and event.secret.seat))
    }
    for event in forms.values():
        for language in languages():
            sentence = tell_event(event, game.name, names, texts_in(language))
            assert sentence or event.kind in harness_of(game).UNTOLD, f"{event.kind} in {language}"


def every_refusal_is_told_in_every_language(played):
    game, random = played.game, played.deal.random("refusals")
    refusals = {
        (refusal.reason, *refusal.facts.items()): refusal
        for state, seat in _situations(played, random)
        for move in _attempts(game, state, seat, random)
        if (refusal := _refusal(game, state, seat, move))
    }
    for refusal in refusals.values():
        assert isinstance(refusal.reason, CommonReason | harness_of(game).REASONS)
        assert all(tell_refusal(refusal, game.name, texts_in(language)) for language in languages())


def dealing_the_hidden_cards_anew_changes_nothing_for_a_seat(played):
    game, harness, random = played.game, harness_of(played.game), played.deal.random("redeal")
    changed = False
    for state, player in _situations(played, random):
        moves = _attempts(game, state, player, random)
        for seat, tried in ((player, moves), (None, [])):
            other = harness.redeal(state, seat, random)
            changed |= other != state
            assert Counter(harness.cards_in(other)) == Counter(harness.cards_in(state))
            assert _knowledge(game, other, seat, tried) == _knowledge(game, state, seat, tried), (
                state,
                other,
            )
    assert changed, "the redeal never moved a card"


CHECKS = (
    no_card_is_lost_or_doubled,
    a_move_is_accepted_exactly_when_it_is_offered,
    an_awaited_seat_has_an_offer_and_a_spectator_has_none,
    the_end_places_every_seat_and_waits_for_nothing,
    states_and_events_survive_storing,
    the_record_replays_to_the_same_end,
    every_event_is_told_in_every_language,
    every_refusal_is_told_in_every_language,
    dealing_the_hidden_cards_anew_changes_nothing_for_a_seat,
)


def _situations(played, random):
    """Some states, each with the seats that it waits for and one more."""
    for state in played.some_states(SAMPLE, random):
        for seat in sorted({*played.game.waiting_on(state), random.randrange(played.deal.seats)}):
            yield state, seat


def _attempts(game, state, seat, random):
    offered = [offer.any_move(random) for offer in game.offers(game.view(state, seat)) for _ in range(3)]
    near_misses = harness_of(game).near_misses(state, seat, random)
    return [game.read_move(written.split()) for written in dict.fromkeys((*offered, *near_misses))]


_ANY_RANDOM = Random(0)


def _refusal(game, state, seat, move):
    try:
        game.apply(state, seat, move, Luck(_ANY_RANDOM))
    except Refused as refusal:
        return refusal
    return None


def _covers(offer, written):
    words, head = written.split(), offer.head.split()
    if words[: len(head)] != head:
        return False
    rest = words[len(head) :]
    return any(
        " ".join(rest[count:]) in offer.endings and Counter(rest[:count]) <= Counter(offer.choices)
        for count in range(offer.least, min(offer.most, len(rest)) + 1)
    )


def _knowledge(game, state, seat, moves):
    view = game.view(state, seat)
    refusals = {game.write_move(move): _refusal(game, state, seat, move) for move in moves}
    return {
        "view": view,
        "offers": game.offers(view),
        "refusals": {move: refusal and (refusal.reason, refusal.facts) for move, refusal in refusals.items()},
        "waiting on": game.waiting_on(state),
        "turn": game.turn(state),
        "timer": game.timer(state),
    }
