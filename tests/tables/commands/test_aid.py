"""A game's aid, given to single seats."""

from random import Random

import pytest

from core.engine.records.reading import read_record
from core.engine.records.record import RecordError
from core.engine.records.replay import replay
from core.games import GAMES
from core.tables.commands.attendance import Leave
from core.tables.commands.base import SYSTEM
from core.tables.commands.lobby import AddComputer, GiveAid, Join, Remove, SetRule
from core.tables.commands.play import Start
from core.tables.evenings.commands import DealMeIn
from core.tables.people.forget import forget
from core.tables.reasons import Reason
from core.tables.view import view_of
from tests.tables.sitting import GROUP, FinishInOrder, Sitting, actor, person

TO_C = GiveAid(2, "C", given=True)


async def lobby_of_three(tables, game="kabu", **house_rules):
    sitting = Sitting(tables, await tables.open(GAMES[game], person("A"), GROUP, house_rules))
    for who in "BC":
        await sitting.do(who, Join())
    return sitting


def aided(table):
    return [seat.name for seat in view_of(table).seats if seat.has_aid]


async def test_the_host_gives_the_aid_and_takes_it_back(tables):
    sitting = await lobby_of_three(tables)

    assert aided(await sitting.do("A", TO_C)) == ["C"]
    assert aided(await sitting.do("A", GiveAid(2, "C", given=False))) == []


async def test_the_aid_is_given_only_by_the_host_to_a_person_before_the_deal(tables):
    sitting = await lobby_of_three(tables)
    await sitting.do("A", AddComputer())

    assert await sitting.refusal("C", TO_C) is Reason.HOST_ONLY
    for seat, name in ((3, "Bit"), (1, "C"), (9, "C"), (-1, "Bit")):
        assert await sitting.refusal("A", GiveAid(seat, name, given=True)) is Reason.STALE
    await sitting.do("A", Start())
    assert await sitting.refusal("A", TO_C) is Reason.ALREADY_STARTED


async def test_a_game_with_no_aid_gives_none(tables):
    assert await (await lobby_of_three(tables, "makao")).refusal("A", TO_C) is Reason.STALE


async def test_nobody_is_singled_out_once_the_house_rule_gives_the_aid_to_all(tables):
    sitting = await lobby_of_three(tables)
    await sitting.do("A", TO_C)

    assert aided(await sitting.do("A", SetRule("memory_aid", "on"))) == []
    assert (await sitting.do("A", Start())).state.aided == ()


async def test_the_aid_follows_its_person_when_the_seats_move_up_and_goes_when_they_leave(tables):
    sitting = await lobby_of_three(tables)
    await sitting.do("A", TO_C)

    assert (await sitting.do("A", Remove(1, "B"))).aided_seats == (1,)
    await sitting.do("C", Leave())
    assert aided(await sitting.do("C", Join())) == []


async def test_the_record_of_a_game_with_an_aided_seat_replays_to_the_same_state(tables):
    sitting = await lobby_of_three(tables, rounds=3)
    await sitting.do("A", TO_C)
    await sitting.do("A", Start())
    await sitting.play_out(Random(1))

    record = await tables.archive.record(sitting.table, person("A").id)

    assert "\naid C\n" in record
    assert replay(read_record(record, GAMES)).state == sitting.table.state
    assert sitting.table.state.aided == (2,)


async def test_a_person_keeps_the_aid_through_an_evening_until_they_are_forgotten(tables, database):
    sitting = await lobby_of_three(tables, rounds=1)
    await sitting.do("A", TO_C)
    played = [await sitting.do("A", Start())]
    await sitting.play_out(Random(1))
    for game in ("makao", "kabu"):
        if played[-1].game_name == "makao":
            await tables.act(played[-1].id, SYSTEM, FinishInOrder([0, 1, 2]))
        await tables.evenings.choose_next(sitting.id, actor("A"), GAMES[game])
        await tables.evenings.act(sitting.id, actor("B"), DealMeIn())
        played.append(await tables.evenings.act(sitting.id, actor("C"), DealMeIn()))

    assert [aided(table) for table in played] == [["C"], [], ["C"]]
    assert played[-1].state.aided == (2,)

    await forget(person("C"), tables, database)
    assert [(await tables.get(table.id)).aided for table in played] == [()] * 3


@pytest.mark.parametrize(
    ("game", "line", "cause"),
    [("kabu", "aid", "like 'aid B'"), ("kabu", "aid C", "seat C has no hand"), ("makao", "aid A", "no aid")],
)
def test_a_record_cannot_give_an_aid_that_cannot_be_had(game, line, cause):
    with pytest.raises(RecordError, match=cause) as error:
        read_record(f"game {game}\n{line}\nhand A 5h\nhand B 6h\npile 7h\nturn A", GAMES)

    assert error.value.line == 2
