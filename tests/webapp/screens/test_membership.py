"""Sitting down at a group's table from the app."""

import pytest

from core.tables.people.groups import Groups
from core.tables.table import Chat
from tests.telegram.outages import Fault
from tests.webapp.accounts import at_page
from tests.webapp.client import open_page

JOIN = "{&#34;do&#34;:&#34;Join&#34;}"
TO_THE_CHAT = "data-quit"


@pytest.fixture
def people(telegram):
    return {name: telegram.user(name) for name in ("Ann", "Bob", "Eve")}


@pytest.fixture
def group(telegram, people):
    return telegram.group(people["Ann"], people["Bob"])


@pytest.fixture
async def lobby(telegram_site, group, people):
    return await telegram_site.lobby("makao", [at_page(people["Ann"])], chat=Chat(group.id))


async def may_sit(site, table, user, **fields):
    """Whether the page offers a seat, which must be just when asking for one succeeds."""
    async with open_page(site.url, table.id, site.init_data(at_page(user), **fields)) as page:
        await page.until(lambda: JOIN in page.html or TO_THE_CHAT in page.html)
        is_offered = JOIN in page.html
        assert ("refusal" not in await page.ask("Join")) is is_offered
    assert (
        (await site.tables.get(table.id)).seat_of(at_page(user).actor.person.id) is not None
    ) is is_offered
    return is_offered


async def test_a_member_sits_down_and_a_stranger_with_the_link_only_watches(telegram_site, lobby, people):
    assert await may_sit(telegram_site, lobby, people["Bob"])
    assert not await may_sit(telegram_site, lobby, people["Eve"])


async def test_somebody_who_is_banned_gains_nothing_by_an_app_that_was_opened_from_the_group(
    telegram_site, tables, database, lobby, group, people
):
    await Groups(tables, database).meet(group.id, group.title, group.instance)
    group.ban(people["Bob"])

    assert not await may_sit(telegram_site, lobby, people["Bob"], chat_instance=group.instance)


@pytest.mark.parametrize(
    ("has_been_pressed", "opened_from", "is_seated"),
    [
        (True, "the group", True),
        (True, "another chat", False),
        (True, None, False),
        (False, "the group", False),
        (False, None, False),
    ],
)
async def test_where_telegram_hides_the_members_the_chat_that_the_app_was_opened_from_decides(
    telegram_site, tables, database, lobby, group, people, has_been_pressed, opened_from, is_seated
):
    group.hides_members = True
    if has_been_pressed:
        await Groups(tables, database).meet(group.id, group.title, group.instance)
    fields = {"chat_instance": group.instance if opened_from == "the group" else "17"} if opened_from else {}

    assert await may_sit(telegram_site, lobby, people["Bob"], **fields) is is_seated


async def test_the_table_shows_while_telegram_is_slow_and_reloading_asks_only_once(
    telegram_site, telegram, lobby, people
):
    with telegram.fail(Fault.HANG, method="getChatMember"):
        for _ in range(3):
            async with telegram_site.page(at_page(people["Bob"]), lobby.id) as page:
                assert "Ann" in page.html
                assert JOIN not in page.html
                await telegram.until(lambda: telegram.calls_to("getChatMember"))

    assert await may_sit(telegram_site, lobby, people["Bob"])
    assert len(telegram.calls_to("getChatMember")) == 1


@pytest.mark.parametrize(("name", "is_member"), [("Bob", True), ("Eve", False)])
async def test_only_a_member_is_dealt_in_next_or_told_of_new_tables(
    telegram_site, group, people, name, is_member
):
    site, users = telegram_site, [at_page(people["Ann"]), at_page(people["Ann"].world.user("Cat"))]
    table, _ = await site.set_out(
        "game oszust\nhand A 2c\nhand B 5s\npile 5h\nturn A", users, chat=Chat(group.id)
    )
    person = at_page(people[name]).actor.person.id

    async with site.page(at_page(people[name]), table.id) as page:
        await page.ask("DealMeIn")
        await page.ask("TellOfTables", wanted=True)

    assert (await site.tables.get(table.id)).evening.is_waiting(person) is is_member
    assert await site.tables.regulars.includes(group.id, person) is is_member
