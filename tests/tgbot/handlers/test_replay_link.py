"""A replay's link, where it arrives as /start."""

from core.tables.commands.base import SYSTEM
from core.tables.links import replay_target
from core.tables.table import Stage
from tests.tables.sitting import FinishInOrder
from tests.tgbot.scene import PUBLIC_URL, person


async def test_a_replays_link_leads_into_the_app_once_the_game_is_over_and_only_with_its_key(
    scene, group, ann, bob
):
    eve = scene.telegram.user("Eve")
    table = await scene.deal("oszust", group, ann, bob)
    bare = replay_target(table.id)
    assert (await scene.ask(ann, ann.private, f"/start {bare}")).text == "The game is still being played."
    table = await scene.tables.act(table.id, SYSTEM, FinishInOrder([0, 1]))
    shared = replay_target(table.id, (await scene.tables.replays.open(table, person(ann).id)).key)

    refused = await scene.ask(eve, eve.private, f"/start {bare}")
    answers = [
        await scene.ask(user, user.private, f"/start {target}")
        for user, target in ((eve, shared), (bob, bare))
    ]

    assert table.stage is Stage.OVER
    assert (refused.buttons, "for those who played" in refused.text) == ([], True)
    assert [answer.button("Replay").web_app_url for answer in answers] == [
        f"{PUBLIC_URL}/?open={target}" for target in (shared, bare)
    ]
