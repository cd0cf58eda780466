"""Each group's totals."""

from typing import TypeVar

from msgspec import Struct, field
from sqlalchemy import Connection

from core.storage import schema
from core.storage.totals.store import START, Store, Totals, encoded

T = TypeVar("T")


class Score(Struct, frozen=True):
    """One person's rated games of one kind. `mu` and `sigma` are their skill and its uncertainty."""

    mu: float
    sigma: float
    games: int = 0
    wins: int = 0
    trail: tuple[int, ...] = ()
    """Their latest ratings, ending with the present one."""
    peak: int = 0
    """Their highest rating after any game."""
    streak: int = 0
    """How many of their latest games they have won in a row."""
    best_streak: int = 0
    month: int = 0
    """The month of their last game, like 202612. The next two fields count its games."""
    month_games: int = 0
    month_wins: int = 0
    best_month_wins: int = 0


class GroupTotals(Totals):
    """What a group's results add up to."""

    scores: dict[str, dict[str, Score]] = field(default_factory=dict)
    """The scores by game, and then by person."""


STORE = Store(schema.standings, GroupTotals)


def anonymise(connection: Connection, chat_id: int, person: str, alias: str, name: str) -> None:
    """Put an alias and another name in a person's place."""
    STORE.lock(connection, chat_id)
    version, last_game, totals = STORE.load(connection, chat_id)
    if last_game == START:
        STORE.discard(connection, [chat_id])
        return
    if person in totals.names:
        totals.names[person] = name
    totals.names = _with_key(totals.names, person, alias)
    totals.scores = {game: _with_key(scores, person, alias) for game, scores in totals.scores.items()}
    STORE.save(connection, chat_id, version, last_game, encoded(totals))


def _with_key(values: dict[str, T], old: str, new: str) -> dict[str, T]:
    return {new if key == old else key: value for key, value in values.items()}
