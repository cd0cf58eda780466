"""A fair race. A has discarded a five, and B and C each hold one in their first slot."""

import asyncio

import pytest

from core.tables.commands.play import Move
from core.tables.reasons import Reason
from tests.clock import FakeClock
from tests.tables.sitting import KABU_TURN, at_position, refusal_of

OSZUST = "game oszust; hand A 5h 9c; hand B 7d 3c; hand C 7s 4d; pile 7h; turn A"
ANYBODY_CHECKS = f"{OSZUST}; rules anybody_checks=on"


@pytest.fixture
def clock():
    return FakeClock()


class Race:
    """Times are milliseconds since the race opened."""

    def __init__(self, sitting):
        self.sitting = sitting
        self._opened_at = sitting.clock.now()
        self._seen = sitting.table.journal_length
        self._sent = []

    async def at(self, milliseconds, action=None):
        """Move the clock on, begin the action, and let everything run until it has to wait."""
        self.sitting.clock.advance(self._opened_at + milliseconds / 1000 - self.sitting.clock.now())
        if action:
            self._sent.append(asyncio.create_task(action))
        for _ in range(10):
            await asyncio.sleep(0)

    async def arrives(self, milliseconds, line, round_trip=0):
        who, text = line.split(maxsplit=1)
        await self.at(milliseconds)
        await self.at(
            milliseconds, self.sitting.do(who, Move(text, self._seen), round_trip=round_trip / 1000)
        )

    async def order(self, by):
        """The moves made, once the clock has reached `by` and everybody has an answer."""
        await self.at(by)
        async with asyncio.timeout(30):
            await asyncio.gather(*self._sent)
        return await self.sitting.moves(after=self._seen)

    async def winner(self, by):
        await self.order(by)
        return self.sitting.table.players[self.sitting.table.state.race.winner].name

    async def made_at(self):
        journal = await self.sitting.tables.archive.journal(await self.sitting.look())
        return [round((entry.at - self._opened_at) * 1000) for entry in journal[self._seen :]]

    @property
    def is_held(self):
        """Whether a move still waits for the clock."""
        return self.sitting.clock.sleepers > 0


async def start_race(tables, record=f"{KABU_TURN}; A draw", opening="A discard"):
    sitting = await at_position(tables, record)
    await sitting.play(opening)
    return Race(sitting)


@pytest.fixture
async def race(tables):
    return await start_race(tables)


@pytest.mark.parametrize(("quicker", "slower"), ["BC", "CB"])
async def test_reacting_80_ms_sooner_wins_on_either_connection(race, quicker, slower):
    round_trips, reactions = {"B": 30, "C": 230}, {quicker: 500, slower: 580}
    arrivals = {who: reactions[who] + round_trips[who] for who in "BC"}

    for who in sorted(arrivals, key=arrivals.get):
        await race.arrives(arrivals[who], f"{who} throw {who}1", round_trips[who])

    assert await race.winner(by=1000) == quicker


@pytest.mark.parametrize(("later_by", "winner"), [(240, "C"), (260, "B")])
async def test_an_inflated_round_trip_gains_at_most_250_ms(race, later_by, winner):
    await race.arrives(600, "B throw B1")
    await race.arrives(600 + later_by, "C throw C1", round_trip=60_000)

    assert await race.winner(by=1000) == winner


async def test_throws_are_collected_for_300_ms_from_the_first(race):
    await race.arrives(600, "B throw B1")
    await race.arrives(800, "C throw C1")

    await race.at(899)
    assert race.is_held
    assert await race.order(by=901) == ["B throw B1", "C throw C1"]
    assert await race.made_at() == [901, 901]


async def test_a_throw_that_arrives_after_the_collecting_comes_after_it(race):
    await race.arrives(600, "B throw B1")
    await race.arrives(901, "C throw C1", round_trip=250)

    assert await race.order(by=1202) == ["B throw B1", "C throw C1"]


@pytest.mark.parametrize("hopeless", ["Z throw B1", "A throw A9"])
async def test_a_throw_that_cannot_count_does_not_cut_the_collecting_short(race, hopeless):
    who, text = hopeless.split(maxsplit=1)
    await race.at(350, refusal_of(race.sitting.do(who, race.sitting.move(text))))
    await race.arrives(600, "B throw B1", round_trip=30)
    await race.arrives(720, "C throw C1", round_trip=230)

    assert await race.winner(by=1100) == "C"


async def test_throws_quicker_than_250_ms_tie_and_chance_decides(tables):
    winners = []
    for _ in range(12):
        race = await start_race(tables)
        await race.arrives(10, "B throw B1", round_trip=250)
        await race.arrives(240, "C throw C1")
        winners.append(await race.winner(by=400))

    assert set(winners) == {"B", "C"}


async def test_a_throw_at_the_last_top_card_is_refused_and_costs_nothing(race):
    assert await race.sitting.refusal("B", Move("throw B1", 1)) is Reason.STALE


async def test_a_throw_sent_along_with_the_discard_gets_no_head_start(tables, clock):
    sitting = await at_position(tables, f"{KABU_TURN}; A draw")
    discard = asyncio.create_task(sitting.do("A", Move("discard", 1)))
    throw = asyncio.create_task(sitting.do("A", Move("throw A1", 2)))

    await discard
    held = asyncio.create_task(clock.asleep())
    await asyncio.wait([throw, held], return_when=asyncio.FIRST_COMPLETED)

    assert await sitting.moves() == ["A discard"]
    held.cancel()
    clock.advance(1)
    await asyncio.gather(throw, return_exceptions=True)


async def test_collected_throws_go_before_a_later_move(race):
    await race.arrives(2000, "C throw C1")
    await race.arrives(2010, "B draw")

    assert await race.order(by=2301) == ["C throw C1", "B draw"]


async def test_collected_throws_go_before_the_games_timer(tables):
    last_turn = f"{KABU_TURN}; A kabu; B draw; B keep 2; C draw"
    race = await start_race(tables, last_turn, opening="C keep 1")
    await race.arrives(2900, "B throw B1")
    await race.at(3000, tables.wake(race.sitting.id))

    assert await race.order(by=3201) == ["B throw B1"]
    assert race.sitting.table.timer_ends == tables.clock.now() + 3


async def test_a_turn_that_changes_the_top_waits_until_the_race_is_a_second_and_a_half_old(race):
    await race.arrives(100, "B take 2")
    await race.at(1400)
    assert race.is_held

    await race.arrives(1499, "C throw C1")
    await race.at(1501)

    assert await race.order(by=1800) == ["C throw C1", "B take 2"]


async def test_a_turn_is_held_no_longer_than_that(race):
    await race.arrives(100, "B take 2")

    assert await race.order(by=1501) == ["B take 2"]


async def test_a_turn_that_leaves_the_top_alone_does_not_wait(race):
    await race.arrives(100, "B draw")

    assert await race.order(by=100) == ["B draw"]


async def test_a_catch_in_makao_goes_to_the_quicker_hand_too(tables):
    record = "game makao; hand A 5h 9c; hand B 6c 7d; hand C 8s 9s; pile 5c; turn A"
    race = await start_race(tables, f"{record}; deck 6d 6h 6s 7h 7s", opening="A play 5h")
    slower = race.sitting.do("B", race.sitting.move("catch A"), round_trip=0.03)
    await race.at(610, refusal_of(slower))
    await race.arrives(730, "C catch A", round_trip=230)

    assert await race.order(by=1000) == ["C catch A"]


async def test_a_check_goes_to_the_quicker_hand_and_the_slower_loses_nothing(tables):
    race = await start_race(tables, ANYBODY_CHECKS, opening="A play 5h")
    slower = race.sitting.do("B", race.sitting.move("check"), round_trip=0.03)
    await race.at(610, refusal_of(slower))
    await race.arrives(730, "C check", round_trip=230)

    assert await race.order(by=1000) == ["C check"]
    assert [len(hand) for hand in race.sitting.table.state.hands] == [1, 2, 3]


async def test_where_anybody_checks_a_lay_waits_for_the_checks_and_outlasts_them(tables):
    race = await start_race(tables, ANYBODY_CHECKS, opening="A play 9c")
    await race.arrives(100, "B play 3c")
    await race.arrives(1499, "C check")
    await race.at(1501)

    assert await race.order(by=1800) == ["C check", "B play 3c"]


async def test_a_check_at_a_lay_that_has_been_covered_is_refused_and_costs_nothing(tables):
    race = await start_race(tables, ANYBODY_CHECKS, opening="A play 9c")
    too_late = race.sitting.move("check")
    await race.arrives(1500, "B play 7d")
    await race.order(by=1501)

    assert await race.sitting.refusal("C", too_late) is Reason.STALE


@pytest.mark.parametrize("move", ["B check", "B play 3c"])
async def test_classic_oszust_holds_no_move_back(tables, move):
    race = await start_race(tables, OSZUST, opening="A play 9c")
    await race.arrives(100, move)

    assert await race.order(by=100) == [move]
