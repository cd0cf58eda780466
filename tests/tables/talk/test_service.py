"""People's remarks: who may make them, how many, and how they reach other processes."""

from contextlib import suppress
from random import Random

import pytest

from core.engine.errors import Refused
from core.storage.database import open_database
from core.tables.commands.attendance import Expel
from core.tables.commands.base import SYSTEM
from core.tables.people.identity import telegram_user
from core.tables.reasons import Reason
from core.tables.service import Tables
from core.tables.talk.limits import BY_A_PERSON, BY_THE_PLAYERS, BY_THE_SPECTATORS, WINDOW
from core.tables.talk.remark import Remark
from tests.postgres import eventually, hang_up_on, on_postgres
from tests.tables.faults import failing_reads, failing_writes, kept_busy
from tests.tables.sitting import KABU_TURN, at_position, dealt, in_lobby, person, won_by

SPECTATORS = [telegram_user(number, "Olek") for number in range(1, 21)]


def refusal(tables, table, speaker, saying="hurry"):
    with pytest.raises(Refused) as refused:
        tables.talk.say(table, speaker, saying)
    return refused.value.reason


def chatter(tables, table, speakers):
    """Each tries twenty times. Gives how many remarks are heard."""
    heard = []
    with tables.talk.listen(table.id, heard.append):
        for speaker in speakers * 20:
            with suppress(Refused):
                tables.talk.say(table, speaker, "laugh")
    return len(heard)


async def test_a_remark_is_heard_at_its_table_alone_and_needs_neither_its_queue_nor_the_database(
    tables, database
):
    sitting, elsewhere = await at_position(tables, KABU_TURN), await at_position(tables, KABU_TURN)
    before, heard, overheard = sitting.table, [], []

    with tables.talk.listen(sitting.id, heard.append), tables.talk.listen(elsewhere.id, overheard.append):
        async with kept_busy(tables, sitting.id):
            with failing_writes(database), failing_reads(database):
                tables.talk.say(before, person("B"), "too-slow")
    tables.talk.say(before, person("B"), "laugh")

    assert (heard, overheard) == ([Remark(sitting.id, person("B").id, "B", 1, "too-slow")], [])
    assert await sitting.on_new_service(database).look() == before


async def test_talk_is_for_a_game_and_its_result_in_that_games_words_and_not_for_the_expelled(tables):
    lobby, game, result = await in_lobby(tables), await dealt(tables), await won_by("A", tables)
    table = await tables.act(game.id, SYSTEM, Expel(person("C").id))

    assert refusal(tables, lobby.table, person("A")) is Reason.NOT_STARTED
    assert refusal(tables, table, person("A"), "liar") is Reason.NOT_UNDERSTOOD
    assert refusal(tables, table, person("A"), "Any text") is Reason.NOT_UNDERSTOOD
    assert refusal(tables, table, person("C")) is Reason.NOT_IN_GROUP
    assert chatter(tables, result.table, [person("B")]) == BY_A_PERSON


async def test_a_person_has_one_allowance_for_all_tables_which_comes_back(tables, clock):
    one, other = (await dealt(tables)).table, (await dealt(tables)).table

    assert chatter(tables, one, [person("A")]) == BY_A_PERSON
    clock.advance(WINDOW - 1)
    assert refusal(tables, other, person("A")) is Reason.TOO_MUCH_TALK
    clock.advance(1)
    assert chatter(tables, other, [person("A")]) == BY_A_PERSON


async def test_a_table_has_an_allowance_of_which_spectators_cannot_take_the_players_part(tables):
    table, other = (await dealt(tables, people="ABCDEF")).table, (await dealt(tables)).table

    assert chatter(tables, table, SPECTATORS) == BY_THE_SPECTATORS
    assert chatter(tables, table, [person(who) for who in "ABCDEF"]) == BY_THE_PLAYERS
    assert chatter(tables, other, SPECTATORS) == BY_THE_SPECTATORS


@on_postgres
async def test_another_process_hears_each_remark_once_and_counts_it_even_after_a_lost_connection(
    tables, database, database_url, clock
):
    table, here, there = (await dealt(tables)).table, [], []
    async with open_database(database_url) as other_database:
        other = Tables(other_database, clock, Random(1))
        await eventually(lambda: database.is_listening and other_database.is_listening)
        with tables.talk.listen(table.id, here.append), other.talk.listen(table.id, there.append):
            database.broadcast("of some later release")
            for _ in range(BY_A_PERSON):
                tables.talk.say(table, person("A"), "laugh")
            await eventually(lambda: len(there) == BY_A_PERSON)
            assert refusal(other, table, person("A")) is Reason.TOO_MUCH_TALK

            assert hang_up_on(database_url, "stolik broadcasts")
            tables.talk.say(table, person("B"), "oops")
            await eventually(lambda: len(there) > BY_A_PERSON)
            other.talk.say(table, SPECTATORS[0], "wow")
            await eventually(lambda: here[-1].seat is None)

    assert here == there
    assert [remark.name for remark in here] == ["A"] * BY_A_PERSON + ["B", "Olek"]
