import re
from base64 import b32decode, b64encode
from hashlib import sha256
from html.parser import HTMLParser

import aiohttp
import pytest

from core.i18n import texts_in
from core.paths import TEMPLATES
from tests.webapp.site import User, friends

(ANIA,) = friends(1)


@pytest.fixture
async def browser(site):
    async with aiohttp.ClientSession(site.url) as session:
        yield session


def tags_in(html):
    found = []
    parser = HTMLParser()
    parser.handle_starttag = lambda tag, attributes: found.append((tag, dict(attributes)))
    parser.feed(html)
    return found


def hash_of(script):
    return f"'sha256-{b64encode(sha256(script.encode()).digest()).decode()}'"


def policy_of(response):
    directives = map(str.split, response.headers["Content-Security-Policy"].split(";"))
    return {name: sources for name, *sources in directives}


@pytest.mark.parametrize("path", ["/", "/nowhere", "/static/old/main.js", "/ws/home"])
async def test_every_answer_carries_the_policy_and_no_cookie(browser, path):
    response = await browser.get(path)
    policy = policy_of(response)
    (inline,) = re.findall("<script>(.*?)</script>", await (await browser.get("/")).text(), re.DOTALL)

    assert policy["default-src"] == policy["base-uri"] == policy["form-action"] == ["'none'"]
    assert policy["script-src"] == [
        "'self'",
        "https://telegram.org/js/telegram-web-app.js",
        hash_of(inline),
    ]
    assert policy["connect-src"] == ["'self'"]
    assert policy["frame-ancestors"] == ["https://*.telegram.org"]
    assert response.headers["Referrer-Policy"] == "no-referrer"
    assert response.headers["X-Content-Type-Options"] == "nosniff"
    assert not {"Set-Cookie", "X-Frame-Options"} & set(response.headers)


async def test_all_that_the_shell_names_is_our_own_and_cached_for_good(browser):
    tags = tags_in(await (await browser.get("/")).text())
    scripts = [attributes["src"] for tag, attributes in tags if tag == "script" and attributes]
    links = [attributes["href"] for tag, attributes in tags if tag == "link"]

    assert len(scripts) == 2
    for address in scripts + links:
        assert address.startswith("static/")
        response = await browser.get(f"/{address}")
        assert response.status == 200
        assert "immutable" in response.headers["Cache-Control"]


def test_no_template_holds_a_handler_or_a_script_of_its_own():
    sources = {file: file.read_text() for file in (TEMPLATES / "web").rglob("*.html")}
    inline = re.compile(r"<script(?![^>]* src=|>\{\{ head_script)|\son[a-z]+=|javascript:")

    assert sources
    assert [file.name for file, source in sources.items() if inline.search(source)] == []


async def test_the_shell_is_the_same_whatever_table_it_is_opened_for(site, browser):
    table = await site.lobby("kabu", [ANIA])

    assert await (await browser.get(f"/?open={table.id}")).read() == await (await browser.get("/")).read()


@pytest.mark.parametrize("name", ["..%2Fapp.py", "..%2F..%2Fpyproject.toml", "styles", "%00"])
async def test_static_files_are_a_closed_list(browser, name):
    build = re.search(r'data-build="(\w+)"', await (await browser.get("/")).text())[1]

    assert (await browser.get(f"/static/{build}/{name}")).status == 404


async def test_a_name_stays_text(site):
    mischief = User(7, "<img src=x>\"'{{7}}")
    table = await site.lobby("makao", [ANIA, mischief])
    async with site.page(ANIA, table.id) as page:
        lobby = page.html
        await page.ask("Start")

    for html in (lobby, page.html + "".join(page.log)):
        assert "&lt;img" in html
        assert "img" not in dict(tags_in(html))


async def test_a_tables_id_is_120_bits_of_chance(site):
    tables = [await site.lobby("kabu", [User(number, "Ania")]) for number in range(30)]
    numbers = [int.from_bytes(b32decode(table.id.upper())) for table in tables]

    assert [{number >> bit & 1 for number in numbers} for bit in range(120)] == [{0, 1}] * 120


async def test_nothing_short_of_a_whole_id_opens_a_table(site):
    table = await site.lobby("kabu", [ANIA])
    last = "a" if table.id[-1] != "a" else "b"

    for guess in (table.id[:-1], table.id[:-1] + last, table.id[:-1] + "_", table.id[:6] + "%25", "1"):
        async with site.page(User(9, "Olek"), guess) as page:
            assert texts_in("en")("refused-no-such-table") in page.html
            assert "Ania" not in page.html
