"""Between games, by tapping: the choice, being ready, the podium, and photos."""

import re
from io import BytesIO

from PIL import Image
from playwright.async_api import expect

from tests.browser.gallery import Setting, group_with_photos
from tests.browser.phone import tap
from tests.browser.scenes import WON, makao, play_on
from tests.webapp.site import NAMES


async def choose(phone, game):
    await tap(phone.button("Next game"))
    await tap(phone.button(game))


async def test_two_taps_for_the_chooser_and_one_for_a_guest_who_is_never_pulled_off_the_result(room):
    ania = await room.sit(WON)
    bartek, celina = [await room.open(room.user(seat)) for seat in "BC"]
    await tap(celina.button("Next game"))
    await expect(celina["#next b"].filter(has_text=re.compile("^[A-Z][a-z]+$"))).to_have_text(
        ["Makao", "Oszust", "Kabu"]
    )

    await choose(bartek, "Kabu")

    await expect(celina["#next"]).to_be_hidden()
    await expect(ania["#band"]).to_contain_text(
        re.compile("Bartek. has set up Kabu.*Ready: .Bartek.*Not ready: .Ania.*Celina", re.S)
    )
    await tap(ania.button("Ready"))
    await expect(celina["#band"]).to_contain_text(re.compile("Ready: .Ania.*Bartek"))
    for phone in (ania, bartek, celina):
        await expect(phone["#result"]).to_be_visible()
    await tap(celina.button("Ready"))
    for phone in (ania, bartek, celina):
        await expect(phone["#title"]).to_contain_text("Kabu")
        await expect(phone["#table"]).to_be_visible()


async def test_the_host_deals_without_somebody_after_a_question_and_they_can_be_dealt_in_next(room):
    ania = await room.sit(WON)
    bartek, celina = [await room.open(room.user(seat)) for seat in "BC"]
    await choose(ania, "Oszust")
    await tap(bartek.button("Ready"))
    await expect(ania["#band"]).to_contain_text(re.compile("Ready: .Ania.*Bartek"))

    await tap(ania.button("Deal now"))
    await expect(ania["#confirm"]).to_contain_text("Deal without \u2068Celina\u2069?")
    await tap(ania["#confirm-yes"])

    await expect(bartek["#title"]).to_contain_text("Oszust")
    await expect(celina["#band"]).to_contain_text("A game of Oszust is under way.")
    await tap(celina.button("Deal me in"))
    await tap(celina.button("Watch"))
    await expect(celina["#buttons"]).to_contain_text("You will be dealt in next.")


async def test_the_rules_can_be_changed_first(room):
    ania = await room.sit(WON)
    bartek, celina = [await room.open(room.user(seat)) for seat in "BC"]
    await tap(ania.button("Next game"))
    await tap(ania.button("Change the rules or seats first: Oszust"))
    await tap(bartek.button("Ready"))
    await tap(celina.button("Leave"))

    await tap(ania.button("Lively"))
    await tap(ania.button("Start"))

    await expect(bartek["#title"]).to_contain_text("Oszust")
    following = await room.site.tables.get((await room.stored()).next_table)
    assert (following.names, following.state.rules.sloppy) == (("Ania", "Bartek"), True)


async def test_the_host_ends_the_evening_and_everybody_sees_the_podium_from_its_top(room):
    table, users = await room.site.set_out(WON)
    last = (await play_on(room.site, Setting(table, users, None, ""))).table
    host, guest = [await room.open(user, last.id) for user in users[:2]]
    await expect(guest["#score .figure"]).to_have_text(["4 points", "3 points", "2 points"])
    await expect(guest.button("End the evening")).to_have_count(0)

    await tap(host.button("End the evening"))
    await tap(host["#confirm-yes"])

    for phone in (host, guest):
        await expect(phone["#podium .name"]).to_have_text(["Bartek", "Celina", "Ania"])
        await expect(phone["#podium h2"]).to_be_in_viewport()


async def test_a_seat_shows_its_photo_or_else_its_initial_and_the_menu_turns_it_off(room):
    users, chat = group_with_photos(room.site.telegram, NAMES)
    room.table, room.users = await room.site.set_out(makao("9h 5c"), users, chat=chat)
    ania, celina = [await room.open(room.user(seat)) for seat in "AC"]

    async def has_photo(seat):
        picture = Image.open(BytesIO(await ania[f"#seat-{seat} .avatar"].screenshot())).convert("RGB")
        red, green, blue = picture.getpixel((picture.width // 6, picture.height // 2))
        return red > 200 and max(green, blue) < 130

    while not await has_photo("C"):
        await ania.settle()
    assert not await has_photo("B")

    await tap(celina.button("Menu"))
    await tap(celina["#setting-photo"])
    while await has_photo("C"):
        await ania.settle()
    await expect(celina["#setting-photo"]).to_have_attribute("aria-checked", "false")


async def test_a_stranger_is_led_back_to_the_chat(room):
    users, chat = group_with_photos(room.site.telegram, NAMES)
    lobby = await room.site.lobby("makao", users[:1], chat=chat)
    stranger, member = await room.open(room.user(None), lobby.id), await room.open(users[1], lobby.id)

    await tap(member.button("Join"))
    await tap(stranger.button("To the chat"))

    await expect(stranger["#lobby .name"]).to_have_text(["Ania", "Bartek"])
    assert len(await stranger.to_telegram("web_app_close")) == 1
