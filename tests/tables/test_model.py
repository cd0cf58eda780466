"""Tables under random treatment: each can be finished or closes by itself, and none closes without cause."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from core.engine.errors import Refused
from core.engine.game import Level
from core.games import GAMES
from core.storage.database import open_database
from core.storage.queries import tables as rows
from core.tables.commands.attendance import (
    ComeBack,
    Expel,
    HandOver,
    Leave,
    PauseGame,
    Readmit,
    ResumeGame,
    Stop,
)
from core.tables.commands.base import SYSTEM, Context
from core.tables.commands.lobby import AddComputer, Join, Remove, SetPace
from core.tables.commands.play import Move, Start
from core.tables.runtime.sweeper import SWEEP_EVERY
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES, Closing, Pace, Stage
from core.tables.view import view_of
from core.tables.votes import AnswerVote
from tests.clock import HurriedClock
from tests.tables.faults import restarted, skip_ahead
from tests.tables.model import DAY, MINUTE, Model
from tests.tables.sitting import actor, in_lobby, person

SEEDS = range(60)
PEOPLE = "ABCD"
STEPS = 100
SHORT_WAITS = (1, 20, 95, 4 * MINUTE, 11 * MINUTE)
LONG_WAITS = (31 * MINUTE, 23 * 3600, 3 * DAY, 8 * DAY, 15 * DAY)
# A slow game's four players time out twice each, and then the pause runs its week.
LONGEST_LEFT_ALONE = 30 * DAY
MOST_STEPS_TO_FINISH = 5000


class Walk:
    """One table from its opening to its end, with the model looking on."""

    def __init__(self, sitting, database, random):
        self._sitting, self._database, self._random = sitting, database, random
        self._model = Model(sitting.table)
        self._looking = set()
        self.applied = Counter()

    @property
    def table(self):
        return self._model.table

    async def wander(self):
        random = self._random
        for _ in range(random.randint(1, STEPS)):
            if self.table.stage not in OPEN_STAGES:
                return
            waiting = 1.5 if self.table.stage is Stage.LOBBY else 8
            steps = {self._command: 30, self._wait_a_while: waiting, self._look: 3, self._go_down: 1}
            await random.choices(list(steps), list(steps.values()))[0](random.choice(PEOPLE))
            self._check_buttons()

    async def leave_alone(self):
        await self._wait(LONGEST_LEFT_ALONE)

    async def finish(self):
        """One person sees the game through with what their screen offers, once the others have gone."""
        await self._close_pages()
        present = [player.name for player in self.table.people if not player.is_expelled]
        who = self._random.choice(present)
        for _ in range(MOST_STEPS_TO_FINISH):
            if self.table.stage not in OPEN_STAGES:
                return
            if command := self._way_forward(who):
                await self._do(actor(who, chat=None), command)
            else:
                await self._wait(DAY, until_woken=True)
        raise AssertionError(f"{who} cannot finish the game")

    def _way_forward(self, who):
        view = view_of(self.table, person(who).id)
        if view.stage is Stage.LOBBY:
            if len(view.seats) == 1:
                return AddComputer()
            return Start() if view.me.is_host or view.anybody_starts else None
        if view.may_come_back:
            return ComeBack()
        if view.may_resume:
            return ResumeGame()
        if view.replaceable:
            return HandOver(view.replaceable[0].seat)
        if view.me.awaited:
            move = view.game.computer(view.me.seat, Level.NORMAL).choose(view.play, self._random)
            return Move(view.game.write_move(move), self.table.journal_length)
        return None

    async def _command(self, who):
        random, table = self._random, self.table
        seat = random.randrange(len(table.players))
        choices = [(Leave(), 2), (Stop(), 0.3 if table.stage is Stage.LOBBY else 1.5)]
        if table.stage is Stage.LOBBY:
            choices += [(Join(), 12), (Start(), 16), (SetPace(random.choice(list(Pace))), 6)]
            choices += [(AddComputer(), 2 * (len(table.players) < 3)), (Remove(seat, table.names[seat]), 1)]
        else:
            choices += [(ComeBack(), 3), (PauseGame(), 2), (ResumeGame(), 3), (HandOver(seat), 6)]
            choices += [(Stop(wanted=False), 1), (AnswerVote(stop=True), 2), (AnswerVote(stop=False), 2)]
            if offers := view_of(table, person(who).id).offers:
                choices.append((Move(random.choice(offers).any_move(random), table.journal_length), 12))
        by_the_bot = [(Expel(person(who).id), 0.5), (Readmit(person(who).id), 0.5)]
        (command,) = random.choices(*zip(*choices, *by_the_bot, strict=True))
        where = {} if command == Join() or random.random() < 0.3 else {"chat": None}
        giver = actor(who, is_admin=random.random() < 0.05, **where)
        with suppress(Refused):
            await self._do(SYSTEM if isinstance(command, Expel | Readmit) else giver, command)
        assert await self._sitting.look() == self.table, "a refusal has changed or stopped the table"

    async def _do(self, giver, command):
        clock = self._sitting.tables.clock
        began = clock.now()
        try:
            table = await self._sitting.tables.act(self.table.id, giver, command)
        finally:
            # A race takes a moment.
            self._model.time += clock.now() - began
        self.applied[type(command)] += 1
        self._model.note(table, giver, command)
        await self._wait(0)

    async def _look(self, who):
        sitting = self._sitting
        self._looking ^= {who}
        await (sitting.open_page(who) if who in self._looking else sitting.close_page(who))
        self._model.note(sitting.table, actor(who))

    async def _close_pages(self):
        for who in sorted(self._looking):
            await self._look(who)

    async def _go_down(self, _):
        """Stolik stops for a while, and its machine's clock is set meanwhile."""
        await self._close_pages()
        self._sitting.clock.step(self._random.choice((-DAY, -600, 0, 7200)))
        down = self._random.choice(SHORT_WAITS + LONG_WAITS)
        self._sitting = await restarted(self._sitting, self._database, down)
        self._model.note(self._sitting.table)
        await self._wait(0)

    async def _wait_a_while(self, _):
        is_long = self._random.random() < 0.25
        await self._wait(self._random.choice(LONG_WAITS if is_long else SHORT_WAITS))

    async def _wait(self, seconds, until_woken=False):
        """Wake the table as the sweeper would: only when its stored deadline says so."""
        tables, model = self._sitting.tables, self._model
        end = model.time + seconds
        for _ in range(MOST_STEPS_TO_FINISH):
            left = max(0, end - model.time)
            due = (await self._database.read(rows.deadlines, tables.clock.now() + left)).get(self.table.id)
            if passing := left if due is None else max(0, due - tables.clock.now()):
                await skip_ahead(self._database, tables, passing)
                model.time += passing
            if due is None:
                return model.check_nothing_is_overdue()
            began = tables.clock.now()
            table = await tables.wake(self.table.id)
            if table == model.table:
                # A computer that was too quick for a race tries again at the next sweep.
                await tables.clock.sleep(SWEEP_EVERY)
            model.time += tables.clock.now() - began
            model.note(table)
            if until_woken:
                return None
        raise AssertionError("the table is woken again and again")

    def _check_buttons(self):
        """A view offers just what would not be refused."""
        table, tables = self.table, self._sitting.tables

        def is_accepted(who, command):
            context = Context(actor(who, chat=None), tables.clock.now(), Random(0), (), "", ())
            try:
                return command.apply(table, context).table != table
            except Refused:
                return False

        for who in PEOPLE:
            view = view_of(table, person(who).id)
            assert view.may_resume == bool(table.pause and is_accepted(who, ResumeGame()))
            assert not view.may_come_back or is_accepted(who, ComeBack())
            assert [seat.seat for seat in view.replaceable] == [
                seat for seat in range(len(table.players)) if is_accepted(who, HandOver(seat))
            ]


async def walk(seed, tables, database):
    random = Random(seed)
    game, pace = random.choice(list(GAMES.values())), random.choice([*Pace, Pace.NO_CLOCK])
    short = {"rounds": 1} if "rounds" in game.house_rules.all else {}
    people = PEOPLE[: random.randint(1, len(PEOPLE))]
    await tables.heartbeat.beat()
    each = Walk(await in_lobby(tables, game, people, pace=pace, house_rules=short), database, random)
    await each.wander()
    if each.table.stage in OPEN_STAGES:
        if random.random() < 0.4 and any(not player.is_expelled for player in each.table.people):
            await each.finish()
            assert each.table.stage is Stage.OVER
        else:
            await each.leave_alone()
            assert each.table.stage not in OPEN_STAGES
    return each


@pytest.mark.slow
async def test_every_table_can_be_finished_or_closes_and_only_as_the_manual_says(tmp_path):
    endings, applied = Counter(), Counter()
    for seed in SEEDS:
        async with open_database(f"sqlite:///{tmp_path}/{seed}.sqlite3") as database:
            try:
                done = await walk(seed, Tables(database, HurriedClock(), Random(seed)), database)
            except AssertionError as error:
                error.add_note(f"with seed {seed}")
                raise
        endings[done.table.closing or done.table.stage] += 1
        applied += done.applied

    assert set(endings) == {Stage.OVER, *Closing} - {Closing.CHAT_GONE}
    assert {HandOver, ResumeGame, ComeBack, AnswerVote, SetPace, Expel} <= set(applied)
