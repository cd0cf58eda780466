"""People who play on whatever befalls the servers, and remember all that they were told."""

import asyncio
from contextlib import AsyncExitStack, suppress
from uuid import uuid4

import aiohttp

from core.i18n import texts_in
from tests.webapp.client import connect

TRY_AGAIN = texts_in("en")("refused-try-again")
DAMAGED = texts_in("en")("refused-table-damaged")
ASK_AGAIN_AFTER = 3

_CUT_OFF = (ConnectionError, aiohttp.ClientError, TimeoutError)
# So that a game of random moves comes to an end.
_LIKING = {"play": 100, "check": 15, "throw": 0.05, "kabu": 0.3}


class Player:
    def __init__(self, trial, user, table_id):
        self.accepted = []
        """The moves that were confirmed."""
        self.sightings = set()
        """Each journal entry that a page showed, with the moves that it offered then."""
        self._trial, self._user, self._table_id = trial, user, table_id
        self._page = None
        self._stack = AsyncExitStack()

    async def leave(self):
        self._page = None
        with suppress(*_CUT_OFF):
            await self._stack.aclose()

    async def until(self, condition):
        """Wait for a page that meets the condition, and give it."""
        while True:
            page = await self._open_page()
            with suppress(*_CUT_OFF):
                await page.until(lambda: condition(page))  # noqa: B023
                return page

    async def insist(self, do, **fields):
        """Send one command until it is known how it ended. Gives the refusal, if any."""
        request_id = uuid4().hex[:12]
        while True:
            page = await self._open_page()
            try:
                refusal = (await page.ask(do, request_id, **fields)).get("refusal")
            except _CUT_OFF:
                self._trial.tally["commands sent again after a cut"] += 1
                await self.leave()
                continue
            if refusal != TRY_AGAIN:
                return refusal
            self._trial.tally['commands answered "try again"'] += 1
            await asyncio.sleep(0.3)

    async def move(self):
        """Wait for a turn, and move. Gives the refusal, if any."""
        random = self._trial.random
        page = await self.until(lambda page: page.offers or _is_over(page))
        offers, seen = page.offers, page.seen
        if not offers:
            return None
        await asyncio.sleep(random.uniform(0, self._trial.thinking))
        (offer,) = random.choices(offers, [_LIKING.get(offer.verb, 1) for offer in offers])
        if all(offer.verb == "throw" for offer in offers) and random.random() > _LIKING["throw"]:
            await self.until(lambda page: page.seen != seen)
            return None
        move = offer.any_move(random)
        refusal = await self.insist("Move", move=move, seen=seen)
        if not refusal:
            self.accepted.append(move)
            self._trial.tally["moves confirmed"] += 1
        return refusal

    async def play(self):
        while not _is_over(await self._open_page()):
            assert await self.move() != DAMAGED, f"table {self._table_id} is damaged"

    async def _open_page(self):
        """Any server will do, so the players of one table are spread over them."""
        while self._page is None or self._page.is_closed:
            await self.leave()
            serving = [server for server in self._trial.servers if server.is_serving]
            with suppress(*_CUT_OFF):
                if serving:
                    url = self._trial.random.choice(serving).url
                    page = await self._stack.enter_async_context(connect(url, self._table_id))
                    self._keep_sightings(page)
                    await page.say_hello(self._user.init_data())
                    self._page = page
                    continue
            await asyncio.sleep(0.2)
        return self._page

    def _keep_sightings(self, page):
        take = page._take

        def keep(message):
            take(message)
            if page.seen:
                self.sightings.add((page.seen, page.offers))

        page._take = keep


class Party:
    """One game in a group of its own, from the command to the result."""

    def __init__(self, trial, game, names=("Ann", "Bob", "Cat")):
        self.game = game
        self.users = [trial.telegram.user(name) for name in names]
        self.group = trial.telegram.group(*self.users)
        self.players = []
        self._telegram = trial.telegram
        self._trial = trial

    async def deal(self):
        host, *guests = self.users
        table_message = await self._ask_until(
            lambda: host.command(self.group, f"/{self.game.name}"), lambda: self.group.shows(button="Join")
        )
        self.table_id = _table_of(table_message)
        self.players = [Player(self._trial, user, self.table_id) for user in self.users]
        for guest in guests:
            await self._ask_until(
                lambda guest=guest: guest.press(self._lobby(), "Join"),
                lambda guest=guest: self.players[0].until(lambda page: guest.name in page.html),
            )

        # A day for each turn, so that no computer ever moves for a person.
        commands = [("SetPace", {"pace": "slow"})]
        if "rounds" in self.game.house_rules.all:
            # The computer and the game's timers give the processes deadlines to share out.
            commands += [("SetRule", {"name": "rounds", "value": "1"}), ("AddComputer", {})]
        for do, fields in [*commands, ("Start", {})]:
            refusal = await self.players[0].insist(do, **fields)
            assert not refusal, f"{do} was refused: {refusal}"

    async def play(self):
        async with asyncio.TaskGroup() as playing:
            for player in self.players:
                playing.create_task(player.play())

    async def leave(self):
        for player in self.players:
            await player.leave()

    def _lobby(self):
        """A command that was repeated may have opened others."""
        lobbies = (message for message in reversed(self.group.bot_messages) if "Join" in message.labels)
        return next(message for message in lobbies if _table_of(message) == self.table_id)

    async def _ask_until(self, ask, answer):
        """A process that is killed may take a command or a press with it, so people repeat them."""
        while True:
            ask()
            with suppress(TimeoutError):
                async with asyncio.timeout(ASK_AGAIN_AFTER):
                    return await answer()


def _table_of(message):
    return message.button("Open table").url.rpartition("=")[2]


def _is_over(page):
    return "records/" in page.html
