"""Opening a table, taking seats, and all that is settled before the deal."""

import asyncio
import re

import pytest

from core.engine.house_rules import write_value
from core.games import GAMES
from core.tables.commands.attendance import Leave, Stop
from core.tables.commands.lobby import (
    TABLE_ID_PATTERN,
    AddComputer,
    ClaimFirst,
    Join,
    Remove,
    SetPace,
    SetPreset,
    SetRule,
)
from core.tables.commands.play import Move, Start
from core.tables.reasons import Reason
from core.tables.table import Chat, Closing, Pace, Stage
from tests.postgres import on_both_databases
from tests.tables.sitting import GROUP, dealt, every_game, in_lobby, person, refusal_of

HOSTS_COMMANDS = [
    AddComputer(),
    Remove(1, "B"),
    SetRule("rounds", "1"),
    SetPreset("sheet"),
    SetPace(Pace.QUICK),
    Start(),
]


async def test_whoever_opens_a_table_sits_at_it_as_host(tables):
    table = (await in_lobby(tables, people="A")).table

    assert (table.stage, table.pace, table.host.id) == (Stage.LOBBY, Pace.NORMAL, person("A").id)
    assert re.fullmatch(TABLE_ID_PATTERN, table.id)
    assert await tables.get(table.id) == table


@on_both_databases
@pytest.mark.parametrize("table_id", ["a" * 24, "", "\0", "' OR 1=1 --", "a" * 10_000], ids=len)
async def test_an_id_that_names_no_table_is_refused(tables, table_id):
    assert await refusal_of(tables.get(table_id)) is Reason.NO_SUCH_TABLE


@on_both_databases
@every_game
async def test_twelve_joins_at_once_fill_the_seats_exactly(tables, game):
    sitting = await in_lobby(tables, game, "A")
    pressers = "BCDEFGHIJKLM"

    answers = await asyncio.gather(*(sitting.do(who, Join()) for who in pressers), return_exceptions=True)

    seated = [who for who, answer in zip(pressers, answers, strict=True) if not isinstance(answer, Exception)]
    reasons = [answer.reason for answer in answers if isinstance(answer, Exception)]
    assert sorted((await sitting.look()).names) == ["A", *seated]
    assert len(sitting.table.players) == game.seats[-1]
    assert reasons == [Reason.TABLE_FULL] * (13 - game.seats[-1])


async def test_nobody_gets_two_seats(tables):
    sitting = await in_lobby(tables)

    assert await sitting.refusal("B", Join()) is Reason.ALREADY_SEATED


@pytest.mark.parametrize("chat", [None, -2002])
async def test_a_groups_table_seats_people_only_from_that_group(tables, chat):
    sitting = await in_lobby(tables, people="A")

    assert await sitting.refusal("B", Join(), chat=chat) is Reason.JOIN_IN_GROUP


async def test_a_table_with_no_group_seats_people_by_its_link(tables):
    sitting = await in_lobby(tables, people="A", chat=None)

    assert (await sitting.do("B", Join(), chat=None)).names == ("A", "B")


async def test_the_next_person_is_host_when_the_host_leaves(tables):
    sitting = await in_lobby(tables, people="A", computers=1)
    await sitting.do("B", Join())

    await sitting.do("A", Leave())

    assert sitting.table.host.name == "B"
    assert await sitting.refusal("A", Start()) is Reason.HOST_ONLY
    assert (await sitting.do("B", Start())).stage is Stage.PLAYING


async def test_a_lobby_closes_when_its_last_person_leaves(tables):
    sitting = await in_lobby(tables, people="A", computers=1)

    assert (await sitting.do("A", Leave())).closing is Closing.EMPTY
    assert await sitting.refusal("B", Join()) is Reason.CLOSED


async def test_only_the_host_sets_the_table_up(tables):
    sitting = await in_lobby(tables)
    await sitting.open_page("A")
    await sitting.wait(600)

    for command in (*HOSTS_COMMANDS, Stop()):
        assert await sitting.refusal("B", command) is Reason.HOST_ONLY
        assert await sitting.refusal("Z", command) is Reason.HOST_ONLY


async def test_seats_rules_and_pace_are_fixed_at_the_deal(tables):
    sitting = await dealt(tables)

    for command in (*HOSTS_COMMANDS, ClaimFirst()):
        assert await sitting.refusal("A", command) is Reason.ALREADY_STARTED
    assert await sitting.refusal("Z", Join()) is Reason.ALREADY_STARTED


@every_game
async def test_computers_with_names_of_their_own_fill_a_table(tables, game):
    sitting = await in_lobby(tables, game, "A", computers=game.seats[-1] - 1)

    assert len({player.name for player in sitting.table.players}) == game.seats[-1]
    assert await sitting.refusal("A", AddComputer()) is Reason.TABLE_FULL


async def test_removing_twice_does_not_unseat_whoever_moved_up(tables):
    sitting = await in_lobby(tables)

    assert (await sitting.do("A", Remove(1, "B"))).names == ("A", "C")
    assert await sitting.refusal("A", Remove(1, "B")) is Reason.STALE


@every_game
async def test_a_game_does_not_start_with_too_few(tables, game):
    sitting = await in_lobby(tables, game, "A")

    assert await sitting.refusal("A", Start()) is Reason.TOO_FEW


async def test_there_are_no_moves_before_the_deal(tables):
    sitting = await in_lobby(tables)

    assert await sitting.refusal("A", Move("draw", 0)) is Reason.NOT_STARTED
    assert await sitting.refusal("A", Move("throw A1", 0)) is Reason.NOT_STARTED


@every_game
async def test_the_game_is_dealt_with_the_rules_that_the_host_chose(tables, game):
    sitting = await in_lobby(tables, game)
    chosen = {
        name: next(value for value in rule.values if value != rule.default)
        for name, rule in game.house_rules.all.items()
    }
    for name, value in chosen.items():
        await sitting.do("A", SetRule(name, write_value(value)))

    table = await sitting.do("A", Start())

    assert table.house_rules == chosen
    assert table.state.rules == game.house_rules.build(chosen)


@every_game
async def test_a_preset_replaces_all_the_rules(tables, game):
    sitting = await in_lobby(tables, game)

    for name, choices in reversed(game.house_rules.presets.items()):
        assert (await sitting.do("A", SetPreset(name))).house_rules == choices


async def test_a_rule_or_preset_that_the_game_lacks_is_not_understood(tables):
    sitting = await in_lobby(tables)

    for command in (SetRule("jokers", "on"), SetRule("rounds", "2"), SetPreset("wild"), ClaimFirst()):
        assert await sitting.refusal("A", command) is Reason.NOT_UNDERSTOOD


async def test_the_latest_to_claim_the_first_move_begins(tables):
    sitting = await in_lobby(tables, GAMES["oszust"])
    await sitting.do("B", ClaimFirst())
    await sitting.do("C", ClaimFirst())
    assert await sitting.refusal("Z", ClaimFirst()) is Reason.NOT_SEATED

    await sitting.do("A", Start())

    assert sitting.awaited == "C"


async def test_a_claim_leaves_with_its_player(tables):
    sitting = await in_lobby(tables, GAMES["oszust"])
    await sitting.do("C", ClaimFirst())

    assert (await sitting.do("C", Leave())).first is None


@pytest.mark.parametrize(("pace", "life"), [(Pace.NORMAL, 1800), (Pace.NO_CLOCK, 1800), (Pace.SLOW, 86400)])
async def test_a_lobby_that_nobody_starts_closes(tables, pace, life):
    sitting = await in_lobby(tables)
    await sitting.do("A", SetPace(pace))

    await sitting.wait(life - 1)
    assert sitting.table.stage is Stage.LOBBY
    await sitting.wait(1)
    assert sitting.table.closing is Closing.NEVER_STARTED


@on_both_databases
async def test_open_tables_are_found_by_person_and_by_group_the_latest_first(tables, clock):
    older = await dealt(tables, people="AB")
    clock.advance(1)
    newer = await in_lobby(tables, people="AB")
    await newer.do("B", Leave())
    await (await in_lobby(tables, people="AB")).do("A", Stop())
    await in_lobby(tables, people="C", chat=Chat(-2002))

    assert await tables.directory.tables_of(person("A").id) == [newer.table, older.table]
    assert await tables.directory.tables_of(person("B").id) == [older.table]
    assert await tables.directory.tables_in(GROUP.id) == [newer.table, older.table]
