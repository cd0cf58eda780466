"""The coach's word on a move in a replay."""

from random import Random

from core.engine.chance import Luck
from core.engine.errors import Refused, Unreadable
from core.engine.game import move_from
from core.engine.seats import Seat
from core.engine.teaching.advice import Advice, advise
from core.tables.replays.replay import Replay


def advice_at(replay: Replay, number: int, seat: Seat) -> Advice | None:
    """The advice on this step's move, from what was known before it, if the seat's own player made it."""
    game, step = replay.game, replay.steps[number]
    if step.seat != seat or step.is_by_stand_in or replay.steps[number - 1].position is None:
        return None
    before = replay.state_at(number - 1)
    try:
        made = move_from(step.move, game)
        game.apply(before, seat, made, Luck(Random(0)))
    except (Refused, Unreadable):
        return None  # The coach knows only today's rules, and they do not allow this move.
    return advise(game, before, seat, replay.events_before(number), made)
