"""The page inside Telegram's oldest and its web client, and what it costs to load."""

import re

import pytest
from playwright.async_api import expect

from tests.browser.first_load import first_load
from tests.browser.phone import THEMES, Phone, launch_fragment, tap
from tests.browser.scenes import makao
from tests.webapp.site import User
from webapp import assets

WEB_CLIENTS = ("https://web.telegram.org/k/", "https://webk.telegram.org/")
# A stand-in for the web client, answered inside the browser: a sandboxed frame on Telegram's origin.
FRAME = """<script>window.heard = []; onmessage = ({data}) => heard.push(JSON.parse(data).eventType)</script>
<iframe width="360" height="560" src="%s"
  sandbox="allow-scripts allow-same-origin allow-popups allow-forms allow-modals"></iframe>"""


async def test_the_page_works_with_telegrams_script_at_version_6_0(room):
    users = [User(1, "Ania", allows_writing=False), User(2, "Bartek")]
    phone = await room.sit(makao("9h", sizes=(0, 4)), users=users, version="6.0")
    warnings = []
    phone.page.on("console", lambda line: warnings.append(line.text) if line.type == "warning" else None)
    await phone.page.reload()
    await phone.from_telegram("viewport_changed", {})
    assert await phone.page.evaluate("Telegram.WebApp.version") == "6.0"

    await tap(phone.button("Menu"))
    await expect(phone.button("Allow")).to_have_count(0)
    await tap(phone.button("Close"))
    await tap(phone.card("9h"))
    await tap(phone["#do-play"])
    await expect(phone["#result .winner h2"]).to_have_text("You win!")
    assert warnings == []


@pytest.mark.parametrize("client", WEB_CLIENTS)
async def test_the_page_works_in_the_web_clients_frame_and_follows_its_theme(room, client):
    table, users = await room.site.set_out(makao("9h 5c 6c"))
    phone = await Phone.new(room.browser, (400, 600), permissions=["local-network-access"])
    room.phones.append(phone)
    address = f"{room.site.url}?open={table.id}{launch_fragment(room.site.init_data(users[0]))}"
    await phone.context.route(
        client, lambda route: route.fulfill(content_type="text/html", body=FRAME % address)
    )
    page = await phone.new_page()
    await page.goto(client)

    app = page.frame_locator("iframe")
    await tap(app.locator('[data-words="9h"]'))
    await tap(app.locator("#do-play"))
    await expect(app.locator("#pile")).to_have_accessible_name("Pile, 9 of hearts")
    await expect(app.locator("head > style")).to_be_attached()
    assert {"iframe_ready", "web_app_ready", "web_app_expand"} <= set(await page.evaluate("heard"))

    change = {"eventType": "theme_changed", "eventData": {"theme_params": THEMES["dark"]}}
    await page.evaluate("change => frames[0].postMessage(JSON.stringify(change), '*')", change)
    await expect(app.locator("html")).to_have_attribute("data-scheme", "dark")
    await expect(app.locator("body")).to_have_css("background-color", "rgb(21, 30, 39)")


async def test_the_first_load_is_at_most_35_kb_and_all_but_the_page_is_cached_for_good(room):
    page, *files = await first_load(room.browser, room.site)
    assert len(files) > 2
    assert page.size + sum(file.size for file in files) <= 35_000
    assert page.caching == "no-cache"
    for file in files:
        assert re.fullmatch("static/[0-9a-f]{12}/.+", file.path)
        assert file.caching == "public, max-age=31536000, immutable"


def test_the_hash_changes_with_the_content(tmp_path, monkeypatch):
    monkeypatch.setattr(assets, "_STATIC", tmp_path)
    (tmp_path / "head.js").touch()

    def build(script):
        (tmp_path / "main.js").write_text(script)
        return assets.Assets().build

    assert build("go(1);") == build("go(1);") != build("go(2);")
