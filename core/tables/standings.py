"""Wins and ratings, worked out from a group's results."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby

from openskill.models import BradleyTerryFull, BradleyTerryFullRating

from core.storage.results import ResultRow
from core.tables.archive import was_stood_in_for
from core.tables.forgetting import is_forgotten
from core.tables.people import PersonId, is_computer, told_apart_by_person

NEWCOMER_RATING = 1000
POINTS_PER_SKILL = 20

# A table counts as a duel with each of the others. Cards are luckier than the library's default assumes.
_MODEL = BradleyTerryFull(beta=12.5)


@dataclass
class Standing:
    person: PersonId
    name: str
    skill: BradleyTerryFullRating
    games: int = 0
    wins: int = 0

    @property
    def rating(self) -> int:
        """A cautious estimate of skill, so that one lucky game does not top a long record."""
        return round(NEWCOMER_RATING + POINTS_PER_SKILL * self.skill.ordinal())


def standings(results: Iterable[ResultRow]) -> dict[str, list[Standing]]:
    """By game, the best first. The results come oldest first, with each table's together."""
    rows = [row for row in results if not is_computer(row.person_id)]
    # In the order of their first games here, so that a namesake has one number in every list.
    names = told_apart_by_person({row.person_id: row.name for row in rows if not is_forgotten(row.person_id)})
    by_game: dict[str, dict[PersonId, Standing]] = {}
    for (game, _), seats in groupby(rows, key=lambda row: (row.game, row.table_id)):
        people = list(seats)
        if len(people) >= 2:
            _count(by_game.setdefault(game, {}), people, names)
    # Somebody who is forgotten still counts towards the others' ratings, but has none.
    shown = {
        game: [each for each in by_game[game].values() if not is_forgotten(each.person)] for game in by_game
    }
    return {
        game: sorted(known, key=lambda standing: (-standing.rating, -standing.wins))
        for game, known in shown.items()
        if known
    }


def _count(
    known: dict[PersonId, Standing], table: Sequence[ResultRow], names: Mapping[PersonId, str]
) -> None:
    for row in table:
        if row.person_id not in known:
            known[row.person_id] = Standing(
                row.person_id, names.get(row.person_id, row.name), _MODEL.rating()
            )
    players = [known[row.person_id] for row in table]
    rated = _MODEL.rate([[player.skill] for player in players], ranks=[row.place for row in table])
    for player, row, (skill,) in zip(players, table, rated, strict=True):
        played_it = not was_stood_in_for(row)
        player.games += 1
        player.wins += played_it and row.place == 1
        # Walking away from a lost game still costs.
        if played_it or skill.ordinal() < player.skill.ordinal():
            player.skill = skill
