"""Wins and ratings: how a game's places add to a group's totals, and how the totals are ranked."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from core.storage.queries.results import ResultRow
from core.storage.queries.standings import Score, Totals
from core.tables.people.identity import PersonId, is_computer, is_forgotten
from core.tables.people.names import told_apart_by_person
from core.tables.table import is_stood_in

NEWCOMER_RATING = 1000
POINTS_PER_SKILL = 20

# A table counts as a duel with each of the others. Cards are luckier than the library's default assumes.
_MODEL = BradleyTerryFull(beta=12.5)
_NEWCOMER = Score(_MODEL.mu, _MODEL.sigma)


@dataclass(frozen=True)
class Standing:
    """One person's line in a group's standings for a game."""

    person: PersonId
    name: str
    rating: int
    """A cautious estimate of skill, so that one lucky game does not top a long record."""
    games: int
    wins: int


def was_stood_in_for(row: ResultRow) -> bool:
    """Whether a computer made over a third of a person's moves."""
    return not is_computer(row.person_id) and is_stood_in(row.own_moves, row.stand_in_moves)


def add_games(totals: Totals, games: Iterable[Sequence[ResultRow]]) -> None:
    """Count games into the totals, each given as its places, the oldest first."""
    for places in games:
        people = [row for row in places if not is_computer(row.person_id)]
        totals.names.update((row.person_id, row.name) for row in people)
        if len(people) >= 2:
            _rate(totals.scores.setdefault(people[0].game, {}), people)


def names_in(totals: Totals) -> dict[PersonId, str]:
    """What a group calls its people. Namesakes that have no number yet get one by their first games."""
    return told_apart_by_person({who: name for who, name in totals.names.items() if not is_forgotten(who)})


def ranking(totals: Totals) -> dict[str, list[Standing]]:
    """The standings by game, the best first.

    Somebody who is forgotten counts towards others' ratings, but has none.
    """
    names, by_game = names_in(totals), {}
    for game, scores in totals.scores.items():
        standings = [
            Standing(person, names[person], _rating(score), score.games, score.wins)
            for person, score in scores.items()
            if person in names
        ]
        if standings:
            by_game[game] = sorted(standings, key=lambda standing: (-standing.rating, -standing.wins))
    return by_game


def _rate(scores: dict[PersonId, Score], places: Sequence[ResultRow]) -> None:
    before = [scores.get(row.person_id, _NEWCOMER) for row in places]
    rated = _MODEL.rate([[_skill(score)] for score in before], ranks=[row.place for row in places])
    for row, score, (skill,) in zip(places, before, rated, strict=True):
        played_it = not was_stood_in_for(row)
        # Walking away from a lost game still costs.
        kept = skill if played_it or skill.ordinal() < _skill(score).ordinal() else _skill(score)
        wins = score.wins + (played_it and row.place == 1)
        scores[row.person_id] = Score(kept.mu, kept.sigma, score.games + 1, wins)


def _skill(score: Score) -> BradleyTerryFullRating:
    return _MODEL.rating(score.mu, score.sigma)


def _rating(score: Score) -> int:
    return round(NEWCOMER_RATING + POINTS_PER_SKILL * _skill(score).ordinal())
