"""Each game's lesson, as data."""

from dataclasses import replace

import pytest

from core.engine.errors import Refused
from core.engine.records.record import RecordError
from core.engine.teaching.lessons.course import Awaits, LessonReason, course_of
from core.engine.teaching.lessons.lesson import LEARNER, LessonStep
from core.games import GAMES
from core.i18n import languages, texts_in

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
MOST_WORDS = 450
"""Two minutes of reading, at the usual 225 words a minute."""


def keys_of(game):
    steps = game.lesson.steps
    return ["end", *(step.name for step in steps), *(f"{step.name}-do" for step in steps if step.move)]


def point_of(game, name):
    return next(point for point in course_of(game).points if point.step.name == name)


@every_game
def test_a_lesson_is_played_by_the_rules_to_the_learners_win(game):
    *before, last = course_of(game).points

    assert [finish.seat for finish in game.result(last.state) if finish.place == 1] == [LEARNER]
    assert last.awaits is Awaits.NOTHING
    assert Awaits.NOTHING not in {point.awaits for point in before}


@every_game
@pytest.mark.parametrize("language", languages())
def test_a_lesson_has_the_texts_of_its_steps_and_no_others(game, language):
    assert sorted(texts_in(language).keys_under(f"{game.name}-lesson-")) == sorted(keys_of(game))


@every_game
def test_a_lesson_is_short(game):
    texts = [texts_in("en")(f"{game.name}-lesson-{key}", name="Bit", other="Chip") for key in keys_of(game)]

    assert len(" ".join(texts).split()) <= MOST_WORDS


@every_game
def test_the_short_game_has_house_rules_that_exist(game):
    assert all(value in game.house_rules.named(name).values for name, value in game.lesson.short_game.items())


@pytest.mark.parametrize(
    ("name", "kinds"),
    [
        ("kabu", "peeked drew kept threw discarded looked swapped took called"),
        ("oszust", "laid checked honest cheated took shown went-out"),
        ("makao", "caught raised-penalty raised-lost-turns raised-rank raised-suit drew countered called"),
    ],
)
def test_the_learner_does_each_thing_that_matters(name, kinds):
    events = [event for point in course_of(GAMES[name]).points for event in point.events]

    assert {event.kind for event in events if event.seat == LEARNER} >= set(kinds.split())


@pytest.mark.parametrize(
    ("name", "step", "move"),
    [("kabu", "peek", "peek 2 1"), ("kabu", "swap", "swap b2 a3"), ("oszust", "podklad", "play Td 9s")],
)
def test_a_steps_cards_may_come_in_any_order(name, step, move):
    course_of(GAMES[name]).require_move(point_of(GAMES[name], step), move)


@pytest.mark.parametrize(
    ("step", "move", "reason"),
    [
        ("goal", "play 9h", LessonReason.READ_FIRST),
        ("match", "play Qd", LessonReason.OTHER_MOVE),
        ("match", "play 3c", "not-in-hand"),
        ("jack", "play Js ask 9", LessonReason.OTHER_MOVE),
        ("call", "play 6d", LessonReason.OTHER_MOVE),
    ],
)
def test_another_move_is_refused_by_the_rules_or_else_by_the_lesson(step, move, reason):
    game = GAMES["makao"]

    with pytest.raises(Refused) as refusal:
        course_of(game).require_move(point_of(game, step), move)

    assert refusal.value.reason == reason


def test_a_lesson_that_breaks_the_rules_is_found_out():
    game = GAMES["makao"]
    faulty = replace(game, lesson=replace(game.lesson, steps=(LessonStep("match", "play 6d"),)))

    with pytest.raises(RecordError, match="the rules refuse"):
        course_of(faulty)
