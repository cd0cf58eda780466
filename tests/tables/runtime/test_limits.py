"""How many tables a person and a group may have open."""

import asyncio
from random import Random

from core.engine.errors import Refused
from core.games import GAMES
from core.tables import deadlines
from core.tables.commands.attendance import Stop
from core.tables.commands.lobby import Join
from core.tables.people.identity import telegram_user
from core.tables.reasons import Reason
from core.tables.runtime import limits
from core.tables.table import Chat, Pace
from tests.postgres import on_both_databases
from tests.tables.sitting import GROUP, at_position, dealt, in_lobby, person, refusal_of

pytestmark = on_both_databases


async def finished(tables):
    sitting = await at_position(
        tables, "game makao; hand A 5h; hand B 9c 9d; pile 6h; deck 7s 8s; turn A", "AB"
    )
    await sitting.play_out(Random(1))
    return sitting


async def refusals_of(attempts):
    outcomes = await asyncio.gather(*attempts, return_exceptions=True)
    return [(each.reason, each.facts) for each in outcomes if isinstance(each, Refused)]


async def test_one_person_cannot_open_more_tables_than_the_limit_even_all_at_once(tables):
    most = limits.TABLES_A_PERSON

    refusals = await refusals_of(tables.open(GAMES["kabu"], person("A")) for _ in range(most + 2))

    assert refusals == [(Reason.PERSON_LIMIT, {"count": most})] * 2
    assert len(await tables.directory.tables_of(person("A").id)) == most


async def test_one_group_cannot_have_more_tables_than_the_limit(tables):
    most = limits.TABLES_A_CHAT
    hosts = [telegram_user(number, "Ann") for number in range(1, most + 2)]

    refusals = await refusals_of(tables.open(GAMES["kabu"], host, GROUP) for host in hosts)

    assert refusals == [(Reason.CHAT_LIMIT, {"count": most})]
    assert await tables.open(GAMES["kabu"], hosts[-1], Chat(-2))


async def test_the_limit_holds_for_joining_and_next_games_and_counts_only_open_tables(tables, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 1)
    over = await finished(tables)
    own, others = await in_lobby(tables, people="A"), await in_lobby(tables, people="B")

    assert await others.refusal("A", Join()) is Reason.PERSON_LIMIT
    assert await refusal_of(over.choose("A")) is Reason.PERSON_LIMIT
    assert (await over.look()).next_table is None
    await own.do("C", Join())
    await own.do("A", Stop())
    assert (await others.do("A", Join())).names == ("B", "A")


async def test_games_that_were_walked_away_from_stop_counting_against_their_person(tables, monkeypatch):
    monkeypatch.setattr(limits, "TABLES_A_PERSON", 1)
    sitting = await dealt(tables, people="A", computers=2, pace=Pace.NO_CLOCK)
    assert await refusal_of(in_lobby(tables, people="A")) is Reason.PERSON_LIMIT

    await sitting.wait(deadlines.IDLE_LIFE)

    assert (await in_lobby(tables, people="A")).table.names == ("A",)
