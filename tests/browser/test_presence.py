"""Following a game: moving cards, coming back, watching, and hints."""

from playwright.async_api import expect

from core.tables.deadlines import TIME_TO_OPEN
from core.tables.table import Pace
from tests.browser.phone import tap
from tests.browser.room import flying, told
from tests.browser.scenes import kabu, makao


async def centre(locator):
    box = await locator.bounding_box()
    return round((box["x"] + box["width"] / 2) / 4), round((box["y"] + box["height"] / 2) / 4)


async def is_at(copy, place):
    (x, y), (place_x, place_y) = await centre(copy), await centre(place)
    return abs(x - place_x) <= 1 and abs(y - place_y) <= 1


async def test_a_card_flies_from_its_hand_to_the_pile_and_nothing_waits_for_it(room):
    phone = await room.sit(makao("9h 5c 6c"), "B")
    await room.play("A play 9h")
    await expect(phone["#prompt"]).to_contain_text("Your turn")
    copy = phone["#flying .rank-9"]
    assert await is_at(copy, phone["#hand-A"])
    await phone.wind_to(379)
    assert await is_at(copy, phone["#pile"])

    await tap(phone["#do-draw"])
    await expect(phone["#hand button"]).to_have_count(5)
    await phone.settle()
    await expect(phone["#flying > *"]).to_have_count(0)


async def test_with_reduced_motion_nothing_flies_but_a_swap_is_still_marked(room):
    phone = await room.sit(kabu(deck="Jd"), "C", reduced_motion="reduce")
    await room.play("A draw; A discard; A swap A2 B3")
    await told(phone, "swaps")
    assert await flying(phone) == []
    running = await phone.page.evaluate("document.getAnimations().map((a) => [a.id, a.effect.target.id])")
    assert sorted(running) == [["mark", "slot-A2"], ["mark", "slot-B3"]]


async def test_while_you_were_away_lists_what_was_missed_and_no_face(room):
    phone = await room.sit(kabu("A draw; A discard; A look A2; A done", "7d Jd"))
    await phone.look_away()
    await room.play("B draw; B discard; B swap A2 C1; C throw C1")
    await phone.look_away(False)

    sheet = phone.page.get_by_role("dialog", name="While you were away")
    await expect(sheet.locator("li")).to_contain_text(["draws", "discards", "swaps", "does not match"])
    await expect(sheet.locator("li")).to_have_count(4)
    await expect(sheet.locator("strong")).to_contain_text(["card 2 with"])
    await expect(sheet.locator(".pip")).to_have_count(1)
    await room.play("C draw")
    await expect(sheet.locator("li").last).to_contain_text("Celina\u2069 draws")
    await tap(phone.button("Back to the table"))
    await expect(sheet).to_be_hidden()


async def test_somebody_with_no_seat_watches_the_public_table(room):
    phone = await room.sit(kabu(), seat=None)
    await room.play("A draw")
    await told(phone, "draws")
    await expect(phone["#buttons"]).to_have_text("Deal me in next")
    await expect(phone["#seats .slot .back"]).to_have_count(12)
    await expect(phone["#table .card:not(.back)"]).to_have_count(1)
    await expect(phone["#table button:visible"]).to_have_count(1)


async def test_a_hint_shows_when_it_first_matters_and_never_again(room):
    phone = await room.sit(makao("2h 5c 6c"), settings={"hints": True})
    hint = phone[".hint:visible"]
    await expect(hint).to_contain_text("Match the top card")
    await tap(phone.button("Got it"))
    await expect(hint).to_contain_text("A 2 or a 3")
    await tap(phone.button("Got it"))

    await phone.page.reload()
    await expect(phone["#prompt"]).to_contain_text("Your turn")
    await expect(hint).to_have_count(0)


async def test_the_awaited_players_clock_runs_down(room):
    phone = await room.sit(makao("9h 5c 6c"), "B")
    await expect(phone[".timed"]).to_have_id("seat-A")
    await expect(phone[".hurry"]).to_have_count(0)
    nearly_up = TIME_TO_OPEN + Pace.NORMAL.seconds - 5
    await phone.page.clock.set_fixed_time(await phone.page.evaluate("Date.now() / 1000") + nearly_up)
    await expect(phone[".hurry"]).to_have_id("seat-A")
