import pytest

from core.engine.cards import without
from core.engine.teaching.advice import advise
from core.engine.teaching.coach import Verdict
from core.games.oszust import OSZUST
from core.games.oszust.computer.appraisal import Appraisal
from core.games.oszust.computer.coach import SHORT_HAND
from core.games.oszust.computer.memory import Memory
from core.games.oszust.computer.reading import Reading
from core.games.oszust.moves import Play
from core.games.oszust.offers import may_check
from core.games.oszust.state import matches
from tests.games.coaching import Coached, choices_in
from tests.games.oszust.tables import before_the_last_two_moves, oszust
from tests.games.playthrough import Computers, Deal, Playthrough

EVERY_MATCH = "2h 3h 4h 5h 6h 8h 9h Th Jh Qh Kh Ah 7c 7d 7s"


@pytest.mark.parametrize(
    ("hand", "said"),
    [
        ("5h", "Lay 5♥ honestly. Your last card matches, so it wins."),
        ("9c 2d", "You have no card that matches."),
        ("5h 6h", "All of your cards match."),
        ("5h 9c", "Bluff with 9♣. That saves a matching card to go out with."),
    ],
)
def test_what_it_says_on_an_empty_pile(hand, said):
    assert Coached(oszust(hand, "7d 3c 8s Kd")).says().endswith(said)


def test_it_checks_somebody_who_can_have_no_match():
    table = Coached(oszust("3c 4c 5c 6c 8c 9c Tc Jc", f"{EVERY_MATCH} 2d"), "A play 3c")

    assert table.says("B") == "Check. By the cards that you have seen, A had none that matches."


def test_with_a_last_card_that_does_not_match_it_checks():
    assert Coached(oszust("5h 6h 9c", "3c"), "A play 9c").advice("B").reason.kind == "why-nothing-to-lose"


def test_a_check_is_judged_alike_whether_it_finds_a_cheat_or_not():
    honest, cheat = (Coached(oszust(), f"A play {card}").advice("B", "check") for card in ("5h", "9c"))

    assert honest == cheat
    assert honest.verdict is not Verdict.MISTAKE


def test_any_matching_card_is_as_good_as_another():
    table = Coached(oszust("5h 6h", "7d 3c 8s Kd"))

    assert {table.verdict("play 5h"), table.verdict("play 6h")} == {Verdict.SAME, Verdict.AS_GOOD}


def test_risking_a_sure_win_is_a_mistake():
    assert Coached(oszust("5h 6h 9c", "7d"), "A play 9c").verdict("check", "B") is Verdict.MISTAKE


@pytest.mark.parametrize(("hand", "is_mistake"), [("3c 8s 7d", True), ("3c 8s Kd", False)])
def test_cheating_on_the_last_move_is_a_mistake_for_somebody_with_a_match(hand, is_mistake):
    table = Coached(before_the_last_two_moves(b=hand), "A play 5h")

    assert (table.verdict("play 8s", "B") is Verdict.MISTAKE) == is_mistake


@pytest.mark.slow
def test_whoever_it_is_sure_of_had_no_match():
    sure = 0
    for seed in range(42):
        played, reading = Playthrough(Deal(OSZUST, 2 + seed % 7, seed)), Reading(Memory())
        for step in played.steps:
            for event in step.events:
                reading.notice(event.seen_by(0))
            state, view = step.state, OSZUST.view(step.state, 0)
            reading.catch_up(view)
            if may_check(view) and Appraisal(view, 0, reading).guess.is_sure:
                lay, sure = state.pile[-1], sure + 1
                assert not any(matches(card, state.top) for card in (*lay.cards, *state.hands[lay.seat]))

    assert sure


def facts(view, move):
    """Whether each sentence that states a fact would be true of this move."""
    cards = getattr(move, "cards", ())
    is_honest, is_moving = len(cards) == 1 and cards[0] in view.matching, view.rules.moving_target
    fewest = view.counts[view.last_laid_by or 0] - (view.rules.podklad - 1) * view.pile
    return {
        "why-no-match": not view.matching,
        "why-all-match": view.matching == view.hand,
        "why-keeps-match": not is_honest and bool({*without(view.hand, cards)} & {*view.matching}),
        "why-sheds-more": len(cards) > 1,
        "why-bluff-risky": is_honest,
        "why-nearer-out": is_honest and len(view.matching) > 1,
        "why-sets-trap": is_honest and (view.pile > 0 or not is_moving),
        "why-check-for-match": not is_moving,
        "why-check-new-top": is_moving,
        "why-check-short-hand": fewest <= SHORT_HAND,
        "why-not-check-shared": view.pile > 1,
        "why-not-check-risky": view.pile > is_moving,
        "why-not-check-early": view.turn != view.seat,
    }


@pytest.mark.slow
def test_its_reasons_are_true_and_a_lay_that_passes_up_a_check_says_why():
    said = set()
    for seed in range(8):
        choices = list(choices_in(Playthrough(Deal(OSZUST, 2 + seed % 4, seed), Computers)))
        for state, seat, before, *_ in choices[:80:2]:
            advice = advise(OSZUST, state, seat, before)
            view = OSZUST.view(state, seat)
            holds = facts(view, advice.move)
            kinds = {event.kind for event in (advice.reason, advice.passed_up) if event} & holds.keys()
            assert all(holds[kind] for kind in kinds), (seed, advice)
            if isinstance(advice.move, Play) and may_check(view) and len(view.hand) > 1:
                assert advice.passed_up.kind.startswith("why-not-check")
            said |= kinds

    assert len(said) >= 8
    assert "why-not-check-risky" in said
