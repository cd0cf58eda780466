from urllib.parse import parse_qsl, urlencode

import pytest

from core.engine.errors import Refused
from tests.telegram import sign_init_data
from tests.webapp.site import TOKEN
from webapp.auth.init_data import Denial, User, signed_user

# The vector of aiogram's own tests, which nothing in this project signed.
SIGNED_AT = 1650385342
HASH = "46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
FIELDS = f"auth_date={SIGNED_AT}&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
VECTOR = f"{FIELDS}&hash={HASH}"
TEST = {"id": 42, "first_name": "Test"}
DAY = 24 * 3600


def signed(person=TEST, token=TOKEN, **fields):
    return sign_init_data(person, token=token, auth_date=SIGNED_AT, **fields)


def denial_of(init_data, now=SIGNED_AT):
    with pytest.raises(Refused) as refusal:
        signed_user(init_data, TOKEN, now)
    return refusal.value.reason


def test_the_known_vector_is_accepted_with_its_fields_in_any_order():
    backwards = "&".join(reversed(VECTOR.split("&")))

    assert signed_user(VECTOR, TOKEN, SIGNED_AT) == User(42, "Test")
    assert signed_user(backwards, TOKEN, SIGNED_AT) == User(42, "Test")


@pytest.mark.parametrize("signature", ["", "c2lnbmVk"])
def test_the_signature_field_is_part_of_what_is_signed_even_when_blank(signature):
    init_data = signed(signature=signature)
    without = urlencode([pair for pair in parse_qsl(init_data) if pair[0] != "signature"])

    assert signed_user(init_data, TOKEN, SIGNED_AT).id == 42
    assert denial_of(without) is Denial.NOT_SIGNED_IN


@pytest.mark.parametrize("name", ["a/b", "Żaneta 🂡", "a+b c", "x&hash=1", "100%25", "two\nlines", '{["'])
def test_the_user_is_checked_as_sent_and_not_as_written_anew(name):
    person = TEST | {"first_name": name, "photo_url": "https://t.me/i/userpic/1.svg", "is_premium": True}

    assert signed_user(signed(person), TOKEN, SIGNED_AT).first_name == name


def test_it_lasts_a_day():
    assert signed_user(VECTOR, TOKEN, SIGNED_AT + DAY).id == 42
    assert denial_of(VECTOR, SIGNED_AT + DAY + 1) is Denial.SIGN_IN_EXPIRED


def test_a_server_whose_clock_is_behind_still_lets_people_in():
    assert signed_user(VECTOR, TOKEN, SIGNED_AT - 600).id == 42


FORGERIES = {
    "nothing": "",
    "no hash": FIELDS,
    "blank hash": f"{FIELDS}&hash=",
    "short hash": VECTOR[:-1],
    "long hash": f"{VECTOR}0",
    "hash and a newline": f"{VECTOR}%0A",
    "hash in capitals": f"{FIELDS}&hash={HASH.upper()}",
    "hash outside ASCII": f"{FIELDS}&hash={'ż' * 64}",
    "wrong hash": f"{FIELDS}&hash={'0' * 64}",
    "another user": VECTOR.replace("%3A42", "%3A43"),
    "a later date": VECTOR.replace(str(SIGNED_AT), str(SIGNED_AT + 1)),
    "an added field": f"{VECTOR}&start_param=x",
    "an added blank field": f"{VECTOR}&start_param=",
    "a second user before": f"user=%7B%22id%22%3A1%7D&{VECTOR}",
    "a second user after": f"{VECTOR}&user=%7B%22id%22%3A1%7D",
    "a field repeated as it is": f"{VECTOR}&query_id=test",
    "two hashes": f"{VECTOR}&hash={HASH}",
    "bytes that are not UTF-8": f"{VECTOR}&x=%FF",
    "half a surrogate pair": f"{VECTOR}&x=\ud800",
    "another bot's": signed(token="43:TEST"),
    "signed with no user": signed(None),
    "signed with a user who has no id": signed({"first_name": "Test"}),
    "signed with an id that is text": signed({"id": "42"}),
}


@pytest.mark.parametrize("init_data", FORGERIES.values(), ids=FORGERIES)
def test_anything_else_is_refused(init_data):
    assert denial_of(init_data) is Denial.NOT_SIGNED_IN
