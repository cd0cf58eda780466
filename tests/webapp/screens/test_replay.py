"""The reveal and the replay, as a page gets them."""

import re
from html import unescape
from random import Random

import pytest

from core.games import GAMES
from core.tables.commands import attendance
from core.tables.links import replay_target
from core.tables.people.forget import forget
from core.tables.table import Stage
from tests.clock import HurriedClock
from tests.webapp.playing import deal, step
from tests.webapp.positions import OSZUST, OSZUST_PLAYED
from tests.webapp.site import User, friends

ANIA, BARTEK, CELINA = USERS = friends(3)
WATCHER = User(99, "Olek")
_CARD = re.compile(r'class="card (?:([cdhs]) rank-(\w)|joker)"')


@pytest.fixture
def clock():
    return HurriedClock()


def text(html):
    html = re.sub(r'<i class="pip (\w)".*?</i>', r"\1", html)
    return " ".join(unescape(re.sub("<.*?>|[\u2068\u2069]", "", html)).split())


def lines(page):
    return [text(line) for line in re.findall("<li>(.*?)</li>", page.zones["log-lines"], re.DOTALL)]


def faces(html):
    return sorted(rank + suit or "X" for suit, rank in _CARD.findall(html))


def hands(page, near, seats=3):
    """The faces on show at each seat."""
    zones = ["hand", *(f"other-{number}" for number in range(1, seats))]
    return [faces(page.zones[zones[(seat - near) % seats]]) for seat in range(seats)]


def shared_target(page):
    return re.search(r"startapp=([^\"]+)", page.zones["tools"])[1]


async def test_the_result_shows_the_last_hands_and_who_lied_and_the_log_is_face_up(site):
    table, _ = await site.set_out(OSZUST_PLAYED)

    async with site.page(BARTEK, table.id) as page:
        await page.ask("ShowLog")

    reveal = page.zones["screen"].partition('id="reveal"')[2].partition("</section>")[0]
    assert [(text(row), faces(row)) for row in re.findall("<li.*?</li>", reveal, re.DOTALL)] == [
        ("Celina never lied in 3 lays.", []),
        ("Bartek lied 1 time in 2, and was never caught.", ["4s"]),
        ("Ania lied 1 time in 2.", sorted(table.state.hands[0])),
    ]
    assert lines(page)[:5] == [
        "Celina lays 6h on 7h, honestly.",
        "Ania lays 5h on 7h, honestly.",
        "Lie Bartek lays a podkład: 8s Kd.",
        "Celina lays Jh on 7h, honestly.",
        "Lie Ania lays 9c on 7h.",
    ]
    assert f'data-go="{replay_target(table.id)}">Replay<' in page.zones["screen"]


@pytest.mark.parametrize("name", GAMES)
async def test_each_step_shows_the_cards_that_the_table_had_open_or_as_one_seat_knew_them(site, name):
    game, random = GAMES[name], Random(name)
    table = await deal(site, game, USERS, random, **{"kabu": {"rounds": 1}}.get(name, {}))
    states, live = [table.state], []
    async with site.page(CELINA, table.id) as page:
        while table.stage is Stage.PLAYING:
            await page.catch_up()
            live.append([faces(page.zones[zone]) for zone in ("left", "centre", "aside")] + hands(page, 2))
            table = await step(site, table, USERS, random)
            states.append(table.state)

    async with site.page(BARTEK, replay_target(table.id)) as page:
        for number in random.sample(range(len(live)), min(len(live), 60)):
            await page.ask("Seek", step=number)
            assert hands(page, 1) == [sorted(filter(None, hand)) for hand in states[number].hands]
            await page.ask("Seek", step=number, eyes=2)
            middle = [faces(page.zones[zone]) for zone in ("left", "centre", "aside")]
            assert middle + hands(page, 2) == live[number]


async def test_from_a_seats_eyes_the_log_tells_only_its_own_lies(site):
    table, _ = await site.set_out(OSZUST_PLAYED)

    async with site.page(ANIA, replay_target(table.id)) as page:
        await page.ask("Seek", step=3, eyes=0)
        await page.ask("ShowLog")

    assert text(page.zones["ticker"]) == "Bartek lays a card."
    assert lines(page)[3:6] == ["Bartek lays a card.", "Celina lays a card.", "Lie Ania lays 9c on 7h."]


async def test_the_coach_speaks_at_the_viewers_own_moves_from_what_they_knew_and_to_nobody_else(site):
    async def advice_by_step(user, target, **eyes):
        async with site.page(user, target) as page:
            found = {}
            for number in range(9):
                await page.ask("Seek", step=number, **eyes)
                if 'class="advice"' in page.zones["prompt"]:
                    found[number] = text(page.zones["prompt"])
            assert (await page.ask("AskAdvice"))["refusal"]
            return found, shared_target(page)

    table, _ = await site.set_out(OSZUST_PLAYED)
    # Bartek's podkład is two other cards, which Ania cannot have known.
    other, _ = await site.set_out(OSZUST_PLAYED.replace("B play 8s Kd", "B play 4s Kd"))

    own, link = await advice_by_step(ANIA, replay_target(table.id))

    assert list(own) == [2, 5]
    assert all("hard computer" in words for words in own.values())
    assert (await advice_by_step(ANIA, replay_target(other.id)))[0] == own
    assert (await advice_by_step(ANIA, link, eyes=0))[0] == own
    assert (await advice_by_step(ANIA, link, eyes=1))[0] == {}
    assert (await advice_by_step(WATCHER, link, eyes=0))[0] == {}


async def test_a_spectator_gets_the_replay_only_by_its_link(site):
    table, _ = await site.set_out(OSZUST_PLAYED)
    async with site.page(ANIA, replay_target(table.id)) as page:
        link = shared_target(page)

    async with site.page(WATCHER, table.id) as result, site.page(WATCHER, replay_target(table.id)) as refused:
        await result.ask("ShowLog")
        answers = [
            await refused.ask("ShowLog"),
            *[await each.ask("Seek", step=1) for each in (result, refused)],
        ]
    async with site.page(WATCHER, link) as guest:
        pass

    assert re.fullmatch("[A-Za-z0-9_-]{1,64}", link)
    assert "replay-" not in "".join(result.received)
    assert "for those who played" in refused.zones["screen"]
    assert all(answer["refusal"] for answer in answers)
    assert hands(guest, 2) == [sorted(hand.split()) for hand in ("5h 9c 2d 3d Ks", "7c 8s Kd 4s", "6h Jh 2h")]


@pytest.mark.parametrize("is_stopped", [False, True])
async def test_nothing_can_be_had_of_a_game_that_runs_or_was_stopped(site, is_stopped):
    table, _ = await site.set_out(f"{OSZUST}A play 9c")
    for user in (ANIA, BARTEK) if is_stopped else ():
        await site.tables.act(table.id, user.actor, attendance.Stop())

    for target in (table.id, replay_target(table.id), replay_target(table.id, "0" * 20)):
        async with site.page(BARTEK, target) as page:
            assert (await page.ask("ShowLog"))["refusal"]
            assert (await page.ask("Seek", step=0))["refusal"]
        assert "rank-9" not in "".join(page.received)
        assert "log-lines" not in page.zones


async def test_a_step_or_a_seat_that_there_is_not_is_refused_and_no_command_reaches_the_table(site):
    table, _ = await site.set_out(OSZUST_PLAYED)

    async with site.page(ANIA, replay_target(table.id), seen=10**6) as page:
        for wrong in ({"step": -1}, {"step": 9}, {"step": 0, "eyes": 3}, {"step": 0, "eyes": -1}):
            assert (await page.ask("Seek", **wrong))["refusal"]
        assert (await page.ask("ChooseNext", game="kabu"))["refusal"]

    assert page.seen == 8


async def test_somebody_who_is_forgotten_loses_their_name_in_a_replay_and_their_way_in(site, database):
    table, _ = await site.set_out(OSZUST_PLAYED)

    async with site.page(ANIA, replay_target(table.id), seen=3) as page:
        assert "Bartek" in page.html
        await forget(BARTEK.actor.person, site.tables, database)
        await page.ask("ShowLog")
        await page.catch_up()
    async with site.page(BARTEK, replay_target(table.id)) as refused:
        pass

    assert "Bartek" not in page.html
    assert "for those who played" in refused.zones["screen"]
