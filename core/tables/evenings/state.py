"""An evening at one moment. It is stored as JSON, so a new field needs a default.

Its latest table holds it, and it changes only in a commit of that table. So that table's queue, version and
deadline are the evening's too.
"""

from msgspec import Struct
from msgspec.structs import replace

from core.engine.house_rules import RuleValue
from core.tables.people.identity import Person, PersonId

GAMES_FOR_A_PODIUM = 2


class Score(Struct, frozen=True, omit_defaults=True):
    """What one person or computer has won this evening."""

    person: Person
    points: int = 0
    wins: int = 0


class Evening(Struct, frozen=True, omit_defaults=True):
    """What passes from each table of an evening to the next."""

    games: int = 0
    """How many games have been played to a result."""
    scores: tuple[Score, ...] = ()
    """Everybody who has finished a game, in the order of their first."""
    last_tables: tuple[str, ...] = ()
    """The ids of the latest of those games, the oldest first."""
    house_rules: dict[str, dict[str, RuleValue]] = {}
    """The house rules that each game was last dealt with."""
    seating: tuple[Person, ...] = ()
    """Everybody who has had a seat at an earlier table and may have one again, in seat order."""
    waiting: tuple[Person, ...] = ()
    """Who has asked to be dealt in next."""
    sitting_out: tuple[PersonId, ...] = ()
    """Who has said that they will not play the next game."""
    ends_at: float | None = None
    """Between games, when it ends if no next one is chosen. It is `None` during a game, and after the end."""

    @property
    def people(self) -> set[PersonId]:
        """Everybody whom it names, computers included."""
        named = (*self.seating, *self.waiting, *(score.person for score in self.scores))
        return {person.id for person in named}.union(self.sitting_out)

    def keeps_seat_for(self, person: PersonId) -> bool:
        """Whether the person has sat at an earlier table, and may sit down again."""
        return any(each.id == person for each in self.seating)

    def is_waiting(self, person: PersonId | None) -> bool:
        """Whether the person has asked to be dealt in next."""
        return any(each.id == person for each in self.waiting)

    def without_wishes_of(self, person: PersonId) -> "Evening":
        """A copy in which the person is neither waiting nor sitting out."""
        return replace(
            self,
            waiting=tuple(each for each in self.waiting if each.id != person),
            sitting_out=tuple(each for each in self.sitting_out if each != person),
        )

    def without(self, person: PersonId) -> "Evening":
        """A copy that has no seat for the person. Their score stays."""
        seating = tuple(each for each in self.seating if each.id != person)
        return replace(self.without_wishes_of(person), seating=seating)


NEW_EVENING = Evening()
"""The evening of a first table, until something happens to it. It has no row in the database."""
