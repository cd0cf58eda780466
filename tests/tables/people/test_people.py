"""People's ids, names and profiles."""

import pytest

from core.games import GAMES
from core.tables.commands.base import Actor
from core.tables.commands.lobby import Join
from core.tables.people import identity
from core.tables.people.identity import computer, guest, telegram_user
from tests.postgres import on_both_databases

MARKUP = "<b>A & {0} <3'); --"
FAMILY = "👨\u200d👩\u200d👧"
NAMES = {
    "markup": (MARKUP, MARKUP),
    "right to left": ("שרה", "שרה"),
    "an override": ("\u202eAnn\u202c", "Ann"),
    "an end of isolation": ("Ann\u2069 wins\u2067", "Ann wins"),
    "line breaks and controls": (" Ann\n\tLee\0\u2028", "Ann Lee"),
    "hidden signs between words": ("Ann \u200b \u200d Lee\u200d", "Ann Lee"),
    "half a surrogate pair": ("Ann\ud83d", "Ann"),
    "joined emoji": (FAMILY, FAMILY),
    "64 characters": ("ż" * 64, "ż" * 64),
    "longer": ("ż" * 63 + " and more", "ż" * 63),
}


@pytest.mark.parametrize(("given", "shown"), NAMES.values(), ids=NAMES)
def test_a_name_keeps_all_that_shows_and_nothing_else(given, shown):
    assert telegram_user(1, given).name == guest("1", given).name == shown


@pytest.mark.parametrize("name", ["", " ", "\u3164", "\u2800\u200b", "\u200d", "\u0301\ufe0f"], ids=ascii)
def test_an_invisible_name_gives_way_to_the_username_or_a_number(name):
    assert telegram_user(9871234, name, "ann").name == "ann"
    assert telegram_user(9871234, name).name == "#1234"
    assert guest("1", name).name == "?"


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        (["Ann", "Bob", "Ann", "Ann"], ("Ann", "Bob", "Ann 2", "Ann 3")),
        (["Ann", "Ann", "Ann 2"], ("Ann", "Ann 3", "Ann 2")),
        (["Ann", "Ann\u200d"], ("Ann", "Ann 2")),
    ],
)
async def test_namesakes_are_told_apart(tables, given, shown):
    host, *others = (telegram_user(number, name) for number, name in enumerate(given))
    table = await tables.open(GAMES["kabu"], host)

    for other in others:
        table = await tables.act(table.id, Actor(other), Join())

    assert table.names == shown


@on_both_databases
async def test_every_name_comes_back_from_the_database_as_it_went_in(tables):
    for given, shown in NAMES.values():
        table = await tables.open(GAMES["kabu"], telegram_user(2**52, given))

        assert (await tables.get(table.id)).names == (shown,)


@pytest.mark.parametrize("key", ["7", "tg:7", "computer:Bit"])
def test_a_guest_is_never_taken_for_a_telegram_user_or_a_computer(key):
    visitor = guest(key, "Bit")

    assert visitor.id not in (telegram_user(7, "Bit").id, computer("Bit").id)
    assert identity.telegram_id(visitor.id) is None
    assert not identity.is_computer(visitor.id)


def test_a_telegram_user_is_known_by_their_number():
    assert identity.telegram_id(telegram_user(2**52, "Ann").id) == 2**52


@on_both_databases
async def test_meeting_somebody_again_forgets_nothing_that_it_does_not_tell(tables):
    await tables.people.meet("tg:7", "en-GB", reachable=True)
    await tables.people.choose_language("tg:7", "en")

    profile = await tables.people.meet("tg:7", None)

    assert (profile.client_language, profile.chosen_language, profile.reachable) == ("en", "en", True)
    assert (await tables.people.meet("tg:7", None, reachable=False)).reachable is False
    assert (await tables.people.profile("tg:8")).client_language is None
