"""Somebody who times out or leaves, in whatever phase, neither stalls the table nor changes the order."""

from random import Random

import pytest

from core.engine.chance import Luck
from core.engine.seats import letter
from core.tables.commands.attendance import Leave
from core.tables.commands.base import SYSTEM, Change, Command
from core.tables.table import Closing, Stage
from tests.tables.sitting import KABU_TURN, at_position, at_state, every_game

either_way = pytest.mark.parametrize("leaves", [False, True], ids=["times out", "leaves"])

MAKAO = (
    "game makao; hand A 9c 8c Td; hand B 6c 7d 9d; hand C 2h 4h Jh Ah Kh 8s 9s;"
    "pile 5h; deck 9h 6d 6s 7c 7s Tc Ts; turn C"
)
OSZUST = "game oszust; hand A 9c 8c Td 2s 3s; hand B 6c 7d 9d 4s; hand C 2h 4h Jh; pile 5h; turn C"
PHASES = {
    "under a penalty": f"{MAKAO}; C play 2h",
    "under a four": f"{MAKAO}; C play 4h",
    "under a king": f"{MAKAO}; C play Kh",
    "under a jack's demand": f"{MAKAO}; C play Jh ask 9",
    "under an ace's demand": f"{MAKAO}; C play Ah ask s",
    "having drawn": f"{MAKAO}; C draw; C pass; A draw",
    "after a podkład": f"{OSZUST}; C play 2h 4h",
    "holding a drawn card": f"{KABU_TURN}; A draw",
    "before a power": f"{KABU_TURN.replace('deck', 'deck Qh')}; A draw; A discard",
    "within a power": f"{KABU_TURN.replace('deck', 'deck Qh')}; A draw; A discard; A look B1",
}
WAITING_FOR_ALL = {
    "before peeking": f"{KABU_TURN}; phase peek",
    "peeking": f"{KABU_TURN}; phase peek; A peek 1 2",
    "at the score sheet": f"{KABU_TURN}; A kabu; B draw; B discard; C draw; C discard; timeout",
}


class ClearAway(Command, frozen=True):
    """A person may sit at only so many open tables."""

    def apply(self, table, context):
        return Change(table.closed(Closing.STOPPED, context.now))


async def be_absent(sitting, seat, leaves):
    """Wait until the table no longer waits for this turn of the seat, and return the seconds taken."""
    wait, start = sitting.table.players[seat].wait, sitting.clock.now()
    if leaves:
        await sitting.do(letter(seat), Leave())
    await sitting.wait(120, until=lambda table: table.players[seat].wait != wait)
    return sitting.clock.now() - start


def situations(game):
    """A state and its awaited seat for every mix of last events and offered verbs that random play meets."""
    random, found = Random(0), {}
    for choices in game.house_rules.presets.values():
        state, events = game.start(3, 0, game.house_rules.build(choices), Luck(random)), ()
        for _ in range(400):
            if game.result(state):
                break
            if not game.waiting_on(state):
                state, events = game.expire(state, Luck(random))
                continue
            seat = random.choice(game.waiting_on(state))
            offers = game.offers(game.view(state, seat))
            kind = frozenset(offer.verb for offer in offers), events[-1].kind if events else None
            found.setdefault(kind, (state, seat))
            move = game.read_move(random.choice(offers).any_move(random).split())
            state, events = game.apply(state, seat, move, Luck(random))
    return found.values()


@either_way
@pytest.mark.parametrize("record", PHASES.values(), ids=PHASES)
async def test_a_computer_finishes_the_turn_and_the_next_seat_follows(tables, record, leaves):
    sitting = await at_position(tables, record)
    assert sitting.awaited == "A"

    await be_absent(sitting, 0, leaves)

    assert sitting.awaited == "B"
    assert {move[0] for move in await sitting.moves()} == {"A"}
    assert sitting.controls == ("stand-in person person" if leaves else "person person person")


@either_way
@pytest.mark.parametrize("record", WAITING_FOR_ALL.values(), ids=WAITING_FOR_ALL)
async def test_a_computer_gets_ready_for_the_last_one_awaited(tables, record, leaves):
    sitting = await at_position(tables, record)
    await sitting.play("B ready; C ready")

    await be_absent(sitting, 0, leaves)

    assert (await sitting.moves())[-1] == "A ready"
    assert sitting.awaited == ("A B C" if "timeout" in record else "A")


@either_way
@every_game
@pytest.mark.slow
async def test_no_situation_of_random_play_stalls_the_table(tables, game, leaves):
    for state, seat in situations(game):
        sitting = await at_state(tables, game, state)

        seconds = await be_absent(sitting, seat, leaves)

        table = sitting.table
        movers = {move[0] for move in await sitting.moves()}
        assert seconds < (20 if leaves else 110)
        assert letter(seat) in movers <= set(map(letter, game.waiting_on(state)))
        assert sitting.awaited.split() == [letter(seat) for seat in game.waiting_on(table.state)]
        assert table.names == ("A", "B", "C")
        assert table.stage is Stage.OVER or sitting.awaited or table.timer_ends
        await tables.act(table.id, SYSTEM, ClearAway())
