"""No move is sent that the screen did not offer by that name when the finger came down."""

from collections import Counter
from random import Random

import pytest

from tests.browser.clumsy import ClumsyPlayer
from tests.browser.scenes import kabu, makao, oszust

GAMES = {
    "makao": (makao("Jh Ah X 2h 2c 9c 9d", sizes=(0, 6, 6), rules="several=on"), {"play", "draw"}),
    "oszust": (oszust((17, 17, 17)), {"play", "check"}),
    "kabu": (kabu(deck="Kc Jd Qd 7d 9d", pile="", phase="peek"), {"draw", "throw"}),
}


async def play_clumsily(room, record, seed, turns, before=None):
    phone = await room.sit(record, size=(390, 700))
    if before:
        await phone.page.evaluate(before)
    player = ClumsyPlayer(room, phone, Random(seed))
    await player.play(turns)
    await phone.context.close()
    return player


@pytest.mark.parametrize("game", GAMES)
async def test_a_clumsy_player_sends_only_what_the_screen_offered(room, game):
    record, usual_verbs = GAMES[game]
    verbs, slips, seed = Counter(), Counter(), 0
    while verbs.total() < 30 or not usual_verbs <= set(+verbs) or len(slips) < 4:
        player = await play_clumsily(room, record, seed := seed + 1, turns=80)
        assert player.faults == [], f"With seed {seed}"
        verbs += player.verbs
        slips += player.slips


async def test_a_page_that_took_every_tap_would_be_found_out(room):
    """Each tap is made to look as if it came a second after the last."""
    hurried = 'addEventListener("pointerdown", () => skipTime(1000), true)'
    for seed in range(10):
        if (await play_clumsily(room, GAMES["makao"][0], seed, turns=20, before=hurried)).faults:
            return
    pytest.fail("No fault was found")
