"""Who goes on from one table to the next, and in which seats."""

from collections.abc import Iterable

from core.tables.evenings.state import NEW_EVENING, Evening
from core.tables.people.identity import Person, PersonId
from core.tables.table import Control, Player, Stage, Table


def company_of(table: Table) -> list[Player]:
    """The people and computers for whom the next table keeps a seat, in seat order and as new players."""
    evening = table.evening or NEW_EVENING
    company = [
        Player(old.id, old.name, Control.COMPUTER, old.level) if old.is_computer else Player(old.id, old.name)
        for old in table.players
        if (old.is_computer or old.is_playing or old.watching) and not old.is_expelled
    ]
    if expected := table.expected:
        absent = (Player(person.id, person.name) for person in evening.seating if person.id in expected)
        company = in_seat_order([*company, *absent], evening)
    return [player for player in company if player.id not in evening.sitting_out]


def is_going_on(table: Table, person: PersonId) -> bool:
    """Whether a seat in the next game is kept for the person. While a game runs, nobody's is yet."""
    return table.stage is not Stage.PLAYING and any(player.id == person for player in company_of(table))


def host_of(table: Table) -> Player | None:
    """The host of an evening that is between games: the first person who is going on."""
    return next((player for player in company_of(table) if not player.is_computer), None)


def in_seat_order(players: Iterable[Player], evening: Evening) -> list[Player]:
    """The players in the order of their last seats. Newcomers come last."""
    seats = {person.id: seat for seat, person in enumerate(evening.seating)}
    return sorted(players, key=lambda player: seats.get(player.id, len(seats)))


def seating_after(table: Table) -> tuple[Person, ...]:
    """The evening's seating once this table is over."""
    earlier = (table.evening or NEW_EVENING).seating
    here = {player.id: Person(player.id, player.name) for player in table.players if player.may_return}
    if table.state is None:
        return tuple(({person.id: person for person in earlier} | here).values())
    return (*here.values(), *(person for person in earlier if person.id not in here))


def with_room_for(players: Iterable[Player], most: int) -> list[Player]:
    """The players without as many of the last computers as it takes to fit so many seats."""
    fitted = list(players)
    for computer in reversed([player for player in fitted if player.is_computer]):
        if len(fitted) > most:
            fitted.remove(computer)
    return fitted
