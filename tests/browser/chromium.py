"""Finding and starting the system's Chromium, and the scripts that its pages are given."""

import os
import shutil
from contextlib import asynccontextmanager
from pathlib import Path

from playwright.async_api import async_playwright

_MODULES = Path(__file__).parents[2] / "node_modules"
TELEGRAM_SCRIPT = _MODULES / "@twa-dev/sdk/src/telegram-web-apps.js"
AXE = _MODULES / "axe-core/axe.min.js"

# The headless shell comes first, since it runs the tests with half the CPU.
_NAMES = (
    os.environ.get("CHROMIUM", "chromium-headless-shell"),
    "chromium",
    "chromium-browser",
    "google-chrome",
)
_QUIET = [
    "--disable-gpu",
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


def executable():
    return next(filter(None, map(shutil.which, _NAMES)), None)


def what_is_missing():
    if executable() is None:
        return "Chromium is missing: apt-get install chromium-headless-shell, or name a browser in CHROMIUM"
    if not (TELEGRAM_SCRIPT.exists() and AXE.exists()):
        return "Telegram's script is missing: install npm (apt-get install npm), then run make test again"
    return None


@asynccontextmanager
async def launch():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=executable(), args=_QUIET)
        try:
            yield browser
        finally:
            await browser.close()
