import asyncio
from typing import get_args

import pytest

from core.i18n import texts_in
from core.tables.commands.attendance import Leave
from core.tables.commands.base import Command
from tests.clock import HurriedClock
from tests.webapp.positions import KABU, MAKAO, OSZUST
from tests.webapp.site import Site, User, friends
from webapp.protocol import TableCommand

ANIA, BARTEK, CELINA = friends(3)
english = texts_in("en")
NOT_UNDERSTOOD, STALE = english("refused-not-understood"), english("refused-stale")


@pytest.fixture
def clock():
    return HurriedClock()


async def refusal_of(site, table, user, do, **fields):
    """Of a command that leaves the table as it was."""
    async with site.page(user, table.id) as page:
        before = await site.tables.get(table.id)
        answer = await page.ask(do, **{"seen": page.seen} | fields)
        assert await site.tables.get(table.id) == before
    return answer["refusal"]


async def test_a_move_reaches_everybody_and_its_update_comes_before_its_answer(site):
    table, _ = await site.set_out(MAKAO)
    async with site.page(ANIA, table.id) as ania, site.page(BARTEK, table.id) as bartek:
        assert await ania.move("play 5h", "one") == {"type": "answer", "id": "one"}

        assert ania.seen == table.journal_length + 1
        await bartek.until(lambda: bartek.seen == ania.seen)
        assert bartek.log[-1] == ania.log[-1]


@pytest.mark.parametrize("claim", [{}, {"seat": 0}, {"actor": "tg:1", "person": "tg:1"}])
async def test_a_move_is_always_the_senders_own(site, claim):
    table, _ = await site.set_out(OSZUST)

    refusal = await refusal_of(site, table, BARTEK, "Move", move="play 9c", **claim)

    assert refusal == english("refused-not-your-turn")


@pytest.mark.parametrize("record", [MAKAO, OSZUST, KABU], ids=["makao", "oszust", "kabu"])
async def test_no_line_of_a_record_but_a_plain_move_can_be_sent(site, record):
    table, _ = await site.set_out(record)
    legal = {MAKAO: "play 5h", OSZUST: "play 9c", KABU: "discard"}[record]
    lines = ["timeout", "shuffle 5h 9c", "deck 5h", "hand A X", "crooked", f"{legal} crooked", f"A {legal}"]

    for line in [*lines, f"{legal}\ntimeout", f"{legal}\nshuffle 5h", f"{legal} # remark", ""]:
        assert await refusal_of(site, table, ANIA, "Move", move=line) == NOT_UNDERSTOOD, line
    async with site.page(ANIA, table.id) as page:
        assert "refusal" not in await page.move(legal)


def commands_under(kind):
    return {each for child in kind.__subclasses__() for each in (child, *commands_under(child))}


async def test_no_command_of_the_system_can_be_sent(site):
    table, _ = await site.set_out(OSZUST)
    names = {command.__name__ for command in commands_under(Command) - set(get_args(TableCommand))}
    fields = {"move": "play 9c", "seat": 0, "instead_of": None, "process": "", "record": OSZUST}

    assert {"Tick", "ComputerMove", "ComputerRests", "NotePresence", "OpenNext"} <= names
    for name in sorted(names):
        assert await refusal_of(site, table, ANIA, name, **fields) == NOT_UNDERSTOOD, name


@pytest.mark.parametrize(
    "command",
    [
        {"do": "AddComputer"},
        {"do": "Stop", "is_admin": True},
        {"do": "Remove", "seat": 0, "name": "Ania"},
        {"do": "SetPace", "pace": "quick"},
    ],
)
@pytest.mark.parametrize("user", [BARTEK, User(99, "Ania")], ids=["guest", "namesake"])
async def test_only_the_host_rules_the_lobby(site, user, command):
    table = await site.lobby("makao", [ANIA, BARTEK])

    assert await refusal_of(site, table, user, **command) == english("refused-host-only")


async def test_nobody_else_deals_while_the_host_is_awaited(site):
    table = await site.lobby("makao", [ANIA, BARTEK])

    assert await refusal_of(site, table, BARTEK, "Start") == english("refused-start-later", count=5)
    assert await refusal_of(site, table, User(99, "Ania"), "Start") == english("refused-host-only")


async def test_a_resend_counts_once_on_the_same_socket_and_on_a_new_one(site):
    table = await site.lobby("makao", [ANIA])
    async with site.page(ANIA, table.id) as page, site.page(ANIA, table.id) as twin:
        answers = await asyncio.gather(page.ask("AddComputer", "same"), twin.ask("AddComputer", "same"))
        answers.append(await page.ask("AddComputer", "same"))
    async with site.page(ANIA, table.id) as page:
        answers.append(await page.ask("AddComputer", "same"))

    assert answers == [{"type": "answer", "id": "same"}] * 4
    assert len((await site.tables.get(table.id)).players) == 2


async def test_a_move_is_made_though_its_page_has_gone_and_its_resend_is_confirmed(site):
    table, _ = await site.set_out(OSZUST)
    move = {"do": "Move", "move": "play 9c", "seen": table.journal_length}
    async with site.page(ANIA, table.id) as page:
        await page.socket.send_json({"id": "lost", "command": move})
    async with site.page(BARTEK, table.id) as bartek:
        await bartek.until(lambda: bartek.seen == table.journal_length + 1)
        await bartek.move("play 7c")

    async with site.page(ANIA, table.id) as page:
        assert "refusal" not in await page.ask(request_id="lost", **move)
    assert page.seen == table.journal_length + 2


async def test_one_players_id_does_not_swallow_anothers_move(site):
    table, _ = await site.set_out(OSZUST)
    for user, move in ((ANIA, "play 9c"), (BARTEK, "play 7c")):
        async with site.page(user, table.id) as page:
            await page.move(move, "same")

    assert page.seen == table.journal_length + 2


async def test_a_resent_request_for_a_new_table_opens_one(site):
    places = []
    for _ in range(2):
        async with site.page(ANIA) as page:
            places.append((await page.ask("OpenTable", "same", game="kabu", with_computers=True))["go"])

    (table,) = await site.tables.directory.tables_of(ANIA.actor.person.id)
    assert places == [table.id] * 2
    assert len(table.players) == 3


@pytest.mark.parametrize("behind", [3, 1, -1, 10**6, -(10**6)])
async def test_a_move_chosen_at_another_moment_is_stale_though_it_is_legal(site, behind):
    table, _ = await site.set_out(OSZUST + "A play 9c\nB play 7c\nC play 6c")

    assert (
        await refusal_of(site, table, ANIA, "Move", move="check", seen=table.journal_length - behind) == STALE
    )


async def test_a_page_that_was_cut_off_for_three_moves_is_told_them(site):
    table, users = await site.set_out(OSZUST)
    for user, move in zip(users, ("play 9c", "play 7c", "play 6c"), strict=True):
        await site.move(table, user, move)

    async with site.page(ANIA, table.id, seen=table.journal_length) as page:
        assert page.seen == table.journal_length + 3
        assert all(line in page.zones["away"] for line in page.log[-3:])
        assert "refusal" not in await page.move("check")


async def test_the_log_says_which_moves_a_computer_made_for_a_person(site):
    table, (ania, bartek, _) = await site.set_out(OSZUST)
    async with site.page(bartek, table.id) as page:
        await site.tables.act(table.id, ania.actor, Leave())
        await site.tables.wake(table.id)
        await page.until(lambda: page.seen > table.journal_length)
        await page.move("play 7c")

    assert [line.startswith("<span><em>Played by a computer:</em>") for line in page.log[-2:]] == [
        True,
        False,
    ]


async def test_a_guest_sees_a_featured_rule_even_at_its_default(site):
    host, guest = friends(2)
    table = await site.lobby("kabu", [host, guest])

    async with site.page(guest, table.id) as page:
        assert texts_in("en")("kabu-rule-late_cards") in page.html


@pytest.mark.parametrize(
    ("target", "is_offered"), [("home", False), ("help-kabu", True), ("lobby", True), ("itself", False)]
)
async def test_a_raised_page_is_offered_the_table_that_awaits_its_player(
    site: Site, target: str, is_offered: bool
) -> None:
    lobby = await site.lobby("makao", [ANIA])
    waiting, _ = await site.set_out(OSZUST)

    async with site.page(ANIA, {"lobby": lobby.id, "itself": waiting.id}.get(target, target)) as page:
        await page.ask("FindWaitingTable")

    assert (waiting.id in page.zones["elsewhere"]) == is_offered
    assert lobby.id not in page.zones["elsewhere"]
