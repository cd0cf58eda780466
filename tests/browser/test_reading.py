"""Against computers at real speed, all that matters stays on show for long enough to be read.

The person moves as soon as they can, which leaves the page the least time. A busy machine only adds time.
"""

import asyncio
import re
from collections import Counter
from contextlib import suppress
from pathlib import Path
from random import Random

from core.clock import Clock
from core.engine.errors import Refused
from core.engine.game import Level
from core.tables.commands.attendance import PauseGame, Stop
from core.tables.commands.lobby import AddComputer
from core.tables.table import Stage
from tests.browser.phone import Phone
from tests.browser.room import running_site
from tests.browser.scenes import kabu, oszust, position
from tests.webapp.site import StackTheDeck, User

_SCRIPT = Path(__file__).with_name("reading.js").read_text()
SHORTEST = 1.5
WORDS_A_SECOND = 4
MATTERS = r" (throws|checks|swaps|catches|penalty card|takes the pile|is caught)"
GAMES = {
    "makao": (
        position("makao", (2, 5, 5), first_hand="7c 9d", second_hand="2c 2d 2s", pile="7h"),
        ("catches", "penalty card"),
    ),
    "oszust": (oszust((17, 17, 17)), ("checks", "takes the pile")),
    "kabu": (
        kabu(deck="Jd Jc Jh Qd Qc", second_hand="Js Qs Qh", pile="", phase="peek"),
        ("throws", "swaps", "penalty card"),
    ),
}
LIKING = {"play": 50, "check": 25, "throw": 0.3, "kabu": 0, "makao": 0, "catch": 0}


async def move_at_once(site, table, user, random):
    """Make some move if one is awaited. It never has the word MAKAO, so that a computer can catch that."""
    offers = [
        offer for offer in table.game.offers(table.game.view(table.state, 0)) if LIKING.get(offer.verb, 1)
    ]
    if offers and 0 in table.game.waiting_on(table.state):
        [offer] = random.choices(offers, [LIKING.get(offer.verb, 1) for offer in offers])
        with suppress(Refused):
            await site.move(table, user, offer.any_move(random).removesuffix(" makao"))


async def watch_a_game(browser, site, game, user, random, is_enough):
    """Play until the game ends or enough has happened. Gives the log's sentences and what was on show."""
    table = await site.lobby(game, [user])
    for _ in range(2):
        await site.tables.act(table.id, user.actor, AddComputer(level=Level.HARD))
    phone = await Phone.new(browser, size=(320, 568))
    await phone.open(f"{site.url}?open={table.id}", site.init_data(user))
    await phone.page.evaluate(_SCRIPT)
    log = phone["#log-lines li > span"]

    table = await site.tables.act(table.id, user.actor, StackTheDeck(GAMES[game][0]))
    while table.stage is Stage.PLAYING:
        if await is_enough(phone, await log.all_text_contents()):
            await site.tables.act(table.id, user.actor, PauseGame())
            await read_to_the_end(phone)
            await site.tables.act(table.id, user.actor, Stop())
        else:
            await move_at_once(site, table, user, random)
            await asyncio.sleep(0.3)
        table = await site.tables.get(table.id)
    await phone["#table"].wait_for(state="hidden")
    return await log.all_text_contents(), await phone.page.evaluate("showings"), await phone.spent_hints()


async def read_to_the_end(phone):
    """Wait until the last-move line has stood still for a while."""
    shown = None
    while (text := await phone["#ticker"].text_content()) != shown:
        shown = text
        await asyncio.sleep(3)


async def check_reading(browser, site, game):
    user, random, missing = User(list(GAMES).index(game) + 1, "Ania"), Random(1), set(GAMES[game][1])

    async def is_enough(phone, sentences):
        missing.difference_update([word for word in missing if word in " ".join(sentences)])
        return not missing and await phone.spent_hints()

    spent = []
    while missing or not spent:
        sentences, showings, spent = await watch_a_game(browser, site, game, user, random, is_enough)
        for text, times in Counter(text for text in sentences if re.search(MATTERS, text)).items():
            seconds = [showing["seconds"] for showing in showings if showing["text"] == text]
            assert sum(seconds) >= SHORTEST * times, text
            assert min(seconds) >= SHORTEST, text
        for name in spent:
            own = [showing for showing in showings if showing["hint"] == name]
            assert sum(showing["seconds"] for showing in own) >= len(own[0]["text"].split()) / WORDS_A_SECOND


async def test_all_that_matters_can_be_read_and_no_hint_is_spent_unread(browser, tmp_path):
    """The games are played side by side, since each is mostly waiting."""
    async with (
        running_site(f"sqlite:///{tmp_path}/stolik.sqlite3", Clock()) as site,
        asyncio.TaskGroup() as tasks,
    ):
        for game in GAMES:
            tasks.create_task(check_reading(browser, site, game))
