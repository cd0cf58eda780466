"""People at one table, for tests of the service.

    sitting = await at_position(tables, KABU_TURN)
    await sitting.play("A draw; A discard")
    await sitting.wait(90)
    assert sitting.table.players[1].control is Control.OVERDUE

People are letters, as in records, and take their seats in that order.
"""

from itertools import islice
from random import Random
from typing import Any

import pytest
from msgspec.structs import replace

from core.engine.errors import Refused
from core.engine.seats import letter, read_seat
from core.games import GAMES
from core.tables import deadlines
from core.tables.commands import timekeeping
from core.tables.commands.base import SYSTEM, Actor, Change, Command, JournalEntry
from core.tables.commands.lobby import AddComputer, Join
from core.tables.commands.play import ComputerMove, Move, Start
from core.tables.people.identity import telegram_user
from core.tables.runtime.sweeper import SWEEP_EVERY
from core.tables.service import Tables
from core.tables.table import Chat, Control, Stage
from tests.games.scenario import Scenario

GROUP = Chat(-1001)
KABU_TURN = (
    "game kabu; hand A 5h Ks X 9c; hand B 5c Kh 2d Ad; hand C 5s 8d Qc 3s;"
    "deck 5d 6c 4h 6h 2s 3d 4d 4c 3h 2h; turn A"
)
"""Everybody's first card is a five, and so is the deck's."""
LAST_CARDS = "game makao; hand A 5h; hand B 5d; hand C 5s; pile 5c; deck 6d"
WINNING = {"A": "A play 5h", "B": "B play 5d", "C": "C play 5s"}

every_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def person(who):
    return telegram_user(100 + read_seat(who), who)


def actor(who, **facts):
    return Actor(person(who), **{"chat": GROUP.id, **facts})


async def refusal_of(attempt):
    with pytest.raises(Refused) as refusal:
        await attempt
    return refusal.value.reason


class Sitting:
    def __init__(self, tables, table):
        self.tables = tables
        self.clock = tables.clock.system
        self.id = table.id
        self.table = table

    async def do(self, who, command, command_id=None, **facts):
        self.table = await self.tables.act(self.id, actor(who, **facts), command, command_id)
        return self.table

    async def refusal(self, who, command, **facts):
        """The reason why the command is refused, which must leave the table as it was."""
        before = await self.look()
        reason = await refusal_of(self.do(who, command, **facts))
        assert await self.look() == before
        return reason

    async def look(self):
        self.table = await self.tables.get(self.id)
        return self.table

    def move(self, text):
        """A move chosen on seeing the table as it was last looked at."""
        return Move(text, self.table.journal_length)

    async def play(self, lines):
        for line in lines.split(";"):
            who, text = line.split(maxsplit=1)
            await self.do(who, self.move(text))

    async def open_page(self, who):
        async with self.tables.watch(self.id):
            await self.tables.count_in_view(self.id, person(who), 1)
        await self.look()

    async def close_page(self, who):
        async with self.tables.watch(self.id):
            await self.tables.count_in_view(self.id, person(who), -1)
        await self.look()

    async def wait(self, seconds, until=lambda table: False):
        """Let time pass, waking the table at each of its deadlines as the sweeper would."""
        end = self.clock.now() + seconds
        while not until(await self.look()):
            due = deadlines.wake_at(self.table)
            if due is None or due > end or self.clock.now() > end:
                self.clock.advance(max(0, end - self.clock.now()))
                return
            self.clock.advance(max(0, due - self.clock.now()))
            await self.tables.wake(self.id)
            if (await self.tables.get(self.id)).version == self.table.version:
                self.clock.advance(SWEEP_EVERY)

    async def play_out(self, random, entries=5000):
        """Play to the end, or to this entry of the journal. The people choose at random."""
        game = self.table.game
        while (await self.look()).stage is Stage.PLAYING and self.table.journal_length < entries:
            await self.wait(60, until=lambda table: table.stage is Stage.OVER or _people_awaited(table))
            for seat in _people_awaited(self.table)[:1]:
                offers = game.offers(game.view(self.table.state, seat))
                await self.play(f"{self.table.players[seat].name} {random.choice(offers).any_move(random)}")

    async def moves(self, after=1):
        """The journal's moves after this entry, as a record writes them."""
        journal = await self.tables.archive.journal(await self.look())
        return [entry.record.splitlines()[-1] for entry in journal if entry.number > after]

    async def choose(self, who, game=None, **options):
        """Choose the next game, by default the same again. Gives the sitting at its table."""
        asker = actor(who, chat=options.pop("chat", GROUP.id))
        game = GAMES[game] if game else self.table.game
        return Sitting(self.tables, await self.tables.evenings.choose_next(self.id, asker, game, **options))

    async def ask(self, who, command, **facts):
        """Give a command to this table's evening. Gives the sitting at its latest table."""
        return Sitting(self.tables, await self.tables.evenings.act(self.id, actor(who, **facts), command))

    async def end_with(self, order):
        """End a game of Makao or Oszust at once, with the players' places in the order of these names."""
        table = await self.look()
        seats = [table.names.index(name) for name in order.split()]
        self.table = await self.tables.act(self.id, SYSTEM, FinishInOrder(seats))
        return self

    def on_new_service(self, database):
        """The same table, as a process with nothing in memory serves it."""
        return Sitting(Tables(database, self.clock, Random(1)), self.table)

    @property
    def awaited(self):
        """Like `"A C"`."""
        return " ".join(letter(seat) for seat, player in enumerate(self.table.players) if player.wait)

    @property
    def controls(self):
        return " ".join(player.control for player in self.table.players)


async def in_lobby(tables, game=GAMES["kabu"], people="ABC", computers=0, chat=GROUP, **options):
    sitting = Sitting(tables, await tables.open(game, person(people[0]), chat, **options))
    for who in people[1:]:
        await sitting.do(who, Join())
    for _ in range(computers):
        await sitting.do(people[0], AddComputer())
    return sitting


async def dealt(tables, game=GAMES["kabu"], people="ABC", **options):
    """Everybody has the table in view, so the clocks run."""
    sitting = await in_lobby(tables, game, people, **options)
    for who in people:
        await sitting.open_page(who)
    await sitting.do(people[0], Start())
    return sitting


async def at_position(tables, record, people="ABC", **options):
    scenario = Scenario(record)
    return await at_state(tables, scenario.game, scenario.state, people, **options)


async def won_by(who, tables, **options):
    sitting = await at_position(tables, f"{LAST_CARDS}; turn {who}", **options)
    await sitting.play(WINNING[who])
    return sitting


async def at_state(tables, game, state, people="ABC", **options):
    sitting = await in_lobby(tables, game, people, **options)
    sitting.table = await tables.act(sitting.id, SYSTEM, DealState(state))
    return sitting


class DealState(Command, frozen=True):
    """Start the game from this state, with the clocks running."""

    state: Any

    def apply(self, table, context):
        started = replace(
            table, stage=Stage.PLAYING, state=self.state, journal_length=1, clocks_from=context.now
        )
        started = timekeeping.after_move(table, started, context.now, context.random)
        return Change(started, JournalEntry(1, context.now, "", ()))


class FinishInOrder(Command, frozen=True):
    """The first of these seats goes out, and each of the others holds more cards than the one before."""

    seats: list[int]

    def apply(self, table, context):
        spare = (rank + suit for suit in "cdh" for rank in "2346789TJQKA")
        winner, *others = self.seats
        hands = {winner: "5s"} | {
            seat: " ".join(islice(spare, at)) for at, seat in enumerate(others, start=1)
        }
        position = "".join(f"hand {letter(seat)} {hands[seat]};" for seat in sorted(hands))
        state = Scenario(f"game {table.game_name}; {position} pile 5h; turn {letter(winner)}").state
        table = replace(table, state=state)
        player = table.players[winner]
        if player.control is Control.PERSON:
            return Move("play 5s", table.journal_length).apply(table, replace(context, actor=Actor(player)))
        table = table.with_player(winner, think_at=context.now)
        return ComputerMove("play 5s", table.journal_length, winner).apply(table, context)


def _people_awaited(table):
    return [seat for seat, player in enumerate(table.players) if player.wait and player.is_playing]
