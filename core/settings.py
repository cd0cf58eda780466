"""Settings, from the environment or a `.env` file. docs/hosting.md lists them."""

import os
import re
from collections.abc import Iterator
from difflib import get_close_matches
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from dotenv.parser import parse_stream
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, SettingsConfigDict

_PREFIX = "STOLIK_"
_ENV_FILE = Path(".env")
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)


class CannotStart(Exception):
    """Something that the host must mend before Stolik can run, said in one line."""


class Settings(BaseSettings):
    """The `STOLIK_*` settings, checked one by one and against each other."""

    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_file=_ENV_FILE, env_ignore_empty=True, extra="ignore"
    )

    bot_token: SecretStr | None = None
    public_url: str | None = None
    app_name: str | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8080, ge=0, le=65535)
    database_url: str | None = None
    bot_api_url: str | None = None
    webhook: bool = False
    pages_only: bool = False
    commands_per_second: int = Field(default=20, ge=1)
    compress: bool = False
    metrics_port: int | None = Field(default=None, ge=1, le=65535)

    @property
    def token(self) -> str | None:
        """The bot's token, or `None` in practice mode."""
        return self.bot_token.get_secret_value() if self.bot_token else None

    def database(self, data_folder: Path | None = None) -> str:
        """The database's URL. Practice has a file of its own, so guests never mix with a bot's players."""
        if self.database_url:
            return self.database_url
        file = "stolik.sqlite3" if self.token else "practice.sqlite3"
        return f"sqlite:///{(data_folder or user_data_path('stolik')) / file}"

    @field_validator("bot_token")
    @classmethod
    def _check_token(cls, token: SecretStr | None) -> SecretStr | None:
        if token is not None and not re.fullmatch(r"[0-9]+:[\w-]+", token.get_secret_value(), re.ASCII):
            raise ValueError("it does not look like a token from BotFather, such as 123456:ABC-def")
        return token

    @field_validator("public_url")
    @classmethod
    def _check_public_url(cls, url: str | None) -> str | None:
        if url is None:
            return None
        if "." not in _host_of(url, "https"):
            raise ValueError("Telegram opens only a public HTTPS address, such as https://cards.example.com")
        return url.rstrip("/")

    @field_validator("app_name")
    @classmethod
    def _check_app_name(cls, name: str | None) -> str | None:
        if name is not None and not re.fullmatch(r"\w{3,30}", name, re.ASCII):
            raise ValueError("give the Mini App's short name alone: 3 to 30 letters, digits or underscores")
        return name

    @field_validator("bot_api_url")
    @classmethod
    def _check_bot_api_url(cls, url: str | None) -> str | None:
        if url is not None and not _host_of(url, "http", "https"):
            raise ValueError("give the Bot API server's address, such as http://localhost:8081")
        return url

    @model_validator(mode="after")
    def _check_mode(self) -> Self:
        if self.token and not self.public_url:
            raise ValueError(
                "STOLIK_PUBLIC_URL is missing: set it to the HTTPS address that Telegram will open"
            )
        if self.public_url and not self.token:
            raise ValueError(
                "STOLIK_PUBLIC_URL is set but STOLIK_BOT_TOKEN is not: "
                "set the token, or unset the address for practice mode"
            )
        if (
            self.webhook
            and not self.bot_api_url
            and urlsplit(self.public_url or "").port not in _WEBHOOK_PORTS
        ):
            raise ValueError(
                "Telegram sends webhooks only to ports 443, 80, 88 and 8443: "
                "move STOLIK_PUBLIC_URL to one of them, or unset STOLIK_WEBHOOK"
            )
        if self.metrics_port == self.port:
            raise ValueError(
                "STOLIK_METRICS_PORT is the same as STOLIK_PORT: give the metrics a port of their own"
            )
        if self.pages_only and not (self.database_url or "").startswith("postgres"):
            raise ValueError(
                "STOLIK_PAGES_ONLY leaves Telegram to another process: "
                "set STOLIK_DATABASE_URL to the PostgreSQL database that they share"
            )
        return self


def _host_of(url: str, *schemes: str) -> str:
    """The host of an address that a path can be added to, and of any other nothing."""
    try:
        parts = urlsplit(url)
        is_plain = parts.scheme in schemes and parts.port != 0 and not re.search(r"[\s?#]", url)
    except ValueError:
        return ""
    return (parts.hostname or "") if is_plain else ""


def names_known() -> set[str]:
    """The names of all settings, with their prefix."""
    return {_PREFIX + name.upper() for name in Settings.model_fields}


def ignored_names() -> Iterator[tuple[str, str]]:
    """What is wrong with each name that is set and is nearly a setting's, and what to do about it."""
    known = names_known()
    in_file = {name.upper() for name in DotEnvSettingsSource(Settings).env_vars}
    misspelt = {name for name in (*map(str.upper, os.environ), *in_file) if name.startswith(_PREFIX)} - known
    for name in sorted(misspelt | {name for name in in_file if _PREFIX + name in known}):
        likely = get_close_matches(_PREFIX + name.removeprefix(_PREFIX), known, n=1, cutoff=0.8)
        yield (
            f"{name} is not a setting, and is ignored.",
            f"Did you mean {likely[0]}?" if likely else "Remove it.",
        )


def load_settings() -> Settings:
    """Read and check the settings. Raises `CannotStart`."""
    try:
        _check_env_file()
        return Settings()
    except ValidationError as errors:
        # Pydantic's own report runs over several lines and would print the token.
        error = errors.errors(include_input=False)[0]
        names = "".join(f"{_PREFIX}{str(name).upper()} is wrong: " for name in error["loc"])
        raise CannotStart(names + error["msg"].removeprefix("Value error, ")) from None
    except UnicodeError:
        raise CannotStart(".env cannot be read: save it as UTF-8") from None
    except OSError as error:
        raise CannotStart(f".env cannot be read: {error}") from None


def _check_env_file() -> None:
    """Refuse a `.env` with a setting that cannot be parsed.

    Such a line would be skipped, and a bot would start in practice mode.
    """
    if not _ENV_FILE.is_file():
        return
    with _ENV_FILE.open(encoding="utf-8") as file:
        for line in parse_stream(file):
            if line.error and (name := re.search(rf"{_PREFIX}[A-Z_]+", line.original.string)):
                raise CannotStart(f".env cannot be read: write the line for {name[0]} as {name[0]}=value")
