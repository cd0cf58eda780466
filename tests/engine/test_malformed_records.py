"""A record that cannot be read names the line at fault and the cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from core.engine.records.reading import decode, read_record
from core.engine.records.record import RecordError
from core.engine.records.replay import replay
from core.games import GAMES
from tests.games.playthrough import Computers, Deal, Playthrough

GOOD = ["game kabu", "rules rounds=1", "hand A 5h 9c", "hand B 5c X", "pile 2h 3h 4h", "turn A", "", "A draw"]


def error_in(text):
    try:
        replay(read_record(text, GAMES)).end_position()
    except RecordError as error:
        return error
    return None


def with_line(number, text):
    return "\n".join([*GOOD[: number - 1], text, *GOOD[number:]])


@pytest.mark.parametrize(
    ("number", "text", "cause"),
    [
        (1, "game poker", "there is no game 'poker'"),
        (1, "game", "a record begins with 'game'"),
        (1, "hand A 5h", "a record begins with 'game'"),
        (1, "Friday's game", 'one of makao, oszust, kabu, not "Friday\'s game"'),
        (1, "\x1b[32mgame kabu", r"not '\x1b[32mgame kabu'"),
        (2, "rules jokes=on", "there is no house rule 'jokes': choose from late_cards"),
        (2, "rules rounds=2", "rounds cannot be '2': choose from 1, 3, 7"),
        (2, "rules rounds=on", "rounds cannot be 'on'"),
        (2, "rules late_cards=1", "late_cards cannot be '1': choose from off, on"),
        (2, "rules late_cards", "'late_cards' needs a value"),
        (2, "rules rounds=1 rounds=3", "rounds is given twice"),
        (3, "hand", "like 'hand A 5h 9c'"),
        (3, "hand 5h 9c", "'5h' is not a seat"),
        (3, "hand A 1h", "'1h' is not a card"),
        (3, "hand A 5h,9c", "'5h,9c' is not a card"),
        (3, "hand A 5\u0441", "has a letter outside A to Z: CYRILLIC SMALL LETTER ES"),
        (4, "hand A 5c", "'hand A' was already given on line 3"),
        (4, "hand C 5c", "there is no hand for seat B"),
        (4, "hand B 5h", "one 5h too many: this deck has 1"),
        (5, "pile X X", "one X too many: this deck has 2"),
        (5, "pile -", "'-' is not a card"),
        (6, "turn C", "seat C has no hand"),
        (6, "turn A B", "like 'turn A'"),
        (7, "pile 7h", "'pile' was already given on line 5"),
        (7, "phase", "like 'phase peek'"),
        (7, "phase scores", "there is no phase 'scores'"),
        (7, "shuffle", "'shuffle' lists the cards"),
        (7, "shuffle 2h 3x", "'3x' is not a card"),
        (7, "shuffle 2h", "it lacks 3h"),
        (7, "shuffle 2h 4h", "it lacks 3h and has no room for 4h"),
        (8, "draw", "'draw' is not a seat or one of"),
        (8, "7 draw", "'7' is not a seat"),
        (8, "\u0410 draw", "has a letter outside A to Z: CYRILLIC CAPITAL LETTER A"),
        (8, "C draw", "seat C has no hand"),
        (8, "A", "a move must follow A"),
        (8, "A dance", "'dance' is not a move of Kabu"),
        (8, "A draw 2", "like 'draw'"),
        (8, "A swap A1", "like 'swap A1 B2'"),
        (8, "A keep two", "'two' is not the number"),
        (8, "A keep ²", "'²' is not the number"),
        (8, "A throw 3", "'3' is not a slot"),
        (8, "timeout 3", "stands alone"),
        (9, "deck 7h", "'deck' belongs before the first move"),
        (9, "game kabu", "a second 'game' line"),
    ],
)
def test_a_faulty_line(number, text, cause):
    error = error_in(with_line(number, text))

    assert error.line == number
    assert cause in str(error)


@pytest.mark.parametrize(
    ("text", "number", "cause"),
    [
        ("", 1, "the record is empty"),
        ("# nothing\n\n", 1, "the record is empty"),
        ("\ngame kabu", 2, "kabu needs 2 to 8 hands, and there are 0"),
        (with_line(4, ""), 3, "kabu needs 2 to 8 hands, and there are 1"),
        ("game kabu" + "".join(f"\nhand {seat} -" for seat in "ABCDEFGHI"), 10, "and there are 9"),
        (with_line(6, ""), 1, "does not say who begins"),
        ("game makao\nhand A 2c -\nhand B 3c\npile 7h\nturn A", 2, "has no holes"),
        ("game makao\nhand A 2c\nhand B\npile 7h\nturn A", 3, "a hand needs cards"),
        ("game makao\nhand A 2c\nhand B 3c\nphase peek\nturn A", 4, "has no phases"),
        ("game makao\nhand A 2c\nhand B 3c\nturn A", 1, "needs a card to lay on"),
        ("game oszust\nhand A 2c\nhand B X\npile 7h\nturn A", 3, "one X too many: this deck has 0"),
    ],
)
def test_a_position_with_too_little_or_too_much(text, number, cause):
    error = error_in(text)

    assert error.line == number
    assert cause in str(error)


def test_of_several_shuffles_the_wrong_one_is_blamed():
    moves = "shuffle 3h 2h\nshuffle 9s\nshuffle 8s\nA draw\nA discard\nB draw\nB discard"

    assert error_in(with_line(7, moves)).line == 8


@pytest.mark.parametrize("text", ["A " + "x" * 9000, "phase " + "x" * 9000, "shuffle " + "9s " * 3000])
def test_a_cause_stays_short_however_long_the_line(text):
    assert len(str(error_in(with_line(7, text)))) <= 300


def test_a_cause_passes_no_control_codes_to_the_terminal():
    assert str(error_in(with_line(8, "A \x1b[2J"))).isprintable()


fuzz = settings(max_examples=200, deadline=None, derandomize=True, database=None)


@fuzz
@given(st.binary() | st.text().map(str.encode), st.sampled_from([b"", b"\xff\xfe", b"game kabu\n"]))
@pytest.mark.slow
def test_any_bytes_give_an_error_and_never_a_traceback(content, start):
    assert error_in(decode(start + content)).line >= 1


@pytest.fixture(scope="module", params=GAMES)
def rows(request):
    """The beginning of a real record, as the words of each line."""
    game = GAMES[request.param]
    record = Playthrough(Deal(game, game.seats[1], seed=1), Computers).record
    return [line.split() for line in record.splitlines()[:40]]


@fuzz
@given(data=st.data())
def test_a_damaged_record_is_played_or_explained_and_never_a_traceback(rows, data):
    vocabulary = sorted(
        {word for row in rows for word in row} | {"-", "X", "0", "Z", "Z9", "timeout", "shuffle"}
    )
    words = st.lists(st.sampled_from(vocabulary) | st.text(max_size=3), max_size=3)
    damaged = [list(row) for row in rows]
    for _ in range(data.draw(st.integers(1, 3))):
        row = damaged[data.draw(st.integers(0, len(rows) - 1))]
        at = data.draw(st.integers(0, len(row)))
        row[at : at + data.draw(st.sampled_from([0, 1, 2, 200]))] = data.draw(words)

    text = "\n".join(map(" ".join, damaged))
    if error := error_in(text):
        assert 1 <= error.line <= 1 + text.count("\n") + text.count("\r")
        assert str(error).isprintable()
