"""One player's phone: a browser context of its own, opened as Telegram opens a Mini App."""

import json
from urllib.parse import quote, urlencode

from playwright.async_api import expect

from tests.browser.chromium import TELEGRAM_SCRIPT

THEMES = {
    "light": {"bg_color": "#ffffff", "secondary_bg_color": "#f0f0f0", "text_color": "#222222"},
    "dark": {"bg_color": "#212d3b", "secondary_bg_color": "#151e27", "text_color": "#ffffff"},
}
PATIENCE = 30_000
expect.set_options(timeout=PATIENCE)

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
        self.errors = []
        """Exceptions, console errors and breaches of the content security policy."""

    @classmethod
    async def new(cls, browser, size=(360, 560), **options):
        viewport = {"width": size[0], "height": size[1]}
        context = await browser.new_context(viewport=viewport, has_touch=True, **options)
        context.set_default_timeout(PATIENCE)
        await context.route(
            "https://telegram.org/js/telegram-web-app.js", lambda route: route.fulfill(path=TELEGRAM_SCRIPT)
        )
        return cls(context)

    async def new_page(self):
        self.page = await self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda line: self.errors.append(line.text) if line.type == "error" else None)
        return self.page

    async def open(self, url, init_data=None, **launch):
        """With no initData, as an ordinary browser opens the address."""
        page = await self.new_page()
        if init_data is not None:
            await page.add_init_script(_PROXY)
            url += launch_fragment(init_data, **launch)
        await page.goto(url)
        await expect(page.locator(".loading")).to_have_count(0)
        return self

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
        await self.page.evaluate(
            "([event, data]) => Telegram.WebView.receiveEvent(event, data)", [event, data]
        )

    async def to_telegram(self, event):
        """The data of each such event that the page has posted to Telegram."""
        return [data for kind, data in await self.page.evaluate("posted") if kind == event]

    async def haptics(self):
        return await self.to_telegram("web_app_trigger_haptic_feedback")

    async def round_trip(self):
        """Wait until the server has dealt with all that the page has sent, by asking it for the help."""
        await self['#tools [data-send*="ShowHelp"]'].dispatch_event("click")
        await self["#help [data-close]"].click()

    async def choose_language(self, code):
        """Without opening the menu, so that whatever is on show stays."""
        choice = self[f"""#menu [data-send*='"{code}"']"""]
        await choice.dispatch_event("click")
        await expect(choice).to_have_attribute("aria-pressed", "true")

    async def look_away(self, is_away=True):
        await self.from_telegram("visibility_changed", {"is_visible": not is_away})
        if is_away:
            await self.round_trip()

    async def flick(self, slot, share=0.6):
        """Drag a slot's card this share of the way to the pile, and let go."""
        start, end = [_centre(await place.bounding_box()) for place in (self.card(slot), self["#pile"])]
        await self.page.mouse.move(*start)
        await self.page.mouse.down()
        await self.page.mouse.move(*(a + (b - a) * share for a, b in zip(start, end, strict=True)), steps=4)
        await self.page.mouse.up()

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
        """Skip to the end of every animation."""
        await self.page.evaluate(
            """async () => {
                for (const animation of document.getAnimations())
                    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
                await new Promise(requestAnimationFrame);
            }"""
        )


def _centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
