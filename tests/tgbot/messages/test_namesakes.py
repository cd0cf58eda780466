"""People who share a name have the same numbers everywhere in a group."""

import re

import pytest

from core.tables.people.forget import forget
from tests.tgbot.scene import AGAIN, person, plain, table_id


@pytest.fixture
def anns(telegram):
    return [telegram.user("Ann") for _ in range(3)]


@pytest.fixture
def group(telegram, anns, bob):
    return telegram.group(*anns, bob, kind="basic")


def winner_in(result):
    return re.search(r"^1\. (.*?):", plain(result), re.MULTILINE)[1]


async def wins_in_top(scene, group, asker):
    top = plain(await scene.ask(asker, group, "/top"))
    return {name: int(wins) for name, wins in re.findall(r"\d\. (.*?): rating \d+, (\d+) win", top)}


async def test_a_result_and_top_agree_whoever_sits_first_or_sits_alone(scene, group, anns, bob):
    first, second, _ = anns

    results = [
        await scene.played(group, *players) for players in ((first, second), (second, first), (second, bob))
    ]

    assert [winner_in(result) for result in results] == ["Ann", "Ann 2", "Ann 2"]
    assert await wins_in_top(scene, group, bob) == {"Ann": 1, "Ann 2": 2, "Bob": 0}


async def test_newcomers_at_tables_side_by_side_get_numbers_of_their_own(scene, group, anns, bob):
    await scene.played(group, anns[0], bob)
    games = [await scene.duel(group, ann, bob) for ann in anns[1:]]

    await scene.finish(games[1].id, anns[2])
    await scene.wait(60, step=30)

    assert (await scene.tables.get(games[0].id)).names == ("Ann 2", "Bob")
    assert winner_in(group.find(button=AGAIN)) == "Ann 3"
    assert await wins_in_top(scene, group, bob) == {"Ann": 1, "Ann 3": 1, "Bob": 0}


async def test_a_number_is_kept_at_a_rematch_and_in_the_supergroup_but_not_in_another_group(
    scene, telegram, group, anns, bob
):
    first, second, _ = anns
    await scene.press(second, await scene.played(group, first, second), AGAIN)
    (rematch,) = await scene.tables.directory.tables_in(group.id)
    upgraded = group.upgrade()
    await scene.wait(60, step=30)

    assert rematch.names == ("Ann 2",)
    assert winner_in(await scene.played(upgraded, second, bob)) == "Ann 2"
    assert await wins_in_top(scene, upgraded, bob) == {"Ann": 1, "Ann 2": 1, "Bob": 0}
    assert winner_in(await scene.played(telegram.group(second, bob), second, bob)) == "Ann"


async def test_a_new_name_drops_the_number_and_a_forgotten_one_is_free_again(scene, group, anns):
    first, second, third = anns
    await scene.played(group, first, second)
    await forget(person(first), scene.tables, scene.database)
    second.name = "Anna"

    lobby = table_id(await scene.lobby("kabu", group, third, second))

    assert (await scene.tables.get(lobby)).names == ("Ann", "Anna")
