"""The real process with no token, in an ordinary browser."""

import pytest_asyncio
from playwright.async_api import expect

from tests.browser.journeys.hands import Fingers
from tests.browser.journeys.player import common_result, play
from tests.browser.journeys.tactics import KabuPlayer, OszustPlayer
from tests.browser.phone import Phone, tap
from tests.process import Stolik


class InTabs(Fingers):
    """A tab in the background is drawn only once a second."""

    async def press(self, target):
        await self.phone.page.bring_to_front()
        await super().press(target)


@pytest_asyncio.fixture(loop_scope="session")
async def phone(browser, tmp_path):
    """A browser that is open at the address that `stolik` printed."""
    async with Stolik(tmp_path) as stolik:
        address = (await stolik.start()).split()[-1]
        permissions = ["clipboard-read", "clipboard-write"]
        phone = await Phone.new(browser, reduced_motion="reduce", permissions=permissions)
        yield await phone.open(address)
        assert not stolik.complaints


async def test_a_guest_finds_a_table_again_and_plays_the_computers_to_the_end(phone):
    guest = KabuPlayer("Guest", phone)
    guest.calls = True
    await guest.open_from_home("kabu", "Play computers")
    await guest.choose_rule("rounds", "1")
    await tap(phone.button("Easy").first)
    await guest.press_named("Start")
    await expect(phone[".seat"]).to_contain_text(["computer, Easy", "computer, Normal"])
    await guest.until(lambda sight: sight.table.hand)

    await phone.close()
    await phone.open(phone.page.url.partition("?")[0])
    await guest.press("#home .item[data-go]")
    await play([guest])

    names = [name for _, name, _ in common_result([guest])]
    assert len(names) == 3
    assert "Guest" in names


async def test_a_second_tab_takes_a_second_seat_by_the_link(phone):
    host = OszustPlayer("Guest", phone, InTabs)
    friend = OszustPlayer("Guest 2", Phone(phone.context), InTabs)
    await host.open_from_home("oszust", "Invite friends")
    await host.press_named("No clock")
    await host.press("[data-share]")
    await expect(phone["#toast"]).to_contain_text("The link is copied")

    await friend.phone.open(await phone.page.evaluate("navigator.clipboard.readText()"))
    await friend.press_named("Join")
    await host.press_named("Start")
    hands = [(await each.until(lambda sight: sight.table.hand)).table.hand for each in (host, friend)]
    assert len(hands[0] | hands[1]) == len(hands[0]) + len(hands[1]) == 51
    await play([host, friend])

    assert {name for _, name, _ in common_result([host, friend])} == {"Guest", "Guest 2"}
    async with phone.page.expect_download() as download:
        await host.press("#result a[download]")
    assert "game oszust" in (await (await download.value).path()).read_text("utf-8")
