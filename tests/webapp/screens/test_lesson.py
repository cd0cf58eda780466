"""Lessons over the socket. The clock stands still, so the other seats move only when a test lets them."""

import json
from random import Random

import pytest
from sqlalchemy import func, select

from core.engine.game import Level
from core.engine.teaching.lessons.course import Awaits, course_of
from core.engine.teaching.lessons.lesson import LEARNER
from core.games import GAMES
from core.i18n import texts_in
from core.storage import schema
from core.tables.commands.lobby import Remove
from core.tables.commands.play import Start
from core.tables.pacing import LONGEST_READING
from core.tables.table import Pace, Stage
from tests.games.harness import harness_of
from tests.webapp.site import friends

ANIA, BARTEK = friends(2)
english = texts_in("en")
every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


async def go_on(page, game, clock):
    """Do what leads on from the point on show."""
    at = page.seen
    point = course_of(game).points[at]
    if point.awaits is Awaits.OTHERS:
        clock.advance(LONGEST_READING)
    else:
        answer = await (page.move(point.step.move) if point.step.move else page.ask("ReadOn", at=at))
        assert "refusal" not in answer
    await page.until(lambda: page.seen == at + 1)


def wrong_moves(game, point, random):
    """Legal moves, illegal ones and nonsense."""
    offers = game.offers(game.view(point.state, LEARNER))
    near_misses = list(harness_of(game).near_misses(point.state, LEARNER, random))
    moves = [offer.any_move(random) for offer in offers] + random.sample(
        near_misses, min(5, len(near_misses))
    )
    if point.awaits is not Awaits.MOVE:
        return [*moves, point.step.move, "dance"]
    return [move for move in moves if sorted(move.split()) != sorted(point.step.move.split())] + ["dance"]


def address_of(page):
    return next(found for each in reversed(page.received) if (found := json.loads(each).get("address")))


def last_point(game):
    return len(course_of(game).points) - 1


@every_game
async def test_wrong_moves_at_every_step_change_nothing_and_a_lesson_stores_nothing(
    site, clock, database, game
):
    random = Random(game.name)
    async with site.page(ANIA, f"learn-{game.name}") as page:
        for at, point in enumerate(course_of(game).points):
            shown = dict(page.zones)
            for move in wrong_moves(game, point, random):
                assert "refusal" in await page.move(move), move
            for elsewhere in (at - 1, at + 1, *([] if point.awaits is Awaits.READING else [at])):
                await page.ask("ReadOn", at=elsewhere)
            assert "refusal" in await page.ask("Leave")
            assert (page.seen, page.zones) == (at, shown)
            # The page would make such a move by itself, before the step had been read.
            assert "data-forced" not in page.html
            if point.awaits is not Awaits.NOTHING:
                await go_on(page, game, clock)

        assert english("result-you-win") in page.zones["screen"]

    for table in (schema.tables, schema.journal, schema.results, schema.standings):
        count = select(func.count()).select_from(table)
        assert await database.read(lambda connection, count=count: connection.scalar(count)) == 0


@every_game
@pytest.mark.parametrize("by", ["reload", "reconnection"])
async def test_a_lesson_goes_on_from_every_point_on_a_new_socket(site, clock, game, by):
    target, hello, shown = f"learn-{game.name}", {}, None
    for at in range(last_point(game) + 1):
        async with site.page(ANIA, target, **hello) as page:
            assert page.seen == at
            assert shown in (None, (page.zones, page.log, page.offers))
            if at < last_point(game):
                await go_on(page, game, clock)
            shown = page.zones, page.log, page.offers
            target, hello = (address_of(page), {}) if by == "reload" else (target, {"seen": page.seen})


async def test_a_broken_rule_is_explained_in_the_games_own_words(site):
    async with site.page(ANIA, "learn-kabu-2") as page:
        assert (await page.move("draw"))["refusal"] == english("kabu-refused-still-peeking")


@pytest.mark.parametrize(
    ("target", "hello"),
    [("learn-kabu-999", {}), ("learn-kabu", {"seen": -1}), (f"learn-kabu-{'a' * 24}", {"seen": 10**12})],
)
async def test_a_point_or_a_table_that_is_not_there_gives_the_lesson_from_its_start(site, target, hello):
    async with site.page(ANIA, target, **hello) as page:
        assert page.seen == 0
        assert 'data-go="home"' in page.zones["back"]


@pytest.mark.parametrize("target", ["learn-", "learn-chess", "learn-kabu-", "learn-kabu-x"])
async def test_a_target_that_names_no_lesson_is_not_there(site, target):
    async with site.page(ANIA, target) as page:
        assert english("refused-no-such-table") in page.zones["screen"]
        assert "refusal" in await page.ask("PlayShortGame")


async def test_home_leads_to_every_lesson(site):
    async with site.page(ANIA) as page:
        assert all(f'data-go="learn-{name}"' in page.html for name in GAMES)


async def test_a_lobby_offers_the_lesson_to_whoever_sits_there_and_has_not_played_that_game(site):
    await site.set_out("game makao\nhand A 5h\nhand B 6h\npile 7h\nturn A\nA play 5h")
    celina, dima = friends(4)[2:]
    makao, kabu = await site.lobby("makao", [ANIA, celina]), await site.lobby("kabu", [ANIA])

    async def is_offered(user, table):
        async with site.page(user, table.id) as page:
            return f'data-go="learn-{table.game_name}-{table.id}"' in page.html

    assert await is_offered(celina, makao)
    assert await is_offered(ANIA, kabu)
    assert not await is_offered(ANIA, makao)
    assert not await is_offered(dima, makao)


async def test_a_learner_keeps_their_seat_and_is_told_of_the_deal_even_after_a_reload(site, clock):
    table = await site.lobby("kabu", [ANIA, BARTEK])
    way_back = f'data-go="{table.id}"'
    async with site.page(BARTEK, f"learn-kabu-{table.id}") as page:
        await go_on(page, GAMES["kabu"], clock)
        assert way_back in page.zones["back"]
        assert page.zones["banner"] == ""

        table = await site.tables.act(table.id, ANIA.actor, Start())
        await page.catch_up()

        assert way_back in page.zones["banner"]
        assert english("lesson-dealt", awaited="yes") in page.zones["banner"]
        assert page.seen == 1
        # So the bot tells them of their turn, and the clocks give them time to open the table.
        assert not table.players[1].watching
    async with site.page(BARTEK, address_of(page)) as page:
        assert way_back in page.zones["banner"]


async def test_somebody_who_has_lost_their_seat_is_not_called_back(site):
    table = await site.lobby("kabu", friends(3))
    async with site.page(BARTEK, f"learn-kabu-{table.id}-{last_point(GAMES['kabu'])}") as page:
        assert table.id in page.zones["screen"]

        await site.tables.act(table.id, ANIA.actor, Remove(1, "Bartek"))
        await site.tables.act(table.id, ANIA.actor, Start())
        await page.catch_up()

        assert table.id not in page.zones["screen"] + page.zones["banner"]


@every_game
async def test_the_short_game_is_dealt_at_once_against_easy_computers_and_only_once(site, game):
    async with site.page(ANIA, f"learn-{game.name}-{last_point(game)}") as page:
        answers = [await page.ask("PlayShortGame", "sent-twice") for _ in range(2)]

    (table,) = await site.tables.directory.tables_of(ANIA.actor.person.id)
    assert [answer["go"] for answer in answers] == [table.id] * 2
    assert (table.game, table.stage, table.pace) == (game, Stage.PLAYING, Pace.NO_CLOCK)
    assert table.house_rules == game.lesson.short_game
    assert [player.level for player in table.players if player.is_computer] == [Level.EASY] * 2
    assert table.aided_seats == ((0,) if game.aid else ())
