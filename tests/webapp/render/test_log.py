from core.engine.events import DECK, Event, Flight, Secret, hand_place
from core.games import GAMES
from core.i18n import isolated
from core.tables.commands.base import JournalEntry
from webapp.protocol import LogLine
from webapp.render.log import MOST_FLIGHTS, Narrator


def line_for(event: Event, names: list[str]) -> LogLine:
    entry = JournalEntry(number=2, at=0, record="", events=(event,))
    (line,) = Narrator(GAMES["makao"], names, "en").lines([entry], animated=True)
    return line


def test_every_seat_is_named_however_many_there_are() -> None:
    names = [f"Player {number}" for number in range(12)]

    for seat, name in enumerate(names):
        assert isolated(name) in line_for(Event("drew", seat, count=1), names).html


def test_a_name_stays_text_even_if_it_looks_like_markup_or_a_card() -> None:
    name = "<b>7♥\ufe0e"

    html = line_for(Event("drew", 0, count=1), [name]).html

    assert isolated("&lt;b&gt;7♥\ufe0e") in html


def test_a_secret_changes_nothing_in_the_line() -> None:
    flights = (Flight(DECK, hand_place(0)),)
    public = Event("drew", 0, count=1, flights=flights)
    with_secret = Event("drew", 0, count=1, flights=flights, secret=Secret(0, ("7h",)))

    assert line_for(with_secret, ["Ania"]) == line_for(public, ["Ania"])


def test_a_long_run_of_cards_is_drawn_in_part_and_counted() -> None:
    flights = (Flight(DECK, hand_place(0)),) * (MOST_FLIGHTS + 3)

    (animation,) = line_for(Event("drew", 0, count=len(flights), flights=flights), ["Ania"]).events

    assert (len(animation.flights), animation.more) == (MOST_FLIGHTS, 3)
