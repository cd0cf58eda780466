"""From opening a table's link to seeing one's cards, on a slow phone with a slow line.

Chromium reaches Stolik as a player does: by HTTP/2 and TLS, through Caddy with the file in deploy/. The same
Caddy stands in for the host of Telegram's script. The browser can resolve no other name.
"""

import asyncio
import subprocess
from base64 import b64decode, b64encode
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import urlsplit

from playwright.async_api import Browser, BrowserContext, async_playwright

from bench.builds import Build
from bench.chat import Friends
from bench.crowd import Figures
from bench.line import Line, slow_line
from bench.run import Run, Setup, set_up
from tests.browser import chromium
from tests.browser.phone import launch_fragment
from tests.caddy import DEPLOY, run_caddy
from tests.process import PUBLIC_URL, free_port

ROUND_TRIP = 0.4
BITS_PER_SECOND = 400_000
CPU_SLOWER_BY = 4

_TELEGRAM = "telegram.org"
_TELEGRAMS_SITE = """
https://%s:%d {
	root * "%s"
	rewrite * /%s
	header Cache-Control max-age=86400
	encode gzip
	file_server
}
"""
# It gives the time since the link was opened, once the first frame with a card of the hand has been drawn.
_WATCH_FOR_CARDS = """
window.TelegramWebviewProxy = {postEvent() {}};
window.cardsSeen = new Promise((resolve) => {
    const look = () => {
        const card = document.querySelector("#hand .card");
        if (card?.checkVisibility()) setTimeout(() => resolve(performance.now()));
        else requestAnimationFrame(look);
    };
    look();
});
"""


@dataclass(frozen=True)
class Opener:
    """Opens the tables of one build."""

    setup: Setup
    browser: Browser
    line: Line

    async def measure(self) -> Figures:
        """Deal a game, and open it with an empty cache and then with a full one."""
        friends = Friends(self.setup.telegram)
        target = await friends.gather(self.setup.run.game)
        await friends.deal()
        fragment = launch_fragment(friends.users[0].init_data(start_param=target))
        link = f"{PUBLIC_URL}/?tgWebAppStartParam={target}{fragment}"
        async with await self.browser.new_context(viewport={"width": 360, "height": 560}) as phone:
            await phone.add_init_script(_WATCH_FOR_CARDS)
            return await self._open(phone, link, "cold") | await self._open(phone, link, "warm")

    async def _open(self, phone: BrowserContext, link: str, cache: str) -> Figures:
        page = await phone.new_page()
        devtools = await phone.new_cdp_session(page)
        await devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWER_BY})
        before = self.line.down.delivered
        await page.goto(link, wait_until="commit")
        milliseconds = await asyncio.wait_for(page.evaluate("cardsSeen"), 60)
        received = self.line.down.delivered - before
        # What comes after the cards has to reach the cache too.
        await page.wait_for_function("() => window.Telegram")
        await page.wait_for_load_state("networkidle")
        await page.close()
        self.line.hang_up()
        return {f"{cache}_ms": round(milliseconds), f"{cache}_kb": round(received / 1000, 1)}


@asynccontextmanager
async def opener_of(build: Build) -> AsyncIterator[Opener]:
    """Start the build, Caddy, the line and a browser."""
    port, script = free_port(), chromium.TELEGRAM_SCRIPT
    sites = (DEPLOY / "Caddyfile").read_text() + _TELEGRAMS_SITE % (
        _TELEGRAM,
        port,
        script.parent,
        script.name,
    )
    on_loopback = f"https://127.0.0.1:{port}"
    async with set_up(Run(build=build)) as setup:
        (server,) = setup.servers
        variables = {
            "STOLIK_PUBLIC_URL": f"{PUBLIC_URL}:{port} {on_loopback}",
            "UPSTREAM": f"127.0.0.1:{server.port}",
        }
        async with (
            run_caddy(server.folder, sites, [on_loopback], **variables) as root,
            slow_line(port, ROUND_TRIP, BITS_PER_SECOND) as line,
            async_playwright() as playwright,
        ):
            routes = [
                f"MAP {host} 127.0.0.1:{line.port}" for host in (urlsplit(PUBLIC_URL).hostname, _TELEGRAM)
            ]
            arguments = [
                "--disable-gpu",
                "--disable-quic",
                f"--host-resolver-rules={', '.join(routes)}, MAP * ~NOTFOUND",
                # With a certificate's faults merely ignored, nothing would be cached.
                f"--ignore-certificate-errors-spki-list={_key_hash(root.with_name('intermediate.crt'))}",
            ]
            launching = playwright.chromium.launch(executable_path=chromium.executable(), args=arguments)
            async with await launching as browser:
                opener = Opener(setup, browser, line)
                # A server compresses its files and compiles its templates at their first use.
                await opener.measure()
                yield opener


def _key_hash(certificate: Path) -> str:
    key = subprocess.check_output(["openssl", "x509", "-pubkey", "-noout", "-in", certificate], text=True)
    return b64encode(sha256(b64decode("".join(key.splitlines()[1:-1]))).digest()).decode()
