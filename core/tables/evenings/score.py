"""An evening's score. A game gives each player a point for everybody who finishes behind them."""

from collections.abc import Sequence

from msgspec.structs import replace

from core.tables.evenings.state import Evening, Score
from core.tables.people.identity import Person
from core.tables.table import Table

TABLES_KEPT = 12
"""How many of an evening's latest games its best moments come from."""


def with_game(evening: Evening, table: Table) -> Evening:
    """The evening with a finished game counted. One that a stand-in played too much of earns nothing."""
    scores = {score.person.id: score for score in evening.scores}
    result = table.game.result(table.state) or ()
    for finish in result:
        player = table.players[finish.seat]
        person = Person(player.id, player.name)
        score = replace(scores.get(player.id, Score(person)), person=person)
        if not player.was_stood_in_for:
            beaten = sum(other.place > finish.place for other in result)
            score = replace(score, points=score.points + beaten, wins=score.wins + (finish.place == 1))
        scores[player.id] = score
    return replace(
        evening,
        games=evening.games + 1,
        scores=tuple(scores.values()),
        last_tables=(*evening.last_tables, table.id)[-TABLES_KEPT:],
    )


def place_of(score: Score, scores: Sequence[Score]) -> int:
    """A score's place: by points, and then by wins. Those who are level on both share one."""
    return 1 + sum((other.points, other.wins) > (score.points, score.wins) for other in scores)
