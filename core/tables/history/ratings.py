"""How a game's places become wins and ratings."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from core.storage.queries.results import ResultRow
from core.storage.totals.groups import Score
from core.storage.totals.rating_changes import RatingChange
from core.tables.people.identity import PersonId, is_computer, is_forgotten
from core.tables.table import is_stood_in

__all__ = ["RatingChange", "is_win", "month_of", "people_in", "rate", "rating_of", "was_stood_in_for"]

NEWCOMER_RATING = 1000
POINTS_PER_SKILL = 20
GAMES_CHARTED = 30

# A table counts as a duel with each of the others. Cards are luckier than the library's default assumes.
_MODEL = BradleyTerryFull(beta=12.5)
_NEWCOMER = Score(_MODEL.mu, _MODEL.sigma, trail=(NEWCOMER_RATING,))


def was_stood_in_for(row: ResultRow) -> bool:
    """Whether a computer made over a third of a person's moves."""
    return not is_computer(row.person_id) and is_stood_in(row.own_moves, row.stand_in_moves)


def is_win(row: ResultRow) -> bool:
    """Whether this is a first place that its player earned."""
    return row.place == 1 and not was_stood_in_for(row)


def people_in(places: Sequence[ResultRow]) -> list[ResultRow]:
    """A game's places without those of computers."""
    return [row for row in places if not is_computer(row.person_id)]


def month_of(moment: float) -> int:
    """A moment's month in UTC, like 202612. Telegram tells no group's time zone."""
    date = datetime.fromtimestamp(moment, UTC)
    return 100 * date.year + date.month


def rating_of(score: Score) -> int:
    """A cautious estimate of skill, so that one lucky game does not top a long record."""
    return score.trail[-1]


def rate(by_game: dict[str, dict[PersonId, Score]], people: Sequence[ResultRow]) -> list[RatingChange]:
    """Count a game into the scores, if it had two people. Gives the changes of all but the forgotten."""
    if len(people) < 2:
        return []
    scores, changes = by_game.setdefault(people[0].game, {}), []
    before = [scores.get(row.person_id, _NEWCOMER) for row in people]
    rated = _skills_after(tuple(before), tuple(row.place for row in people))
    for row, score, skill in zip(people, before, rated, strict=True):
        # Walking away from a lost game still costs.
        is_denied = was_stood_in_for(row) and skill.ordinal() >= _skill(score).ordinal()
        after = scores[row.person_id] = _after(score, row, _skill(score) if is_denied else skill)
        if not is_forgotten(row.person_id):
            rating = rating_of(after)
            changes.append(RatingChange(row.table_id, row.seat, rating, rating - rating_of(score)))
    return changes


@lru_cache(4096)
def _skills_after(before: tuple[Score, ...], places: tuple[int, ...]) -> tuple[BradleyTerryFullRating, ...]:
    """Each player's skill after a game. It is cached, since the latest games are counted again and again."""
    return tuple(skill for (skill,) in _MODEL.rate([[_skill(score)] for score in before], ranks=list(places)))


def _after(score: Score, row: ResultRow, skill: BradleyTerryFullRating) -> Score:
    rating = round(NEWCOMER_RATING + POINTS_PER_SKILL * skill.ordinal())
    won, month = is_win(row), month_of(row.finished_at)
    streak = score.streak + 1 if won else 0
    month_games, month_wins = (score.month_games, score.month_wins) if month == score.month else (0, 0)
    return Score(
        skill.mu,
        skill.sigma,
        games=score.games + 1,
        wins=score.wins + won,
        trail=(*score.trail[-GAMES_CHARTED:], rating),
        peak=max(score.peak, rating),
        streak=streak,
        best_streak=max(score.best_streak, streak),
        month=month,
        month_games=month_games + 1,
        month_wins=month_wins + won,
        best_month_wins=max(score.best_month_wins, month_wins + won),
    )


def _skill(score: Score) -> BradleyTerryFullRating:
    return _MODEL.rating(score.mu, score.sigma)
