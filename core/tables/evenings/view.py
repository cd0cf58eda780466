"""An evening as one person, or the whole group, may see it."""

from enum import StrEnum

from msgspec import Struct

from core.engine.game import AnyGame
from core.tables.commands.lobby import has_room_for
from core.tables.evenings import company
from core.tables.evenings.score import place_of
from core.tables.evenings.state import GAMES_FOR_A_PODIUM, NEW_EVENING, Evening
from core.tables.people.identity import PersonId
from core.tables.people.names import told_apart
from core.tables.table import OPEN_STAGES, Stage, Table, TableId


class Part(StrEnum):
    """The viewer's part in the next game, or in the running one."""

    SEATED = "seated"
    EXPECTED = "expected"
    """A seat is kept for them, and they have yet to say that they are ready."""
    WAITING = "waiting"
    NONE = "none"


class ScoreView(Struct, frozen=True):
    """One line of an evening's score."""

    place: int
    name: str
    points: int
    wins: int
    is_me: bool


class Scoreboard(Struct, frozen=True):
    """An evening's score as one viewer sees it."""

    games: int
    scores: tuple[ScoreView, ...]
    """The best first."""
    is_over: bool
    may_end: bool

    @property
    def has_score(self) -> bool:
        """Whether the score says more than one game's places do."""
        return self.games >= GAMES_FOR_A_PODIUM

    @property
    def has_podium(self) -> bool:
        return self.is_over and self.has_score


class EveningView(Scoreboard, frozen=True):
    """An evening as one viewer sees it: its score, and what matters of its latest table."""

    table_id: TableId
    game: AnyGame
    stage: Stage
    chooser: str | None
    ready: tuple[str, ...]
    """The names of the people who have a seat."""
    expected: tuple[str, ...]
    waiting: tuple[str, ...]
    sitting_out: tuple[str, ...]
    host_deals: bool
    people: int
    """How many people are going on to the next game."""
    part: Part
    may_deal: bool
    may_set_up: bool
    """Whether the viewer may do a host's part in the lobby."""
    has_room: bool
    """Whether the lobby has a seat for the viewer."""

    @property
    def scoreboard(self) -> Scoreboard:
        """The score alone, which stays the same while people get ready."""
        return Scoreboard(self.games, self.scores, self.is_over, self.may_end)


def evening_view(table: Table, person: PersonId | None = None) -> EveningView:
    """The evening whose latest table this is, as one person or, with `None`, the whole group sees it."""
    evening, is_lobby = table.evening or NEW_EVENING, table.stage is Stage.LOBBY
    going_on = [player.id for player in company.company_of(table) if not player.is_computer]
    chooser, seat = table.seat_of(table.chosen_by), table.seat_of(person)
    names, expected, is_host = table.names, table.expected, table.is_host(person)
    may_deal = seat is not None and (is_host or table.anybody_starts)
    seating = company.seating_after(table) if evening.sitting_out else ()
    return EveningView(
        table_id=table.id,
        game=table.game,
        stage=table.stage,
        games=evening.games,
        scores=_scores(evening, person),
        is_over=table.is_evening_over,
        chooser=None if chooser is None else names[chooser],
        ready=tuple(name for name, each in zip(names, table.players, strict=True) if not each.is_computer),
        expected=tuple(each.name for each in evening.seating if is_lobby and each.id in expected),
        waiting=tuple(each.name for each in evening.waiting),
        sitting_out=tuple(each.name for each in seating if each.id in evening.sitting_out),
        host_deals=table.host_deals,
        people=len(going_on) + len(evening.waiting),
        part=_part(table, evening, person, [*going_on, *expected]),
        may_deal=is_lobby and may_deal and len(table.players) in table.game.seats,
        may_set_up=is_lobby and is_host,
        has_room=is_lobby and person is not None and has_room_for(table, person),
        may_end=evening.ends_at is not None and going_on[:1] == [person],
    )


def _part(table: Table, evening: Evening, person: PersonId | None, counted_on: list[PersonId]) -> Part:
    if table.stage in OPEN_STAGES and table.seat_of(person) is not None:
        return Part.SEATED
    if evening.is_waiting(person):
        return Part.WAITING
    return Part.EXPECTED if person in counted_on else Part.NONE


def _scores(evening: Evening, person: PersonId | None) -> tuple[ScoreView, ...]:
    names = told_apart([score.person.name for score in evening.scores])
    lines = (
        ScoreView(place_of(score, evening.scores), name, score.points, score.wins, score.person.id == person)
        for score, name in zip(evening.scores, names, strict=True)
    )
    return tuple(sorted(lines, key=lambda line: line.place))
