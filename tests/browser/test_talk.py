"""Saying something, seeing it, and muting it."""

from playwright.async_api import expect

from core.tables.commands.lobby import AddComputer
from tests.browser import audit
from tests.browser.phone import centre, tap
from tests.browser.room import is_lifted, taps
from tests.browser.scenes import FULL, HARD_NAMES, TALK, kabu, oszust
from tests.webapp.site import StackTheDeck, User, friends

ON_SHOW = ".remark:not([hidden]) span"
TABLE = oszust((3, 3, 3), hand="9c 5h 2d")


async def ready(opening):
    """A phone on which a remark stays until the test lets time pass."""
    phone = await opening
    await phone.extras_loaded()
    await phone.stop_time()
    return phone


async def say(room, remarks):
    """Make remarks such as "B liar; C wow" from elsewhere, and wait until every page has them."""
    table = await room.stored()
    for seat, saying in map(str.split, remarks.split("; ")):
        room.site.tables.talk.say(table, room.user(seat.strip("?")).actor.person, saying)
    for phone in room.phones:
        await phone.round_trip()


async def test_two_taps_say_it_at_the_speakers_seat_for_a_moment_and_lifted_cards_stay_up(room):
    users = [User(1, "Ania"), User(2, "Bartek", "pl"), User(3, "Celina")]
    ania = await ready(room.sit(TABLE, users=users))
    bartek = await ready(room.open(users[1]))
    await taps(ania, "9c")

    await tap(ania[TALK])
    await tap(ania.button("Trust me"))
    await expect(bartek[ON_SHOW]).to_have_text("Słowo daję")
    await say(room, "B liar; ? laugh")

    await expect(ania["#talk"]).to_be_hidden()
    await expect(ania[ON_SHOW]).to_have_text(["Trust me", "Liar!", "😂"])
    await expect(ania[".remark.bar small"]).to_contain_text("Stranger")
    seat, (x, y) = await bartek["#seat-A"].bounding_box(), await centre(bartek[ON_SHOW].first)
    assert 0 < x - seat["x"] < seat["width"]
    assert 0 < y - seat["y"] < seat["height"] + 24
    await is_lifted(ania.card("9c"))
    await taps(ania, "#do-play")
    await expect(bartek["#do-check"]).to_be_enabled()
    await bartek.watch_for(2500)
    await expect(bartek[ON_SHOW]).to_have_count(3)
    await bartek.watch_for(750)
    await expect(bartek[".remark"]).to_have_count(0)


async def test_one_person_or_everybody_is_muted_and_stays_so(room):
    phone = await ready(room.sit(TABLE))
    await say(room, "B liar")
    await tap(phone[TALK])
    await taps(phone, "#talk summary")

    await tap(phone.page.get_by_role("switch", name="Bartek"))
    await expect(phone[".remark"]).to_have_count(0)
    await phone.page.reload()
    await phone.extras_loaded()
    await phone.stop_time()
    await say(room, "B liar; C believe")
    await expect(phone[ON_SHOW]).to_have_text(["I believe you"])

    await tap(phone[TALK])
    await taps(phone, "#talk summary", "#mute-all")
    await say(room, "C liar; ? wow; A hurry")
    await expect(phone[ON_SHOW]).to_have_text(["Hurry up"])


async def test_on_a_full_small_table_every_remark_gets_its_turn_and_hides_no_card(room):
    users = friends(6, "ru", HARD_NAMES)
    phone = await ready(room.sit(kabu(sizes=FULL), users=users, size=(320, 568)))
    await say(room, "A oops; B forgot; C hurry; D laugh; E hands-off; F too-slow; ? well-played")
    seen = set()

    while await phone[".remark"].count():
        seen |= set(await phone[ON_SHOW].all_text_contents())
        assert await audit.faults(phone, with_axe=False) == []
        await phone.watch_for(1000)

    assert len(seen) == 7
    await say(room, "B forgot")
    await phone.page.add_style_tag(content=".remark { translate: 0 24px }")
    assert [fault.partition(":")[0] for fault in await audit.faults(phone, False)] == ["hides something"]


async def test_a_computer_speaks_only_once_the_cards_have_turned_over(room, monkeypatch):
    monkeypatch.setattr("core.tables.talk.computers.whim", lambda *facts: 0)
    room.users = friends(1)
    room.table = await room.site.lobby("oszust", room.users)
    for command in (AddComputer(), StackTheDeck(oszust((1, 3), hand="7c"))):
        await room.site.tables.act(room.table.id, room.user("A").actor, command)
    phone = await ready(room.open(room.user("A")))

    await room.play("A play 7c")
    await phone.round_trip()

    await phone.watch_for(2000)
    await expect(phone[".remark"]).to_be_hidden()
    await phone.watch_for(750)
    await expect(phone[ON_SHOW]).to_have_text("Well played")


async def test_extras_that_could_not_be_fetched_are_fetched_with_the_next_move(room):
    phone = await room.open(friends(1)[0], "home")
    await phone.context.route("**/later/bubbles.js", lambda route: route.abort())
    room.table, room.users = await room.site.set_out(TABLE)
    async with phone.page.expect_console_message(lambda line: line.type == "error"):
        await tap(phone[f'[data-go="{room.table.id}"]'])

    await taps(phone, "9c", "#do-play")
    await phone.extras_loaded()
    await phone.stop_time()
    await say(room, "B liar")

    await expect(phone[ON_SHOW]).to_have_text("Liar!")
    phone.errors[:] = [error for error in phone.errors if "Failed to load" not in error]
