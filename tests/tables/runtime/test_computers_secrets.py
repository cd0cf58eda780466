"""A table hands its computers the whole state and journal. No choice may depend on the hidden part."""

from dataclasses import replace as changed
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.cards import STANDARD_DECK
from core.engine.events import Event, Secret
from core.engine.game import Level
from core.games import GAMES
from core.games.oszust import OSZUST
from core.tables.commands.base import JournalEntry
from core.tables.commands.lobby import COMPUTER_NAMES
from core.tables.people import identity
from core.tables.runtime.computers import Computers
from core.tables.table import Control, Player
from tests.games import playthrough
from tests.games.harness import redeal
from tests.tables.sitting import at_state, every_game

MOVES = 100


def with_other_secrets(entry, seat, random):
    def forged(event):
        if event.secret is None or event.secret.seat == seat:
            return event
        cards = tuple(random.sample(STANDARD_DECK, len(event.secret.cards)))
        return replace(event, secret=Secret(event.secret.seat, cards))

    return replace(entry, events=tuple(map(forged, entry.events)))


async def choices_before_and_after_a_redeal(tables, game, level, seats=3):
    """The first computers follow the whole game. The second are new each time, as after a restart."""
    deal, random = playthrough.Deal(game, seats, seed=1), Random(0)
    table = (await at_state(tables, game, deal.first_state(), "ABCDEFGH"[:seats])).table
    # The first seat has a stand-in, and the others have computers of each name.
    named = (
        Player(identity.computer(name).id, name, Control.COMPUTER) for name in COMPUTER_NAMES[: seats - 1]
    )
    table = replace(table, players=tuple(replace(each, level=level) for each in (table.players[0], *named)))
    journal, computers, before, after = [], Computers(), [], []
    for number, step in zip(range(1, MOVES), playthrough.steps(deal, playthrough.Computers), strict=False):
        journal.append(JournalEntry(number, 0, step.written, step.events))
        table = replace(table, state=step.state, journal_length=number)
        for seat in {*game.waiting_on(step.state), random.randrange(seats)}:
            redealt = replace(table, state=redeal(game, step.state, seat, random))
            forged = [with_other_secrets(entry, seat, random) for entry in journal]
            before += await computers.decide(table, [seat], journal, 60, Random(number))
            after += await Computers().decide(redealt, [seat], forged, 60, Random(number))
    return before, after


@pytest.mark.parametrize("level", Level)
@every_game
async def test_dealing_the_hidden_cards_anew_never_changes_a_choice_under_the_same_seed(tables, game, level):
    before, after = await choices_before_and_after_a_redeal(tables, game, level)

    assert len(before) > 30
    assert before == after


@pytest.mark.parametrize(("name", "seats"), [("oszust", 7), ("oszust", 8), ("kabu", 8)])
async def test_nor_does_it_with_two_decks_or_out_of_turn(tables, name, seats):
    assert playthrough.Deal(OSZUST, seats, seed=1).rules.anybody_checks

    before, after = await choices_before_and_after_a_redeal(tables, GAMES[name], Level.HARD, seats)

    assert len(before) > 30
    assert before == after


async def test_a_computer_that_is_shown_a_hidden_card_is_found_out(tables, monkeypatch):
    def shows_a_cheat(state, seat):
        cheated = bool(state.pile) and len(state.pile[-1].cards) > 1
        return replace(OSZUST.view(state, seat), crooked=cheated)

    monkeypatch.setitem(GAMES, "oszust", changed(OSZUST, view=shows_a_cheat))

    before, after = await choices_before_and_after_a_redeal(tables, OSZUST, Level.EASY)

    assert before != after


async def test_a_computer_that_overhears_another_seats_secret_is_found_out(tables, monkeypatch):
    def overheard(event, seat):
        return replace(event, cards=event.secret.cards, secret=None) if event.secret else event

    monkeypatch.setattr(Event, "seen_by", overheard)

    before, after = await choices_before_and_after_a_redeal(tables, GAMES["kabu"], Level.NORMAL)

    assert before != after
