import aiohttp
import pytest

from core.i18n import texts_in
from core.tables.people.identity import telegram_id
from core.tables.table import Chat
from tests.webapp.client import connect, open_page
from tests.webapp.positions import OSZUST
from tests.webapp.site import User, friends, serve
from webapp.auth.providers import PracticeAuthenticator

ANIA, STRANGER = friends(1)[0], User(99, "Ania")
GUEST, OTHER_GUEST = "1:" + "a" * 32, "1:" + "b" * 32
english = texts_in("en")
ANIAS_CARD = english("card-name", rank="9", suit="c")


@pytest.fixture
async def table(site):
    return (await site.set_out(OSZUST))[0]


@pytest.fixture
async def practice(tables):
    async with serve(tables, PracticeAuthenticator("127.0.0.1", 8080)) as site:
        yield site


async def test_a_seated_user_gets_their_hand(site, table):
    async with site.page(ANIA, table.id) as page:
        assert ANIAS_CARD in page.zones["hand"]
        assert page.offers


REFUSED = {
    "missing": (lambda now: "", "not-signed-in"),
    "forged": (lambda now: ANIA.init_data(now, token="43:OTHER"), "not-signed-in"),
    "altered": (lambda now: STRANGER.init_data(now).replace("%3A99%2C", "%3A1%2C"), "not-signed-in"),
    "a guest's": (lambda now: GUEST, "not-signed-in"),
    "expired": (lambda now: ANIA.init_data(now - 25 * 3600), "sign-in-expired"),
}


@pytest.mark.parametrize(("credentials", "reason"), REFUSED.values(), ids=REFUSED)
async def test_bad_credentials_get_the_reason_and_nothing_of_the_table(
    site, table, clock, credentials, reason
):
    async with open_page(site.url, table.id, credentials(clock.now()), language="pl") as page:
        await page.closed()

    assert page.is_denied
    assert len(page.received) == 1
    assert texts_in("pl")(f"refused-{reason}") in page.html
    assert page.zones["hand"] == ""
    assert "Bartek" not in page.received[0]
    assert await site.tables.get(table.id) == table


@pytest.mark.parametrize("first", [{"id": "1", "command": {"do": "Leave"}}, [], b"\x00"])
async def test_nothing_is_heard_before_a_hello(site, table, first):
    async with connect(site.url, table.id) as page:
        await (page.socket.send_bytes if isinstance(first, bytes) else page.socket.send_json)(first)
        await page.closed()

    assert page.is_denied
    assert await site.tables.get(table.id) == table


async def test_init_data_is_checked_only_on_connecting(site, table, clock):
    async with site.page(ANIA, table.id) as page:
        clock.advance(25 * 3600)

        assert "refusal" not in await page.move("play 9c")


async def test_a_signed_user_with_no_seat_only_watches_even_under_a_players_name(site, table):
    async with site.page(STRANGER, table.id) as page:
        answer = await page.move("play 9c")

    assert "Bartek" in page.html
    assert ANIAS_CARD not in page.html
    assert (page.zones["hand"], page.offers) == ("", ())
    assert answer["refusal"] == english("refused-not-seated")


async def test_a_link_to_a_groups_table_gives_no_seat(site):
    table = await site.lobby("makao", [ANIA], chat=Chat(-100))
    async with site.page(STRANGER, table.id) as page:
        assert (await page.ask("Join", chat=-100))["refusal"] == english("refused-join-in-group")


async def test_a_guest_is_known_by_their_key_and_is_never_a_telegram_user(practice):
    async with open_page(practice.url, "home", GUEST) as page:
        table_id = (await page.ask("OpenTable", game="makao", with_computers=False))["go"]
    async with (
        open_page(practice.url, table_id, GUEST) as again,
        open_page(practice.url, table_id, OTHER_GUEST) as other,
    ):
        assert (await again.ask("Join"))["refusal"] == english("refused-already-seated")
        assert "refusal" not in await other.ask("Join")

    players = (await practice.tables.get(table_id)).players
    assert [telegram_id(player.id) for player in players] == [None, None]
    assert "a" * 32 not in players[0].id


@pytest.mark.parametrize("credentials", ["", "tg:1", "1", "1:1", GUEST + "\n", ANIA.init_data(1_800_000_000)])
async def test_practice_mode_takes_nothing_but_a_guests_key(practice, table, credentials):
    async with open_page(practice.url, table.id, credentials) as page:
        assert page.is_denied


@pytest.mark.parametrize(
    ("host", "origin", "is_admitted"),
    [
        ("127.0.0.1:8080", None, True),
        ("localhost:8080", "http://localhost:8080", True),
        ("[::1]:8080", "http://[::1]:8080", True),
        ("192.0.2.7:8080", "http://192.0.2.7:8080", True),
        ("rebound.example:8080", None, False),
        ("rebound.example:8080", "http://rebound.example:8080", False),
        ("localhost.example:8080", None, False),
        ("127.0.0.1.example", None, False),
        ("[", None, False),
        ("localhost:8080", "http://other.example", False),
        ("localhost:8080", "http://localhost:9000", False),
        ("localhost:8080", "null", False),
    ],
)
async def test_practice_mode_answers_only_its_own_pages(practice, host, origin, is_admitted):
    headers = {"Host": host} | ({"Origin": origin} if origin else {})
    async with aiohttp.ClientSession(headers=headers) as session:
        page_status = (await session.get(practice.url)).status
        try:
            async with session.ws_connect(f"{practice.url}ws/home"):
                socket_status = 101
        except aiohttp.WSServerHandshakeError as error:
            socket_status = error.status

    assert (page_status, socket_status) == ((200, 101) if is_admitted else (403, 403))
