"""What a page is told of the time that its player was away."""

import re

import pytest

from core.tables.commands.attendance import Leave
from tests.clock import HurriedClock
from tests.webapp.client import connect
from tests.webapp.positions import KABU, OSZUST
from tests.webapp.site import Site
from webapp.render import away

PEEKING = "game kabu\nhand A 7h Ks 3c 9c\nhand B 7c Kh Td Ad\ndeck Jd 9d Kc 6c\nphase peek\nturn B\n"
SWAP = "game kabu\nhand A 7h Ks\nhand B 7c Kh\ndeck Jd 9d\nturn B\nB draw\nB discard\n"
TWO_CHECKS = ("play 9c", "check", "play 8s", "check")
DUEL = "game oszust\nrules moves=240\nhand A 9c 2d\nhand B 8s 4s\npile 7h\nturn A\n"


@pytest.fixture
def clock():
    return HurriedClock()


def lines_of(page):
    return re.findall(r"<li(?! data-place).*?</li>", page.zones.get("away", ""), re.DOTALL)


def glimpses_of(page):
    return re.findall(
        r'data-place="slot-(\w+)".*?aria-label="([^"]+)"', page.zones.get("away", ""), re.DOTALL
    )


async def test_one_missed_swap_is_told_and_one_ordinary_move_is_not(site):
    for record, move, count in ((SWAP, "swap A1 B1", 1), (KABU, "keep 2", 0)):
        table, users = await site.set_out(record)
        await site.move(table, users[record == SWAP], move)
        async with site.page(users[record != SWAP], table.id, seen=table.journal_length) as page:
            assert len(lines_of(page)) == count


@pytest.mark.parametrize("most", [200, 30])
async def test_a_long_absence_is_told_whole_or_says_how_much_is_left_out(site, monkeypatch, most):
    monkeypatch.setattr(away, "MOST_LINES", most)
    table, (ania, bartek) = await site.set_out(DUEL)
    for _ in range(20):
        for user, move in zip((ania, bartek, bartek, ania), TWO_CHECKS, strict=True):
            await site.move(table, user, move)

    async with site.page(ania, table.id, seen=table.journal_length) as page:
        lines = lines_of(page)

    assert len(lines) == min(80, most + 1)
    assert ("and 50 moves before these" in lines[0]) == (most == 30)


@pytest.mark.parametrize("has_closed", [True, False], ids=["the socket has closed", "it has not"])
async def test_moves_sent_into_a_lost_signal_are_told_to_the_next_page(site, has_closed):
    table, users = await site.set_out(OSZUST)
    async with connect(site.url, table.id, autoping=False) as silent:
        await silent.say_hello(site.init_data(users[0]))
        for count in (1, 2, 3):
            await silent.until(lambda count=count: len(silent.pings) >= count)
            if count < 3:
                await silent.socket.pong(silent.pings[count - 1])
        for user, move in zip(users, ("play 9c", "play 7c", "play 6c"), strict=True):
            await site.move(table, user, move)
        if has_closed:
            await silent.socket.close()
            await site.until_connections(0)

        async with site.page(users[0], table.id) as page:
            assert len(lines_of(page)) == 3


async def stand_in_peeks(site):
    table, (ania, bartek) = await site.set_out(PEEKING)
    await site.move(table, bartek, "peek 1 2")
    await site.tables.act(table.id, ania.actor, Leave())
    while (await site.tables.get(table.id)).journal_length < 4:
        await site.tables.clock.sleep(0.5)
        await site.tables.wake(table.id)
    return table, ania, bartek


async def test_a_stand_ins_peek_is_shown_to_its_player_alone_and_only_where_the_cards_still_lie(site):
    table, ania, bartek = await stand_in_peeks(site)
    for move in ("ready", "draw", "discard", "swap A1 B1"):
        await site.move(table, bartek, move)

    async with site.page(ania, table.id) as page, site.page(bartek, table.id, seen=1) as other:
        assert glimpses_of(page) == [("A2", "king of spades")]
        assert lines_of(other)
        assert glimpses_of(other) == []

    await site.until_connections(0)
    async with site.page(ania, table.id) as again:
        assert glimpses_of(again) == []


async def test_a_peek_made_before_a_players_eyes_is_shown_when_they_take_the_seat_back(site):
    table, (ania, _) = await site.set_out(PEEKING)
    async with site.page(ania, table.id) as page:
        await page.ask("Leave")
        await site.tables.wake(table.id)
        await page.catch_up()
        assert glimpses_of(page) == []

        await page.ask("ComeBack")
        await page.catch_up()
        assert glimpses_of(page) == [("A1", "7 of hearts"), ("A2", "king of spades")]


async def test_a_players_own_peek_is_never_shown_again(site):
    table, (ania, _) = await site.set_out(PEEKING + "A peek 1 2\nA ready\nB peek 1 2\n")
    async with site.page(ania, table.id, seen=1) as page:
        assert lines_of(page)
        assert glimpses_of(page) == []


async def test_a_second_absence_gets_its_sheet_though_it_reads_as_the_first_did(site: Site) -> None:
    table, (ania, bartek) = await site.set_out(DUEL)
    async with site.page(ania, table.id) as page:
        sheets = []
        for _ in range(3):
            await page.set_visible(False)
            for user, move in zip((ania, bartek, bartek, ania), TWO_CHECKS, strict=True):
                await site.move(table, user, move)
            await page.set_visible(True)
            await page.catch_up()
            sheets.append(page.zones.pop("away"))

    assert sheets[1] == sheets[2]
