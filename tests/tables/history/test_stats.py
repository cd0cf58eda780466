"""Groups' and people's figures agree with a recount of the results, whatever befalls those."""

import asyncio
from random import Random

import pytest
from sqlalchemy import select, update

from core.storage import schema
from core.storage.database import open_database
from core.storage.queries import groups, people, results
from core.storage.totals import progress
from core.tables.history import counting, standings
from core.tables.history.counting import RECENT_GAMES, WORTH_STORING
from core.tables.people.groups import Groups
from core.tables.service import Tables
from tests.postgres import on_both_databases
from tests.storage.make_format import FORMATS
from tests.storage.stored_formats import RELEASED, restore
from tests.tables.faults import failing_reads, failing_writes
from tests.tables.history.games import BASIC, DAY, SUPERGROUP, RandomGames
from tests.tables.history.recount import check_all
from tests.tables.sitting import GROUP, LAST_CARDS, at_position, person, won_by

ANN, BOZENA = "tg:1", "tg:3"
FORGET_BOZENA = (people.erase, BOZENA, "forgotten:1", "?")


class History(RandomGames):
    def __init__(self, tables, database):
        super().__init__(database, tables.clock.now())
        self.tables, self.stats = tables, tables.stats

    async def check(self):
        await check_all(self.tables, self.database)

    async def stored(self):
        """The text of all totals, with their owners."""

        def read(connection):
            rows = [
                connection.execute(select(table)).all() for table in (schema.standings, schema.person_totals)
            ]
            return str(rows)

        return await self.database.read(read)


@pytest.fixture
def history(tables, database, monkeypatch):
    monkeypatch.setattr(counting, "GAMES_AT_ONCE", 12)
    return History(tables, database)


@pytest.fixture
def games_counted(monkeypatch):
    """How many games each call has added to a group's totals."""
    counts, add_games = [], standings.add_games

    def counting_them(totals, games):
        counts.append(len(games))
        return add_games(totals, games)

    monkeypatch.setattr(standings, "add_games", counting_them)
    return counts


async def overtaken(history, monkeypatch, asking, *job):
    """Ask for figures, and have a job committed between their count and their storing."""
    write, waiting = history.database.write, [job]

    async def job_first(query, *arguments):
        if query is progress.save and waiting:
            await write(*waiting.pop())
        return await write(query, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(history.database, "write", job_first)
        await asking
    assert not waiting


@on_both_databases
async def test_figures_keep_up_with_games_however_many_are_played_between_looks(history, clock):
    assert (await history.stats.top(BASIC)).all_time == {}
    for count in (1, 9, 1, 130):
        await history.play(count, BASIC, BASIC, SUPERGROUP, None)
        await history.check()
    assert set((await history.stats.top(BASIC)).this_month) == {"makao", "kabu"}

    clock.advance(31 * DAY)

    assert (await history.stats.top(BASIC)).this_month == {}


async def test_a_backlog_is_counted_once_however_many_ask_and_then_only_new_games_are(history, games_counted):
    await history.play(100)
    most = RECENT_GAMES + WORTH_STORING

    await asyncio.gather(*(history.stats.top(BASIC) for _ in range(10)))
    assert 100 < sum(games_counted) < 100 + 9 * most

    for later in range(1, most + 1):
        games_counted.clear()
        await history.play(1, at=history.now + later)
        await Tables(history.database, history.tables.clock, Random(0)).stats.top(BASIC)
        assert sum(games_counted) <= most


@on_both_databases
async def test_a_game_that_is_stored_late_is_counted_in_its_place(history):
    await history.play(50, BASIC, None)
    await history.check()

    await history.play(4, BASIC, None, at=history.began + 1)

    await history.check()


@on_both_databases
@pytest.mark.parametrize("owner", [BASIC, ANN])
async def test_a_late_game_is_not_missed_by_a_count_that_was_under_way(history, monkeypatch, owner):
    ask = history.stats.top if owner == BASIC else history.stats.of_person
    await history.play(30)
    history.names = dict.fromkeys((ANN, BOZENA, "tg:5", "tg:6"), "Late")
    late = next(game for _ in range(99) if len(game := history.game(BASIC, history.began - 1)) == 4)

    await overtaken(history, monkeypatch, ask(owner), results.add, late)

    await history.check()


@on_both_databases
async def test_two_processes_that_count_at_once_store_the_same(history, database, clock):
    await history.play(60, BASIC, None)
    both = (history.stats, Tables(database, clock, Random(1)).stats)

    first, second = await asyncio.gather(*(stats.of_person(ANN) for stats in both))

    assert first == second
    await history.check()


@on_both_databases
async def test_forgetting_takes_the_person_out_and_leaves_the_others_ratings(history, games_counted):
    await history.play(60, BASIC, None)
    await history.check()
    top, anns = await history.stats.top(BASIC), await history.stats.of_person(ANN)
    assert BOZENA in await history.stored()
    games_counted.clear()

    await history.database.write(*FORGET_BOZENA)

    stored = await history.stored()
    assert ("Dima" in stored, "Bożena" in stored, BOZENA in stored) == (True, False, False)
    assert (await history.stats.top(BASIC)).all_time == {
        game: [each for each in best if each.person != BOZENA] for game, best in top.all_time.items()
    }
    assert sum(games_counted) < RECENT_GAMES + WORTH_STORING
    after = await history.stats.of_person(ANN)
    assert after.rivals == [rival for rival in anns.rivals if rival.name != "Bożena"]
    assert after.games["kabu"].ratings == anns.games["kabu"].ratings
    assert (await history.stats.of_person(BOZENA)).games == {}
    await history.check()


@on_both_databases
@pytest.mark.parametrize("was_counted", [False, True])
@pytest.mark.parametrize("owner", [BASIC, ANN, BOZENA], ids=["their group's", "a friend's", "their own"])
async def test_totals_that_were_being_counted_do_not_bring_a_forgotten_person_back(
    history, monkeypatch, was_counted, owner
):
    ask = history.stats.top if owner == BASIC else history.stats.of_person
    await history.play(30)
    if was_counted:
        await ask(owner)
        await history.play(30)

    await overtaken(history, monkeypatch, ask(owner), *FORGET_BOZENA)

    stored = await history.stored()
    assert ("Bożena" in stored, BOZENA in stored) == (False, False)


@on_both_databases
async def test_figures_follow_a_group_to_its_new_id_and_join_what_was_played_there(history):
    await history.play(30)
    await history.play(10, SUPERGROUP)
    await history.check()

    await history.database.write(groups.move, BASIC, SUPERGROUP)

    assert "Ann" not in await history.stored()
    assert await history.stats.of_member(BASIC, ANN) is None
    await history.check()
    await history.database.write(groups.move, BASIC, SUPERGROUP)
    assert "Ann" in await history.stored()


async def test_an_old_result_keeps_its_change_of_rating_when_its_group_moves(tables, database):
    table = (await won_by("A", tables)).table
    before = await tables.stats.rating_changes(table, person("B").id)

    await Groups(tables, database).move(GROUP.id, -1002)

    assert [change.gain > 0 for change in before][:1] == [True]
    assert await tables.stats.rating_changes(table, person("B").id) == before


async def test_a_change_of_rating_is_for_those_who_sat_there_once_the_game_is_over(tables, database):
    async def seats_shown(sitting, who):
        return [
            each.seat for each in await tables.stats.rating_changes(sitting.table, who and person(who).id)
        ]

    in_group, no_group = await won_by("A", tables), await won_by("A", tables, chat=None)

    assert [await seats_shown(in_group, who) for who in ("B", None, "H")] == [[0, 1, 2], [0, 1, 2], []]
    assert [await seats_shown(no_group, who) for who in ("B", None, "H")] == [[1], [], []]
    assert await seats_shown(await at_position(tables, f"{LAST_CARDS}; turn A"), "A") == []
    with failing_reads(database):
        assert await seats_shown(in_group, "B") == []


@pytest.mark.parametrize("damage", ['{"names": [', '{"names": {"tg:9": "Of another format"}}'])
async def test_damaged_totals_are_counted_again_and_unsaved_ones_are_still_told(history, damage):
    await history.play(20)
    with failing_writes(history.database):
        await history.check()
    await history.check()
    for table in (schema.standings, schema.person_totals):
        await history.database.write(
            lambda db, rows: db.execute(rows).close(), update(table).values(totals=damage)
        )

    await history.check()


@on_both_databases
@pytest.mark.parametrize("dump", sorted(FORMATS.glob("*.sql")), ids=lambda dump: dump.stem)
async def test_an_upgraded_database_has_the_figures_of_its_results(dump, database_url, clock):
    restore(dump, database_url)
    async with open_database(database_url) as database:
        tables = Tables(database, clock, Random(0))
        await check_all(tables, database)
        assert (await tables.stats.of_person("tg:5000000001")).rivals
        top = await tables.stats.top(-1002000000004)

    if dump == RELEASED:
        # As the release itself gave them.
        assert [(each.name, each.rating, each.wins, each.games) for each in top.all_time["oszust"]] == [
            ("Bożena", 1073, 1, 2),
            ("Ann", 1017, 0, 2),
            ("Ann 2", 945, 0, 1),
        ]
