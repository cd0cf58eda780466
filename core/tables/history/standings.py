"""A group's standings: of all time, of this month, and the best that anybody has done there."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from core.storage.database import Database
from core.storage.totals.groups import STORE, GroupTotals
from core.storage.totals.store import Totals
from core.tables.history.counting import Games, RunningTotals
from core.tables.history.ratings import RatingChange, people_in, rate, rating_of
from core.tables.people.identity import PersonId, is_forgotten
from core.tables.people.names import told_apart_by_person


@dataclass(frozen=True)
class Standing:
    """One person's line in a group's standings for a game."""

    person: PersonId
    name: str
    rating: int
    games: int
    wins: int


class Feat(StrEnum):
    """What a group keeps its best of."""

    RATING = "rating"
    STREAK = "streak"
    MONTH = "month"
    GAMES = "games"


@dataclass(frozen=True)
class Best:
    """One of what players call the group's records."""

    feat: Feat
    value: int
    holders: tuple[tuple[str, str | None], ...]
    """Each one's name, and the game unless the feat spans them all."""


class Standings(RunningTotals[GroupTotals]):
    """Each group's totals."""

    def __init__(self, database: Database) -> None:
        super().__init__(database, STORE, lambda totals, games, _: add_games(totals, games))


def add_games(totals: GroupTotals, games: Games) -> list[RatingChange]:
    """Count games into a group's totals."""
    changes = []
    for people in map(people_in, games):
        totals.names.update((row.person_id, row.name) for row in people)
        changes += rate(totals.scores, people)
    return changes


def names_in(totals: Totals) -> dict[PersonId, str]:
    """What to call the people in some totals. Namesakes with no number yet get one by their first games."""
    return told_apart_by_person({who: name for who, name in totals.names.items() if not is_forgotten(who)})


def ranking(totals: GroupTotals) -> dict[str, list[Standing]]:
    """The standings by game, the best rating first.

    Somebody who is forgotten counts towards others' ratings, but has none.
    """
    names, by_game = names_in(totals), {}
    for game, scores in totals.scores.items():
        standings = [
            Standing(person, names[person], rating_of(score), score.games, score.wins)
            for person, score in scores.items()
            if person in names
        ]
        if standings:
            by_game[game] = sorted(standings, key=lambda standing: (-standing.rating, -standing.wins))
    return by_game


def month_ranking(totals: GroupTotals, month: int) -> dict[str, list[Standing]]:
    """The standings by game with this month's games alone: the most wins first, and then the fewest games."""
    names, by_game = names_in(totals), {}
    for game, scores in totals.scores.items():
        standings = [
            Standing(person, names[person], rating_of(score), score.month_games, score.month_wins)
            for person, score in scores.items()
            if person in names and score.month == month
        ]
        if standings:
            by_game[game] = sorted(standings, key=lambda each: (-each.wins, each.games, -each.rating))
    return by_game


def bests(totals: GroupTotals) -> list[Best]:
    """The best of each feat, among the people who are not forgotten. A count of one is no feat."""
    names = names_in(totals)
    scores = [
        (names[person], game, score)
        for game, by_person in totals.scores.items()
        for person, score in by_person.items()
        if person in names
    ]
    games: Counter[str] = Counter()
    for name, _, score in scores:
        games[name] += score.games
    found = (
        _best(Feat.RATING, ((name, game, score.peak) for name, game, score in scores)),
        _best(Feat.STREAK, ((name, game, score.best_streak) for name, game, score in scores)),
        _best(Feat.MONTH, ((name, game, score.best_month_wins) for name, game, score in scores)),
        _best(Feat.GAMES, ((name, None, count) for name, count in games.items())),
    )
    return [best for best in found if best.value > 1]


def _best(feat: Feat, entries: Iterable[tuple[str, str | None, int]]) -> Best:
    entered = list(entries)
    top = max((value for _, _, value in entered), default=0)
    return Best(feat, top, tuple((name, game) for name, game, value in entered if value == top))
