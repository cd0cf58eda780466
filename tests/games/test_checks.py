"""The suite for all games can fail: each of these faults, put into Kabu, is found."""

import re
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from core.engine.events import Event
from core.games.kabu import KABU
from tests.games import checks, soak
from tests.games.playthrough import Deal, Playthrough


def loses_a_card(state, seat, move, chance):
    state, events = KABU.apply(state, seat, move, chance)
    return replace(state, deck=state.deck[:30]), events


def tells_of_something_new(state, seat, move, chance):
    state, events = KABU.apply(state, seat, move, chance)
    return state, (*events, Event("sneezed", seat))


def moves_for_anybody(state, seat, move, chance):
    return KABU.apply(state, state.turn if KABU.write_move(move) == "draw" else seat, move, chance)


def offers_no_call(view):
    return tuple(offer for offer in KABU.offers(view) if offer.verb != "kabu")


def shows_the_drawn_card(state, seat):
    return replace(KABU.view(state, seat), drawn=state.drawn)


def waits_on_a_hidden_card(state):
    return (*KABU.waiting_on(state), *KABU.waiting_on(state)[: state.deck[:1] > ("9",)])


def writes_the_wrong_slot(move):
    return re.sub(r"\d+$", "1", KABU.write_move(move))


@pytest.mark.parametrize(
    ("fault", "check"),
    [
        ({"apply": loses_a_card}, checks.no_card_is_lost_or_doubled),
        ({"apply": tells_of_something_new}, checks.every_event_is_told_in_every_language),
        ({"apply": moves_for_anybody}, checks.a_move_is_accepted_exactly_when_it_is_offered),
        ({"offers": offers_no_call}, checks.a_move_is_accepted_exactly_when_it_is_offered),
        ({"view": shows_the_drawn_card}, checks.dealing_the_hidden_cards_anew_changes_nothing_for_a_seat),
        (
            {"waiting_on": waits_on_a_hidden_card},
            checks.dealing_the_hidden_cards_anew_changes_nothing_for_a_seat,
        ),
        ({"write_move": writes_the_wrong_slot}, checks.the_record_replays_to_the_same_end),
        ({"state_type": dict}, checks.states_and_events_survive_storing),
    ],
)
def test_a_fault_fails_the_check_that_looks_for_it(fault, check):
    played = Playthrough(Deal(changed(KABU, **fault), seats=3, seed=0))

    with pytest.raises(AssertionError):
        check(played)


@pytest.mark.parametrize(
    ("fault", "message"),
    [
        ({"offers": lambda view: ()}, "is awaited and has no move"),
        ({"timer": lambda state: None}, "no timer runs"),
        ({"apply": lambda state, seat, move, chance: (state, ())}, "no end after"),
    ],
)
def test_a_dead_end_or_an_endless_game_fails_the_playthrough(fault, message, monkeypatch):
    monkeypatch.setattr("tests.games.playthrough.ENDLESS", 3000)

    with pytest.raises(AssertionError, match=message):
        Playthrough(Deal(changed(KABU, **fault), seats=3, seed=0))


def test_the_soak_prints_its_seed_and_its_counts(capsys):
    soak.main(["--games", "2", "--game", "kabu", "--seed", "7"])

    assert capsys.readouterr().out.startswith("seed 7\nkabu: 2 games passed 10 checks each\n")


def test_a_failed_soak_says_how_to_see_the_failure_again():
    with pytest.raises(AssertionError) as failure:
        soak.soak(changed(KABU, apply=loses_a_card), range(41, 43))

    assert failure.value.__notes__ == ["To see it again: --game kabu --games 1 --seed 41"]
