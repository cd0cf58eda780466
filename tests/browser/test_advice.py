"""The Hint button."""

from playwright.async_api import expect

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
