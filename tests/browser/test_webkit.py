"""Each game to its result in WebKit, at a person's speed. The pictures go to build/webkit."""

import io
from pathlib import Path

import pytest
import pytest_asyncio
from PIL import Image

from tests.browser import audit, webkit
from tests.browser.phone import launch_fragment
from tests.browser.room import scratch_site
from tests.browser.scenes import kabu, makao, oszust
from webapp import app
from webapp.assets import Assets

PICTURES = Path(__file__).parents[2] / "build/webkit"
SMALL, TALL = (320, 568), (390, 700)


class Sitting:
    """Seat A in WebKit, and the others' moves from elsewhere."""

    def __init__(self, browser, site, name):
        self.browser, self.site, self._name = browser, site, name
        self._pictures = 0

    async def begin(self, record, size):
        self.table, self.users = await self.site.set_out(record)
        launch = launch_fragment(self.site.init_data(self.users[0]))
        await self.browser.open(f"{self.site.url}?open={self.table.id}{launch}", size)
        await self.browser.shows("#prompt p")

    async def tap(self, *steps):
        for step in steps:
            await self.browser.drag(step if step[0] in "#[" else f'[data-words~="{step}"]')

    async def others_play(self, moves):
        for line in moves.split("; "):
            await self.site.move(self.table, self.users["ABCDEF".index(line[0])], line[2:])

    async def see(self, selector, text=""):
        """Wait for this, audit the page, and keep its picture."""
        await self.browser.shows(selector, text)
        await self.browser.until("return !document.getAnimations().length")
        picture = Image.open(io.BytesIO(await self.browser.screenshot())).crop((0, 0, *self.browser.size))
        self._pictures += 1
        picture.save(PICTURES / f"{self._name}-{self._pictures}.png")
        assert await self.browser.run(f"return (\n{audit.LAYOUT.rstrip().removesuffix(';')})()") == []
        return picture


@pytest_asyncio.fixture(scope="module", loop_scope="session")
async def webkit_browser():
    if missing := webkit.what_is_missing():
        pytest.skip(missing)
    PICTURES.mkdir(parents=True, exist_ok=True)
    async with webkit.launch() as browser:
        yield browser


@pytest_asyncio.fixture(loop_scope="session")
async def sitting(webkit_browser, monkeypatch, request):
    """The page may lie in any frame here, and may not ask for Telegram's script."""
    headers = app._headers(Assets().head_script)
    policy = headers["Content-Security-Policy"].partition("; frame-ancestors")[0]
    headers["Content-Security-Policy"] = policy.replace("https://telegram.org/js/telegram-web-app.js", "")
    monkeypatch.setattr(app, "_headers", lambda _: headers)
    async with scratch_site() as site:
        yield Sitting(webkit_browser, site, request.node.name.removeprefix("test_"))
        await webkit_browser.open("about:blank", SMALL)


at_both_sizes = pytest.mark.parametrize("size", [SMALL, TALL], ids=["320", "390"])


@at_both_sizes
async def test_makao(sitting, size):
    await sitting.begin(makao("Jh 9c 9h", sizes=(0, 3), second_hand="9d 5s 6s", deck="Ks"), size)
    await sitting.tap("Jh")
    await sitting.see("[data-tip]")
    await sitting.tap("Jh")
    await sitting.see("#picker")
    await sitting.tap('[data-answer="ask 9"]')
    await sitting.browser.shows("#ticker", "asks")
    await sitting.others_play("B play 9d")
    await sitting.tap("#arm", "9c", "#do-play")
    await sitting.browser.shows("#ticker", "MAKAO")
    await sitting.others_play("B draw; B pass")
    await sitting.see("#seat-B[data-trace]")
    await sitting.tap("9h", "#do-play")
    await sitting.see("#result", "You win!")


@at_both_sizes
async def test_oszust(sitting, size):
    await sitting.begin(oszust((3, 20), hand="9c 8d 9h", second_hand="2c 3d"), size)
    await sitting.tap("9c", "8d")
    await sitting.see("#prompt", "podkład")
    await sitting.tap("#do-play")
    await sitting.browser.shows("#ticker", "lays")
    await sitting.others_play("B play 2c 3d")
    await sitting.tap("#do-check")
    await sitting.see("#seat-B[data-trace]")
    await sitting.tap("9h", "9h")
    await sitting.see("#result", "You win!")


@at_both_sizes
async def test_kabu(sitting, size):
    await sitting.begin(kabu(deck="5s Jd 6c 4d", pile="", phase="peek", rules="rounds=1"), size)
    await sitting.tap("A1", "A2", "#do-peek")
    await sitting.see(".slot.turned")
    await sitting.others_play("B ready; C ready")
    await sitting.tap("#do-ready", "#do-draw", "#do-discard")
    await sitting.browser.shows("#ticker", "discards")
    await sitting.browser.drag("#slot-A1", "#pile")
    await sitting.browser.shows("#slot-A1 .hole")
    await sitting.others_play("B draw; B discard; B swap A2 C1; C kabu")
    await sitting.tap("#do-draw")
    await sitting.see("#do-keep")
    await sitting.tap("A4", "#do-keep")
    await sitting.browser.shows("#ticker", "keeps")
    await sitting.others_play("B draw; B discard")
    await sitting.site.time_out(sitting.table)
    await sitting.see("#result", "fewest points")


async def test_a_suit_in_a_sentence_has_no_bar_through_it(sitting):
    await sitting.begin(makao("7d 9s 9c", "A play 7d"), SMALL)
    picture = (await sitting.see("#ticker .pip")).convert("RGB")
    box = await sitting.browser.run("return document.querySelector('#ticker .pip').getBoundingClientRect()")
    left, top, right, bottom = (round(box[side]) for side in ("left", "top", "right", "bottom"))

    def is_red(x, y):
        red, green, _ = picture.getpixel((x, y))
        return red > green + 30

    drawn = [(x, y) for x in range(left, right) for y in range(top, bottom) if is_red(x, y)]
    xs, ys = zip(*drawn, strict=True)
    # A diamond fills about half of the box around it, and none of that box's corners.
    assert len(drawn) > 15
    assert not any(is_red(x, y) for x in (min(xs), max(xs)) for y in (min(ys), max(ys)))
