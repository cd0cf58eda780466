"""A seeded player who taps twice, changes their mind, drags and is late. Each move they send is checked.

The touches are the browser's own. The page's time stands still, so a busy machine changes no outcome.
"""

import re
from collections import Counter
from pathlib import Path
from random import Random
from typing import NamedTuple

from core.engine.chance import Luck
from core.engine.errors import Refused
from core.tables.table import Stage
from tests.webapp.playing import choose

_SCRIPT = Path(__file__).with_name("clumsy.js").read_text()
PRESS = 40
"""For how many milliseconds a finger stays down."""
REFLEX = 200
"""Nobody can act on what has been on the screen for fewer milliseconds than this."""
ANY_CONTROL = "#felt button, #hand button, #buttons button"
VERBS = {
    r"Draw \d+ more|Pass": "pass",
    r"Draw( \d+)?": "draw",
    r"Lay( podkład)?|PO MAKALE STOP": "play",
    r"Ready|Skip|Next round": "ready",
}


def verb_named(name):
    """The verb that a label promises. Most labels begin with it."""
    known = (verb for pattern, verb in VERBS.items() if re.fullmatch(pattern, name))
    return next(known, re.match(r"\w*", name)[0].lower())


class Sight(NamedTuple):
    """What the screen says of one spot."""

    names: list[str]
    answer: str | None
    cards: list[list[str]]
    """The words for each card that is lifted or under the finger."""
    is_dimmed: bool
    pile: str | None

    def offers(self, move, verbs):
        verb, *words = move.split()
        if verb == "play" and self.answer is not None:
            is_named = self.answer in move if self.answer else "ask" not in words
        else:
            is_named = verb in verbs
        if verb == "catch" or not is_named:
            return is_named
        unused = list(self.cards)
        for word in re.split(" (?:as|ask|makao)", move)[0].split()[1:]:
            card = next((card for card in unused if word in card), None)
            if card is None:
                return False
            unused.remove(card)
        return True


class ClumsyPlayer:
    """Sits in seat A of the room's table, and has the other seats move at random."""

    def __init__(self, room, phone, random):
        self._room, self._phone, self._random = room, phone, random
        self.faults = []
        self.verbs = Counter()
        """The moves that the table accepted from this player."""
        self.slips = Counter()

    async def play(self, most_turns):
        """Play until the game ends, or for so many tries at a move."""
        await self._phone.page.evaluate(_SCRIPT)
        await self._phone.stop_time()
        self._finger = await self._phone.context.new_cdp_session(self._phone.page)
        for _ in range(most_turns):
            table = await self._room.stored()
            if table.stage is not Stage.PLAYING:
                return
            await self._wait(1000)
            awaited = table.game.waiting_on(table.state)
            if self._random.random() < 0.3:
                await self._fidget()
            elif 0 in awaited or self._random.random() < 0.2:
                await self._attempt(table)
            if 0 not in awaited or len(awaited) > 1:
                await self._others_move()

    async def _attempt(self, table):
        """Set about a legal move, with the cards and the button in either order."""
        offers = table.game.offers(table.game.view(table.state, 0))
        if not offers:
            return
        [offer] = self._random.choices(offers, [4 if offer.verb == "play" else 1 for offer in offers])
        move = re.split(" (?:as|ask)", offer.any_move(self._random))[0]
        verb, *words = move.split()
        cards = [f'[data-words~="{word}"]' for word in words if word != "makao" and verb != "catch"]
        button = f'#buttons [data-verb="{verb}"], [data-move="{move}"]'
        if verb == "throw" and self._random.random() < 0.5:
            await self._drag(cards[0], "#pile")
            return
        for step in [button, *cards] if self._random.random() < 0.4 else [*cards, button]:
            await self._tap(step)
            if self._random.random() < 0.1:
                self.slips["change of mind"] += 1
                return
        while await self._points("dialog[open] button"):
            await self._tap("dialog[open] button")

    async def _fidget(self):
        if await self._points("dialog[open] button"):
            await self._tap("dialog[open] button")
        elif self._random.random() < 0.4:
            await self._drag("[data-words]", "[data-words], #deck, #buttons button")
        else:
            await self._tap(ANY_CONTROL)

    async def _others_move(self):
        table = await self._room.stored()
        if table.stage is not Stage.PLAYING:
            return
        choice = choose(table, self._random)
        if choice is None:
            await self._room.site.time_out(table)
        elif choice[0] != 0:
            await self._room.site.move(table, self._room.users[choice[0]], choice[1])
        await self._phone.round_trip()

    async def _wait(self, milliseconds):
        await self._phone.page.evaluate(
            """(time) => {
                skipTime(time);
                for (const animation of document.getAnimations())
                    if (animation.effect.getComputedTiming().endTime < Infinity) animation.finish();
                for (const tick of ticks) tick();
            }""",
            milliseconds,
        )

    async def _points(self, selector):
        return await self._phone.page.evaluate("pointsOf", selector)

    async def _glance(self, point):
        return Sight(**await self._phone.page.evaluate("glance", point))

    async def _aim(self, selector):
        """Choose a spot and look at it. Somebody else may move just before the finger lands."""
        await self._wait(self._random.choice((300, 500, 900)))
        points = await self._points(selector)
        if not points:
            return None, []
        point = self._random.choice(points)
        sights = [await self._glance(point)]
        if self._random.random() < 0.25:
            self.slips["late"] += 1
            await self._others_move()
            await self._wait(self._random.randrange(REFLEX))
            sights.append(await self._glance(point))
        return point, sights

    async def _tap(self, selector):
        point, sights = await self._aim(selector)
        if not point:
            return
        sent = await self._gesture([point], sights)
        if self._random.random() < 0.35:
            self.slips["double tap"] += 1
            await self._wait(self._random.choice((80, 200, 300)) - PRESS)
            second = await self._glance(point)
            # The second half may lay a card that the first has lifted, or stand for a first that did nothing.
            is_invited = second.names == ["Lay"] and second.cards == sights[0].cards[-1:]
            is_meant = is_invited or (not sent and second == sights[0])
            await self._gesture([point], [second if is_meant else second._replace(names=[], answer=None)])

    async def _drag(self, source, target):
        start, sights = await self._aim(source)
        ends = await self._points(target)
        if not start or not ends:
            return
        self.slips["drag"] += 1
        (x, y), (to_x, to_y) = start, self._random.choice(ends)
        if abs(to_x - x) + abs(to_y - y) < 60:
            return
        path = [(x + (to_x - x) * step / 3, y + (to_y - y) * step / 3) for step in range(4)]
        names = ["Throw"] if target == "#pile" else []
        await self._gesture(path, [sight._replace(names=names, is_dimmed=False) for sight in sights])

    async def _gesture(self, path, sights):
        """Put a finger down, move it along the path and lift it. Checks and gives the moves sent."""
        before = await self._room.stored()
        for step, (x, y) in enumerate(path):
            await self._touch("touchMove" if step else "touchStart", [{"x": x, "y": y}])
            await self._phone.skip_time(PRESS if len(path) == 1 else 120)
        await self._touch("touchEnd", [])
        await self._phone.round_trip()
        is_accepted = (await self._room.stored()).journal_length > before.journal_length
        sent = await self._phone.page.evaluate("sentMoves.splice(0)")
        for move in sent:
            self._check(move, sights, before, is_accepted)
        return sent

    async def _touch(self, kind, points):
        await self._finger.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})

    def _check(self, move, sights, before, is_accepted):
        verb = move.split()[0]
        self.verbs[verb] += is_accepted
        # A dimmed card is sent so that the table says why it does not fit.
        if sights[-1].is_dimmed and not is_accepted and not _is_legal(before, move):
            return
        if not all(sight.offers(move, map(verb_named, sight.names)) for sight in sights):
            self.faults.append(f"{move} was sent from {sights}")
        elif verb == "throw" and is_accepted and len({sight.pile for sight in sights}) > 1:
            self.faults.append(f"{move} was judged against a card that came too late to be seen: {sights}")


def _is_legal(table, move):
    try:
        table.game.apply(table.state, 0, table.game.read_move(move.split()), Luck(Random(0)))
    except Refused:
        return False
    return True
