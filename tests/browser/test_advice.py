"""The Hint button."""

import asyncio

from playwright.async_api import expect

from tests.browser.phone import Phone
from tests.browser.room import is_lifted, taps
from tests.webapp.positions import MAKAO
from tests.webapp.site import User

ANIA = User(1, "Ania")


async def test_a_hint_leaves_the_hand_as_it_is_and_goes_with_the_next_move(room):
    room.table = await room.site.against_computers(MAKAO, ANIA)
    phone = await room.open(ANIA)
    await taps(phone, "9c")
    hand = await phone["#hand"].bounding_box()

    await taps(phone, "#advice-button")
    await expect(phone["#advice b"]).to_contain_text("Lay")
    await is_lifted(phone.card("9c"))
    assert await phone["#hand"].bounding_box() == hand

    await taps(phone, "#do-play")
    await expect(phone["#advice"]).to_have_text("Hint")
    await expect(phone["#advice-button"]).to_be_disabled()


async def test_the_first_tap_counts_though_the_buttons_styles_came_late(room):
    table, may_load = await room.site.against_computers(MAKAO, ANIA), asyncio.Event()

    async def hold_back(route):
        await may_load.wait()
        await route.continue_()

    phone = await Phone.new(room.browser)
    room.phones.append(phone)
    await phone.context.route("**/later/advice.css", hold_back)
    await phone.open(f"{room.site.url}?open={table.id}", room.site.init_data(ANIA))
    await phone.round_trip()
    await expect(phone["#advice-button"]).to_be_hidden()
    may_load.set()
    await phone.extras_loaded()

    await taps(phone, "#advice-button")

    await expect(phone["#advice b"]).to_contain_text("Lay")
