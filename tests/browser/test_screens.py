"""Home, the lobby, the result, the menu and the help."""

import re

from playwright.async_api import expect

from core.engine.game import Level
from tests.browser.phone import tap
from tests.browser.room import is_lifted
from tests.browser.scenes import kabu, makao
from tests.webapp.site import User, friends

WON = makao("9h", "A play 9h")


async def test_home_lists_the_players_tables(room):
    phone = await room.sit(kabu(), target="home")
    await tap(phone.page.get_by_role("button", name=re.compile("Kabu.*Bartek.*Your turn")))
    await expect(phone["#do-draw"]).to_be_visible()
    await tap(phone.button("Home"))
    await expect(phone["#home"]).to_be_visible()


async def test_a_recent_game_leads_to_its_result_its_replay_and_ones_figures(room):
    phone = await room.sit(WON, target="home")
    await tap(phone.page.get_by_role("button", name=re.compile("Place.*1.*Makao.*Bartek")))
    await expect(phone["#result .me"]).to_contain_text("rating 1073 (+73)")
    await tap(phone.button("Home"))
    await tap(phone.page.get_by_role("button", name="My stats"))
    await tap(phone.button("Makao"))
    await expect(phone[".chart polyline"]).to_have_css("stroke-width", "2.5px")
    await expect(phone[".rival"].first).to_have_text("you 1 : 0 Bartek")
    await tap(phone.button("Home"))
    await tap(phone["#recent"].get_by_role("button", name="Replay"))
    await expect(phone.page).to_have_url(re.compile(f"open=replay-{room.table.id}"))
    await expect(phone["#seats .seat"].first).to_be_visible()


async def test_the_host_adds_computers_and_sets_their_levels(room):
    phone = await room.open(User(1, "Ania"), "home")
    await tap(phone.button("Play computers").first)
    hard = phone.button("Hard")
    await tap(hard.last)
    await is_lifted(hard.last)
    await tap(phone.button("Add a computer"))
    await expect(hard).to_have_count(3)
    await tap(phone.button("Easy").first)
    await tap(phone.button("Start"))

    await expect(phone[".seat"]).to_contain_text(["computer, Easy", "computer, Hard", "computer, Hard"])
    table = await room.site.tables.get(re.search("open=([^#]+)", phone.page.url)[1])
    assert [player.level for player in table.players[1:]] == [Level.EASY, Level.HARD, Level.HARD]


async def test_a_friend_takes_a_seat_by_the_shared_link(room):
    ania, bartek = friends(2)
    host = await room.open(ania, "home", version="7.10")
    await tap(host.button("Invite friends").first)
    await tap(host.button("Invite a friend"))
    [shared] = await host.to_telegram("web_app_open_tg_link")

    guest = await room.open(bartek, re.search("startapp%3D([^&]+)", shared["path_full"])[1])
    await tap(guest.button("Join"))
    await tap(host.button("Start"))
    await expect(guest["#hand button"]).to_have_count(5)


async def test_the_record_is_downloaded_through_telegram(room):
    phone = await room.sit(WON, version="7.0")
    await tap(phone.page.get_by_role("link", name="Save the game’s record"))
    [opened] = await phone.to_telegram("web_app_open_link")
    assert "play 9h" in await (await phone.context.request.get(opened["url"])).text()


async def test_permission_to_write_is_asked_for_only_on_a_tap(room):
    users = [User(1, "Ania", allows_writing=False), User(2, "Bartek")]
    room.table = await room.site.lobby("makao", users)
    phone = await room.open(users[0])
    assert await phone.to_telegram("web_app_request_write_access") == []

    await tap(phone.button("Allow"))
    assert len(await phone.to_telegram("web_app_request_write_access")) == 1
    await phone.from_telegram("write_access_requested", {"status": "allowed"})
    await expect(phone.button("Allow")).to_have_count(0)
    assert (await room.site.tables.people.profile(users[0].actor.person.id)).reachable


async def test_a_guest_may_start_once_the_host_has_been_away_for_long(room):
    users = friends(2, "en")
    room.table = await room.site.lobby("makao", users)
    guest = await room.open(users[1])
    await expect(guest["#screen .foot"]).to_contain_text("Waiting for the host to start")

    room.site.tables.clock.system.advance(300)
    await room.site.tables.wake(room.table.id)
    await tap(guest.button("Start"))

    await expect(guest["#hand .card"]).to_have_count(5)


async def test_the_language_follows_telegram_until_one_is_chosen(room):
    phone = await room.sit(makao("9h 5c 6c"), users=friends(3, "pl"))
    await expect(phone["html"]).to_have_attribute("lang", "pl")
    await tap(phone['[data-open="menu"]'])
    await tap(phone.button("English"))
    await expect(phone["#prompt"]).to_contain_text("Your turn")

    await phone.page.reload()
    await expect(phone["#prompt"]).to_contain_text("Your turn")
    await expect(phone["html"]).to_have_attribute("lang", "en")


async def test_a_setting_gives_each_suit_its_colour_and_is_remembered(room):
    phone = await room.sit(makao("5c 5d 5h 5s"))

    async def colours():
        await expect(phone["#hand .card"]).to_have_count(4)
        return set(
            await phone["#hand .card"].evaluate_all("all => all.map((c) => getComputedStyle(c).color)")
        )

    assert len(await colours()) == 2
    await tap(phone.button("Menu"))
    await tap(phone.page.get_by_role("switch", name="Four-colour deck"))
    await phone.page.reload()
    assert len(await colours()) == 4


async def test_the_help_shows_this_tables_rules_and_tells_rulings_from_classic_ones(room):
    phone = await room.sit(makao("9h 5c", rules="jokers=off"))
    await tap(phone.button("How to play"))
    await expect(phone["#help section"].first).to_contain_text(re.compile(r"At this table\s*Jokers: off"))
    await expect(phone["#help li:has(.tag)"]).to_have_text(re.compile("suit or rank, or draw one. ruling"))
    await expect(
        phone["#help section"].filter(has_text="Where the classic rules are silent")
    ).to_contain_text("five cards")

    await phone.from_telegram("back_button_pressed", {})
    await expect(phone["#help"]).to_be_hidden()


async def test_the_menu_pauses_and_leaves(room):
    phone = await room.sit(makao("9h 5c 6c"))
    for button in ("Menu", "Pause", "Resume", "Menu", "Leave"):
        await tap(phone.button(button))
    await tap(phone["#confirm-yes"])
    await expect(phone["#prompt"]).to_have_text("A computer is playing for you")
    await tap(phone.button("I’m back"))
    await expect(phone["#prompt"]).to_contain_text("Your turn")


async def test_the_offer_that_the_slow_pace_brings_comes_into_sight(room):
    table = await room.site.lobby("kabu", friends(2))
    phone = await room.open(friends(1)[0], table.id)

    await tap(phone.button("Slow"))
    await expect(phone["#lobby"]).to_contain_text("The game takes about 45 turns each.")
    await expect(phone["#slow-offer"]).to_be_in_viewport(ratio=0.95)
    await tap(phone.button("One round with the memory aid"))

    await expect(phone["#slow-offer"]).to_have_count(0)
    assert (await room.site.tables.get(table.id)).house_rules == {"rounds": 1, "memory_aid": True}
