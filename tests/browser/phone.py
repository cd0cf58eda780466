"""One player's phone: a browser context of its own, opened as Telegram opens a Mini App."""

import asyncio
import json
import time
from urllib.parse import quote, urlencode

from playwright.async_api import expect

from tests.browser.chromium import TELEGRAM_SCRIPT

THEMES = {
    "light": {"bg_color": "#ffffff", "secondary_bg_color": "#f0f0f0", "text_color": "#222222"},
    "dark": {"bg_color": "#212d3b", "secondary_bg_color": "#151e27", "text_color": "#ffffff"},
}
_TOUCHES = {"down": "touchStart", "move": "touchMove", "up": "touchEnd"}
TIMEOUT = 30_000
expect.set_options(timeout=TIMEOUT)

_PROXY = """
window.posted = [];
window.TelegramWebviewProxy = {postEvent: (type, data) => posted.push([type, JSON.parse(data)])};
"""


_FREEZE = """
const animate = Element.prototype.animate;
Element.prototype.animate = function (...given) {
    const animation = animate.apply(this, given);
    animation.pause();
    return animation;
};
"""

# The page ignores a tap that comes sooner than a person could mean it. This lets a test skip the wait.
SKIPPABLE_TIME = """{
    let skipped = 0, skipsNext = false, stoppedAt = null;
    const now = performance.now.bind(performance);
    const stamp = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
    performance.now = () => (stoppedAt ?? now()) + skipped;
    Object.defineProperty(Event.prototype, "timeStamp", {
        get() { return (stoppedAt ?? stamp.call(this)) + skipped; },
    });
    const repeat = setInterval;
    window.ticks = [];
    window.setInterval = (tick, time) => (ticks.push(tick), repeat(tick, time));
    window.stopTime = () => (stoppedAt ??= now());
    window.skipTime = (milliseconds) => (skipped += milliseconds);
    window.thinkFirst = () => (skipsNext = true);
    for (const type of ["pointerdown", "keydown"])
        addEventListener(type, () => { skipped += skipsNext * 1000; skipsNext = false; }, true);
}"""
_SEND = """async (command) => {
    const socket = await import(new URL("socket.js", document.querySelector("script[type=module]").src));
    socket.send(command);
    while (socket.pending().length) await new Promise((resolve) => setTimeout(resolve, 10));
}"""
_EXTRAS_LOADED = """async () => {
    const module = await import(new URL("extras.js", document.querySelector("script[type=module]").src));
    while (!module.extras) await new Promise((resolve) => setTimeout(resolve, 10));
}"""
_SPENT_HINTS = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const {settings} = await import(new URL("settings.js", main));
    return Object.keys(settings).filter((name) => settings[name] && /^seen-/.test(name))
        .map((name) => name.slice(5));
}"""
_TELEGRAM_LOADED = """async () => {
    while (!window.Telegram) await new Promise((resolve) => setTimeout(resolve, 10));
}"""


async def tap(control):
    """Tap as somebody who has looked for a second, without the test having to wait for one."""
    await control.evaluate("() => thinkFirst()")
    await control.tap()


def launch_fragment(init_data, version="8.0", theme="light"):
    values = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": version,
        "tgWebAppPlatform": "android",
        "tgWebAppThemeParams": json.dumps(THEMES[theme]),
    }
    return "#" + urlencode(values, quote_via=quote)


class Phone:
    def __init__(self, context):
        self.context = context
        self.page = None
        self.is_in_view = True
        self.replay = None
        """Brings back what a scene shows for only a moment."""
        self.errors = []
        """Exceptions, console errors and breaches of the content security policy."""

    @classmethod
    async def new(cls, browser, size=(360, 560), **options):
        viewport = {"width": size[0], "height": size[1]}
        context = await browser.new_context(viewport=viewport, has_touch=True, **options)
        context.set_default_timeout(TIMEOUT)
        await context.add_init_script(SKIPPABLE_TIME)
        await context.route(
            "https://telegram.org/js/telegram-web-app.js", lambda route: route.fulfill(path=TELEGRAM_SCRIPT)
        )
        return cls(context)

    async def new_page(self, in_telegram=False):
        self.page = await self.context.new_page()
        if in_telegram:
            await self.page.add_init_script(_PROXY)
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        return self.page

    async def open(self, url, init_data=None, **launch):
        """With no initData, as an ordinary browser opens the address."""
        page = await self.new_page(in_telegram=init_data is not None)
        if init_data is not None:
            url += launch_fragment(init_data, **launch)
        await page.goto(url)
        await expect(page.locator(".loading")).to_have_count(0)
        if init_data is not None:
            await self.telegram_loaded()
        return self

    async def telegram_loaded(self):
        await self.page.evaluate(_TELEGRAM_LOADED)

    async def extras_loaded(self):
        """Wait for talk and sound, which a page fetches once it shows a table."""
        await self.page.evaluate(_EXTRAS_LOADED)

    async def spent_hints(self):
        return await self.page.evaluate(_SPENT_HINTS)

    async def close(self):
        await self.page.close()

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def card(self, word):
        """A card of the hand by its face, or a slot by its name."""
        return self[f'[data-words~="{word}"]'].first

    async def from_telegram(self, event, data):
        await self.telegram_loaded()
        await self.page.evaluate(
            "([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data]
        )

    async def to_telegram(self, event):
        """The data of each such event that the page has posted to Telegram."""
        return [data for kind, data in await self.page.evaluate("posted") if kind == event]

    async def haptics(self):
        return await self.to_telegram("web_app_trigger_haptic_feedback")

    async def round_trip(self):
        """Wait until the server has dealt with all that the page has sent, and the page has heard."""
        await self.page.evaluate(_SEND, {"do": "SetVisible", "visible": self.is_in_view})

    async def choose_language(self, code):
        """Without opening the menu, so that whatever is on show stays."""
        await self.page.evaluate(_SEND, {"do": "ChooseLanguage", "language": code})
        await expect(self[f"""#menu [data-send*='"{code}"']"""]).to_have_attribute("aria-pressed", "true")

    async def look_away(self, is_away=True):
        self.is_in_view = not is_away
        await self.from_telegram("visibility_changed", {"is_visible": not is_away})
        if is_away:
            await self.round_trip()

    async def touch(self, *steps):
        """Work a finger. Each step is "down", "move" or "up", a point, and its time in milliseconds.

        The page is given these times exactly, however busy the machine is.
        """
        session, began = await self.context.new_cdp_session(self.page), time.time()
        for kind, (x, y), at in steps:
            await asyncio.sleep(max(0, began + at / 1000 - time.time()))
            event = {"type": _TOUCHES[kind], "touchPoints": [] if kind == "up" else [{"x": x, "y": y}]}
            await session.send("Input.dispatchTouchEvent", event | {"timestamp": began + at / 1000})
        await session.detach()

    async def double_tap(self, point, gap):
        await self.touch(("down", point, 0), ("up", point, 30), ("down", point, gap), ("up", point, gap + 30))

    async def drag(self, start, end, share=1, milliseconds=400, rest=0):
        """Drag from one control this share of the way to another, rest there, and let go."""
        (x, y), (to_x, to_y) = await centre(start), await centre(end)
        path = [(x + (to_x - x) * share * at / 5, y + (to_y - y) * share * at / 5) for at in range(6)]
        moves = [("move", point, milliseconds * at / 5) for at, point in enumerate(path) if at]
        await self.touch(("down", path[0], 0), *moves, ("up", path[-1], milliseconds + rest + 1))

    async def throw(self, slot):
        await self.page.evaluate("thinkFirst()")
        await self.drag(self.card(slot), self["#pile"], milliseconds=100)

    async def stop_time(self):
        """From now on the page's time moves only when the test skips some."""
        await self.page.evaluate("stopTime()")

    async def skip_time(self, milliseconds):
        await self.page.evaluate("time => skipTime(time)", milliseconds)

    async def watch_for(self, milliseconds):
        """Let this much stopped time pass with the page in view, in steps that the page keeps up with."""
        await self.page.evaluate(
            """async (time) => {
                for (; time > 0; time -= 250) {
                    skipTime(Math.min(time, 250));
                    for (const tick of ticks) tick();
                }
            }""",
            milliseconds,
        )

    async def freeze_animations(self):
        """Before `open`: hold the script's animations at their start, for `wind_to` and `settle` to move."""
        await self.context.add_init_script(_FREEZE)

    async def wind_to(self, milliseconds):
        await self.page.evaluate(
            """(time) => document.getAnimations()
                .filter(({playState}) => playState === "paused")
                .forEach((animation) => (animation.currentTime = time))""",
            milliseconds,
        )

    async def settle(self):
        """Skip to the end of every animation, as for somebody who has watched them."""
        await self.page.evaluate(
            """async () => {
                for (const animation of document.getAnimations())
                    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
                await new Promise(requestAnimationFrame);
                skipTime(5000);
            }"""
        )


async def centre(control):
    box = await control.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
