"""A player's settings follow them from one device to another."""

import json

from playwright.async_api import expect

from core.tables.people.forget import forget
from core.tables.people.profiles import quiet_hours_of
from core.tables.people.quiet_hours import QuietHours
from tests.browser.phone import Phone, tap
from tests.browser.scenes.positions import makao
from tests.webapp.site import friends

ANIA, BARTEK = friends(2)
DEFAULTS = ["forced", "sound", "hints"]


async def new_device(room, user, target="home", kept=None):
    """`kept` is what an earlier release left on it."""
    phone = await Phone.new(room.browser)
    room.phones.append(phone)
    if kept:
        await phone.context.add_init_script(
            f"if (!localStorage.stolik) localStorage.stolik = {json.dumps(kept)!r}"
        )
    await phone.open(f"{room.site.url}?open={target}", room.site.init_data(user))
    await phone.round_trip()
    return phone


async def switched_on(phone):
    switches = phone['#menu [data-setting][aria-checked="true"]']
    return await switches.evaluate_all("all => all.map((each) => each.dataset.setting)")


async def switch(phone, *names):
    await tap(phone.button("Menu"))
    for name in names:
        await tap(phone[f'[data-setting="{name}"]'])


async def test_switches_follow_their_player_alone_until_they_are_forgotten(room):
    first, second = await new_device(room, ANIA), await new_device(room, ANIA)
    for phone, name in ((first, "sound"), (second, "four-colours")):
        await switch(phone, name)
        await phone.round_trip()

    assert await switched_on(await new_device(room, ANIA)) == ["forced", "four-colours", "hints"]
    assert await switched_on(await new_device(room, BARTEK)) == DEFAULTS

    await forget(ANIA.actor.person, room.site.tables, room.site.database)
    await second.page.reload()
    await expect(second["#home"]).to_be_visible()
    assert await switched_on(second) == DEFAULTS


async def test_a_tip_is_read_once_for_all_devices_until_tips_are_switched_on_anew(room):
    table, _ = await room.site.set_out(makao("9h 5c 6c"))
    first = await new_device(room, ANIA, table.id)
    await tap(first[".hint:visible button"])
    await first.round_trip()

    second = await new_device(room, ANIA, table.id)
    assert await second.spent_hints() == ["makao-lay"]
    await switch(second, "hints", "hints")
    await second.round_trip()

    third = await new_device(room, ANIA, table.id)
    await expect(third['[data-hint="makao-lay"]']).to_be_visible()


async def test_what_a_device_kept_moves_to_the_account_and_undoes_no_later_choice(room):
    await room.site.tables.people.change_settings(ANIA.actor.person.id, {"sound": True})
    kept = {"forced": True, "hints": True, "sound": False, "one-tap": True, "seen": ["kabu-throw"]}

    old = await new_device(room, ANIA, kept=kept)
    new = await new_device(room, ANIA)

    for phone in (old, new):
        assert await switched_on(phone) == ["one-tap", *DEFAULTS]
        assert await phone.spent_hints() == ["kabu-throw"]
    assert await old.page.evaluate("localStorage.stolik") == "null"


async def test_a_change_that_never_reached_the_server_is_sent_by_the_next_page(room):
    phone = await new_device(room, ANIA)
    await phone.page.evaluate("() => { WebSocket.prototype.send = () => {} }")
    await switch(phone, "sound")

    await phone.page.reload()
    await expect(phone["#home"]).to_be_visible()
    await phone.round_trip()

    assert await switched_on(await new_device(room, ANIA)) == ["forced", "hints"]


async def test_quiet_hours_are_set_in_the_menu_and_move_to_the_zone_of_the_device(room):
    async def stored():
        await phone.round_trip()
        return quiet_hours_of(await room.site.tables.people.profile(ANIA.actor.person.id))

    phone = await room.open(ANIA, "home", timezone_id="Europe/Warsaw")
    await tap(phone.button("Menu"))
    await tap(phone["#setting-quiet"])
    assert await stored() == QuietHours(23, 9, "Europe/Warsaw")
    await phone.page.get_by_label("From").select_option(label="21:00")
    await expect(phone['[name="hours"] :checked']).to_have_text("06:00")
    await phone.page.get_by_label("until").select_option(label="07:00")
    assert await stored() == QuietHours(21, 10, "Europe/Warsaw")

    phone = await room.open(ANIA, "home", timezone_id="Europe/Kiev")
    assert await stored() == QuietHours(21, 10, "Europe/Kiev")
    await tap(phone.button("Menu"))
    await expect(phone["#quiet-hours"]).to_contain_text("Time zone: Kyiv")
    await tap(phone["#setting-quiet"])
    assert await stored() is None
