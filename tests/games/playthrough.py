"""Whole games, played from a seed by random players or by the game's computers."""

from dataclasses import dataclass
from random import Random
from typing import Any

from core.engine.chance import Luck
from core.engine.events import Event
from core.engine.game import AnyGame, Level
from core.engine.house_rules import Choices
from core.engine.records.writing import write_deal, write_move, write_timeout
from tests.games.harness import harness_of

ENDLESS = 30_000


@dataclass(frozen=True)
class Deal:
    """All that decides a playthrough."""

    game: AnyGame
    seats: int
    seed: int

    def __repr__(self):
        return f"{self.game.name}-{self.seats}-seats-seed-{self.seed}"

    def random(self, purpose):
        return Random(f"{self} {purpose}")

    @property
    def house_rules(self) -> Choices:
        random = self.random("house rules")
        return {name: random.choice(rule.values) for name, rule in self.game.house_rules.all.items()}

    @property
    def rules(self):
        return self.game.house_rules.build(self.house_rules)

    def first_state(self):
        random = self.random("deal")
        state = self.game.start(self.seats, random.randrange(self.seats), self.rules, Luck(random))
        aided = tuple(seat for seat in range(self.seats) if random.random() < 1 / 3)
        return self.game.aid.give(state, aided) if self.game.aid else state


@dataclass(frozen=True)
class Step:
    """A move and the state that it led to. When a timer ran out, `seat` and `move` are `None`."""

    state: Any
    seat: int | None
    move: Any
    events: tuple[Event, ...]
    written: str


class RandomPlayers:
    """They choose among the offers, out of turn too, with a temper that differs from game to game."""

    def __init__(self, deal):
        self._game, self._random = deal.game, deal.random("players")
        self._weights = harness_of(deal.game).weights(self._random)
        self.eagerness = self._random.choice((0.02, 0.1, 0.3))

    def notice(self, events):
        """They remember nothing."""

    def choose(self, view, seat):
        offers = self._game.offers(view)
        if not offers:
            return None
        (offer,) = self._random.choices(offers, [self._weights.get(offer.verb, 1) for offer in offers])
        return self._game.read_move(offer.any_move(self._random).split())


class Computers:
    eagerness = 0.4

    def __init__(self, deal):
        self._random = deal.random("players")
        self._computers = [deal.game.computer(seat, Level.NORMAL) for seat in range(deal.seats)]

    def notice(self, events):
        for seat, computer in enumerate(self._computers):
            for event in events:
                computer.notice(event.seen_by(seat))

    def choose(self, view, seat):
        return self._computers[seat].choose(view, self._random)


def steps(deal, kind_of_players=RandomPlayers):
    """Every step from the deal to the result. It fails on a dead end, a refusal or an endless game."""
    game, state = deal.game, deal.first_state()
    players, random = kind_of_players(deal), deal.random("table")
    for _ in range(ENDLESS):
        if game.result(state) is not None:
            return
        step = _next_step(deal, state, players, random)
        players.notice(step.events)
        state = step.state
        yield step
    raise AssertionError(f"no end after {ENDLESS} moves")


def _next_step(deal, state, players, random):
    game, luck = deal.game, Luck(random)
    seat, move = random.randrange(deal.seats), None
    if random.random() < players.eagerness:
        move = players.choose(game.view(state, seat), seat)
    if move is None and (awaited := game.waiting_on(state)):
        seat = random.choice(awaited)
        move = players.choose(game.view(state, seat), seat)
        assert move is not None, f"seat {seat} is awaited and has no move in {state}"
    if move is None:
        assert game.timer(state), f"nobody is awaited and no timer runs in {state}"
        after, events = game.expire(state, luck)
        return Step(after, None, None, events, write_timeout(luck))
    after, events = game.apply(state, seat, move, luck)
    return Step(after, seat, move, events, write_move(game, seat, move, luck))


class Playthrough:
    """A finished game."""

    def __init__(self, deal, kind_of_players=RandomPlayers):
        self.deal, self.game = deal, deal.game
        self.steps = list(steps(deal, kind_of_players))
        self.states = [deal.first_state(), *(step.state for step in self.steps)]
        self.events = [event for step in self.steps for event in step.events]

    @property
    def record(self):
        heading = write_deal(self.game, self.deal.house_rules, self.states[0])
        return heading + "".join(step.written for step in self.steps)

    def some_states(self, count, random):
        """The first, the last, one after each kind of event however rare, and `count` more."""
        shuffled = random.sample(self.steps, len(self.steps))
        by_kind = {event.kind: step for step in shuffled for event in step.events}
        chosen = (*by_kind.values(), *shuffled[:count])
        return [self.states[0], self.states[-1], *(step.state for step in chosen)]
