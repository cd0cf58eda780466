"""The page on the phones, networks and hosts that people have."""

import asyncio

import pytest
from playwright.async_api import expect

from tests.browser import audit
from tests.browser.phone import Phone, launch_fragment, tap
from tests.browser.room import taps, told
from tests.browser.scenes import kabu, makao, oszust
from tests.caddy import loopback_address, run_caddy

SOCKET_OPENED = """async () => {
    while (window.opening?.socket.readyState !== WebSocket.OPEN) await new Promise((go) => setTimeout(go));
}"""
UNDER_A_PATH = """%s {
	handle /cards* {
		uri strip_prefix /cards
		reverse_proxy %s
	}
}
"""


@pytest.mark.parametrize("block", ["refused", "silent"])
async def test_a_game_is_played_where_telegrams_script_cannot_be_had(room, block):
    async def blocked(route):
        if block == "refused":
            await route.abort()

    table, users = await room.site.set_out(makao("9h"))
    phone = await Phone.new(room.browser)
    await phone.context.route("https://telegram.org/**", blocked)
    page = await phone.new_page(in_telegram=True)
    await page.goto(
        room.site.url + launch_fragment(room.site.init_data(users[0], start_param=table.id), theme="dark")
    )

    await taps(phone, "9h", "#do-play")
    await expect(phone["#result .winner h2"]).to_have_text("You win!")
    await expect(phone["body"]).to_have_css("background-color", "rgb(21, 30, 39)")
    assert await phone.to_telegram("web_app_ready")
    assert await phone.to_telegram("web_app_expand")


async def test_a_browser_that_cannot_draw_the_cards_says_so_and_takes_no_seat(room):
    async def without_container_queries(route):
        styles = await (await route.fetch()).text()
        await route.fulfill(content_type="text/css", body=styles.replace("container-type", "unknown-type"))

    table, users = await room.site.set_out(makao("9h"))
    phone = await Phone.new(room.browser, locale="pl")
    await phone.context.route("**/stolik.css", without_container_queries)
    page = await phone.new_page(in_telegram=True)
    await page.add_init_script("window.sent = []; WebSocket.prototype.send = (text) => sent.push(text)")
    await page.goto(f"{room.site.url}?open={table.id}{launch_fragment(room.site.init_data(users[0]))}")

    await expect(phone["body > :visible"]).to_contain_text(["iOS 16.2 lub nowszy"])
    await expect(phone["body > :visible"]).to_have_count(1)
    await page.evaluate(SOCKET_OPENED)
    assert await page.evaluate("sent") == []


@pytest.mark.parametrize("is_lost", [False, True])
async def test_the_socket_opens_before_any_file_has_come_and_is_used_unless_it_is_lost(room, is_lost):
    table, users = await room.site.set_out(makao("9h 5c 6c"))
    phone, files_may_come = await Phone.new(room.browser), asyncio.Event()

    async def held_back(route):
        await files_may_come.wait()
        await route.continue_()

    await phone.context.route("**/static/**", held_back)
    page, sockets = await phone.new_page(in_telegram=True), []
    page.on("websocket", lambda socket: sockets.append(socket.url))
    launch = launch_fragment(room.site.init_data(users[0], start_param=table.id))
    await page.goto(room.site.url + launch, wait_until="commit")
    await page.evaluate(SOCKET_OPENED)
    if is_lost:
        await page.evaluate("opening.socket.close()")
    files_may_come.set()

    await expect(phone["#prompt"]).to_contain_text("Your turn")
    assert sockets == [f"{room.site.url.replace('http', 'ws')}ws/{table.id}"] * (2 if is_lost else 1)
    assert phone.errors == []


async def test_under_forced_colours_every_suit_looks_different_on_a_card_and_in_a_sentence(room):
    piles, signs = set(), set()
    for suit in "cdhs":
        record = makao(f"Q{suit} 9c 8d", f"A play Q{suit}")
        phone = await room.sit(record, forced_colors="active")
        piles.add(await phone["#pile"].screenshot())
        await tap(phone.button("What happened"))
        await phone.settle()
        signs.add(await phone["#log .pip"].screenshot())
    assert len(piles) == len(signs) == 4


@pytest.mark.parametrize(
    "record", [kabu(sizes=(4,) * 4), makao("9h 5c 6c"), oszust((17, 17, 17))], ids=["kabu", "makao", "oszust"]
)
async def test_at_twice_the_text_size_every_control_can_be_reached(room, record):
    phone = await room.sit(record, size=(360, 640))
    await phone.page.add_style_tag(content=":root { font-size: 32px !important }")
    await phone.settle()
    faults = await audit.faults(phone, with_axe=False)
    assert [fault for fault in faults if fault.startswith(("covered", "clipped", "under"))] == []


async def test_the_back_key_closes_a_sheet_then_leads_to_the_list_then_is_telegrams(room):
    phone = await room.sit(makao("9c 8d 5h"))
    await tap(phone.button("Menu"))
    await phone.from_telegram("back_button_pressed", None)
    await expect(phone["#menu"]).to_be_hidden()
    await expect(phone["#do-draw"]).to_be_visible()
    assert (await phone.to_telegram("web_app_setup_back_button"))[-1] == {"is_visible": True}

    await phone.from_telegram("back_button_pressed", None)
    await expect(phone["#home"]).to_be_visible()
    assert (await phone.to_telegram("web_app_setup_back_button"))[-1] == {"is_visible": False}


@pytest.mark.parametrize("path", ["/cards/", "/cards"])
async def test_the_app_opens_under_a_path_with_or_without_its_slash(room, tmp_path, path):
    address = loopback_address()
    async with run_caddy(tmp_path, UNDER_A_PATH % (address, room.site.url.rstrip("/")), [address]):
        table, users = await room.site.set_out(makao("9c 8d 5h"))
        phone = await Phone.new(room.browser, ignore_https_errors=True)
        page = await phone.new_page(in_telegram=True)
        launch = launch_fragment(room.site.init_data(users[0]))
        await page.goto(f"{address}{path}?open={table.id}{launch}", wait_until="commit")
        await expect(phone["#prompt"]).to_contain_text("Your turn")


async def test_a_page_that_was_long_in_the_background_connects_afresh_at_once(room):
    phone, sockets = await room.sit(makao("9h 5c 6c"), "B"), []
    phone.page.on("websocket", lambda socket: sockets.append(socket))
    await phone.look_away()
    await phone.page.evaluate("Date.now = ((now) => () => now() + 60_000)(Date.now)")

    is_dimmed = await phone.page.evaluate(
        """() => {
            Telegram.WebView.receiveEvent("visibility_changed", {is_visible: true});
            return document.body.matches(".stale");
        }"""
    )
    await room.play("A play 9h")

    await told(phone, "lays")
    await expect(phone[".stale"]).to_have_count(0)
    assert is_dimmed
    assert len(sockets) == 1


async def test_a_page_that_is_raised_for_another_table_leads_to_it(room):
    phone = await room.sit(makao("9h 5c 6c"))
    await phone.look_away()
    await phone.look_away(False)
    await phone.round_trip()
    await expect(phone["#elsewhere"]).to_be_empty()

    await phone.look_away()
    await room.site.set_out(kabu(), room.users)
    await phone.look_away(False)
    await expect(phone["#elsewhere"]).to_contain_text("It is your turn at another table: Kabu.")
    await tap(phone.button("Open"))
    await expect(phone["#do-kabu"]).to_be_visible()
    await expect(phone["#elsewhere"]).to_be_empty()


@pytest.mark.parametrize(
    ("size", "rivals", "width", "gap"),
    [((390, 700), 2, 60, 5), ((390, 700), 5, 38, 5), ((320, 568), 5, 30, 4)],
)
async def test_kabus_cards_grow_to_the_room_that_there_is(room, size, rivals, width, gap):
    phone = await room.sit(kabu(sizes=(4,) * (rivals + 1)), size=size)
    first, second = [await phone.card(slot).bounding_box() for slot in ("B1", "B2")]
    assert first["width"] >= width
    assert second["x"] - first["x"] - first["width"] >= gap


async def test_after_a_move_one_tap_leads_to_a_table_that_waits_and_nothing_shifts(room):
    await room.site.set_out(kabu())
    phone = await room.sit(makao("9h 5c 6c"))
    felt = await phone["#felt"].bounding_box()

    await taps(phone, "9h", "#do-play")
    await expect(phone["#onward"]).to_contain_text("Kabu is waiting")
    assert await phone["#felt"].bounding_box() == felt
    await tap(phone["#onward button"])

    await expect(phone["#do-kabu"]).to_be_visible()
    await expect(phone["#onward"]).to_be_empty()
