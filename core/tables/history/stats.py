"""The figures that people can ask for. Each comes from games that the asker sat in, or their group played."""

from contextlib import suppress
from dataclasses import dataclass

from core.clock import Clock
from core.games import GAMES
from core.storage.database import Database, StorageUnavailable
from core.storage.queries import groups, results
from core.storage.totals import people
from core.storage.totals.groups import Score
from core.storage.totals.people import NO_GROUP, Form, PersonTotals
from core.tables.history import personal
from core.tables.history.counting import RunningTotals
from core.tables.history.personal import Rival, rivals
from core.tables.history.ratings import RatingChange, month_of, rating_of
from core.tables.history.recent import RecentGame, recent_game
from core.tables.history.standings import Best, Standing, Standings, bests, month_ranking, names_in, ranking
from core.tables.people.identity import PersonId
from core.tables.table import Stage, Table, TableId

RATINGS_SHOWN = 6
"""For how many of a person's latest groups their ratings are looked up."""


@dataclass(frozen=True)
class Rating:
    """A person's rating for one game, in one group or at their tables with no group."""

    is_in_group: bool
    group_title: str | None
    value: int
    peak: int
    trail: tuple[int, ...]
    """The latest values, ending with the present one."""


@dataclass(frozen=True)
class GameStats:
    """A person's figures for one game."""

    form: Form
    ratings: list[Rating]
    """The latest group first."""
    rivals: list[Rival]


@dataclass(frozen=True)
class OwnStats:
    """A person's figures from every game that they sat in."""

    games: dict[str, GameStats]
    rivals: list[Rival]
    """Over all the games."""


@dataclass(frozen=True)
class Rank:
    """Where a person stands in a group's standings for one game."""

    standing: Standing
    place: int
    among: int
    this_month: Standing | None


@dataclass(frozen=True)
class MemberStats:
    """A person's figures from one group's games alone."""

    name: str
    ranks: dict[str, Rank]
    rivals: list[Rival]


@dataclass(frozen=True)
class Top:
    """A group's standings by game, and its bests."""

    all_time: dict[str, list[Standing]]
    this_month: dict[str, list[Standing]]
    bests: list[Best]


class Stats:
    """Reads figures from the stored totals, so that none costs more as games add up."""

    def __init__(self, database: Database, standings: Standings, clock: Clock) -> None:
        self._database = database
        self._groups = standings
        self._people = RunningTotals(database, people.STORE, personal.add_games)
        self._clock = clock

    async def recent_games(
        self, person: PersonId, most: int, until: TableId | None = None
    ) -> list[RecentGame]:
        """A person's finished games, the latest first, from the table `until` back if that is one of them."""
        games = await self._database.read(results.latest_games, person, most, until)
        return [recent_game(places, person) for places in games]

    async def of_person(self, person: PersonId) -> OwnStats:
        """A person's figures, for their own eyes."""
        totals = await self._people.totals(person)
        names, ratings = names_in(totals), await self._ratings(person, totals)
        duels = {game: [each[game] for each in totals.duels.values() if game in each] for game in GAMES}
        games = {
            game: GameStats(totals.forms[game], ratings.get(game, []), rivals(duels[game], names))
            for game in GAMES
            if game in totals.forms
        }
        return OwnStats(games, rivals((each for game in games for each in duels[game]), names))

    async def of_member(self, chat_id: int, person: PersonId) -> MemberStats | None:
        """A person's figures in a group, for the group's eyes. `None` if they have no rated game there."""
        totals = await self._groups.totals(chat_id)
        all_time, month = ranking(totals), month_ranking(totals, month_of(self._clock.now()))
        ranks = {
            game: Rank(own, place, len(all_time[game]), _line_of(person, month.get(game, [])))
            for game in GAMES
            for place, own in enumerate(all_time.get(game, ()), start=1)
            if own.person == person
        }
        if not ranks:
            return None
        names, duels = names_in(totals), (await self._people.totals(person)).duels.get(chat_id, {})
        return MemberStats(names[person], ranks, rivals(duels.values(), names))

    async def top(self, chat_id: int) -> Top:
        """What a group's games add up to."""
        totals = await self._groups.totals(chat_id)
        return Top(ranking(totals), month_ranking(totals, month_of(self._clock.now())), bests(totals))

    async def rating_changes(self, table: Table, person: PersonId | None) -> tuple[RatingChange, ...]:
        """What a finished game did to ratings, as one person may see it, or with `None` the table's group.

        With no group, each player's rating rests on their own games, so nobody else is shown it. A result
        is told even if the database does not answer, and then has none.
        """
        seat = table.seat_of(person)
        if table.stage is not Stage.OVER or len(table.people) < 2 or (person and seat is None):
            return ()
        with suppress(StorageUnavailable):
            if table.chat is None:
                own = await self._people.changes_at(person, table.id) if person else ()
                return tuple(change for change in own if change.seat == seat)
            # A finished table keeps the id that its group had then, while its results move with the group.
            places = await self._database.read(results.at_table, table.id)
            if places and (chat_id := places[0].chat_id):
                return tuple(sorted(await self._groups.changes_at(chat_id, table.id)))
        return ()

    async def _ratings(self, person: PersonId, own: PersonTotals) -> dict[str, list[Rating]]:
        ratings: dict[str, list[Rating]] = {}
        for group in list(reversed(own.duels))[:RATINGS_SHOWN]:
            scores, title = own.scores, None
            if group != NO_GROUP:
                scores = (await self._groups.totals(group)).scores
                title = (await self._database.read(groups.details, group)).title
            for game, by_person in scores.items():
                if score := by_person.get(person):
                    ratings.setdefault(game, []).append(_rating(score, group != NO_GROUP, title))
        return ratings


def _rating(score: Score, is_in_group: bool, title: str | None) -> Rating:
    return Rating(is_in_group, title, rating_of(score), score.peak, score.trail)


def _line_of(person: PersonId, standings: list[Standing]) -> Standing | None:
    return next((standing for standing in standings if standing.person == person), None)
