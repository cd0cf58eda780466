"""The Hint button, and who gets advice."""

import asyncio
import re
import threading

import pytest

from core.engine.game import move_from
from core.engine.teaching.advice import advise
from core.i18n import texts_in
from core.tables.commands import attendance, lobby, play
from tests.games.scenario import Scenario
from tests.tables.sitting import Sitting
from tests.webapp.positions import MAKAO, OSZUST
from tests.webapp.site import User
from webapp.render.teaching.advice import advice_html

ANIA, BARTEK, OLEK = User(1, "Ania"), User(2, "Bartek"), User(9, "Olek")
EN = texts_in("en")
KABU = "game kabu\nhand A 9c 5h 2h\nhand B 3h 3c\npile 5d\ndeck 4d 6c\nturn A\nphase peek"


def plain(html):
    return re.sub("<[^>]*>|[\u2068\u2069]", "", html).strip()


async def test_a_hint_shows_the_move_makes_none_and_goes_when_the_table_moves_on(site):
    table = await site.against_computers(MAKAO, ANIA)
    async with site.page(ANIA, table.id) as page:
        await page.catch_up()
        assert plain(page.zones["advice"]) == "Hint"
        before = await site.tables.get(table.id)

        assert "refusal" not in await page.ask("AskAdvice")
        shown = page.zones["advice"]
        assert plain(shown).startswith("Lay ")
        assert await site.tables.get(table.id) is before

        await page.ask("DismissAdvice")
        assert plain(page.zones["advice"]) == "Hint"
        await page.ask("AskAdvice")
        assert page.zones["advice"] == shown

        await page.move("play 5h")
        assert plain(page.zones["advice"]) == "Hint"
        assert "disabled" in page.zones["advice"]
        assert (await page.ask("AskAdvice"))["refusal"] == EN("refused-nothing-to-advise")


async def test_a_hint_is_for_one_page_and_follows_its_language(site):
    table = await site.against_computers(MAKAO, ANIA)
    async with site.page(ANIA, table.id) as page, site.page(OLEK, table.id) as spectator:
        await page.ask("AskAdvice")
        await page.ask("ChooseLanguage", language="pl")

        assert plain(page.zones["advice"]).startswith("Wyłóż ")
        assert (await spectator.ask("AskAdvice"))["refusal"] == EN("refused-not-seated")
        assert spectator.zones["advice"] == ""


@pytest.mark.parametrize("has_left", [False, True], ids=["person", "stand-in"])
async def test_there_is_none_at_a_table_with_somebody_elses_seat(site, has_left):
    table = await site.against_computers(OSZUST, ANIA, BARTEK)
    if has_left:
        await site.tables.act(table.id, BARTEK.actor, attendance.Leave())
    async with site.page(ANIA, table.id) as page:
        assert (await page.ask("AskAdvice"))["refusal"] == EN("refused-no-advice-here")
        assert page.zones["advice"] == ""


@pytest.mark.parametrize(
    ("command", "reason"), [(attendance.PauseGame(), "paused"), (attendance.Leave(), "come-back-first")]
)
async def test_there_is_none_for_somebody_who_cannot_move(site, command, reason):
    table = await site.against_computers(MAKAO, ANIA)
    async with site.page(ANIA, table.id) as page:
        await page.ask("AskAdvice")
        await site.tables.act(table.id, ANIA.actor, command)

        assert (await page.ask("AskAdvice"))["refusal"] == EN(f"refused-{reason}")
        assert plain(page.zones["advice"]) == "Hint"


async def test_there_is_none_away_from_a_running_game(site):
    waiting = await site.lobby("makao", [ANIA])
    await site.tables.act(waiting.id, ANIA.actor, lobby.AddComputer())
    over = await site.against_computers(MAKAO.replace("5h 9c 6d", "5h"), ANIA)
    await site.move(over, ANIA, "play 5h")
    for target in ("home", "help-makao", "nosuchtable", waiting.id, over.id):
        async with site.page(ANIA, target) as page:
            assert "refusal" in await page.ask("AskAdvice")
            assert not page.zones.get("advice")


async def test_it_remembers_from_the_stored_journal_what_memory_no_longer_holds(site, monkeypatch):
    monkeypatch.setattr("core.tables.runtime.cache.RECENT_ENTRIES", 1)
    table = await site.against_computers(KABU, ANIA)
    await site.move(table, ANIA, "peek 1 2")
    await site.move(table, ANIA, "ready")
    await Sitting(site.tables, table).wait(10)
    async with site.page(ANIA, table.id) as page, site.tables.watch(table.id) as subscription:
        await page.ask("AskAdvice")

        assert len(subscription.recent) == 1
        assert plain(page.zones["advice"]).startswith("Throw your card 2.")


async def test_the_table_plays_on_while_the_coach_thinks_and_outdated_advice_is_dropped(site, monkeypatch):
    loop, is_thinking, may_finish = asyncio.get_running_loop(), asyncio.Event(), threading.Event()

    def slow_advise(*question):
        loop.call_soon_threadsafe(is_thinking.set)
        may_finish.wait(30)
        return advise(*question)

    monkeypatch.setattr("core.tables.advice.advise", slow_advise)
    table = await site.against_computers(MAKAO, ANIA)
    async with site.page(ANIA, table.id) as page:
        asking = asyncio.create_task(page.ask("AskAdvice"))
        await is_thinking.wait()
        await site.move(table, ANIA, "draw")
        may_finish.set()

        assert (await asking)["refusal"] == EN("refused-stale")
        await page.catch_up()
        assert plain(page.zones["advice"]) == "Hint"


def test_a_verdict_leads_in_to_the_advice_and_a_name_stays_text():
    table = Scenario("game makao; rules false_catch=on; hand A 5h 6d; hand B 9c 8c; pile 7h; deck 2d; turn A")
    table.play("A play 5h makao")
    advice = advise(table.game, table.state, 1, table.events, move_from("catch A", table.game))

    assert plain(advice_html(advice, table.game, ["<b>A", "B"], "en")) == (
        "A mistake. &lt;b&gt;A was safe, and a false catch costs a card. The hard computer would choose: "
        "Draw a card. You have no card that can be laid now."
    )


async def test_a_hint_outlasts_other_players_peeks_and_goes_with_ones_own(site):
    user = User(1, "Ania")
    table = await site.lobby("kabu", [user])
    for command in (lobby.AddComputer(), play.Start()):
        table = await site.tables.act(table.id, user.actor, command)

    async with site.page(user, table.id) as page:
        button = page.zones["advice"]
        await page.ask("AskAdvice")
        advice = page.zones["advice"]
        await Sitting(site.tables, table).wait(30, until=lambda table: table.journal_length > 1)
        await page.until(lambda: page.seen > 1)
        assert page.zones["advice"] == advice != button

        await page.move("peek 1 2")
        assert page.zones["advice"] == button
