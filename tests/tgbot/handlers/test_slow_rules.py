"""A slow table's lobby says how many turns the game has, and offers rules that suit it."""

import pytest

from tests.tgbot.scene import plain, table_id

OFFER = "One round with the memory aid"


async def test_slow_kabu_says_its_turns_and_offers_one_round_with_the_aid(scene, group, ann, bob):
    lobby = await scene.lobby("kabu", group, ann, bob)
    await scene.press(ann, lobby, "Late cards: off")
    assert OFFER not in lobby.labels

    toast = await scene.press(ann, lobby, "Pace: Normal")
    await scene.wait(20, step=10)
    assert toast.endswith("The game takes about 45 turns each.")
    assert f"{OFFER} takes about 6 turns each." in plain(lobby)
    assert await scene.press(bob, lobby, OFFER) == "Only the host can do that."
    assert await scene.press(ann, lobby, OFFER) == "The rules are set. The game takes about 6 turns each."
    await scene.wait(20, step=10)

    table = await scene.tables.get(table_id(lobby))
    assert table.house_rules == {"late_cards": True, "rounds": 1, "memory_aid": True}
    assert OFFER not in " ".join([plain(lobby), *lobby.labels])


@pytest.mark.parametrize("game", ["makao", "oszust"])
async def test_a_game_that_suits_the_pace_offers_nothing(scene, group, ann, game):
    lobby = await scene.lobby(game, group, ann)
    buttons = len(lobby.labels)

    await scene.press(ann, lobby, "Pace: Normal")

    assert "turns each" in plain(lobby)
    assert len(lobby.labels) == buttons
