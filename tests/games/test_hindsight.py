"""What the reveal says is held against the states that the engine had."""

import pytest

from core.engine.events import Event
from core.engine.records.reading import read_record
from core.engine.records.replay import replay
from core.engine.seats import Slot
from core.games import GAMES
from core.games.oszust.state import matches
from core.i18n import Texts, languages
from core.narration import tell_event
from tests.games.playthrough import Deal, Playthrough


def told(name, seed):
    """A random game, its face-up events, and each step with the state before it and its own of those."""
    played = Playthrough(Deal(GAMES[name], 2 + seed, seed))
    face_up = list(played.game.hindsight.face_up(played.states[0], played.events))
    rest = iter(face_up)
    steps = [
        (before, step, [next(rest) for _ in step.events])
        for before, step in zip(played.states, played.steps, strict=False)
    ]
    return played, face_up, steps


@pytest.mark.parametrize("name", GAMES)
def test_every_face_up_event_and_truth_has_its_words(name):
    catalogues = [Texts(language) for language in languages()]
    for seed in range(3):
        played, face_up, _ = told(name, seed)
        truths = filter(None, (played.game.hindsight.truth(face_up, seat) for seat in range(2 + seed)))
        changed = [
            shown for event, shown in zip(played.events, face_up, strict=True) if shown.kind != event.kind
        ]

        assert not any(event.secret for event in face_up)
        for event in (*{event.kind: event for event in changed}.values(), *truths):
            assert all(tell_event(event, name, "ABCDEFGH", texts) for texts in catalogues), event


@pytest.mark.parametrize("seed", range(6))
def test_oszust_marks_exactly_the_lays_that_a_check_would_catch_and_counts_them(seed):
    played, face_up, steps = told("oszust", seed)
    hindsight, lies = played.game.hindsight, {seat: [] for seat in range(2 + seed)}

    for before, step, (first, *_) in steps:
        if cards := getattr(step.move, "cards", ()):
            lies[step.seat].append(len(cards) > 1 or not matches(cards[0], before.top))
            assert (first.kind in hindsight.lies) == lies[step.seat][-1]
            assert first.cards == (cards if len(cards) > 1 else (*cards, before.top))

    for seat, own in lies.items():
        truth = hindsight.truth(face_up, seat)
        if any(own):
            was_caught = any((event.kind, event.seat) == ("cheated", seat) for event in played.events)
            assert truth == Event(
                "lied" if was_caught else "lied-uncaught", seat, count=sum(own), word=str(len(own))
            )
        else:
            assert truth == (Event("never-lied", seat, count=len(own)) if own else None)


@pytest.mark.parametrize("seed", range(6))
def test_makao_marks_exactly_the_lays_that_could_have_been_caught(seed):
    _, _, steps = told("makao", seed)

    for _, step, shown in steps:
        is_lay = any(event.kind == "laid" for event in step.events)
        if not step.state.over:
            is_silent = is_lay and step.seat in step.state.silent
            assert any(event.kind == "laid-silently" for event in shown) == is_silent


@pytest.mark.parametrize("seed", range(2))
def test_kabu_names_the_cards_that_lay_in_the_slots(seed):
    played, _, steps = told("kabu", seed)

    for before, _, (first, *_) in steps:
        if first.kind in ("peeked-face-up", "looked-face-up", "missed-face-up"):
            assert first.cards == tuple(map(before.card_in, first.slots))
        if first.kind == "kept-face-up":
            assert first.cards == (before.card_in(first.slots[0]), before.drawn)
    state = played.states[len(steps) // 2]
    opened = played.game.hindsight.open_view(state, 0)
    assert [[held.face for held in hand] for hand in opened.hands] == list(map(list, state.hands))
    assert opened.hands[1][0].slot == Slot(1, 1)


MAKAO = "game makao; hand A 6h 7h; hand B 8h 9c 9d; pile 5h; deck 2c 3c 4c 5c 6c 7c; turn A"
KABU = "game kabu; hand A Kh 5c 9c; hand B 5d 8d 2s; pile 5h; deck 6d 7d 4s 4c; turn A"


@pytest.mark.parametrize(
    ("record", "truths"),
    [
        (
            f"{MAKAO}; A play 6h; B play 8h; A play 7h",
            ["A got away with a missing “MAKAO”.", "B laid 1 card and drew 0."],
        ),
        (f"{MAKAO}; A play 6h; B catch A", ["A laid 1 card and drew 5.", None]),
        (
            f"{KABU}; B throw B1; B throw B2; A draw; A keep 1",
            ["A traded a red king or a joker for a worse card.", "B threw right 1 time in 2."],
        ),
        (f"{KABU}; A kabu; B draw; B discard; timeout", ["A won 1 call of Kabu out of 1.", None]),
    ],
)
def test_a_truth_for_each_seat(record, truths):
    played = replay(read_record(record.replace("; ", "\n"), GAMES))
    game, events = played.record.game, [event for move in played.moves for event in move.events]
    face_up = list(game.hindsight.face_up(played.record.state, events))

    found = [game.hindsight.truth(face_up, seat) for seat in (0, 1)]

    assert played.refused == []
    assert [truth and tell_event(truth, game.name, "AB", Texts("en")) for truth in found] == truths
