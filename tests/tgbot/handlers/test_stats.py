"""/stats, /top's month and records, and the change of rating in a result's message."""

import re

import pytest

from core.i18n import languages
from core.tables.people.groups import Groups
from core.tables.table import Chat
from tests.tables.history.games import DAY, RandomGames
from tests.tgbot.scene import errors, plain, table_id


async def play(scene, group, *games):
    """Each game is its players, with the winner first."""
    for winner, *others in games:
        table = await scene.deal_directly(winner, *others, game="oszust", chat=group and Chat(group.id))
        await scene.win(table, winner)
        await scene.wait(60, step=20)


async def said(scene, user, where, command, **options):
    return re.sub(r"\b(9|10|11)\d\d\b", "N", plain(await scene.ask(user, where, command, **options)))


async def test_stats_in_a_group_shows_nothing_from_elsewhere(scene, telegram, group, ann, bob, cat):
    other = telegram.group(ann, bob, cat)
    await play(scene, group, (ann, bob), (ann, bob), (bob, ann))
    await play(scene, other, (ann, bob, cat))
    await play(scene, None, (cat, ann))

    assert await said(scene, ann, group, "/stats") == (
        "Ann in this group\n\nOszust: place 1 of 2, rating N, 2 wins in 3 games\n"
        "This month: 2 wins in 3 games\n\nAnn 2 : 1 Bob"
    )
    assert "no figures in this group" in await said(scene, cat, group, "/stats")
    assert await said(scene, ann, ann.private, "/stats") == (
        f"Oszust: 3 wins in 5 games\nWith no group: rating N\nIn a group: rating N\n"
        f"{group.title}: rating N\n\nAgainst friends\nyou 3 : 1 Bob\nyou 1 : 1 Cat"
    )


async def test_the_button_and_its_link_lead_to_the_page_of_whoever_presses(scene, group, ann, bob):
    assert "Nothing here yet" in await said(scene, bob, bob.private, "/stats")
    await play(scene, group, (ann, bob))

    anonymous = await scene.ask(ann, group, "/stats", posing_as="group")
    by_link = await scene.ask(bob, bob.private, "/start stats")

    assert "who sent it" in anonymous.text
    assert "you 0 : 1 Ann" in plain(by_link)
    assert (table_id(anonymous), table_id(by_link)) == ("stats", "stats")


async def test_top_has_this_month_beside_all_time_and_the_records(scene, clock, group, ann, bob, cat):
    await play(scene, group, (bob, ann), (bob, ann), (bob, ann))
    clock.advance(31 * DAY)
    assert "This month" not in await said(scene, ann, group, "/top")
    await play(scene, group, (cat, ann))

    top = await said(scene, ann, group, "/top")

    assert top.startswith("Oszust\n1. Bob: rating N, 3 wins in 3 games\n")
    assert top.endswith(
        "0 wins in 4 games\nThis month\n1. Cat: 1 win in 1 game\n2. Ann: 0 wins in 1 game\n\n"
        "Records\nHighest rating: N — Bob (Oszust)\nMost wins in a row: 3 — Bob (Oszust)\n"
        "Most wins in a month: 3 — Bob (Oszust)\nMost games: 4 — Ann"
    )


async def test_a_result_tells_the_ratings_that_top_then_has(scene, group, ann, bob):
    result = plain(await scene.played(group, ann, bob))

    first, second = map(int, re.findall(r"rating (\d+)", plain(await scene.ask(ann, group, "/top"))))
    assert f"\nRating: Ann {first} (+{first - 1000}) · Bob {second} (−{1000 - second})" in result


@pytest.mark.parametrize("language", languages())
async def test_a_big_group_with_long_names_fits_a_message(
    scene, telegram, database, clock, group, ann, language
):
    names = {f"tg:{ann.id + number}": f"{'🐈' * 60} {number}" for number in range(14)}
    games = RandomGames(database, clock.now(), names, days=1, kinds=("makao", "oszust", "kabu"))
    await games.play(90, group.id)
    await Groups(scene.tables, database).choose_language(group.id, language)

    top, stats = [await scene.ask(ann, group, command) for command in ("/top", "/stats")]

    assert (top.text.count("\n10. "), stats.text.count(" : "), errors(telegram)) == (3, 10, [])
    assert len(top.text.encode("utf-16-le")) // 2 < 4096
