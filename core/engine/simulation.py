"""Whole games between computers, with no table around them and no waiting."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple

from core.engine.chance import Luck
from core.engine.game import AnyGame, Computer
from core.engine.house_rules import Choices
from core.engine.seats import Seat

Entrant = Callable[[Seat], Computer[Any, Any]]
"""Makes a player's computer for one game."""


class Outcome(NamedTuple):
    """How one simulated game ended."""

    shares: tuple[float, ...]
    """Each entrant's share of the win."""
    moves: int


def simulate(
    game: AnyGame, house_rules: Choices, entrants: Sequence[Entrant], games: int, seed: int
) -> Iterator[Outcome]:
    """Play games between computers, and yield the outcome of each.

    Everybody moves on by one seat after each game, so that all begin equally often.
    """
    rules = game.house_rules.build(house_rules)
    for number in range(games):
        yield play_game(game, rules, entrants, seed, number)[0]


def play_game(
    game: AnyGame, rules: Any, entrants: Sequence[Entrant], seed: int | str, number: int
) -> tuple[Outcome, Any]:
    """Play the game of this number in a seed's series, and return its outcome and its last state."""
    random, seats = Random(f"{seed} {number}"), len(entrants)
    computers = [entrants[(seat - number) % seats](seat) for seat in range(seats)]
    state, winners, moves = _play(game, game.start(seats, 0, rules, Luck(random)), computers, random)
    shares = (((entrant + number) % seats in winners) / len(winners) for entrant in range(seats))
    return Outcome(tuple(shares), moves), state


def _play(
    game: AnyGame, state: Any, computers: Sequence[Computer[Any, Any]], random: Random
) -> tuple[Any, list[Seat], int]:
    moves, stirred, has_races = 0, True, game.has_races(state)
    while (result := game.result(state)) is None:
        turn = game.turn(state)
        if chosen := next_move(game, state, computers, random, stirred):
            seat, move = chosen
            state, events = game.apply(state, seat, move, Luck(random))
            moves += 1
            # In the middle of a turn, those who had nothing to race for still have nothing.
            is_in_race = has_races and (game.opens_race(move) or game.is_race(move))
            stirred = game.turn(state) != turn or is_in_race
        else:
            state, events = game.expire(state, Luck(random))
        for seat, computer in enumerate(computers):
            for event in events:
                computer.notice(event.seen_by(seat))
    return state, [finish.seat for finish in result if finish.place == 1], moves


def next_move(
    game: AnyGame, state: Any, computers: Sequence[Computer[Any, Any]], random: Random, ask_all: bool = True
) -> tuple[Seat, Any] | None:
    """Ask the computers for their moves, and return the one that is made first, with its seat.

    A race goes to the quickest of those who enter it, and a turn waits until nobody does. Reaction times are
    drawn anew each time, alike for every seat and level.
    """
    seats = range(len(computers)) if ask_all else game.waiting_on(state)
    reactions = {seat: random.random() for seat in seats}
    in_turn, has_races = None, game.has_races(state)
    for seat in sorted(seats if has_races else game.waiting_on(state), key=reactions.__getitem__):
        move = computers[seat].choose(game.view(state, seat), random)
        if move is None:
            continue
        if has_races and game.is_race(move):
            return seat, move
        in_turn = in_turn or (seat, move)
    return in_turn
