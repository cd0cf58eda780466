"""The real bot, tables and database beside the stand-in for Telegram, on a clock that the test moves."""

import asyncio
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from core.engine.game import Level
from core.engine.seats import letter
from core.games import GAMES
from core.settings import Settings
from core.storage.queries import tables as rows
from core.tables.bot_backend import BotBackend
from core.tables.commands.base import Actor, Change, Command
from core.tables.commands.lobby import ClaimFirst, Join, SetPace
from core.tables.commands.play import Move, Start
from core.tables.people.identity import telegram_id, telegram_user
from core.tables.service import Tables
from core.tables.table import Pace, Stage
from tests.games.scenario import Scenario
from tests.process import PUBLIC_URL
from tests.telegram.messages import Message
from tgbot.bot import connect_bot

TIMEOUT = 30
AGAIN = "Next game: Oszust"
RESULT = [AGAIN, "Makao", "Kabu", "Open table", "Deal me in"]
"""The buttons of a group's result of Oszust."""
PLAYING = ["Open table", "Deal me in"]

every_game = pytest.mark.parametrize("game", GAMES)


def person(user):
    return telegram_user(user.id, user.name)


def plain(message):
    """Its text without the marks that isolate names."""
    return bare(message.text)


def bare(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def mentions(group):
    """Every mention that the bot has made there, deleted or not."""
    return [message for message in group.history if message.mentions]


def sent(chat):
    """Every message that the bot has sent there, deleted or not."""
    return [message for message in chat.history if message.from_bot]


def errors(telegram):
    return [call.error for call in telegram.refusals()]


def table_id(message):
    button = next(button for button in message.buttons if button.data is None)
    return (button.url or button.web_app_url).rpartition("=")[2]


@asynccontextmanager
async def running(work):
    task = asyncio.create_task(work)
    try:
        yield task
    finally:
        task.cancel()
        with suppress(asyncio.CancelledError):
            await task


class DealLastCard(Command, frozen=True):
    """The actor is to play their last card, which matches. The others hold more, the later they sit."""

    def apply(self, table, context):
        spare = (rank + suit for suit in "cd" for rank in "2346789TJQKA")
        winner = table.seat_of(context.actor.person.id)
        hands = "".join(
            f"hand {letter(seat)} {'5s' if seat == winner else ' '.join(islice(spare, seat + 1))};"
            for seat in range(len(table.players))
        )
        position = Scenario(f"game oszust; {hands} pile 5h; turn {letter(winner)}")
        return Change(replace(table, state=position.state))


@dataclass
class Dealt:
    message: Message
    id: str


class Scene:
    """Updates arrive by real polling. The sender and the deadlines take a step whenever time passes."""

    def __init__(self, telegram, database, clock):
        self.telegram = telegram
        self.database = database
        self.clock = clock
        self.random = Random(1)
        self.tables = Tables(database, clock, Random(2))
        self.hanging = False
        """Set it while Telegram holds calls, so that they are not waited for."""
        self._stack = AsyncExitStack()

    def connect(self, **settings):
        given = {"bot_token": self.telegram.token, "bot_api_url": self.telegram.url, "public_url": PUBLIC_URL}
        return connect_bot(
            Settings(_env_file=None, **given | settings), BotBackend(self.tables, self.database)
        )

    async def start(self, **settings):
        self.bot = await self._stack.enter_async_context(self.connect(**settings))
        self._stack.push_async_callback(self.bot.sender.tasks.stop, grace=1)
        await self._stack.enter_async_context(running(self.bot.receiver.run()))
        await self.heard()

    async def stop(self):
        await self._stack.aclose()

    async def restart(self):
        """Nothing is kept but the database."""
        await self.stop()
        self.tables = Tables(self.database, self.clock, Random(self.clock.now()))
        await self.start()

    async def heard(self):
        """Wait until the bot has handled every update."""
        await self.telegram.until(lambda: self.telegram.is_polling)
        await self.bot.receiver.tasks.wait(TIMEOUT)

    async def until(self, condition):
        """Wait for something in the bot, of which Telegram sees nothing."""
        async with asyncio.timeout(TIMEOUT):
            while not condition():  # noqa: ASYNC110
                await asyncio.sleep(0.002)

    async def send(self):
        await self.bot.sender.send_due()
        await self.bot.sender.tasks.wait(0.02 if self.hanging else TIMEOUT)

    async def wait(self, seconds=2, step=1):
        """Let time pass. By default, enough for one answer to go out."""
        await self.heard()
        await self.pass_time(seconds, step)

    async def pass_time(self, seconds, step=1):
        """Like `wait`, for when updates cannot arrive."""
        for _ in range(round(seconds / step)):
            await self.send()
            self.clock.advance(step)
            for due in await self.database.read(rows.deadlines, self.tables.clock.now()):
                await self._hurried(self.tables.wake(due))
        await self.send()

    async def ask(self, user, where, command, **options):
        """Send a command, and give the bot's newest message there."""
        user.command(where, command, **options)
        await self.wait()
        return where.bot_messages[-1]

    async def press(self, user, message, label):
        """Press a button, let the chat catch up, and give the toast."""
        answer = await user.press(message, label).answered()
        await self.wait()
        return answer.text

    async def lobby(self, game, where, host, *guests):
        lobby = await self.ask(host, where, f"/{game}")
        for guest in guests:
            await guest.press(lobby, "Join").answered()
        await self.wait()
        return lobby

    async def post(self, user, chat, game="Oszust"):
        """Type the bot's name and choose a game. Gives the inline message."""
        message = await user.type_inline(chat).choose(game)
        await self.wait()
        return message

    async def inline_lobby(self, chat, *players):
        """The first posts Oszust, and all press Join."""
        message = await self.post(players[0], chat)
        for player in players:
            await self.press(player, message, "Join")
        return message

    async def deal(self, game, where, host, *guests, looking=(), pace=Pace.NORMAL):
        """It is the moment of the deal. The host begins, in a game that lets somebody claim that."""
        lobby = await self.lobby(game, where, host, *guests)
        table = table_id(lobby)
        await self.act(table, host, SetPace(pace))
        if GAMES[game].first_claim:
            await self.act(table, host, ClaimFirst())
        for user in looking:
            await self.look(table, user)
        await host.press(lobby, "Start").answered()
        return Dealt(lobby, table)

    async def duel(self, where, *players, pace=Pace.NO_CLOCK):
        """A game of Oszust in which everybody is looking, the first is to play, and the chat is at rest."""
        dealt = await self.deal("oszust", where, *players, looking=players, pace=pace)
        await self.wait(20, step=10)
        return dealt

    async def deal_directly(self, host, *guests, game="kabu", looking=(), chat=None):
        """Deal with no clock and no word to the bot. Gives the table's id."""
        table = await self.tables.open(GAMES[game], person(host), chat, pace=Pace.NO_CLOCK)
        for guest in guests:
            await self.tables.act(table.id, Actor(person(guest), chat and chat.id), Join())
        for user in looking:
            await self.look(table.id, user)
        await self.act(table.id, host, Start())
        return table.id

    async def befriend(self, *users):
        """They start the bot, so that it may write to them. Their private chats are left empty."""
        for user in users:
            user.start_bot()
        await self.wait()
        for user in users:
            user.private.history.clear()

    async def finish(self, table, winner):
        await self.win(table, winner)
        await self.wait(20, step=5)

    async def win(self, table, winner):
        """End a game of Oszust at once."""
        await self.act(table, winner, DealLastCard())
        await self.act(table, winner, Move("play 5s", (await self.tables.get(table)).journal_length))

    async def played(self, group, winner, *others):
        """A whole game of Oszust. Gives its result's message."""
        dealt = await self.deal("oszust", group, winner, *others, looking=[winner, *others])
        await self.finish(dealt.id, winner)
        await self.wait(60, step=30)
        return group.bot_messages[-1]

    async def act(self, table, user, command):
        """As from the Mini App."""
        game, work = (await self.tables.get(table)).game, self.tables.act(table, Actor(person(user)), command)
        move = game.read_move(command.move.split()) if isinstance(command, Move) else None
        return await (self._hurried(work) if move and (game.is_race(move) or game.opens_race(move)) else work)

    async def choose(self, table, user, game="oszust"):
        """Choose the next game, as from the Mini App."""
        return await self.tables.evenings.choose_next(table, Actor(person(user)), GAMES[game])

    async def look(self, table, user, pages=1):
        async with self.tables.watch(table) as subscription:
            await self.tables.count_in_view(subscription.table.id, person(user), pages)

    async def look_away(self, table, user):
        await self.look(table, user, -1)

    async def awaited(self, table):
        players = (await self.tables.get(table)).people
        return [self.telegram.users[telegram_id(player.id)] for player in players if player.wait]

    async def move(self, table, user=None):
        """Make the move that a computer would, for this person or the first who is awaited."""
        user = user or (await self.awaited(table))[0]
        current = await self.tables.get(table)
        game, seat = current.game, current.seat_of(person(user).id)
        move = game.computer(seat, Level.NORMAL).choose(game.view(current.state, seat), self.random)
        return await self.act(table, user, Move(game.write_move(move), current.journal_length))

    async def pass_turn(self, table):
        """Play until somebody else is awaited. In Oszust that is one card, so the game lasts."""
        before, current = await self.awaited(table), await self.tables.get(table)
        if current.game_name == "oszust":
            card = current.state.hands[current.state.turn][0]
            await self.act(table, before[0], Move(f"play {card}", current.journal_length))
        while await self.awaited(table) == before:
            await self.move(table)

    async def turns(self, table):
        """Somebody who is awaited, again and again until the game is over."""
        while (await self.tables.get(table)).stage is Stage.PLAYING:
            if awaited := await self.awaited(table):
                yield awaited[0]
            else:
                await self.wait(1)

    async def _hurried(self, work):
        """A race waits on the clock, so the clock is moved for as long as one does."""
        asleep = self.clock.sleepers
        task = asyncio.create_task(work)
        while not task.done():
            await asyncio.wait([task], timeout=0.001)
            if self.clock.sleepers > asleep:
                self.clock.advance(0.5)
        return task.result()
