"""What a person's home screen needs: one lobby to invite friends to, and word of their tables."""

import asyncio

import pytest

from core.games import GAMES
from core.tables import deadlines
from core.tables.commands.attendance import Leave, PauseGame, Stop
from core.tables.commands.lobby import AddComputer, Join, Remove
from core.tables.commands.play import Start
from tests.tables.sitting import KABU_TURN, Sitting, at_position, dealt, in_lobby, person, won_by

KABU = GAMES["kabu"]


async def test_inviting_again_leads_to_the_waiting_lobby_and_renews_it(tables, clock):
    sitting = Sitting(tables, await tables.invite(KABU, person("A")))
    await sitting.do("B", Join())
    await sitting.do("A", AddComputer())
    clock.advance(deadlines.LOBBY_LIFE - 1)

    again = await tables.invite(KABU, person("A"))

    assert (again.id, deadlines.closes_at(again)[0]) == (sitting.id, clock.now() + deadlines.LOBBY_LIFE)


async def test_taps_that_come_at_once_open_one_lobby(tables):
    opened = await asyncio.gather(*(tables.invite(KABU, person("A"), f"tap {n}") for n in range(3)))

    assert len({table.id for table in opened}) == 1


OTHER_TABLES = {
    "another game": lambda tables: in_lobby(tables, GAMES["makao"], "A", chat=None),
    "a group's": lambda tables: in_lobby(tables, people="A"),
    "another host's": lambda tables: in_lobby(tables, people="BA", chat=None),
    "against computers": lambda tables: in_lobby(tables, people="A", computers=2, chat=None),
    "dealt": lambda tables: dealt(tables, chat=None),
}


@pytest.mark.parametrize("set_out", OTHER_TABLES.values(), ids=OTHER_TABLES)
async def test_friends_are_not_invited_to_another_kind_of_table(tables, set_out):
    other = await set_out(tables)

    assert (await tables.invite(KABU, person("A"))).id != other.id


async def test_friends_are_not_invited_to_a_next_game(tables):
    following = (await (await won_by("A", tables, chat=None)).choose("A")).table

    assert (await tables.invite(following.game, person("A"))).id != following.id


class Listener:
    def __init__(self):
        self.calls = 0

    def __call__(self):
        self.calls += 1

    async def hears_of(self, change):
        before = self.calls
        await change
        return self.calls > before


async def test_a_person_hears_of_all_that_their_list_shows(tables):
    listener = Listener()

    async with tables.watch_person(person("B").id, listener):
        assert await listener.hears_of(in_lobby(tables, people="B"))
        sitting = await in_lobby(tables, people="A")
        steps = [
            ("B", Join()),
            ("A", Remove(1, "B")),
            ("B", Join()),
            ("C", Join()),
            ("A", Start()),
            ("B", Leave()),
            ("A", PauseGame()),
            ("A", Stop()),
            ("C", Stop()),
        ]
        assert [step for step in steps if not await listener.hears_of(sitting.do(*step))] == []


async def test_a_person_hears_of_their_turn_and_not_of_every_move(tables):
    sitting, listener = await at_position(tables, KABU_TURN), Listener()
    moves = ["A draw", "A discard", "B draw", "B discard", "C draw"]

    async with tables.watch_person(person("B").id, listener):
        heard = [move for move in moves if await listener.hears_of(sitting.play(move))]

    assert heard == ["A discard", "B discard"]
    assert not await listener.hears_of(sitting.do("B", Leave()))


async def test_a_listener_that_fails_harms_neither_the_table_nor_the_persons_other_page(tables, caplog):
    sitting, listener = await in_lobby(tables, people="A"), Listener()

    async with (
        tables.watch_person(person("A").id, lambda: 1 / 0),
        tables.watch_person(person("A").id, listener),
    ):
        assert await listener.hears_of(sitting.do("B", Join()))

    assert "ZeroDivisionError" in caplog.text
