"""Ania's connection is cut while the others play on. She never reloads."""

import re

import pytest
import pytest_asyncio
from playwright.async_api import expect

from core.tables.table import Pace
from tests.browser.journeys.line import Cut, line_to
from tests.browser.journeys.player import Player, eventually
from tests.browser.phone import Phone

MAKAO = """
game makao
hand A 5h 9h 6c 7d
hand B 6h 5c 7c
hand C 7h 5d 8d
hand D 8h 5s 9s
pile Th
deck Tc Td Ts
turn A
"""
KABU = """
game kabu
hand A 5h 2c 3c 4c
hand B 2d 3d 4d 6d
hand C 2s 3s 4s 6s
pile 5d
deck Ah 5s Ac Ad As
turn B
"""
BOTH_CUTS = pytest.mark.parametrize("cut", [Cut.CLOSED, Cut.SILENT], ids=lambda cut: cut.name.lower())


class Scene:
    def __init__(self, site, line, phone):
        self.site = site
        self.line = line
        self.ania = Player("Ania", phone)

    async def begin(self, record):
        self.table, self.users = await self.site.set_out(record, pace=Pace.NO_CLOCK)
        await self.ania.phone.open(
            f"{self.line.url}?open={self.table.id}", self.site.init_data(self.users[0])
        )
        await self.ania.until(lambda sight: sight.table.hand)
        await self.ania.phone.extras_loaded()
        return self.ania

    async def others_play(self, *moves):
        for move in moves:
            await self.site.move(self.table, self.users["ABCD".index(move[0])], move[2:])

    async def anias_moves(self):
        """As the server has stored them."""
        journal = await self.site.tables.archive.journal(await self.site.tables.get(self.table.id))
        return [line.record.strip() for line in journal if line.record.startswith("A ")]

    async def notice_the_cut(self):
        """The page's own clock is wound on, to spare the wait for its watchdog."""

        async def has_noticed():
            await self.ania.phone.page.clock.fast_forward(5000)
            return (await self.ania.look()).is_offline

        await eventually(has_noticed, self.ania.__repr__)

    async def come_back(self):
        await self.notice_the_cut()
        self.line.mend()
        # An attempt that began during the cut has to time out first.
        await self.ania.phone.page.clock.fast_forward(10_000)
        return await self.ania.until(lambda sight: not sight.is_offline and not sight.is_sending)


@pytest_asyncio.fixture(loop_scope="session")
async def scene(browser, site):
    phone = await Phone.new(browser, reduced_motion="reduce")
    await phone.context.clock.install()
    async with line_to(site.server.port) as line:
        yield Scene(site, line, phone)
        # The browser itself reports what it could not fetch during the cut.
        assert [error for error in phone.errors if not re.search("WebSocket|net::ERR_", error)] == []


async def lay(ania, face):
    await ania.hands.press(ania.phone.card(face))
    await ania.press("#do-play")


@BOTH_CUTS
async def test_a_page_that_missed_three_moves_catches_up(scene, cut):
    ania = await scene.begin(MAKAO + "A play 5h")

    scene.line.cut(cut)
    await scene.others_play("B play 6h", "C play 7h", "D play 8h")
    assert "5 of hearts" in (await ania.look()).table.pile
    sight = await scene.come_back()

    assert "8 of hearts" in sight.table.pile
    await expect(ania.phone["#away li"]).to_contain_text(["Bartek", "Celina", "Dima"])
    await expect(ania.phone["#away li"]).to_have_count(3)
    await ania.press_named("Back to the table")
    async with ania.making("play"):
        await lay(ania, "9h")
    assert await scene.anias_moves() == ["A play 5h", "A play 9h"]


@BOTH_CUTS
async def test_a_move_tapped_twice_while_the_line_is_down_counts_once(scene, cut):
    ania = await scene.begin(MAKAO)

    scene.line.cut(cut)
    await ania.press("#do-draw")
    await scene.notice_the_cut()
    assert ania.sight.is_sending
    await ania.press("#deck")
    assert await scene.anias_moves() == []
    sight = await scene.come_back()

    assert (len(sight.table.hand), sight.toast) == (5, "")
    assert (await scene.anias_moves()).count("A draw") == 1


async def test_a_move_whose_answer_was_lost_is_neither_repeated_nor_refused(scene):
    ania = await scene.begin(MAKAO)

    scene.line.cut(Cut.DEAF)
    await lay(ania, "5h")
    await eventually(scene.anias_moves, lambda: "the move did not arrive")
    await scene.others_play("B play 6h", "C play 7h", "D play 8h")
    sight = await scene.come_back()

    assert (len(sight.table.hand), sight.toast) == (3, "")
    assert "8 of hearts" in sight.table.pile
    assert await scene.anias_moves() == ["A play 5h"]


@BOTH_CUTS
async def test_a_throw_at_a_card_since_covered_is_refused_as_stale(scene, cut):
    ania = await scene.begin(KABU)

    scene.line.cut(cut)
    await scene.others_play("B draw", "B discard", "C draw")
    await ania.hands.throw("A1")
    sight = await scene.come_back()

    assert sight.toast == "Too late: the table has changed."
    assert "ace of hearts" in sight.table.pile
    assert list(sight.table.hand) == ["A1", "A2", "A3", "A4"]
    assert await scene.anias_moves() == []


async def test_a_table_that_was_left_while_the_line_is_down_does_nothing_at_the_next(scene):
    waiting, _ = await scene.site.set_out(MAKAO)
    ania = await scene.begin(MAKAO)
    await lay(ania, "5h")
    await expect(ania.phone["#onward"]).to_contain_text("Makao is waiting")

    scene.line.cut(Cut.CLOSED)
    await ania.press("#onward button")
    await ania.press('[data-open="menu"]')
    assert (await ania.look()).sheet == ""
    await expect(ania.phone["main"]).to_have_css("opacity", "0.55")
    await scene.come_back()

    assert waiting.id in ania.phone.page.url
    await expect(ania.phone["main"]).to_have_css("opacity", "1")
    async with ania.making("play"):
        await lay(ania, "9h")
