"""Planning changes nothing, and no change that alters a table's plan escapes the outbox.

Seeded walks put real tables through random commands, looks and waits. A pretended sender finishes some of
the calls that are due, so that plans are compared from many different records.
"""

import dataclasses
from collections import Counter
from contextlib import suppress
from itertools import count
from random import Random

import msgspec

from core.engine.errors import Refused
from core.games import GAMES
from core.tables import deadlines
from core.tables.bot_backend import BotBackend
from core.tables.commands import attendance, chat, lobby
from core.tables.commands.base import SYSTEM, Actor
from core.tables.commands.play import Move, Start
from core.tables.evenings import commands as evening
from core.tables.notifications.outbox import Settled
from core.tables.notifications.preferences import NotifyBy
from core.tables.people.forget import BeForgotten
from core.tables.people.identity import new_alias, telegram_user
from core.tables.people.profiles import Profile
from core.tables.service import Tables
from core.tables.sharing import InlineMessage
from core.tables.table import OPEN_STAGES, Chat, Pace, Stage
from core.tables.view import view_of
from core.tables.votes import AnswerVote
from tests.clock import HurriedClock
from tests.tables.faults import skip_ahead
from tests.tgbot.scene import DealLastCard
from tgbot.links import Links
from tgbot.outbox.calls import Priority
from tgbot.outbox.planning.base import TableContext
from tgbot.outbox.planning.planner import plan
from tgbot.outbox.state import SentMessages

SEEDS = range(100)
STEPS = 40
LINKS = Links("stolik_bot", "https://cards.example", app_name=None, has_main_web_app=False)


def needed_calls(planned, now):
    """A plan's calls that would change something. Whatever is overdue counts as due now."""
    return [dataclasses.replace(call, due=max(call.due, now)) for call in planned.calls if call.is_needed()]


def with_digests(calls):
    """Each call, with the hash of what it puts in the table's message."""
    return [(call, hasattr(call, "digest") and call.digest()) for call in calls]


def urgent(calls):
    return [call for call in calls if call.priority is not Priority.GAME_EDIT]


class Walk:
    """One table and those that follow it, checked at every step."""

    def __init__(self, database, clock, seed):
        self.random = random = Random(seed)
        self.database = database
        self.tables = Tables(database, clock, Random(seed))
        self.outbox = BotBackend(self.tables, database).outbox
        self.people = [telegram_user(10 * seed + number, name) for number, name in enumerate("ABC", 1)]
        self.profiles = {
            person.id: Profile(
                reachable=random.random() < 0.8, notify_by=random.choice([None, None, *NotifyBy])
            )
            for person in self.people
        }
        self.group = Chat(-1000 - seed) if random.random() < 0.4 else None
        self.inline = InlineMessage(f"message {seed}", "en") if self.group is None and seed % 3 == 1 else None
        self.share_sent = random.choice((0.1, 0.5, 0.9))
        self.looking = set()
        self.sent = SentMessages()
        self.message_ids = count(1)
        self.differences = Counter()
        """How often a change has altered a plan, by the kinds of call that came or went."""

    async def run(self):
        random = self.random
        await self.tables.heartbeat.beat()
        game = GAMES[random.choice([*GAMES, "oszust", "oszust"])]
        pace = random.choice(list(Pace))
        self.table = await self.tables.open(
            game, self.people[0], self.group, pace=pace, inline_message=self.inline
        )
        for _ in range(STEPS):
            await self.pretend_to_send()
            before = self.table
            with suppress(Refused):
                step = random.choices([self.command, self.look, self.wait], [6, 3, 1])[0]
                await step(random.choice(self.people))
            self.table = await self.tables.get(before.id)
            if self.table.next_table:
                following = await self.tables.get(self.table.next_table)
                self.looking.clear()
                if not following.follows:
                    self.sent, before = SentMessages(), None
                self.table = following
            await self.check(before, self.table)
            if self.table.stage is Stage.CLOSED and self.table.is_evening_over:
                return

    def plan_for(self, table):
        now = self.tables.clock.now()
        context = TableContext(table, self.sent, "en", self.profiles, (), now, LINKS, run_id="run")
        stored = msgspec.json.encode((table, self.sent))
        planned = plan(context)
        assert msgspec.json.encode((table, self.sent)) == stored, "planning has changed its input"
        assert plan(context) == planned, "planning again has given another plan"
        return planned

    async def check(self, before, table):
        now = self.tables.clock.now()
        old, new = (needed_calls(self.plan_for(each), now) if each else [] for each in (before, table))
        if urgent(old) != urgent(new):
            assert await self.is_marked(edits=0), f"{old} became {new}, and the table is not due"
        elif with_digests(old) != with_digests(new):
            assert await self.is_marked(edits=1), "the message is behind, and no edit is queued"
        self.differences.update(type(call).__name__ for call in old + new if (call in old) != (call in new))

    async def is_marked(self, edits):
        due = await self.outbox.due(SentMessages, self.tables.clock.now(), edits)
        return self.table.id in [each.table.id for each in due]

    async def pretend_to_send(self):
        """Finish some of the calls that are due, and empty the outbox, so that any new mark shows."""
        now, planned = self.tables.clock.now(), self.plan_for(self.table)
        self.sent = planned.sent
        for call in needed_calls(planned, now):
            if call.due <= now and self.random.random() < self.share_sent:
                self.sent = call.after_finish(self.sent, next(self.message_ids), now)
        if marked := await self.outbox.due(SentMessages, now, edits=100):
            await self.outbox.settle([Settled(each.table.id, each.marked_version) for each in marked])

    async def command(self, person):
        random, table = self.random, self.table
        actor = Actor(person, table.chat and table.chat.id, inline_message=self.inline and self.inline.id)
        seat = random.randrange(len(table.players) or 1)
        if table.stage not in OPEN_STAGES and random.random() < 0.4:
            await self.tables.evenings.choose_next(table.id, actor, GAMES["oszust"])
            return
        if table.game_name == "oszust" and table.stage is Stage.PLAYING and random.random() < 0.25:
            await self.win(actor)
            return

        weights = [(BeForgotten(new_alias()), 1)]
        weights += [(evening.DealMeIn(), 3), (evening.SitOut(), 1), (evening.EndEvening(), 2)]
        if table.stage in OPEN_STAGES:
            weights += [(attendance.Leave(), 2), (attendance.Stop(), 1)]
        if table.stage is Stage.LOBBY:
            weights += [(lobby.Join(), 20), (Start(), 20), (lobby.AddComputer(), 2), (lobby.Renew(), 1)]
            weights += [(lobby.SetPace(random.choice(list(Pace))), 2)]
        elif table.stage is Stage.PLAYING:
            weights += [(attendance.PauseGame(), 1), (attendance.ResumeGame(), 4), (attendance.ComeBack(), 4)]
            weights += [(attendance.HandOver(seat), 3), (AnswerVote(stop=random.random() < 0.3), 2)]
            if offers := view_of(table, person.id).offers:
                weights += [(Move(random.choice(offers).any_move(random), table.journal_length), 40)]
        by_the_bot = []
        if table.chat:
            weights += [(chat.BringDown(next(self.message_ids)), 2)]
            by_the_bot = [(attendance.Expel(person.id), 0.5), (attendance.Readmit(person.id), 0.5)]
            by_the_bot += [(chat.Relocate(Chat(table.chat.id - 1000)), 0.5), (chat.Redraw(), 0.5)]
            by_the_bot += [(chat.LoseChat(), 0.2)]
        (command,) = random.choices(*zip(*weights, *by_the_bot, strict=True))
        await self.tables.act(table.id, SYSTEM if command in dict(by_the_bot) else actor, command)

    async def win(self, actor):
        if view_of(self.table, actor.person.id).offers:
            await self.tables.act(self.table.id, actor, DealLastCard())
            await self.tables.act(self.table.id, actor, Move("play 5s", self.table.journal_length))

    async def look(self, person):
        self.looking ^= {person}
        async with self.tables.watch(self.table.id):
            await self.tables.count_in_view(self.table.id, person, 1 if person in self.looking else -1)

    async def wait(self, _):
        """Let a few seconds pass, or the time until the table's next deadline."""
        now, deadline = self.tables.clock.now(), deadlines.wake_at(self.table)
        is_long = deadline and self.table.stage is not Stage.LOBBY and self.random.random() < 0.7
        await skip_ahead(self.database, self.tables, max(0, deadline - now) if is_long else 10)
        if not self.table.is_evening_over:
            await self.tables.wake(self.table.id)


async def test_planning_is_pure_and_every_change_of_plan_marks_the_table(database):
    clock, differences = HurriedClock(), Counter()
    for seed in SEEDS:
        walk = Walk(database, clock, seed)
        try:
            await walk.run()
        except AssertionError as error:
            error.add_note(f"with seed {seed}")
            raise
        differences += walk.differences

    kinds = {
        "Post",
        "Edit",
        "EditInline",
        "BringDown",
        "NotifyOfTurn",
        "DeleteStale",
        "SendResult",
        "SendAlert",
    }
    assert {kind for kind, times in differences.items() if times >= 3} >= kinds


async def test_forgetting_somebody_whose_result_is_not_sent_yet_marks_the_table(database):
    walk = Walk(database, HurriedClock(), seed=0)
    winner, other, _ = walk.people
    walk.profiles, walk.share_sent = {other.id: Profile(reachable=True)}, 0
    table = await walk.tables.open(GAMES["oszust"], winner)
    await walk.tables.act(table.id, Actor(other), lobby.Join())
    for command in (Start(), DealLastCard(), Move("play 5s", 1)):
        walk.table = await walk.tables.act(table.id, Actor(winner), command)
    await walk.pretend_to_send()

    await walk.check(walk.table, await walk.tables.act(table.id, Actor(other), BeForgotten(new_alias())))

    assert walk.differences == {"SendResult": 1}
