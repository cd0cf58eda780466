"""A sensible player of each game. Each plays so that every deal ends in a bounded number of moves."""

from tests.browser.journeys.player import Player


def face_in(label):
    """From "your card 2, 7 of hearts", the 7 of hearts; and nothing if no face shows."""
    return next((part for part in label.split(", ") if " of " in part or part == "joker"), None)


def rank_of(face):
    return face.split()[0]


def has_power(face):
    is_black_king = face in ("king of clubs", "king of spades")
    return is_black_king or rank_of(face) in ("7", "8", "9", "10", "jack", "queen")


class KabuPlayer(Player):
    """Tries every kind of move, and holds each score sheet to what it remembers of its cards.

    It moves and throws only its own cards, so that nobody's memory is spoilt.
    """

    TURN_BUTTONS = frozenset({"ready", "draw", "discard", "done"})

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self.calls = False
        """Whether to call Kabu at the first chance."""
        self._known = {}
        self._discarded = None

    async def choose(self, table):
        self._known |= {slot: face_in(label) for slot, label in table.hand.items() if face_in(label)}
        if self.sight.counted:
            await self._read_score_sheet()
        elif "peek" in table.buttons:
            await self.do("peek", *list(table.hand)[:2])
        elif "ready" in table.buttons:
            await self.do("ready")
        elif "draw" in table.buttons:
            await self._begin_turn(table)
        elif "discard" in table.buttons:
            await self._use_drawn(table)
        else:
            await self._use_power(table)

    async def _read_score_sheet(self):
        hand = self.sight.counted[self.name].split(", ")
        assert set(self._known.values()) <= set(hand), f"{self.name} remembers {self._known}, not {hand}"
        self._known.clear()
        await self.do("ready")
        self.made["score sheet"] += 1

    async def _begin_turn(self, table):
        if self.calls and "kabu" in table.buttons:
            async with self.making("kabu"):
                await self.press("#do-kabu")
                await self.press("#confirm-yes")
        elif "take" in table.buttons and not self.made["take"]:
            slot = self._least_known(table)
            await self.do("take", slot)
            self._known[slot] = face_in(table.pile)
            await self._throw_if_tempted(before=table)
        else:
            await self.do("draw")

    async def _use_drawn(self, table):
        drawn = face_in(table.drawn)
        if has_power(drawn) and self.made["keep"]:
            await self.do("discard")
            self._discarded = drawn
        else:
            slot = self._least_known(table)
            await self.do("keep", slot)
            self._known[slot] = drawn

    async def _use_power(self, table):
        if "look" in table.buttons:
            unseen = [slot for slot, label in table.others.items() if not face_in(label)]
            at_own = rank_of(self._discarded) in ("7", "8")
            await self.do("look", self._least_known(table) if at_own else unseen[0])
        elif "swap" in table.buttons:
            one, other = list(table.hand)[:2]
            await self.do("swap", one, other)
            self._known = {{one: other, other: one}.get(at, at): face for at, face in self._known.items()}
        else:
            await self.do("done")

    async def _throw_if_tempted(self, before):
        """Out of turn: a card known to match if there is one, and else a guess. In a last lap the round
        could be counted first."""
        if "kabu" not in before.buttons:
            return
        table = self.sight.table
        rank = rank_of(face_in(table.pile))
        matching = [slot for slot, face in self._known.items() if rank_of(face) == rank]
        slot = matching[0] if matching else self._least_known(table)
        async with self.making("throw"):
            await self.hands.throw(slot)
        if slot in self.sight.table.hand:
            assert not matching, self
            assert len(self.sight.table.hand) == len(table.hand) + 1, self
        else:
            self._known.pop(slot, None)

    def _least_known(self, table):
        return min(table.hand, key=lambda slot: slot in self._known)


def tried_all_of_kabu(made):
    """Drawing on is sure to get here: over a dozen of the deck's cards have a power."""
    return all(made[kind] for kind in ("take", "throw", "keep", "discard")) and made["look"] + made["swap"]


class MakaoPlayer(Player):
    """Lays whatever it can. If the game drags on it only draws, and an empty deck then ends the game."""

    TURN_BUTTONS = frozenset({"draw", "pass"})
    MOST_LAYS = 15

    async def choose(self, table):
        playable = [key for key, label in table.hand.items() if label.endswith("playable")]
        if playable and self.made["play"] < self.MOST_LAYS:
            await self._lay(playable[0], table)
        else:
            await self.do("draw" if "draw" in table.buttons else "pass")

    async def _lay(self, first, table):
        async with self.making("play"):
            await self.pick(first)
            companions = (await self.until(lambda sight: sight.lifted)).invited
            await self.pick(*companions)
            kept = [key for key in table.hand if key not in (first, *companions)]
            if len(kept) == 1:
                await self.press("#arm")
            await self.press("#do-play")
            await self._answer_picker([face_in(table.hand[key]) for key in kept])

    async def _answer_picker(self, kept):
        """A joker that names a jack or an ace is asked twice."""
        answered = []
        while True:
            sight = await self.until(lambda now, old=answered: not now.lifted or now.answers not in ([], old))
            if not sight.lifted:
                return
            answered = sight.answers
            suits = [face.split()[-1][0] for face in kept]
            best = max(answered, key=lambda answer: suits.count(answer[-1:]))
            await self.press(f'#picker [data-answer="{best}"]')
            self.made["answer"] += 1


class OszustPlayer(Player):
    """Slips its bad cards in by threes, keeps an honest one for the end, and checks once. The game's
    own limit on moves ends any deal."""

    TURN_BUTTONS = frozenset({"play"})

    async def choose(self, table):
        if "check" in table.buttons and self.made["podkład"] and not self.made["check"]:
            await self.do("check")
            return
        worst_first = sorted(table.hand, key=lambda key: ", " in table.hand[key])
        laid = worst_first[:-1][:3] or worst_first
        await self.do("play", *laid)
        self.made["podkład"] += len(laid) > 1
