"""Callback data, which a modified client can make up, through the real bot."""

import pytest
from aiogram.filters.callback_data import CallbackData
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from core.games import GAMES
from tests.fuzz.strategies import examples, words
from tests.telegram import run_telegram
from tests.tgbot.scene import Scene, table_id
from tgbot import callbacks

BUTTONS = [kind for kind in CallbackData.__subclasses__() if kind.__module__ == callbacks.__name__]
KNOWN_WORDS = [*GAMES, *GAMES["makao"].house_rules.all, "on", "1", "pl", "stop", "leave", "table"]


@pytest.fixture
def scene(stage, database, clock):
    scene = Scene(stage.enter(run_telegram(now=clock.now)), database, clock)
    stage.run(scene.start())
    stage.stack.push_async_callback(scene.stop)
    return scene


def payloads(kinds, table, values):
    def of(kind):
        parts = [st.just(table) if name == "table" else values for name in kind.model_fields]
        return st.tuples(st.just(kind.__prefix__), *parts).map(":".join)

    return st.sampled_from(kinds).flatmap(of)


def fuzz(stage, scene, user, message, data, check_toast):
    before = stage.run(scene.tables.get(table_id(message)))

    async def press(payload, shown):
        answer = await user.press_data(message, payload, shown=shown).answered()
        await scene.heard()
        # Asking to be dealt in next is anybody's right, and changes only the evening.
        after = await scene.tables.get(before.id)
        assert (
            replace(after, evening=before.evening, version=before.version, updated_at=before.updated_at)
            == before
        )
        check_toast(answer.text)

    @examples(100)
    @given(
        data.filter(lambda text: 1 <= len(text.encode()) <= 64),
        st.sampled_from(["whole"] * 4 + ["inaccessible", "absent"]),
    )
    def check(payload, shown):
        stage.run(press(payload, shown))

    check()


def test_a_payload_that_no_button_sends_is_refused_even_to_the_host(stage, scene):
    ann, bob = map(scene.telegram.user, ("Ann", "Bob"))
    message = stage.run(scene.lobby("makao", scene.telegram.group(ann, bob), ann, bob))
    nonsense = words.map("{}?".format)
    with_values = [kind for kind in BUTTONS if set(kind.model_fields) - {"table"}]
    genuine = payloads(BUTTONS, table_id(message), st.sampled_from(KNOWN_WORDS))
    data = (
        st.text(max_size=20)
        | payloads(with_values, table_id(message), nonsense)
        | payloads(BUTTONS, table_id(message)[:-1], nonsense)
        | st.builds("{}:{}".format, genuine, words)
    )
    toasts = []

    fuzz(stage, scene, ann, message, data, toasts.append)

    assert all(toasts)


def test_nothing_that_an_onlooker_sends_changes_a_running_table(stage, scene):
    ann, bob, cat = map(scene.telegram.user, ("Ann", "Bob", "Cat"))
    dealt = stage.run(scene.deal("makao", scene.telegram.group(ann, bob, cat), ann, bob))
    data, toasts = payloads(BUTTONS, dealt.id, st.sampled_from(KNOWN_WORDS) | words), set()

    fuzz(stage, scene, cat, dealt.message, data, toasts.add)

    assert len(toasts) > 3
