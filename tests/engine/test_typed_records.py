"""Records as people type, paste and save them read as the clean form does."""

import codecs

import pytest

from core.engine.records.reading import decode, read_record
from core.games import GAMES

CLEAN = """\
game kabu
rules late_cards=on rounds=3
hand A Th - Ks As
hand B X 5c 9d
pile 7h Td
deck 4d
turn A
A throw A1
shuffle Td 7h
A swap A3 B1
timeout
"""


def meaning(content):
    record = read_record(decode(content), GAMES)
    lines = [{name: part for name, part in vars(line).items() if name != "number"} for line in record.lines]
    return record.state, lines


TYPED = {
    "ten as 10": CLEAN.replace("T", "10"),
    "upper case": CLEAN.upper(),
    "lower case": CLEAN.lower(),
    "suit signs": CLEAN.replace("Ks", "k♠").replace("Th", "10♥").replace("5c", "5♣").replace("9d", "9♦"),
    "hollow suit signs": CLEAN.replace("Ks", "K♤").replace("Th", "T♡"),
    "emoji suits": CLEAN.replace("Ks", "K♠\ufe0f").replace("Th", "T❤\ufe0f"),
    "tabs": CLEAN.replace(" ", "\t"),
    "extra spaces": CLEAN.replace(" ", "   ").replace("\n", "  \n  "),
    "no-break spaces": CLEAN.replace(" ", "\xa0"),
    "spaces around the equals sign": CLEAN.replace("=", " = "),
    "blank lines": "\n\n" + CLEAN.replace("\n", "\n \n"),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "no last line end": CLEAN.rstrip(),
    "byte-order mark": "\ufeff" + CLEAN,
    "unseen marks": CLEAN.replace("\n", "\u200b\n\u200e"),
    "comments": "# Zażółć\n" + CLEAN.replace("\n", "# A draw\n"),
    "a code block": f"```text\n{CLEAN}``` \n",
    "a dash for a hole": CLEAN.replace("-", "–"),
    "rules on two lines": CLEAN.replace(" rounds", "\nrules rounds"),
    "a default spelled out": CLEAN.replace("rules", "rules memory_aid=off"),
    "the heading in another order": CLEAN.replace("turn A\n", "").replace("kabu\n", "kabu\nturn A\n"),
}
SAVED = {
    "UTF-16 LE": codecs.BOM_UTF16_LE + CLEAN.encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "a Polish code page": f"# Zażółć\n{CLEAN}".encode("cp1250"),
    "a Russian code page": f"# Кабу\n{CLEAN}".encode("cp1251"),
}
FORMS = {name: text.encode() for name, text in TYPED.items()} | SAVED


def test_the_clean_form_means_what_it_says():
    state, (throw, shuffle, _swap, _timeout) = meaning(CLEAN.encode())

    assert state.hands == (("Th", None, "Ks", "As"), ("X", "5c", "9d"))
    assert (state.pile, state.deck, state.turn) == (("7h", "Td"), ("4d",), 0)
    assert (state.rules.late_cards, state.rules.rounds, state.rules.memory_aid) == (True, 3, False)
    assert (throw["seat"], GAMES["kabu"].write_move(throw["move"])) == (0, "throw A1")
    assert shuffle["cards"] == ("Td", "7h")


@pytest.mark.parametrize("form", FORMS)
def test_another_form_means_the_same(form):
    assert FORMS[form] != CLEAN.encode()
    assert meaning(FORMS[form]) == meaning(CLEAN.encode())


@pytest.mark.parametrize(
    ("game", "typed", "clean"),
    [
        ("makao", "PLAY x AS j♥ ASK 10 MAKAO", "play X as Jh ask T makao"),
        ("makao", "play x as as ask ♠", "play X as As ask s"),
        ("makao", "play as ah", "play As Ah"),
        ("makao", "Catch b", "catch B"),
        ("oszust", "play as 10H", "play As Th"),
    ],
)
def test_typed_moves_read_as_clean_ones_and_as_is_a_keyword_only_after_a_joker(game, typed, clean):
    (line,) = read_record(f"game {game}\nhand A 2c\nhand B 3c\npile 7h\nturn A\na {typed}", GAMES).lines

    assert GAMES[game].write_move(line.move) == clean


def test_a_chance_outcome_ends_its_move_in_any_case():
    text = "game oszust\nhand A 2c\nhand B 3c\npile 7h\nturn A\nA play 2c CROOKED"
    (line,) = read_record(text, GAMES).lines

    assert (line.move.cards, line.chance_words) == (("2c",), {"crooked"})


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_lines_are_numbered_as_an_editor_numbers_them(line_end):
    text = f"# \x0c \u2028 title\n\n{CLEAN}".replace("\n", line_end)

    assert [line.number for line in read_record(text, GAMES).lines] == [10, 11, 12, 13]
