"""Every figure, worked out from the whole table of results with none of the product's counting."""

from collections import Counter, defaultdict
from itertools import groupby
from time import gmtime
from types import SimpleNamespace

from openskill.models import BradleyTerryFull
from sqlalchemy import select

from core.storage import schema
from core.tables.table import Stage

MODEL = BradleyTerryFull(beta=12.5)


def all_games(connection):
    columns = schema.results.c
    rows = connection.execute(
        select(schema.results).order_by(columns.finished_at, columns.table_id, columns.seat)
    )
    return [list(places) for _, places in groupby(rows, key=lambda row: row.table_id)]


def people(game):
    return [row for row in game if not row.person_id.startswith("computer:")]


def known(game):
    return [row for row in people(game) if not row.person_id.startswith("forgotten:")]


def row_of(person, game):
    return next((row for row in game if row.person_id == person), None)


def played(row):
    return row.stand_in_moves <= (row.own_moves + row.stand_in_moves) / 3


def won(row):
    return row.place == 1 and played(row)


def month(moment):
    return gmtime(moment)[:2]


def longest_streak(rows):
    return max((len(list(run)) for is_win, run in groupby(map(won, rows)) if is_win), default=0)


def rated(games):
    """By game and person: each of their rows among these games, with their rating after it."""
    skills, found = defaultdict(MODEL.rating), defaultdict(list)
    for rows in filter(lambda rows: len(rows) > 1, map(people, games)):
        keys = [(row.game, row.person_id) for row in rows]
        after = MODEL.rate([[skills[key]] for key in keys], ranks=[row.place for row in rows])
        for row, key, (skill,) in zip(rows, keys, after, strict=True):
            if played(row) or skill.ordinal() < skills[key].ordinal():
                skills[key] = skill
            if row in known(rows):
                found[key].append((row, round(1000 + 20 * skills[key].ordinal())))
    return found


def duels(person, games):
    """The games, and the times ahead and behind, against each friend."""
    found = defaultdict(list)
    for game in games:
        own = row_of(person, game)
        for other in known(game) if own else ():
            if other is not own:
                ahead, behind = (
                    own.place < other.place and played(own),
                    other.place < own.place and played(other),
                )
                found[other.person_id].append((1, ahead, behind))
    return sorted(tuple(map(sum, zip(*each, strict=True))) for each in found.values())


def scores(rivals):
    return sorted((rival.games, rival.ahead, rival.behind) for rival in rivals)


def lines(standings):
    return {
        (game, each.person): (each.rating, each.games, each.wins)
        for game in standings
        for each in standings[game]
    }


async def check_group(stats, games, chat_id, now):
    games = [game for game in games if game[0].chat_id == chat_id]
    history, top = rated(games), await stats.top(chat_id)
    rows = {key: [row for row, _ in each] for key, each in history.items()}
    recent = {
        key: [row for row in each if month(row.finished_at) == month(now)] for key, each in rows.items()
    }
    for standings, counted in ((top.all_time, rows), (top.this_month, recent)):
        assert lines(standings) == {
            key: (history[key][-1][1], len(each), sum(map(won, each)))
            for key, each in counted.items()
            if each
        }
    bests = {
        "rating": [rating for each in history.values() for _, rating in each],
        "streak": map(longest_streak, rows.values()),
        "month": Counter(
            (key, month(row.finished_at)) for key in rows for row in rows[key] if won(row)
        ).values(),
        "games": Counter(row.person_id for each in rows.values() for row in each).values(),
    }
    best = {feat: max(values, default=0) for feat, values in bests.items()}
    assert {each.feat: each.value for each in top.bests} == {
        feat: best[feat] for feat in best if best[feat] > 1
    }

    for person in {person for _, person in history}:
        member = await stats.of_member(chat_id, person)
        assert scores(member.rivals) == duels(person, games)
        assert {game: rank.standing for game, rank in member.ranks.items()} == {
            game: each for game in top.all_time for each in top.all_time[game] if each.person == person
        }
    for key, each in history.items():
        await _check_changes(stats, games, key[1], each)


async def check_person(stats, everybodys, person):
    games = [game for game in everybodys if row_of(person, game)]
    own = await stats.of_person(person)
    assert scores(own.rivals) == duels(person, games)
    assert set(own.games) == {game[0].game for game in games}
    alone = rated(game for game in games if game[0].chat_id is None)
    groups = {game[0].chat_id for game in games} - {None}
    pools = [alone, *(rated(game for game in everybodys if game[0].chat_id == chat) for chat in groups)]

    for name, found in own.games.items():
        of_kind = [game for game in games if game[0].game == name]
        rows, form = [row_of(person, game) for game in of_kind], found.form
        assert (form.games, form.wins, form.best_streak) == (
            len(rows),
            sum(map(won, rows)),
            longest_streak(rows),
        )
        assert form.solo_games == sum(len(people(game)) == 1 for game in of_kind)
        assert list(form.places) == [row.place for row in rows[-10:]]
        assert scores(found.rivals) == duels(person, of_kind)
        trails = [[rating for _, rating in pool[name, person]] for pool in pools if pool[name, person]]
        assert sorted((each.value, each.peak, list(each.trail)) for each in found.ratings) == sorted(
            (trail[-1], max(trail), [1000, *trail][-31:]) for trail in trails
        )
        await _check_changes(stats, games, person, alone[name, person])

    assert [(each.table_id, each.place) for each in await stats.recent_games(person, 7)] == [
        (game[0].table_id, row_of(person, game).place) for game in games[::-1][:7]
    ]


async def _check_changes(stats, games, person, history):
    """The change that the result of the person's first, middle and last game shows them."""
    ratings = [1000, *(rating for _, rating in history)]
    for at in {0, len(history) // 2, len(history) - 1} if history else ():
        row = history[at][0]
        table = SimpleNamespace(
            id=row.table_id,
            stage=Stage.OVER,
            chat=row.chat_id,
            people=people(next(game for game in games if row in game)),
            seat_of={person: row.seat}.get,
        )
        changes = {each.seat: (each.rating, each.gain) for each in await stats.rating_changes(table, person)}
        assert changes[row.seat] == (ratings[at + 1], ratings[at + 1] - ratings[at])
        assert set(changes) == {each.seat for each in (known(table.people) if row.chat_id else [row])}


async def check_all(tables, database):
    """Find every group's and every person's figures equal to a recount."""
    games = await database.read(all_games)
    for chat_id in {game[0].chat_id for game in games} - {None}:
        await check_group(tables.stats, games, chat_id, tables.clock.now())
    for person in {row.person_id for game in games for row in known(game)}:
        await check_person(tables.stats, games, person)
