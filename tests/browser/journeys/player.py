"""A person at a page, and the loop in which several of them play."""

import asyncio
from collections import Counter
from contextlib import asynccontextmanager

from playwright.async_api import expect

from tests.browser.journeys.hands import Fingers
from tests.browser.journeys.sight import look_at

# Seconds. It only ends a test that has already failed.
TIMEOUT = 90
GLANCE_EVERY = 0.05


async def eventually(attempt, failure):
    """The first true value that `attempt` gives."""
    try:
        async with asyncio.timeout(TIMEOUT):
            while not (value := await attempt()):  # noqa: ASYNC110
                await asyncio.sleep(GLANCE_EVERY)
    except TimeoutError:
        raise AssertionError(f"After {TIMEOUT} s: {failure()}") from None
    return value


class Player:
    """A subclass knows a game: which buttons mean that it may move, and which move to `choose`."""

    TURN_BUTTONS = frozenset()

    def __init__(self, name, phone, hands=Fingers):
        self.name = name
        self.phone = phone
        self.hands = hands(phone)
        self.sight = None
        self.made = Counter()
        """The moves that the server has accepted, by kind."""
        self.taps_forced_moves = False

    def __repr__(self):
        return f"{self.name} sees {self.sight}, with the errors {self.phone.errors}"

    async def look(self):
        self.sight = await look_at(self.phone.page)
        return self.sight

    async def until(self, condition):
        async def attempt():
            return condition(await self.look())

        await eventually(attempt, self.__repr__)
        return self.sight

    async def press(self, selector):
        await self.hands.press(self.phone[selector])

    async def press_named(self, name):
        await self.hands.press(self.phone.button(name))

    async def open_from_home(self, game, label):
        buttons = self.phone[f"#home [data-send*='\"{game}\"']"]
        await self.hands.press(buttons.and_(self.phone.button(label)))

    async def choose_rule(self, rule, value):
        choice = self.phone[f"#rule-{rule}"].get_by_role("button", name=value, exact=True)
        await self.hands.press(choice)
        await expect(choice).to_have_attribute("aria-pressed", "true")

    async def pick(self, *keys):
        for key in keys:
            await self.press(f'[data-pick="{key}"]')

    async def take_over_forced_moves(self):
        """The page would make them itself, but only after a pause."""
        await self.press('[data-open="menu"]')
        await self.press('[data-setting="forced"]')
        await expect(self.phone['[data-setting="forced"]']).to_have_attribute("aria-checked", "false")
        await self.press("#menu button[data-close]")
        self.taps_forced_moves = True

    @asynccontextmanager
    async def making(self, kind):
        """The taps inside make one move, which must be accepted."""
        before = self.sight

        def is_answered(now):
            assert now.toast in ("", before.toast), f"{kind} was refused: {self}"
            return not now.is_sending and (now.table, now.lines) != (before.table, before.lines)

        yield
        await self.until(is_answered)
        self.made[kind] += 1

    async def do(self, verb, *keys):
        """Lift these cards, and press the verb's button."""
        async with self.making(verb):
            await self.pick(*keys)
            await self.press(f"#do-{verb}")

    async def may_move(self):
        sight = await self.look()
        if sight.sheet == "away":
            await self.press("#away [autofocus]")
            return False
        is_left_to_page = sight.is_forced and not self.taps_forced_moves
        return not self.TURN_BUTTONS.isdisjoint(sight.table.buttons) and not is_left_to_page

    async def choose(self, table):
        raise NotImplementedError


async def play(players, until=None):
    """Let whoever may move do so, one at a time: until `until()`, or else until all see the result."""
    until = until or (lambda: all(player.sight.places for player in players))

    async def one_move():
        ready = [player for player in players if await player.may_move()]
        if until():
            return "done"
        if ready:
            await ready[0].choose(ready[0].sight.table)
        return ready

    while await eventually(one_move, lambda: f"nobody can move: {players}") != "done":
        pass


def made_by(players):
    return sum((player.made for player in players), Counter())


def common_result(players):
    """The places, which every page must show alike, and without an error."""
    places = players[0].sight.places
    for player in players:
        assert player.sight.places == places
        assert not player.phone.errors
    return places
