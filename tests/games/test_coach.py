"""What holds of every game's coach, through whole games under random house rules."""

from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.cards import STANDARD_DECK
from core.engine.chance import Luck
from core.engine.events import Event, Secret
from core.engine.game import Level
from core.engine.teaching.advice import advise
from core.engine.teaching.coach import Verdict
from core.games import GAMES
from core.i18n import languages, texts_in
from core.narration import tell_event
from tests.games.coaching import choices_in
from tests.games.harness import redeal
from tests.games.playthrough import Computers, Deal, Playthrough, RandomPlayers

TABLES = ((2, Computers), (3, RandomPlayers), (4, Computers), (7, Computers))
CHOICES_A_GAME = 50

pytestmark = pytest.mark.slow
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


class NoWhims(Random):
    def gauss(self, mu=0.0, sigma=1.0):
        return mu


@cache
def advised(game):
    """Some moves of whole games, each with the advice at that point."""
    found = []
    for seed, (seats, players) in enumerate(TABLES):
        choices = list(choices_in(Playthrough(Deal(game, seats, seed), players)))
        found += Random(seed).sample(choices, min(len(choices), CHOICES_A_GAME))
    return [(choice, advise(game, choice.state, choice.seat, choice.before)) for choice in found]


def with_other_secrets(event, seat, random):
    if event.secret is None or event.secret.seat == seat:
        return event
    cards = tuple(random.choices(STANDARD_DECK, k=len(event.secret.cards)))
    return replace(event, secret=Secret(event.secret.seat, cards))


def changed_by_a_redeal(game):
    random, changed = Random(0), []
    for (state, seat, before, move, _), _ in advised(game):
        forged = [with_other_secrets(event, seat, random) for event in before]
        for made in (None, move):
            anew = advise(game, redeal(game, state, seat, random), seat, forged, made)
            if anew != advise(game, state, seat, before, made):
                changed.append(anew)
    return changed


@every_game
def test_dealing_the_hidden_cards_anew_changes_no_advice_and_no_verdict(game):
    assert len(advised(game)) > 100
    assert changed_by_a_redeal(game) == []


def test_a_coach_that_overhears_secrets_is_found_out(monkeypatch):
    def overheard(event, seat):
        return replace(event, cards=event.secret.cards, secret=None) if event.secret else event

    game = GAMES["kabu"]
    advised(game)
    monkeypatch.setattr(Event, "seen_by", overheard)

    assert changed_by_a_redeal(game)


@every_game
def test_asking_twice_gives_the_same_advice(game):
    for choice, advice in advised(game):
        assert advise(game, choice.state, choice.seat, choice.before) == advice


@every_game
def test_the_move_is_legal_and_is_the_hard_computers(game):
    for (state, seat, before, *_), advice in advised(game):
        hard = game.computer(seat, Level.HARD)
        for event in before:
            hard.notice(event.seen_by(seat))

        assert advice.move == hard.choose(game.view(state, seat), NoWhims(0))
        if advice.move is not None:
            game.apply(state, seat, advice.move, Luck(Random(0)))


@every_game
def test_the_advised_move_is_judged_the_same_and_what_was_made_never_changes_it(game):
    verdicts = set()
    for (state, seat, before, move, _), advice in advised(game):
        if judged := advise(game, state, seat, before, move):
            verdicts.add(judged.verdict)
            assert judged.move == advice.move
            assert judged.verdict is Verdict.SAME or move != advice.move
            assert (judged.mistake is not None) == (judged.verdict is Verdict.MISTAKE)

    assert verdicts >= {Verdict.SAME, Verdict.AS_GOOD, Verdict.OTHER}


@pytest.mark.parametrize("language", languages())
@every_game
def test_every_part_has_a_sentence(game, language):
    for _, advice in advised(game):
        for event in filter(None, (*advice.steps, advice.reason, advice.passed_up)):
            assert tell_event(event, game.name, "ABCDEFGH", texts_in(language)), event
