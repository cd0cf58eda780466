"""Taking a lesson by tapping what it marks. `python -m tests.browser.lessons` draws every step."""

import argparse
import asyncio
import sys
from pathlib import Path

from playwright.async_api import expect

from core.engine.teaching.lessons.course import Awaits, course_of
from core.games import GAMES
from tests.browser import audit, chromium
from tests.browser.phone import tap
from tests.browser.room import open_as, scratch_site
from tests.webapp.site import User

# The next control that is ringed and has yet to be pressed. A word comes first, then a verb that is set
# apart, then cards, then any other button.
_NEXT_MARKED = """() => {
    const root = document.querySelector("dialog[open]") ?? document.getElementById("table");
    const marks = document.getElementById("lesson-marks")?.sheet.cssRules[0].selectorText;
    const isRinged = (element) => marks && element?.matches(marks);
    const left = [...root.querySelectorAll('button:not([aria-pressed="true"])')].filter(
        (button) => button.checkVisibility() && [button, button.querySelector(".card")].some(isRinged));
    const kinds = ["[data-say]", "[data-apart]", "[data-pick]", "button"];
    return root.querySelector("#confirm-yes")
        ?? kinds.map((kind) => left.find((button) => button.matches(kind))).find(Boolean);
}"""
_POINT = "new URLSearchParams(location.search).get('open').split('-').pop()"
_STYLED = "getComputedStyle(document.getElementById('lesson')).backgroundImage !== 'none'"
_MOST_TAPS = 4


async def until(phone, condition):
    await phone.page.evaluate(
        f"async () => {{ while (!({condition})) await new Promise((resolve) => setTimeout(resolve, 10)); }}"
    )


async def arrive(phone, at):
    """Wait for the point of this index, and for its cards to land."""
    await until(phone, f"{_POINT} === '{at}' && {_STYLED}")
    await phone.settle()


async def make_marked_move(phone, at):
    for _ in range(_MOST_TAPS):
        control = (await phone.page.evaluate_handle(_NEXT_MARKED)).as_element()
        assert control, f"nothing is marked at point {at}"
        await tap(control)
        await phone.round_trip()
        if await phone.page.evaluate(_POINT) != str(at):
            return
    raise AssertionError(f"the marked controls make no move at point {at}")


async def take_lesson(phone, game):
    """Go through the lesson that is open. It yields each step before making its move, and then the end."""
    for at, point in enumerate(course_of(game).points):
        if point.awaits is Awaits.OTHERS:
            continue
        await arrive(phone, at)
        if point.awaits is Awaits.NOTHING:
            await phone.watch_for(12_000)
            await expect(phone["#lesson-end"]).to_be_visible()
            await phone.settle()
        yield at, point
        if point.awaits is Awaits.READING:
            await tap(phone["#buttons button"])
        elif point.awaits is Awaits.MOVE:
            await make_marked_move(phone, at)


async def draw(language, size, folder):
    folder.mkdir(parents=True, exist_ok=True)
    async with chromium.launch() as browser, scratch_site() as site:
        for name, game in GAMES.items():
            phone = await open_as(browser, site, User(1, "Ania", language), f"learn-{name}", size=size)
            async for _, point in take_lesson(phone, game):
                await phone.watch_for(2000)
                is_end = point.awaits is Awaits.NOTHING
                title = f"{name}-{point.step_number + is_end:02}-{'end' if is_end else point.step.name}"
                await phone.page.screenshot(path=folder / f"{title}.png")
                for fault in await audit.faults(phone, with_axe=False):
                    print(f"{title}: {fault}")
            if await phone["#lesson-end"].evaluate("(end) => (end.scrollTop = 9999, end.scrollTop)"):
                await phone.page.screenshot(path=folder / f"{name}-{point.step_number + 2}-end-scrolled.png")
            await phone.context.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--language", default="en")
    parser.add_argument("--size", default="360x640", type=lambda text: tuple(map(int, text.split("x"))))
    parser.add_argument("--out", type=Path, default=Path("build/lessons"))
    given = parser.parse_args()
    asyncio.run(draw(given.language, given.size, given.out))


if __name__ == "__main__":
    sys.exit(chromium.what_is_missing() or main())
