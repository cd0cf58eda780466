"""How a person's games add to their totals, and their score against each friend."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from core.storage.queries.results import ResultRow
from core.storage.totals.people import NO_GROUP, Duel, Form, PersonTotals
from core.tables.history.counting import Games
from core.tables.history.ratings import RatingChange, is_win, people_in, rate, was_stood_in_for
from core.tables.people.identity import PersonId, is_forgotten

PLACES_KEPT = 10


@dataclass(frozen=True)
class Rival:
    """A person's score against a friend: how often they finished ahead of them, and how often behind."""

    name: str
    games: int
    ahead: int
    behind: int


def add_games(totals: PersonTotals, games: Games, person: PersonId) -> list[RatingChange]:
    """Count a person's games into their totals. Gives the changes of their rating at tables with no group."""
    changes: list[RatingChange] = []
    for people in map(people_in, games):
        own = next(row for row in people if row.person_id == person)
        others = [row for row in people if row is not own]
        totals.forms[own.game] = _after(totals.forms.get(own.game, Form()), own, is_solo=not others)
        if others:
            _add_duels(totals, own, [row for row in others if not is_forgotten(row.person_id)])
        if own.chat_id is None:
            changes += (change for change in rate(totals.scores, people) if change.seat == own.seat)
    return changes


def rivals(duels: Iterable[Mapping[PersonId, Duel]], names: Mapping[PersonId, str]) -> list[Rival]:
    """These duels added up for each friend who has a name, the most games first."""
    sums: dict[PersonId, list[int]] = {}
    for by_friend in duels:
        for friend, duel in by_friend.items():
            games, ahead, behind = sums.get(friend, (0, 0, 0))
            sums[friend] = [games + duel.games, ahead + duel.ahead, behind + duel.behind]
    found = (Rival(names[friend], *figures) for friend, figures in sums.items() if friend in names)
    return sorted(found, key=lambda rival: (-rival.games, rival.name))


def _after(form: Form, own: ResultRow, is_solo: bool) -> Form:
    streak = form.streak + 1 if is_win(own) else 0
    return Form(
        games=form.games + 1,
        wins=form.wins + is_win(own),
        solo_games=form.solo_games + is_solo,
        streak=streak,
        best_streak=max(form.best_streak, streak),
        places=(*form.places, own.place)[-PLACES_KEPT:],
    )


def _add_duels(totals: PersonTotals, own: ResultRow, friends: Sequence[ResultRow]) -> None:
    group = own.chat_id or NO_GROUP
    # Taken out and put back, so that the latest group comes last.
    totals.duels[group] = totals.duels.pop(group, {})
    duels = totals.duels[group].setdefault(own.game, {})
    for friend in friends:
        totals.names[friend.person_id] = friend.name
        duel = duels.get(friend.person_id, Duel())
        duels[friend.person_id] = Duel(
            duel.games + 1, duel.ahead + _beats(own, friend), duel.behind + _beats(friend, own)
        )


def _beats(one: ResultRow, other: ResultRow) -> bool:
    return one.place < other.place and not was_stood_in_for(one)
