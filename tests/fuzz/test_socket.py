import json
from itertools import count
from typing import get_args
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import fields

from core.games import GAMES
from core.i18n import texts_in
from core.tables.table import Stage
from tests.clock import FakeClock, HurriedClock
from tests.fuzz.strategies import examples, json_values, moves, numbers, words
from tests.webapp.client import connect
from tests.webapp.positions import KABU, MAKAO, OSZUST
from tests.webapp.site import User, serve
from webapp.protocol import Go, Request

ANY_COMMAND = next(field.type for field in fields(Request) if field.name == "command")
COMMANDS = [kind for kind in get_args(ANY_COMMAND) if kind is not Go]
"""The commands that get an answer."""
RULES = [name for game in GAMES.values() for name in (*game.house_rules.all, *game.house_rules.presets)]
KNOWN_WORDS = st.sampled_from([*GAMES, *RULES, "on", "off", "3", "pl", "quick", "hard", "Ania", "Bit"])
FAULTS = {texts_in("en")("refused-try-again")}
_ids = count(1)


def commands_of(kind):
    """Commands of this kind, mostly with fields of the right types, so that they get past the decoder."""
    fitting = {int: numbers, bool: st.booleans()}
    values = {field.name: fitting.get(field.type, KNOWN_WORDS | words | moves) for field in fields(kind)}
    return st.fixed_dictionaries({"do": st.just(kind.__name__), **values})


well_formed = st.sampled_from(COMMANDS).flatmap(commands_of)
spoilt = st.builds(
    lambda command, at, value: command | {list(command)[at % len(command)]: [value]},
    well_formed,
    st.integers(0, 3),
    json_values,
)


@pytest.fixture
def clock():
    return HurriedClock()


@pytest.fixture
def site(stage, tables):
    return stage.enter(serve(tables, clock=FakeClock()))


class Seat:
    """A page at a table, which moves to a fresh one whenever a command has rightly changed it."""

    def __init__(self, stage, site, record=None):
        self._stage, self._site, self._record = stage, site, record
        self._sit_down()

    def _sit_down(self):
        site, run = self._site, self._stage.run
        users = [User(next(_ids), name) for name in ("Ania", "Bartek", "Celina")]
        table = run(site.set_out(self._record, users))[0] if self._record else run(site.lobby("makao", users))
        self.page = self._stage.enter(site.page(users[0], table.id))
        self.table = run(site.tables.get(table.id))

    def send(self, text):
        """Gives the refusal, having checked that one comes with no change to the table."""
        answer, table = self._stage.run(self._send(text))
        refusal = answer.get("refusal")
        assert refusal not in FAULTS
        assert refusal is None or table == self.table
        if table != self.table:
            self._sit_down()
        return refusal

    def ask(self, command):
        return self.send(json.dumps({"id": str(next(_ids)), "command": command}))

    async def _send(self, text):
        self.page.answers.clear()
        await self.page.socket.send_str(text)
        (answer,) = (await self.page.until(lambda: self.page.answers)).values()
        return answer, await self._site.tables.get(self.table.id)


def test_a_malformed_request_is_refused(stage, site):
    seat = Seat(stage, site, MAKAO)
    requests = st.fixed_dictionaries({"id": words, "command": spoilt | json_values})
    cut_short = st.builds(
        lambda command, at: json.dumps({"id": "1", "command": command})[:-at], well_formed, st.integers(1, 40)
    )

    @examples(200)
    @given(st.text() | json_values.map(json.dumps) | requests.map(json.dumps) | cut_short)
    def check(text):
        assert seat.send(text) == texts_in("en")("refused-not-understood")

    check()


@pytest.mark.parametrize("record", [None, OSZUST], ids=["lobby", "playing"])
def test_any_command_from_the_host_is_applied_or_refused_with_nothing_changed(stage, site, record):
    seat, refusals = Seat(stage, site, record), []

    @examples(200)
    @given(well_formed)
    def check(command):
        refusals.append(seat.ask(command))

    check()
    assert None in refusals
    assert len(set(refusals)) > 2


@pytest.mark.parametrize("record", [MAKAO, OSZUST, KABU], ids=["makao", "oszust", "kabu"])
def test_a_move_that_was_not_offered_is_refused(stage, site, record):
    seat = Seat(stage, site, record)

    @examples(200)
    @given(moves)
    def check(move):
        assert seat.table.stage is Stage.PLAYING
        offered = {offer.verb for offer in seat.page.offers}
        refusal = seat.ask({"do": "Move", "move": move, "seen": seat.table.journal_length})
        assert refusal or move.split()[0] in offered

    check()


def test_any_hello_without_a_signature_is_denied(stage, site):
    table, _ = stage.run(site.set_out(OSZUST))
    optional = dict.fromkeys(("language", "visible", "seen"), words | json_values)
    hellos = st.fixed_dictionaries({"credentials": words | json_values}, optional=optional)

    async def greet(text):
        async with connect(site.url, table.id) as page:
            await page.socket.send_str(text)
            await page.closed()
        assert [json.loads(message)["type"] for message in page.received] == ["denied"]
        assert await site.tables.get(table.id) == table

    @examples(80)
    @given(st.text() | (hellos | json_values).map(json.dumps))
    def check(text):
        stage.run(greet(text))

    check()


def test_a_signed_hello_gets_a_page_whatever_else_it_says_and_wherever_it_goes(stage, site):
    table, (ania, *_) = stage.run(site.set_out(OSZUST + "A play 9c\nB play 7c\nC check"))
    elsewhere = st.builds("{}{}".format, st.sampled_from(["x", "help-", table.id]), words | KNOWN_WORDS)

    async def greet(target, hello):
        async with connect(site.url, quote(target, safe="")) as page:
            await page.say_hello(site.init_data(User(ania.id, ania.name, language="")), **hello)
            await page.catch_up()
        assert page.is_shown
        assert (await site.tables.get(table.id)).state == table.state

    @examples(80)
    @given(
        st.just(table.id) | elsewhere,
        st.fixed_dictionaries({"language": words, "visible": st.booleans(), "seen": st.none() | numbers}),
    )
    def check(target, hello):
        stage.run(greet(target, hello))

    check()
