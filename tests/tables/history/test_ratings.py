"""How places become wins and ratings."""

from itertools import groupby

import pytest

from core.storage.queries.results import ResultRow
from core.storage.totals.groups import GroupTotals
from core.tables.history.ratings import NEWCOMER_RATING
from core.tables.history.standings import add_games, ranking


def game(number, *people, name="kabu", places=None, stand_in_moves=0):
    """The people in the order of their places. Each seat made nine moves."""
    return [
        ResultRow(
            f"table {number}",
            seat,
            name,
            -1,
            "",
            number,
            who,
            who,
            place,
            9 - stand_in_moves,
            stand_in_moves,
        )
        for seat, (who, place) in enumerate(zip(people, places or range(1, len(people) + 1), strict=True))
    ]


def standings(results):
    """A plain count of these results, which come oldest first."""
    totals = GroupTotals()
    add_games(totals, (list(places) for _, places in groupby(results, key=lambda row: row.table_id)))
    return ranking(totals)


def by_person(results):
    return {standing.person: standing for standing in standings(results)["kabu"]}


def test_each_game_has_standings_of_its_own():
    found = standings(game(1, "A", "B") + game(2, "B", "A", name="makao"))

    assert {name: best[0].person for name, best in found.items()} == {"kabu": "A", "makao": "B"}


def test_computers_are_not_rated_but_take_a_win_away():
    found = by_person(game(1, "computer:Bit", "A", "B"))

    assert {who: standing.wins for who, standing in found.items()} == {"A": 0, "B": 0}
    assert found["A"].rating > found["B"].rating


def test_a_shared_first_place_is_a_win_for_both():
    found = by_person(game(1, "A", "B", "C", places=(1, 1, 3)))

    assert [found[who].wins for who in "ABC"] == [1, 1, 0]
    assert found["A"].rating == found["B"].rating


def test_one_lucky_game_does_not_top_a_long_record():
    record = [row for number in range(9) for row in game(number, *("AB" if number % 3 else "BA"))]

    assert next(iter(by_person(record + game(9, "C", "B")))) == "A"


@pytest.mark.parametrize(("stand_in_moves", "gains"), [(3, True), (4, False)])
def test_somebody_whose_stand_in_made_over_a_third_of_the_moves_gains_nothing(stand_in_moves, gains):
    found = by_person(game(1, "A", "B", stand_in_moves=stand_in_moves))

    assert (found["A"].wins == 1, found["A"].rating != NEWCOMER_RATING) == (gains, gains)
    assert found["B"].rating < NEWCOMER_RATING


def test_namesakes_are_numbered_alike_in_every_game_under_their_latest_names():
    def named(rows, **names):
        return [row._replace(name=names[row.person_id]) for row in rows]

    found = standings(
        named(game(1, "A", "B"), A="Anna", B="Ann") + named(game(2, "B", "A", name="makao"), A="Ann", B="Ann")
    )

    assert {name: [each.name for each in best] for name, best in found.items()} == {
        "kabu": ["Ann", "Ann 2"],
        "makao": ["Ann 2", "Ann"],
    }
