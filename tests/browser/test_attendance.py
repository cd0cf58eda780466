"""Votes, pauses and absent players, as the table and Home show them."""

from playwright.async_api import expect

from core.tables.commands.attendance import Leave, PauseGame, Stop
from core.tables.table import Control, Pace, Stage
from tests.browser.gallery import Setting
from tests.browser.phone import tap
from tests.browser.scenes import a_long_wait, kabu, kabu_rounds, makao
from tests.webapp.site import User

DUEL = makao("9h 5c 6c", sizes=(0, 4))


async def do(room, seat, command):
    await room.site.tables.act(room.table.id, room.user(seat).actor, command)


async def test_a_vote_shows_on_every_page_and_is_answered_there(room):
    asked = await room.sit(DUEL, "B")
    caller, watcher = await room.open(room.user("A")), await room.open(room.user(None))
    await do(room, "A", Stop())
    for phone, buttons in ((asked, ["End it", "Play on"]), (caller, ["Play on"]), (watcher, [])):
        await expect(phone["#banner"]).to_contain_text("wants to end the game (1 of 2 votes)")
        await expect(phone["#banner button"]).to_have_text(buttons)

    await tap(asked.button("Play on"))
    await expect(caller["#banner"]).to_be_empty()

    await do(room, "A", Stop())
    await tap(asked.button("End it"))
    await expect(asked["#confirm"]).to_contain_text("End the game with no result?")
    await tap(asked["#confirm-yes"])
    await expect(caller["#screen"]).to_contain_text("ended with no result")
    await expect(caller["#banner"]).to_be_empty()


async def test_a_vote_shows_over_a_score_sheet_and_leaving_does_not_carry_it(room):
    phone = await room.sit(kabu(kabu_rounds(1), sizes=(4,) * 6), "B")
    await do(room, "A", Stop())
    await expect(phone.button("End it")).to_be_in_viewport()

    for seat in "BCDEF":
        await do(room, seat, Leave())
    await expect(phone["#banner"]).to_be_empty()
    assert (await room.stored()).stage is Stage.PLAYING


async def test_a_vanished_players_seat_is_handed_to_a_computer(room):
    room.table, room.users = await room.site.set_out(DUEL, pace=Pace.NO_CLOCK)
    phone = await room.open(room.user("B"))
    await expect(phone["#banner"]).to_be_empty()
    await a_long_wait(phone, room.site, Setting(room.table, room.users, None, None))

    await tap(phone.button("Let a computer play"))
    await tap(phone["#confirm-yes"])
    await expect(phone["#banner"]).to_be_empty()
    assert (await room.stored()).players[0].control is Control.STAND_IN


async def test_in_a_hosts_pause_a_player_takes_their_seat_back_and_is_offered_no_resume(room):
    phone = await room.sit(DUEL, "B")
    await do(room, "B", Leave())
    await do(room, "A", PauseGame())
    await expect(phone["#prompt"]).to_have_text("The game is paused.")

    await tap(phone.button("I’m back"))
    await expect(phone["#buttons"]).to_contain_text("The host can resume now")
    await expect(phone["#buttons button"]).to_have_count(0)
    assert (await room.stored()).players[1].control is Control.PERSON


async def test_home_follows_whose_turn_it_is(room):
    phone = await room.sit(DUEL, "B", target="home")
    await expect(phone["#home .item .tag"]).to_have_text("Playing")
    await room.play("A play 9h")
    await expect(phone["#home .item .tag"]).to_have_text("Your turn")


async def test_inviting_friends_again_leads_to_the_same_lobby(room):
    phone = await room.open(User(1, "Ania"), "home")
    for _ in range(2):
        await tap(phone.button("Invite friends").first)
        await expect(phone["#lobby"]).to_be_visible()
        await tap(phone.button("Home"))
    await expect(phone["#home .item"]).to_have_count(1)


async def test_a_stand_ins_win_is_not_called_the_players(room):
    room.table, room.users = await room.site.set_out(makao("9h", sizes=(0, 4)))
    await do(room, "A", Leave())
    await room.site.tables.wake(room.table.id)

    phone = await room.open(room.user("A"))
    await expect(phone[".winner h2"]).to_have_text("A computer wins for \u2068Ania\u2069")
    await expect(phone["#result .me"]).to_contain_text("no win counts")
