"""A group's stored totals agree with a recount of its results, whatever befalls those."""

import asyncio
from random import Random

import pytest
from sqlalchemy import select, update

from core.storage import schema
from core.storage.database import open_database
from core.storage.queries import groups, people, results
from core.storage.queries import standings as stored
from core.storage.queries.results import ResultRow
from core.tables.history import standings as counting
from core.tables.history.archive import Archive
from tests.postgres import on_both_databases
from tests.storage.stored_formats import RELEASED, restore
from tests.tables.faults import failing_writes
from tests.tables.history.test_ratings import standings

BASIC, SUPERGROUP = -1, -1001
NAMES = {"tg:1": "Ann", "tg:2": "Ann", "tg:3": "Bożena", "tg:4": "Dima", "computer:Bit": "Bit"}


class History:
    """Random games, of which several end at each moment."""

    def __init__(self, database):
        self.database = database
        self.archive = Archive(database, counting.Standings(database))
        self.random = Random(0)
        self.now = 1000.0

    async def play(self, count, chat_id=BASIC, at=None):
        games = [self._game(chat_id, at) for _ in range(count)]
        await asyncio.gather(*(self.database.write(results.add, places) for places in games))

    async def check(self, chat_id=BASIC):
        """Gives the standings, once they have been found right twice: as counted, and as then stored."""
        recount = standings(await self.database.read(results.in_chat, chat_id))
        assert [await self.archive.standings(chat_id) for _ in range(2)] == [recount, recount]
        return recount

    def _game(self, chat_id, at):
        random = self.random
        self.now += random.choice([0, 0, 60])
        table, game = random.randbytes(12).hex(), random.choice(["makao", "kabu"])
        return [
            ResultRow(
                table,
                seat,
                game,
                chat_id,
                table,
                at or self.now,
                who,
                NAMES[who],
                random.randint(1, 3),
                9,
                away,
            )
            for seat, who in enumerate(random.sample(sorted(NAMES), random.randint(2, 4)))
            for away in [random.choice([0, 0, 0, 9])]
        ]


@pytest.fixture
def history(database, monkeypatch):
    monkeypatch.setattr(counting, "GAMES_AT_ONCE", 12)
    return History(database)


@pytest.fixture
def games_counted(monkeypatch):
    """How many games each call has added to some totals."""
    counts, add_games = [], counting.add_games

    def counting_them(totals, games):
        counts.append(len(games))
        add_games(totals, games)

    monkeypatch.setattr(counting, "add_games", counting_them)
    return counts


def stored_totals(connection):
    return " ".join(filter(None, connection.scalars(select(schema.standings.c.totals))))


@on_both_databases
async def test_totals_keep_up_with_games_however_many_are_played_between_looks(history):
    assert await history.check() == {}
    for count in (1, 4, 1, 1, 12, 40, 1):
        await history.play(count)
        await history.play(3, SUPERGROUP)
        await history.check()
    assert set(await history.check(SUPERGROUP)) == {"makao", "kabu"}


async def test_a_backlog_is_counted_once_however_many_ask_and_then_only_new_games_are(history, games_counted):
    await history.play(100)

    await asyncio.gather(*(history.archive.standings(BASIC) for _ in range(10)))
    assert sum(games_counted) == 100 + 9 * counting.RECENT_GAMES

    games_counted.clear()
    await history.play(1, at=history.now + 1)
    await Archive(history.database, counting.Standings(history.database)).standings(BASIC)
    assert sum(games_counted) == 1 + counting.RECENT_GAMES


@on_both_databases
async def test_a_game_that_is_stored_late_is_counted_in_its_place(history):
    await history.play(30)
    await history.check()

    await history.play(1, at=1001)

    await history.check()


@on_both_databases
async def test_forgetting_takes_the_person_out_and_leaves_the_others_with_no_recount(history, games_counted):
    await history.play(30)
    before = await history.check()
    games_counted.clear()

    await history.database.write(people.erase, "tg:3", "forgotten:1", "?")

    totals = await history.database.read(stored_totals)
    assert ("Dima" in totals, "Bożena" in totals, "tg:3" in totals) == (True, False, False)
    after = await history.check()
    assert after == {game: [each for each in best if each.name != "Bożena"] for game, best in before.items()}
    assert games_counted == [counting.RECENT_GAMES] * 2


@on_both_databases
@pytest.mark.parametrize("was_counted", [False, True])
async def test_totals_that_were_being_counted_do_not_bring_a_forgotten_name_back(
    history, monkeypatch, was_counted
):
    await history.play(20)
    if was_counted:
        await history.check()
        await history.play(20)
    write = history.database.write

    async def forget_first(job, *arguments):
        if job is stored.save:
            await write(people.erase, "tg:3", "forgotten:1", "?")
        return await write(job, *arguments)

    with monkeypatch.context() as patch:
        patch.setattr(history.database, "write", forget_first)
        await history.archive.standings(BASIC)

    assert "Bożena" not in await history.database.read(stored_totals)
    await history.check()


@on_both_databases
async def test_standings_follow_a_group_to_its_new_id_and_join_what_was_played_there(history, games_counted):
    await history.play(20)
    await history.play(10, SUPERGROUP)
    await history.check()
    await history.check(SUPERGROUP)

    await history.database.write(groups.move, BASIC, SUPERGROUP)

    assert await history.database.read(stored_totals) == ""
    assert await history.check() == {}
    await history.check(SUPERGROUP)
    await history.database.write(groups.move, BASIC, SUPERGROUP)
    assert await history.database.read(stored_totals) != ""


async def test_damaged_totals_are_counted_again_and_unsaved_ones_are_still_told(history):
    await history.play(20)
    with failing_writes(history.database):
        await history.check()
    await history.check()
    damage = update(schema.standings).values(totals='{"names": [')
    await history.database.write(lambda connection: connection.execute(damage).close())

    await history.check()


@on_both_databases
async def test_a_released_database_has_the_standings_that_the_release_gave(database_url):
    restore(RELEASED, database_url)
    async with open_database(database_url) as database:
        best = (await Archive(database, counting.Standings(database)).standings(-1002000000004))["oszust"]

    assert [(each.name, each.rating, each.wins, each.games) for each in best] == [
        ("Bożena", 1073, 1, 2),
        ("Ann", 1017, 0, 2),
        ("Ann 2", 945, 0, 1),
    ]
