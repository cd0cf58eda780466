"""An evening's score, its end and its podium."""

import pytest

from core.games import GAMES
from core.storage import schema
from core.storage.queries import people
from core.tables import deadlines
from core.tables.commands.attendance import Leave
from core.tables.evenings.commands import DealMeIn, EndEvening, SitOut
from core.tables.evenings.view import evening_view
from core.tables.people.forget import forget
from core.tables.reasons import Reason
from core.tables.table import Closing, Pace, Stage
from tests.postgres import on_both_databases
from tests.tables.faults import restarted
from tests.tables.sitting import dealt, person, refusal_of

HOUR = 3600


async def play_on(sitting, order, game="oszust"):
    """The next game, which these people finish in this order."""
    chooser, *others = order.split()
    following = await sitting.choose(chooser, game)
    for who in others:
        following = await sitting.ask(who, DealMeIn())
    return await following.end_with(order)


async def evening_of(tables, first, *others, **options):
    sitting = await (await dealt(tables, GAMES["makao"], sorted(first.split()), **options)).end_with(first)
    for order in others:
        sitting = await play_on(sitting, order)
    return sitting


def score(table):
    return [(line.place, line.name, line.points, line.wins) for line in evening_view(table).scores]


async def test_a_game_gives_a_point_for_each_player_behind_and_wins_break_a_tie(tables):
    sitting = await evening_of(tables, "A B C", "C B A")
    assert score(sitting.table) == [(1, "A", 2, 1), (1, "C", 2, 1), (3, "B", 2, 0)]

    await sitting.ask("D", DealMeIn())
    sitting = await play_on(sitting, "B D A C")

    assert score(sitting.table) == [(1, "B", 5, 1), (2, "A", 3, 1), (3, "C", 2, 1), (4, "D", 2, 0)]


async def test_a_game_that_a_stand_in_played_earns_nothing(tables):
    sitting = await dealt(tables, GAMES["makao"])
    await sitting.do("A", Leave())

    await sitting.end_with("A B C")

    assert score(sitting.table) == [(1, "B", 1, 0), (2, "A", 0, 0), (2, "C", 0, 0)]


async def test_only_the_host_ends_an_evening_and_only_between_games(tables):
    sitting = await evening_of(tables, "A B C", "A B C")
    assert await refusal_of(sitting.ask("B", EndEvening())) is Reason.HOST_ONLY
    await sitting.ask("A", SitOut())
    lobby = await sitting.choose("B")
    assert await refusal_of(sitting.ask("B", EndEvening())) is Reason.STALE
    await lobby.do("B", Leave())

    ended = await sitting.ask("C", EndEvening())

    assert ended.table.has_podium
    assert deadlines.wake_at(ended.table) is None
    assert await refusal_of(sitting.ask("D", DealMeIn())) is Reason.EVENING_OVER


@pytest.mark.parametrize(("pace", "idle"), [(Pace.NORMAL, HOUR), (Pace.SLOW, 72 * HOUR)])
async def test_it_ends_by_itself_and_a_next_game_then_begins_another(tables, pace, idle):
    sitting = await evening_of(tables, "A B", "A B", pace=pace)

    await sitting.wait(idle - 1)
    assert not sitting.table.is_evening_over
    await sitting.wait(2)
    following = await play_on(sitting, "B A")

    assert score(following.table) == [(1, "B", 1, 1), (2, "A", 0, 0)]
    assert (await sitting.look()).has_podium
    assert score(sitting.table) == [(1, "A", 2, 2), (2, "B", 0, 0)]
    assert (await tables.evenings.latest(sitting.id, person("A").id)).id == following.id
    assert (await tables.evenings.latest(sitting.id, person("Z").id)).id == sitting.id


async def test_a_lobby_that_nobody_came_to_counts_towards_the_idle_hour(tables):
    lobby = await (await evening_of(tables, "A B", "A B")).choose("A")

    await lobby.wait(HOUR - 1)
    assert (lobby.table.closing, lobby.table.has_podium) == (Closing.NEVER_STARTED, False)
    await lobby.wait(2)

    assert lobby.table.has_podium


@on_both_databases
async def test_it_outlasts_a_restart_between_games_and_time_down_is_not_idle(tables, database):
    sitting = await evening_of(tables, "A B", "B A")
    await sitting.ask("C", DealMeIn())

    again = await restarted(sitting, database, down=5 * HOUR)
    await again.tables.wake(again.id)
    third = await play_on(again, "A C B")

    assert score(third.table) == [(1, "A", 3, 2), (2, "B", 1, 1), (3, "C", 1, 0)]


async def test_the_best_moments_are_counted_over_all_games_whatever_the_seats(tables):
    async def get_a_podklad_through(sitting, who):
        for _ in range(2 * len(sitting.table.players)):
            state = sitting.table.state
            name = sitting.table.names[state.turn]
            await sitting.play(f"{name} play {' '.join(state.hands[state.turn][: 2 if name == who else 1])}")

    first = await dealt(tables, GAMES["oszust"], "ABC")
    await get_a_podklad_through(first, "C")
    await (await first.end_with("A B C")).ask("A", SitOut())
    await first.choose("B")
    second = await first.ask("C", DealMeIn())
    await get_a_podklad_through(second, "C")
    await second.end_with("B C")

    (moment,) = await tables.archive.best_moments(second.table.evening)

    assert (moment.event.kind, moment.names[moment.event.seat], moment.event.count) == (
        "most-podklads",
        "C",
        4,
    )


@on_both_databases
@pytest.mark.parametrize("who", "ACD")
async def test_forgetting_somebody_leaves_nothing_of_them_in_the_evening(tables, database, who):
    """A chose the next game, C left after the first, and D is waiting."""
    first = await evening_of(tables, "C A B")
    await first.ask("C", SitOut())
    await (await play_on(first, "A B")).choose("A")
    playing = await first.ask("B", DealMeIn())
    await first.ask("D", DealMeIn())

    await forget(person(who), tables, database)

    def everything(connection):
        return str([connection.execute(table.select()).all() for table in schema.metadata.sorted_tables])

    stored = await database.read(everything)
    assert person(who).id not in stored
    assert f'"name":"{who}"' not in stored
    assert await database.read(people.tables_naming, person(who).id) == []
    assert sorted(line[2] for line in score(await playing.look())) == [0, 2, 2]
    assert playing.table.stage is Stage.PLAYING
