import os

import pytest

from core.settings import CannotStart, ignored_names, load_settings

TOKEN = "123456:made-up_TOKEN"
BOT = {"BOT_TOKEN": TOKEN, "PUBLIC_URL": "https://cards.example.com"}


@pytest.fixture
def load(monkeypatch, tmp_path):
    """Loads the settings in an empty folder, with only these variables set."""
    monkeypatch.chdir(tmp_path)
    for name in [name for name in os.environ if name.upper().startswith("STOLIK_")]:
        monkeypatch.delenv(name)

    def load(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(f"STOLIK_{name}", value)
        return load_settings()

    return load


def complaint(load, **variables):
    with pytest.raises(CannotStart) as error:
        load(**variables)
    said = str(error.value)
    assert "\n" not in said
    assert "made-up" not in said
    return said


def test_with_nothing_set_stolik_practises_on_loopback(load):
    settings = load()

    assert (settings.token, settings.host, settings.port) == (None, "127.0.0.1", 8080)
    assert not settings.webhook


def test_an_empty_variable_is_as_good_as_none(load):
    assert load(BOT_TOKEN="", PUBLIC_URL="", PORT="") == load()


def test_practice_and_a_bot_have_a_database_file_each_unless_one_is_named(load, tmp_path):
    assert load().database(tmp_path) == f"sqlite:///{tmp_path / 'practice.sqlite3'}"
    assert load(**BOT).database(tmp_path) == f"sqlite:///{tmp_path / 'stolik.sqlite3'}"
    assert load(DATABASE_URL="postgresql:///stolik").database(tmp_path) == "postgresql:///stolik"


def test_the_environment_goes_before_the_env_file(load, tmp_path):
    (tmp_path / ".env").write_text("STOLIK_PORT=9000\nSTOLIK_HOST=::1\nSOMETHING_ELSE=1\n")

    settings = load(PORT="9001")

    assert (settings.host, settings.port) == ("::1", 9001)


def test_an_env_file_that_cannot_be_read_is_named(load, tmp_path):
    (tmp_path / ".env").write_text("STOLIK_PORT=9000", encoding="utf-16")

    assert complaint(load).startswith(".env cannot be read")


def test_printing_the_settings_does_not_show_the_token(load):
    settings = load(**BOT)

    assert settings.token == TOKEN
    assert TOKEN not in f"{settings} {settings!r}"


def test_the_public_address_may_have_a_port_and_a_path(load):
    settings = load(BOT_TOKEN=TOKEN, PUBLIC_URL="https://example.com:8443/cards/")

    assert settings.public_url == "https://example.com:8443/cards"


def test_a_token_and_a_public_address_need_each_other(load):
    assert complaint(load, BOT_TOKEN=TOKEN).startswith("STOLIK_PUBLIC_URL is missing")
    assert "STOLIK_BOT_TOKEN is not" in complaint(load, **BOT | {"BOT_TOKEN": ""})


def test_a_webhook_needs_a_port_that_telegram_posts_to_unless_the_bot_api_is_the_hosts_own(load):
    assert load(**BOT, WEBHOOK="true").webhook
    assert load(PUBLIC_URL="https://cards.example.com:8443").webhook
    assert "only to ports 443" in complaint(load, PUBLIC_URL="https://cards.example.com:8080")
    assert load(BOT_API_URL="http://127.0.0.1:8081").webhook


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("BOT_TOKEN", "made-up"),
        ("BOT_TOKEN", f"{TOKEN}\n"),
        ("PUBLIC_URL", "http://cards.example.com"),
        ("PUBLIC_URL", "cards.example.com"),
        ("PUBLIC_URL", "https://localhost"),
        ("PUBLIC_URL", "https://cards.example.com/?table=1"),
        ("PUBLIC_URL", "https://cards.example.com/#"),
        ("PUBLIC_URL", "https://cards.example.com:port"),
        ("PUBLIC_URL", "https://cards.example.com "),
        ("PUBLIC_URL", "https://[cards.example.com"),
        ("APP_NAME", "t.me/bot/cards"),
        ("PORT", "eighty"),
        ("PORT", "65536"),
        ("BOT_API_URL", "localhost:8081"),
        ("BOT_API_URL", "http://localhost:99999"),
        ("WEBHOOK", "perhaps"),
    ],
)
def test_a_wrong_setting_is_named_in_one_line_without_the_token(load, name, value):
    assert complaint(load, **BOT | {name: value}).startswith(f"STOLIK_{name} is wrong: ")


def test_a_line_of_the_env_file_that_cannot_be_parsed_is_not_skipped(load, tmp_path):
    (tmp_path / ".env").write_text(f"STOLIK_BOT_TOKEN: {TOKEN}\n")

    assert complaint(load).endswith("write the line for STOLIK_BOT_TOKEN as STOLIK_BOT_TOKEN=value")


def test_the_metrics_need_a_port_of_their_own(load):
    assert "is the same as STOLIK_PORT" in complaint(load, METRICS_PORT="8080")


def test_a_name_that_is_misspelt_or_lacks_its_prefix_is_pointed_out(load, tmp_path):
    (tmp_path / ".env").write_text(f"BOT_TOKEN={TOKEN}\nSTOLIK_DATABSE_URL=x\nSOMETHING_ELSE=1\n")

    assert list(ignored_names()) == [
        ("BOT_TOKEN is not a setting, and is ignored.", "Did you mean STOLIK_BOT_TOKEN?"),
        ("STOLIK_DATABSE_URL is not a setting, and is ignored.", "Did you mean STOLIK_DATABASE_URL?"),
    ]
