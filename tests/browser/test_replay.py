"""The reveal and the replay, by tapping."""

from playwright.async_api import expect

from core.tables.links import replay_target
from tests.browser.phone import centre, tap
from tests.browser.room import told
from tests.webapp.positions import OSZUST_PLAYED


async def at_replay(room):
    room.table, room.users = await room.site.set_out(OSZUST_PLAYED)
    phone = await room.open(room.user("A"), replay_target(room.table.id))
    await is_at(phone, 0)
    return phone


async def is_at(phone, step):
    await expect(phone["#step"]).to_have_attribute("data-number", str(step))
    await expect(phone["#step-count"]).to_have_text(f"{step} / 8")


async def press(phone, label):
    await tap(phone[f'[aria-label="{label}"]'])


async def test_from_the_result_through_the_turning_points_to_a_seats_eyes_and_back(room):
    phone = await room.sit(OSZUST_PLAYED)
    await press(phone, "What happened")
    await expect(phone["#log .lie"]).to_have_count(2)
    await phone.page.keyboard.press("Escape")

    await tap(phone.button("Replay"))
    await is_at(phone, 0)
    await press(phone, "Next turning point")
    await told(phone, "lays a podkład")
    await press(phone, "Next turning point")
    await is_at(phone, 6)
    await press(phone, "Step back")
    await is_at(phone, 5)
    await expect(phone["#seats .card"]).to_have_count(3)

    await press(phone, "Whose eyes")
    await tap(phone['#eyes [data-seat="1"]'])
    await told(phone, "lays a card.")
    await expect(phone["#seats .card"]).to_have_count(0)

    await press(phone, "What happened")
    await expect(phone["#log [aria-current]"]).to_have_attribute("data-number", "5")
    await tap(phone['#log [data-number="2"]'])
    await is_at(phone, 2)

    await press(phone, "To the result")
    await expect(phone["#reveal"]).to_be_visible()
    await expect(phone["#replay"]).to_be_hidden()
    await tap(phone.button("Replay"))
    await is_at(phone, 0)


async def test_quick_taps_keys_and_a_drag_all_count(room):
    phone = await at_replay(room)
    await press(phone, "Step forward")
    await phone.double_tap(await centre(phone['[data-replay="on"]']), 80)
    await is_at(phone, 3)

    await phone.page.keyboard.press("ArrowLeft")
    await is_at(phone, 2)

    box = await phone["#scrubber"].bounding_box()
    middle = box["y"] + box["height"] / 2
    await phone.page.mouse.move(box["x"] + box["width"] / 4, middle)
    await phone.page.mouse.down()
    await phone.page.mouse.move(box["x"] + box["width"] / 2, middle, steps=5)
    await is_at(phone, 4)
    await phone.page.mouse.move(box["x"] + box["width"], middle, steps=5)
    await is_at(phone, 8)


async def test_a_new_socket_comes_back_to_the_same_step_and_eyes(room):
    phone = await at_replay(room)
    await phone["#scrubber"].fill("3")
    await press(phone, "Whose eyes")
    await tap(phone['#eyes [data-seat="2"]'])
    await told(phone, "lays a card.")

    async with phone.page.expect_websocket():
        await phone.page.evaluate("dispatchEvent(new Event('online'))")
    await phone.round_trip()

    await expect(phone["#step"]).to_have_attribute("data-seat", "2")
    await is_at(phone, 3)


async def test_play_goes_on_by_itself_and_stops_at_the_end(room):
    phone = await at_replay(room)
    await phone["#scrubber"].fill("6")
    await is_at(phone, 6)

    await press(phone, "Play")
    await is_at(phone, 7)
    await phone.settle()

    await is_at(phone, 8)
    await expect(phone["#replay-play"]).to_have_attribute("aria-pressed", "false")
