"""The controls of every scene in the gallery are double-tapped. A new control falls under it by itself.

Controls that repeat others are left out, unless EVERY_CONTROL is set: all but two of the cards that are
alike, the top bar in most scenes, and scenes that only vary another.
"""

import os
import re
from collections import defaultdict
from pathlib import Path

import pytest
from playwright.async_api import expect

from core.tables.commands.base import SYSTEM, Change, Command
from core.tables.table import Closing
from tests.browser.gallery import act_out, set_up
from tests.browser.room import give_settings, open_as
from tests.browser.scenes import SCENES, Scene, makao

GAPS = (300, 200, 80)
IS_EXHAUSTIVE = "EVERY_CONTROL" in os.environ
# The top bar is the same in all the others.
SCENES_WITH_BAR = ("home", "makao-result", "oszust-turn", "kabu-drawn", "evening-lobby")
# These have the controls of another scene, among more seats or cards or with another text.
VARIANTS = re.compile(
    "eight(?!-out)|six|fifty|ninety|two-players|many-cards|traces|late|last-lap|look-other"
    "|joker-laid|sitting-out|spectator|remarks|under-way|cancelled|evening-score|(kabu|oszust)-help"
    "|kabu-result|kabu-queen|makao-demand"
)
TRIED = [scene for scene in SCENES if IS_EXHAUSTIVE or not VARIANTS.search(scene.name)]
_SCRIPT = Path(__file__).with_name("double_taps.js").read_text()


class ClearAway(Command, frozen=True):
    def apply(self, table, context):
        return Change(table.closed(Closing.STOPPED, context.now))


class Rehearsal:
    """A scene that is put back as it was after each try."""

    def __init__(self, room, scene):
        self.site, self.scene, self._room = room.site, scene, room

    async def begin(self):
        self.setting = await set_up(self.site, self.scene)
        viewer, target = self.setting.viewer, self.setting.target
        self.phone = await open_as(self._room.browser, self.site, viewer, target, {"hints": self.scene.hints})
        self._room.phones.append(self.phone)
        await self.phone.page.evaluate(_SCRIPT)
        await act_out(self.phone, self.site, self.scene, self.setting)
        self._stored = await self.phone.page.evaluate("JSON.stringify({...localStorage})")
        return await self.phone.page.evaluate("controlsOnShow()")

    async def double_tap(self, number, gaps):
        tried = await self.phone.page.evaluate("([number, gaps]) => doubleTap(number, gaps)", [number, gaps])
        if (outcome := await self.phone.page.evaluate("putDown()")) != tried["before"]:
            await self._put_back(outcome, has_sent=bool(tried["once"]["sent"]))
        return tried

    async def _put_back(self, outcome, has_sent):
        page, tables = self.phone.page, self.site.tables
        if has_sent or self.scene.missed or self.scene.then:
            await tables.people.choose_language(self.setting.viewer.actor.person.id, None)
            await give_settings(self.site, self.setting.viewer, {"hints": self.scene.hints})
            for table in await tables.directory.tables_of(self.setting.users[0].actor.person.id):
                await tables.act(table.id, SYSTEM, ClearAway())
            self.setting = await set_up(self.site, self.scene)
        if outcome["stored"] != self._stored:
            await page.evaluate("localStorage.clear()")
            await page.reload()
            await expect(self.phone[".loading"]).to_have_count(0)
            await self.phone.telegram_loaded()
            await page.evaluate(_SCRIPT)
        await page.evaluate("target => openAfresh(target)", self.setting.target)
        await act_out(self.phone, self.site, self.scene, self.setting)


def is_lift_and_lay(tried, outcome):
    """The first tap lifted a card that then bore the word "Lay", and the second laid it or asked how."""
    moves = [command.get("move", "") for command in outcome["sent"]]
    is_laid = len(moves) == 1 and moves[0].split()[:2] == ["play", tried["words"]]
    return tried["tip"] == "Lay" and (is_laid or (not moves and outcome["open"] == ["picker"]))


def to_try(controls, scene):
    """The numbers and names of the controls: the first and the last of alike cards, and every other one."""
    by_kind = defaultdict(list)
    for number, (name, kind) in enumerate(controls):
        by_kind[None if IS_EXHAUSTIVE else kind].append((number, name))
    chosen, bar = by_kind.pop(None, []), by_kind.pop("bar", [])
    chosen += bar if scene.name in SCENES_WITH_BAR else []
    return sorted({*chosen, *(alike[at] for alike in by_kind.values() for at in (0, -1))})


async def mistakes_in(room, scene):
    rehearsal, mistakes = Rehearsal(room, scene), []
    controls = await rehearsal.begin()
    assert controls
    for number, name in to_try(controls, scene):
        tried = await rehearsal.double_tap(number, GAPS)
        assert tried["name"] == name, "The scene was not put back as it was"
        twice = tried["twice"]
        if tried["tip"]:
            for gap in GAPS[1:]:
                twice |= (await rehearsal.double_tap(number, [gap]))["twice"]
        for gap, outcome in twice.items():
            if not (is_lift_and_lay(tried, outcome) if tried["tip"] else outcome == tried["once"]):
                mistakes.append(f"{name} at {gap} ms: {outcome}, and once {tried['once']}")
    return mistakes


@pytest.mark.parametrize("scene", TRIED, ids=lambda scene: scene.name)
async def test_a_double_tap_does_what_one_tap_does(room, scene):
    assert await mistakes_in(room, scene) == []


def test_the_scenes_whose_bar_is_tried_exist():
    assert set(SCENES_WITH_BAR) <= {scene.name for scene in TRIED}


async def test_a_page_that_took_every_tap_would_be_found_out(room, monkeypatch):
    """Each tap is made to look as if it came a second after the last."""
    hurried = _SCRIPT.replace("began + gap", "began + gap + 1000 * Object.keys(twice).length + 1000")
    monkeypatch.setattr(f"{__name__}._SCRIPT", hurried)

    mistakes = await mistakes_in(room, Scene("draw", makao("9c 8d 5s", deck="6h"), shows="#do-draw"))

    assert any(mistake.startswith("do-draw") and "'pass'" in mistake for mistake in mistakes)
