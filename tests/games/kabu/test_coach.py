import pytest

from core.engine.teaching.advice import advise
from core.engine.teaching.coach import Verdict
from core.games.kabu import KABU
from tests.games.coaching import Coached, choices_in
from tests.games.kabu.tables import kabu
from tests.games.playthrough import Deal, Playthrough

PEEKED = "A peek 1 2; A ready; B ready"


def after(hand, moves="", **position):
    """A has seen its first two cards."""
    return Coached(kabu([hand, "3h 3c 8s"], peeking=True, **position), f"{PEEKED}; {moves}")


@pytest.mark.parametrize(
    ("hand", "moves", "position", "move", "reason"),
    [
        ("9h Th", "", {}, "draw", "why-pile-empty"),
        ("9h Th", "", {"pile": "Qd"}, "draw", "why-deck-better"),
        ("Ks 2h", "B kabu", {"pile": "X", "turn": "B"}, "take 1", "why-lower"),
        ("Ah 2h", "", {}, "kabu", "why-call-lap-helps-rivals"),
        ("5h Jc", "A draw", {"deck": "2c"}, "keep 2", "why-lower"),
        ("Ah 2h 9c", "B kabu; A draw", {"deck": "X", "turn": "B"}, "keep 3", "why-likely-lower"),
        ("Ah 2h 9c", "A draw", {"deck": "6c"}, "keep 3", "why-known-card"),
        ("Ah 2h", "A draw", {"deck": "6c"}, "discard", "why-no-gain"),
        ("6h 2h", "A draw", {"deck": "6c"}, "discard", "why-discard-to-throw"),
        ("6h 7h", "A draw", {"deck": "9c"}, "discard", "why-power"),
        ("Ah 2h 9c", "A draw; A discard", {"deck": "8c"}, "look A3", "why-look-unknown"),
        ("Ah 2h", "A draw; A discard", {"deck": "9c"}, "look B1", "why-look-rival"),
        ("Ah Qh", "A draw; A discard", {"deck": "Jc"}, "swap A2 B1", "why-swap-lower"),
        ("9c 5h", "", {"pile": "5d", "turn": "B"}, "throw A2", "why-throw-own"),
        ("9c 2h 5h", "", {"pile": "5d", "turn": "B"}, None, "why-no-known-match"),
    ],
)
def test_the_move_and_its_reason(hand, moves, position, move, reason):
    advice = after(hand, moves, **position).advice()

    assert (advice.move and KABU.write_move(advice.move), advice.reason.kind) == (move, reason)


def test_it_speaks_of_slots():
    said = after("Ah Qh", "A draw; A discard", deck="Jc").says()

    assert said == "Swap your card 2 with B’s card 1. You are likely to get the lower card."


@pytest.mark.parametrize(
    ("made", "verdict"),
    [("throw A2", Verdict.SAME), ("throw A1", Verdict.MISTAKE), ("throw A3", Verdict.OTHER)],
)
def test_a_miss_is_a_mistake_only_with_a_card_that_was_seen(made, verdict):
    assert after("9c 5h 2h", pile="5d", turn="B").verdict(made) is verdict


def test_a_late_reach_with_the_wrong_card_may_be_a_bluff():
    assert after("9c 5h", "B throw B1", pile="3d", deck="4d", turn="B").verdict("throw A1") is Verdict.OTHER


def test_any_peek_will_do_but_none_is_a_mistake():
    table = Coached(kabu(peeking=True))

    assert [table.verdict(made) for made in ("peek 1 2", "peek 2 4", "ready")] == [
        Verdict.SAME,
        Verdict.AS_GOOD,
        Verdict.MISTAKE,
    ]


def test_one_unseen_card_is_as_good_to_replace_as_another():
    table = after("Ah 2h 9c Kh", "A draw", deck="4c")

    assert {table.verdict("keep 3"), table.verdict("keep 4")} == {Verdict.SAME, Verdict.AS_GOOD}
    assert table.verdict("keep 1") is Verdict.OTHER


@pytest.mark.slow
def test_it_names_no_face_and_a_throw_that_it_blames_did_miss():
    blamed = 0
    for seed in range(4):
        for state, seat, before, move, events in list(choices_in(Playthrough(Deal(KABU, 3, seed))))[:200]:
            if advice := advise(KABU, state, seat, before, move):
                assert not any(event.cards for event in (*advice.steps, advice.reason))
                assert not advice.reason.count
                if advice.mistake and advice.mistake.kind == "mistake-known-miss":
                    blamed += 1
                    assert events[0].kind == "missed"

    assert blamed
