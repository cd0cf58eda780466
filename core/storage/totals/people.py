"""Each person's totals, which come from the games that they sat in and from no others."""

from msgspec import Struct, field
from sqlalchemy import Connection, delete

from core.storage import schema
from core.storage.totals.groups import Score
from core.storage.totals.store import Store, Totals

NO_GROUP = 0
"""Stands for a group's id at tables that have none."""


class Form(Struct, frozen=True):
    """How a person has done in all their games of one kind."""

    games: int = 0
    wins: int = 0
    solo_games: int = 0
    """Those of the games in which all the others were computers."""
    streak: int = 0
    best_streak: int = 0
    places: tuple[int, ...] = ()
    """Their latest places, the oldest first."""


class Duel(Struct, frozen=True):
    """How many games a person has shared with a friend, and how often they finished ahead and behind."""

    games: int = 0
    ahead: int = 0
    behind: int = 0


class PersonTotals(Totals):
    """What a person's results add up to."""

    forms: dict[str, Form] = field(default_factory=dict)
    """By game."""
    duels: dict[int, dict[str, dict[str, Duel]]] = field(default_factory=dict)
    """By group, the latest last, then by game, and then by friend."""
    scores: dict[str, dict[str, Score]] = field(default_factory=dict)
    """The scores at the person's tables with no group, by game and then by person."""


STORE = Store(schema.person_totals, PersonTotals)


def erase(connection: Connection, person: str) -> None:
    connection.execute(delete(schema.person_totals).where(schema.person_totals.c.person_id == person))
