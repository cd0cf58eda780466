from urllib.parse import parse_qsl

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from core.engine.errors import Refused
from tests.clock import FakeClock
from tests.fuzz.strategies import examples, json_values, numbers, words
from tests.telegram import sign_init_data
from tests.webapp.site import TOKEN, User
from webapp.auth.providers import PracticeAuthenticator, TelegramAuthenticator

CLOCK = FakeClock()
TELEGRAM = TelegramAuthenticator(TOKEN, CLOCK, str)
GENUINE = User(42, "Żaneta").init_data(CLOCK.now(), signature="", start_param="abc")


@pytest.mark.parametrize(
    "auth", [TELEGRAM, PracticeAuthenticator("127.0.0.1", 8080)], ids=["telegram", "practice"]
)
@examples(200)
@given(
    st.text()
    | st.lists(st.sampled_from([*"&=%:;", "hash=", "user=", "auth_date=", "0" * 64]) | words).map("".join)
)
def test_any_text_is_refused(auth, text):
    with pytest.raises(Refused):
        auth.sign_in(text)


@examples(400)
@given(
    st.integers(0, len(GENUINE)), st.integers(0, 5), st.sampled_from([*"&=%+0a", "%00", "&a=", ""]) | words
)
def test_any_change_to_what_was_signed_is_refused(at, cut, added):
    changed = GENUINE[:at] + added + GENUINE[at + cut :]
    assume(parse_qsl(changed, keep_blank_values=True) != parse_qsl(GENUINE, keep_blank_values=True))

    with pytest.raises(Refused):
        TELEGRAM.sign_in(changed)


FIELDS = ("first_name", "username", "language_code", "allows_write_to_pm", "new_field")


@examples(200)
@given(
    st.fixed_dictionaries({"id": numbers | json_values}, optional=dict.fromkeys(FIELDS, words | json_values))
)
def test_whatever_user_is_signed_is_refused_or_is_that_user_with_a_name(user):
    try:
        person = TELEGRAM.sign_in(sign_init_data(user, token=TOKEN, auth_date=CLOCK.now())).person
    except Refused:
        return
    assert person.id == f"tg:{user['id']}"
    assert person.name
