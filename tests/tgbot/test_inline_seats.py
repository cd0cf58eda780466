"""Who gets a seat at a table that an inline message shows, by the app and by the chat together."""

import pytest

from core.games import GAMES
from core.tables import deadlines
from core.tables.commands.lobby import ClaimFirst
from core.tables.sharing import MOST_INLINE_MESSAGES
from core.tables.table import Stage
from tests.telegram import Fault
from tests.tgbot.scene import person, plain, table_id
from tests.webapp.accounts import at_page, serve_with
from tests.webapp.client import open_page
from tests.webapp.site import User

SEAT_BUTTONS = ("&#34;Join&#34;", "&#34;DealMeIn&#34;")


@pytest.fixture
def eve(telegram):
    """She is in none of the players' chats."""
    return telegram.user("Eve")


@pytest.fixture
async def site(scene, telegram, database):
    async with serve_with(telegram, scene.tables, database) as site:
        yield site


@pytest.fixture
def page_of(site):
    return lambda user, table, **fields: open_page(site.url, table, site.init_data(at_page(user), **fields))


@pytest.fixture
def ask(page_of):
    async def ask(user, table, do, **fields):
        async with page_of(user, table) as page:
            return await page.ask(do, **fields)

    return ask


@pytest.fixture
async def lobby(scene, ann):
    """The id of a lobby that Ann has opened in the app."""
    return (await scene.tables.invite(GAMES["oszust"], person(ann))).id


@pytest.fixture
def invite(scene, ask, ann, lobby):
    async def invite(*chats):
        messages = ann.share((await ask(ann, lobby, "PrepareInvitation"))["prepared"], *chats)
        await scene.wait()
        return messages

    return invite


@pytest.fixture
def is_kept_out(scene, telegram, page_of, ann, eve):
    """Eve tries every way to a seat that a link gives her, in the app and by making up presses."""

    async def is_kept_out(*tables):
        with_ann = telegram.chat_between(ann, eve)
        own, welcome = await scene.post(eve, with_ann), await scene.ask(eve, eve.private, "/help")
        for table in tables:
            async with page_of(eve, table, **eve.opening_from(with_ann)) as page:
                assert not any(button in page.html for button in (*SEAT_BUTTONS, "data-share"))
                for do in ("ShareLink", "PrepareInvitation", "Join", "DealMeIn"):
                    assert "refusal" in await page.ask(do), do
                assert "refusal" in await page.ask("ChooseNext", game="oszust")
            assert "Invite friends" not in (await scene.ask(eve, eve.private, f"/start {table}")).labels
            for payload in (
                "invitation:{}::en",
                "invitation:{}:ключ:en",
                "join:{}",
                "deal-me-in:{}",
                "next:{}:oszust",
            ):
                for message in (own, welcome):
                    await eve.press_data(message, payload.format(table)).answered()
        newest = await scene.tables.evenings.newest(tables[0])
        return newest.seat_of(person(eve).id) is None and person(eve).id not in newest.evening.people

    return is_kept_out


async def test_a_stranger_with_the_link_gets_no_seat_at_any_point_of_an_evening(
    scene, pair, ann, bob, is_kept_out
):
    message = await scene.inline_lobby(pair, ann, bob)
    first = table_id(message)
    assert await is_kept_out(first), "in the lobby"

    await scene.press(ann, message, "Start")
    assert await is_kept_out(first), "during the game"

    await scene.finish(first, ann)
    assert await is_kept_out(first), "at the result"

    await scene.press(ann, message, "Next game")
    second = table_id(message)
    assert await is_kept_out(first, second), "in the next game's lobby"

    await scene.wait(2 * deadlines.EVENING_IDLE, step=deadlines.EVENING_IDLE)
    assert (await scene.tables.get(second)).is_evening_over
    assert await is_kept_out(first, second), "after the evening"

    await scene.press(bob, message, "Kabu")
    assert await is_kept_out(first, table_id(message)), "in the next evening"


@pytest.mark.parametrize("is_same_for_both", [True, False])
@pytest.mark.parametrize("is_same_in_the_app", [True, False])
async def test_an_app_that_is_opened_from_the_chat_seats_if_telegram_names_the_chat_alike(
    scene, telegram, pair, ann, bob, page_of, is_same_for_both, is_same_in_the_app
):
    telegram.inline.both_sides_share_an_instance = is_same_for_both
    telegram.inline.app_is_told_the_instance_of_presses = is_same_in_the_app
    message = await scene.inline_lobby(pair, ann)
    is_matched = is_same_for_both and is_same_in_the_app

    async with page_of(bob, table_id(message), **bob.opening_from(pair)) as page:
        assert (SEAT_BUTTONS[0] in page.html) is is_matched
        assert ("press Join in this table’s chat" in page.html) is not is_matched
        assert ("refusal" not in await page.ask("Join")) is is_matched
    await scene.press(bob, message, "Join")

    assert "2. Bob" in plain(message)


async def test_somebody_in_the_chat_is_dealt_in_next_from_the_app(
    scene, telegram, pair, ann, bob, cat, page_of
):
    chat = telegram.group(ann, bob, cat, with_bot=False)
    message = await scene.inline_lobby(chat, ann, bob)
    await scene.press(ann, message, "Start")

    async with page_of(cat, table_id(message), **cat.opening_from(chat)) as page:
        assert SEAT_BUTTONS[1] in page.html
        await page.ask("DealMeIn")
    await scene.wait(10)

    assert "To be dealt in next: Cat" in plain(message)


@pytest.mark.parametrize("gives_feedback", [True, False])
async def test_an_invitation_in_several_chats_leads_all_to_its_table_and_no_stranger(
    scene, telegram, pair, ann, bob, cat, lobby, invite, is_kept_out, gives_feedback
):
    telegram.inline.gives_feedback, telegram.inline.sharing_gives_feedback = True, gives_feedback
    messages = await invite(pair, telegram.chat_between(ann, cat))
    assert [("Open table" in message.labels) for message in messages] == [gives_feedback] * 2

    for friend, message in zip((bob, cat), messages, strict=True):
        await scene.press(friend, message, "Join")
    assert all("1. Ann · host\n2. Bob\n3. Cat" in plain(message) for message in messages)
    assert [table_id(message) for message in messages] == [lobby, lobby]

    telegram.inline.gives_feedback = False
    assert await is_kept_out(lobby)


async def test_an_invitation_that_is_taken_up_late_leads_to_what_is_played_by_then(
    scene, pair, ann, bob, cat, lobby, invite, ask
):
    (message,) = await invite(pair)
    await ask(cat, lobby, "Join")
    await ask(ann, lobby, "Start")
    await scene.finish(lobby, ann)
    following = await scene.choose(lobby, cat, "kabu")

    await scene.press(bob, message, "Join")

    assert table_id(message) == following.id
    assert (await scene.tables.get(following.id)).names == ("Cat", "Bob")


async def test_an_invitation_to_a_lobby_that_has_closed_opens_it_again(scene, pair, ann, bob, invite):
    (message,) = await invite(pair)
    await scene.wait(deadlines.LOBBY_LIFE, step=deadlines.LOBBY_LIFE)

    await scene.press(bob, message, "Join")
    await scene.press(ann, message, "Join")

    assert (await scene.tables.get(table_id(message))).stage is Stage.PLAYING


@pytest.mark.parametrize("is_link_first", [True, False])
async def test_a_link_that_a_player_gives_out_seats_beside_an_invitation(
    scene, pair, ann, bob, cat, lobby, invite, ask, is_link_first
):
    if is_link_first:
        await ask(ann, lobby, "ShareLink")
    await scene.press(bob, *await invite(pair), "Join")
    if not is_link_first:
        await ask(ann, lobby, "ShareLink")

    assert "refusal" not in await ask(cat, lobby, "Join")


async def test_the_link_that_the_private_chat_offers_seats_beside_an_invitation(
    scene, pair, ann, bob, cat, ask
):
    table = table_id(await scene.ask(ann, ann.private, "/kabu"))
    await scene.press(bob, *ann.share((await ask(ann, table, "PrepareInvitation"))["prepared"], pair), "Join")

    assert "refusal" not in await ask(cat, table, "Join")


async def test_a_table_takes_only_so_many_messages(scene, telegram, pair, ann, bob, invite):
    messages = await invite(*[pair] * (MOST_INLINE_MESSAGES + 1))

    toasts = [(await bob.press(message, "Join").answered()).text for message in messages]

    assert toasts[-2:] == ["You have a seat already.", "This table is in too many chats already."]


@pytest.mark.parametrize("needs_it_on", [True, False])
async def test_with_inline_mode_off_an_invitation_is_used_if_telegram_prepares_it(
    scene, telegram, ann, bob, lobby, ask, needs_it_on
):
    telegram.inline.preparing_needs_it_on = needs_it_on

    answer = await ask(ann, lobby, "PrepareInvitation")

    assert answer.keys() & {"prepared", "refusal"} == (set() if needs_it_on else {"prepared"})
    if not needs_it_on:
        (message,) = ann.share(answer["prepared"], telegram.chat_between(ann, bob))
        await scene.press(bob, message, "Join")
        assert "2. Bob" in plain(message)


async def test_an_invitation_works_for_good_however_soon_its_prepared_message_expires(
    scene, telegram, pair, bob, invite
):
    telegram.inline.prepared_lasts = 1
    (message,) = await invite(pair)
    await scene.wait(600, step=600)

    assert (await scene.press(bob, message, "Join")).startswith("You have a seat.")


async def test_tapping_invite_again_and_again_asks_telegram_once_even_if_it_fails(
    telegram, pair, ann, lobby, page_of
):
    with telegram.fail(Fault.BAD_GATEWAY, method="savePreparedInlineMessage") as outage:
        async with page_of(ann, lobby) as page:
            answers = [await page.ask("PrepareInvitation") for _ in range(3)]

    assert not any(answer.keys() & {"prepared", "refusal"} for answer in answers)
    assert outage.hits == 1


async def test_a_groups_table_cannot_be_shared(scene, pair, group, ann, page_of):
    async with page_of(ann, table_id(await scene.lobby("kabu", group, ann))) as page:
        assert "data-share" not in page.html
        for do in ("PrepareInvitation", "ShareLink"):
            assert "refusal" in await page.ask(do)


async def test_a_link_that_was_given_out_seats_for_that_evening_only(scene, pair, ann, bob, ask, is_kept_out):
    message = await scene.inline_lobby(pair, ann)
    await ask(ann, table_id(message), "ShareLink")
    await scene.wait(deadlines.LOBBY_LIFE, step=deadlines.LOBBY_LIFE)

    await scene.press(bob, message, "Oszust")

    assert await is_kept_out(table_id(message))


@pytest.mark.parametrize("is_kept", [True, False])
async def test_a_group_that_becomes_a_supergroup_seats_by_the_app_if_it_keeps_its_instance(
    scene, telegram, pair, ann, bob, page_of, is_kept
):
    telegram.inline.upgrading_keeps_the_instance = is_kept
    group = telegram.group(ann, bob, kind="basic", with_bot=False)
    message = await scene.inline_lobby(group, ann)

    async with page_of(bob, table_id(message), **bob.opening_from(group.upgrade())) as page:
        assert ("refusal" not in await page.ask("Join")) is is_kept
    await scene.press(bob, message, "Join")

    assert "2. Bob" in plain(message)


async def test_the_app_asks_for_the_right_to_write_and_turns_are_then_told_in_private(
    scene, site, pair, ann, bob
):
    message = await scene.inline_lobby(pair, bob, ann)

    async with site.page(User(bob.id, bob.name, allows_writing=False), table_id(message)) as page:
        assert "data-allow-writing" in page.html
        bob.allows_writing = True
        await page.ask("AllowWriting")
    await scene.act(table_id(message), bob, ClaimFirst())
    await scene.press(bob, message, "Start")
    await scene.wait(30, step=5)

    assert "your turn" in bob.private.bot_messages[-1].text
    assert pair.messages == [message]
