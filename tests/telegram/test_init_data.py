import json
from urllib.parse import parse_qsl

from aiogram.utils.web_app import check_webapp_signature, safe_parse_webapp_init_data

from tests.telegram import sign_init_data


def test_the_signature_matches_aiograms_published_vector():
    signed = sign_init_data(
        {"id": 42, "first_name": "Test"}, token="42:TEST", auth_date=1650385342, query_id="test"
    )

    assert signed == (
        "auth_date=1650385342&user=%7B%22id%22%3A42%2C%22first_name%22%3A%22Test%22%7D&query_id=test"
        "&hash=46d2ea5e32911ec8d30999b56247654460c0d20949b6277af519e76271182803"
    )


async def test_a_person_gets_init_data_that_only_their_bots_token_verifies(telegram, clock):
    user = telegram.user("Żaneta & <b>/+ 🂡", language_code="pl")
    user.allow_writing()

    signed = user.init_data(start_param="t1", chat_type="group")

    data = safe_parse_webapp_init_data(telegram.token, signed)
    assert (data.user.id, data.user.first_name, data.user.language_code) == (user.id, user.name, "pl")
    assert (data.start_param, data.chat_type, data.user.allows_write_to_pm) == ("t1", "group", True)
    assert data.auth_date.timestamp() == clock.time
    assert not check_webapp_signature("42:OTHER", signed)


async def test_write_access_is_absent_until_it_is_given(ann):
    assert "allows_write_to_pm" not in json.loads(dict(parse_qsl(ann.init_data()))["user"])


def test_data_can_be_signed_without_a_user():
    signed = sign_init_data(None, token="42:TEST", auth_date=1)

    assert safe_parse_webapp_init_data("42:TEST", signed).user is None
