"""Table talk and sounds, as the socket carries them."""

import json
import re
from contextlib import AsyncExitStack

from core.i18n import isolated, texts_in
from core.tables.commands.lobby import AddComputer
from core.tables.talk.limits import BY_A_PERSON
from core.tables.talk.remark import Remark
from tests.clock import FakeClock
from tests.webapp.positions import MAKAO, OSZUST
from tests.webapp.site import StackTheDeck, User, serve, serve_anew

ANIA, BARTEK, CELINA = User(1, "Ania"), User(2, "Bartek", "pl"), User(3, "Celina", "ru")
OLEK = User(987654321, "<b>Olek")


def kinds_in(messages):
    return [kind for message in messages if (kind := json.loads(message)["type"]) != "beat"]


async def test_each_reads_a_remark_in_their_own_language_and_gets_no_update_for_it(site):
    table, users = await site.set_out(OSZUST, [ANIA, BARTEK, CELINA])
    async with AsyncExitStack() as stack:
        pages = [await stack.enter_async_context(site.page(user, table.id)) for user in users]
        for page in pages:
            await page.catch_up()
            page.received.clear()
        before = await site.tables.get(table.id)

        await pages[1].ask("Say", saying="liar")

        heard = [(await page.until(lambda page=page: page.remarks))[0] for page in pages]
        assert [remark["text"] for remark in heard] == ["Liar!", "Kłamiesz!", "Враньё!"]
        assert [(remark["seat"], "is_own" in remark) for remark in heard] == [
            (1, False),
            (1, True),
            (1, False),
        ]
        assert kinds_in(pages[0].received) == ["said"]
        assert await site.tables.get(table.id) is before
        assert "refusal" not in await pages[0].move("play 9c")
        async with site.page(CELINA, table.id) as late:
            await late.catch_up()
            assert late.remarks == []


async def test_a_spectator_talks_under_their_name_and_can_then_be_muted_by_a_key_that_hides_their_id(site):
    table, _ = await site.set_out(OSZUST)
    async with site.page(ANIA, table.id) as ania, site.page(OLEK, table.id) as olek:
        assert re.findall('class="name">(.*?)<', ania.zones["talk"]) == ["Everybody", "Bartek", "Celina"]

        await olek.ask("Say", saying="laugh")

        (remark,) = await ania.until(lambda: ania.remarks)
        assert (remark["name"], remark["face"]) == (f"Spectator {isolated('<b>Olek')}", "😂")
        assert "seat" not in remark
        assert f'data-setting="mute-{remark["speaker"]}"' in ania.zones["talk"]
        assert "&lt;b&gt;Olek" in ania.zones["talk"]
        assert str(OLEK.id) not in "".join(ania.received)


async def test_a_flood_from_one_page_reaches_the_others_as_a_few_remarks_and_holds_up_no_move(tables):
    async with serve(tables, clock=FakeClock(), commands_per_second=20) as site:
        table, _ = await site.set_out(OSZUST)
        async with site.page(ANIA, table.id) as ania, site.page(BARTEK, table.id) as bartek:
            answers = [await ania.ask("Say", saying="hurry") for _ in range(30)]

            assert "refusal" not in await ania.move("play 9c")
            await bartek.until(lambda: bartek.offers)

    assert {answer["refusal"] for answer in answers[BY_A_PERSON:]} == {
        texts_in("en")("refused-too-much-talk")
    }
    assert len(bartek.remarks) == BY_A_PERSON


async def test_a_phrase_that_only_another_release_has_is_passed_over(site, database):
    table, _ = await site.set_out(OSZUST)
    async with site.page(ANIA, table.id) as ania:
        for saying in ("unheard-of", "liar"):
            remark = dict(zip(Remark.__struct_fields__, (table.id, "tg:2", "Bartek", 1, saying), strict=True))
            for listener in database.broadcast_listeners:
                listener(json.dumps(remark))

        assert [remark["text"] for remark in await ania.until(lambda: ania.remarks)] == ["Liar!"]


async def test_only_the_winner_is_told_of_a_win_and_only_as_it_happens(site):
    table, _ = await site.set_out(MAKAO.replace("5h 9c 6d", "5h"))
    async with site.page(ANIA, table.id) as ania, site.page(BARTEK, table.id) as bartek:
        await ania.move("play 5h")
        await bartek.catch_up()
        async with site.page(ANIA, table.id) as again:
            assert ["".join(page.received).count("has_won") for page in (ania, bartek, again)] == [1, 0, 0]


async def heard_among_computers(lay, file):
    """All that a spectator receives at thirty tables, where Ania lays this in front of two computers."""
    received, remarks = [], []
    async with serve_anew(file, FakeClock()) as site:
        for _ in range(30):
            table = await site.lobby("oszust", [ANIA])
            record = OSZUST.replace("\nhand A", "\nrules sloppy=off\nhand A")
            for command in (AddComputer(), AddComputer(), StackTheDeck(record)):
                await site.tables.act(table.id, ANIA.actor, command)
            async with site.page(OLEK, table.id) as page:
                site.tables.talk.say(await site.move(table, ANIA, lay), ANIA.actor.person, "trust-me")
                await page.until(lambda page=page: any(remark["seat"] == 0 for remark in page.remarks))
            site.tables.clock.system.advance(3)
            await site.tables.heartbeat.beat()
            received += page.received
            remarks += [remark for remark in page.remarks if remark["seat"]]
    return received, remarks


async def test_neither_talk_nor_sound_tells_a_podklad_from_one_card(tmp_path):
    one, three = [await heard_among_computers(lay, tmp_path / lay) for lay in ("play 5h", "play Ks 2d 3d")]

    assert one == three
    assert one[1], "No computer spoke at these tables"
