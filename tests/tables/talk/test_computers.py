"""Computers speak now and then, and only of what everybody has seen."""

from functools import cache
from itertools import pairwise
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.events import Event
from core.engine.talk import Talk
from core.games import GAMES
from core.i18n import languages, texts_in
from core.tables.commands.base import JournalEntry
from core.tables.commands.lobby import new_table
from core.tables.people.identity import computer
from core.tables.table import Control, Pace, Player
from core.tables.talk.computers import QUIET_FOR, computers_remarks
from tests.games.playthrough import Computers, Deal, Playthrough
from tests.tables.sitting import every_game, person


def table_of(game, seed=0):
    """A person, another whose stand-in plays, and two computers."""
    players = (
        Player(person("A").id, "A"),
        Player(person("B").id, "B", Control.STAND_IN),
        *(Player(computer(name).id, name, Control.COMPUTER) for name in ("Bit", "Bajt")),
    )
    return replace(new_table(game, person("A"), None, {}, Pace.NORMAL, 0, Random(seed)), players=players)


@cache
def journal_of(game):
    steps = Playthrough(Deal(game, 4, seed=5), Computers).steps
    return [JournalEntry(number, 0, step.written, step.events) for number, step in enumerate(steps, 2)]


def as_it_happens(table, journal):
    """The remarks by their entries' numbers, to a page that has the latest entries one at a time."""
    return {
        entry.number: remark
        for at, entry in enumerate(journal)
        for remark in computers_remarks(table, journal[: at + 1][-50:], entry.number - 1)
    }


@every_game
def test_computers_speak_seldom_and_never_for_a_person(game):
    journal = journal_of(game)

    games = [as_it_happens(table_of(game, seed), journal) for seed in range(10)]

    remarks = [remark for said in games for remark in said.values()]
    assert {remark.seat for remark in remarks} == {2, 3}
    assert len(games) <= len(remarks) <= len(games) * len(journal) / 15
    assert all(later - earlier > QUIET_FOR for said in games for earlier, later in pairwise(said))


@every_game
def test_a_page_that_gets_many_entries_at_once_hears_the_same(game):
    table, journal = table_of(game), journal_of(game)

    assert computers_remarks(table, journal, 1) == list(as_it_happens(table, journal).values()) != []


@every_game
def test_they_say_the_same_with_every_card_count_and_move_left_out(game):
    table, journal = table_of(game), journal_of(game)
    bare = [
        replace(
            entry, record="", events=tuple(Event(each.kind, each.seat, each.other) for each in entry.events)
        )
        for entry in journal
    ]

    assert computers_remarks(table, bare, 1) == computers_remarks(table, journal, 1) != []


@every_game
def test_reactions_and_sounds_name_the_games_own_events_and_sayings(game):
    kinds = {reaction.kind for reaction in game.talk.reactions} | set(game.sounds)

    assert [kind for kind in kinds if f"{game.name}-event-{kind}" not in texts_in("en")] == []
    assert {saying for each in game.talk.reactions for saying in each.sayings} <= set(game.talk.sayings)


@pytest.mark.parametrize("language", languages())
def test_every_saying_has_words_that_fit_a_seat(language):
    texts, talks = texts_in(language), {"new": Talk()} | {name: game.talk for name, game in GAMES.items()}
    for name, talk in talks.items():
        keys = {each: f"{name}-say-{each}" for each in talk.sayings}
        words = {each: texts(key if key in texts else f"say-{each}") for each, key in keys.items()}

        assert len(set(words.values())) == len(talk.sayings) == 14
        assert max(len(words[phrase]) for phrase in talk.phrases) <= 14
