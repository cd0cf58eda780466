"""WebKit, which every iPhone uses, driven over WebDriver on a virtual screen."""

import asyncio
import base64
import os
import shutil
import signal
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import aiohttp

from tests.process import free_port

TIMEOUT = 60
# Long enough to count as a look, and to be no half of a double tap.
THINKING = 0.55
# The browser's window cannot be as narrow as a phone, so the page lies in a frame.
_ADD_FRAME = """const [src, width, height] = arguments;
document.body.style.margin = 0;
const frame = Object.assign(document.createElement("iframe"), {src, width, height, frameBorder: 0});
document.body.replaceChildren(frame);
return document.body.firstChild;"""
_CENTRE = """const control = document.querySelector(arguments[0]);
if (!control?.checkVisibility() || control.disabled) return null;
const box = control.getBoundingClientRect();
return {x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2)};"""


def executable():
    return next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)


def what_is_missing():
    if executable() and shutil.which("WebKitWebDriver") and shutil.which("xvfb-run"):
        return None
    return "WebKit is missing: apt-get install webkit2gtk-driver xvfb xauth"


class WebKit:
    def __init__(self, http, session):
        self._http, self._session = http, session
        self.size = None

    async def _call(self, path, body=None):
        async with self._http.request(
            "GET" if body is None else "POST", self._session + path, json=body
        ) as answer:
            value = (await answer.json())["value"]
        assert answer.ok, value
        return value

    async def open(self, url, size):
        self.size = size
        await self._call("/url", {"url": "about:blank"})
        await self._call("/window/rect", {"width": 500, "height": size[1] + 100})
        await self._call("/frame", {"id": await self.run(_ADD_FRAME, url, *size)})

    async def run(self, script, *arguments):
        return await self._call("/execute/sync", {"script": script, "args": arguments})

    async def until(self, script, *arguments):
        async with asyncio.timeout(TIMEOUT):
            while not (value := await self.run(script, *arguments)):  # noqa: ASYNC110
                await asyncio.sleep(0.05)
        return value

    async def shows(self, selector, text=""):
        await self.until(
            """const element = document.querySelector(arguments[0]);
            return element?.checkVisibility() && element.innerText.includes(arguments[1]);""",
            selector,
            text,
        )

    async def drag(self, *selectors):
        """Put the pointer down on the first control and lift it on the last. With one, that is a tap."""
        await self.until(_CENTRE, selectors[0])
        await self.until("return !document.getAnimations().length")
        await asyncio.sleep(THINKING)
        first, *rest = [{"type": "pointerMove", **await self.until(_CENTRE, each)} for each in selectors]
        steps = [first, {"type": "pointerDown", "button": 0}, *rest, {"type": "pointerUp", "button": 0}]
        await self._call("/actions", {"actions": [{"type": "pointer", "id": "mouse", "actions": steps}]})

    async def screenshot(self):
        """A PNG of the window, whose top left corner is the page."""
        await self._call("/frame", {"id": None})
        picture = await self._call("/screenshot")
        await self._call("/frame", {"id": 0})
        return base64.b64decode(picture)


@asynccontextmanager
async def launch():
    port = free_port()
    driver = await asyncio.create_subprocess_exec(
        *(
            "xvfb-run",
            "--auto-servernum",
            "--server-args=-screen 0 800x1000x24",
            "WebKitWebDriver",
            f"--port={port}",
        ),
        env=os.environ | {"LIBGL_ALWAYS_SOFTWARE": "1"},
        stderr=asyncio.subprocess.DEVNULL,
        start_new_session=True,
    )
    options = {"webkitgtk:browserOptions": {"binary": str(executable()), "args": ["--automation"]}}
    try:
        async with aiohttp.ClientSession(f"http://127.0.0.1:{port}") as http:
            async with asyncio.timeout(TIMEOUT):
                while True:
                    with suppress(aiohttp.ClientConnectionError):
                        answer = await http.post("/session", json={"capabilities": {"alwaysMatch": options}})
                        break
                    await asyncio.sleep(0.1)
            session = f"/session/{(await answer.json())['value']['sessionId']}"
            try:
                yield WebKit(http, session)
            finally:
                await http.delete(session)
    finally:
        os.killpg(driver.pid, signal.SIGTERM)
        await driver.wait()
