"""The engines alone, in random play with the legal moves listed at every step."""

import time
from random import Random

from core.engine.chance import Luck
from core.engine.game import move_from
from core.games import GAMES

SEATS = 4


def makao_steps_a_second(seconds: float) -> float:
    game, random, steps = GAMES["makao"], Random(1), 0
    rules, began = game.house_rules.build({}), time.process_time()
    while time.process_time() - began < seconds:
        state = game.start(SEATS, 0, rules, Luck(random))
        while awaited := game.waiting_on(state):
            offer = random.choice(game.offers(game.view(state, awaited[0])))
            state, _ = game.apply(state, awaited[0], move_from(offer.any_move(random), game), Luck(random))
            steps += 1
    return steps / (time.process_time() - began)


def uno_steps_a_second(seconds: float) -> float:
    import rlcard

    uno, random, steps = rlcard.make("uno", config={"seed": 1}), Random(1), 0
    began = time.process_time()
    while time.process_time() - began < seconds:
        state, _ = uno.reset()
        while not uno.is_over():
            state, _ = uno.step(random.choice(list(state["legal_actions"])))
            steps += 1
    return steps / (time.process_time() - began)
