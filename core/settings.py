"""Settings, from the environment or a `.env` file. docs/hosting.md lists them."""

import os
import re
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, DotEnvSettingsSource, SettingsConfigDict

_PREFIX = "STOLIK_"
_WEBHOOK_PORTS = (None, 443, 80, 88, 8443)


class CannotStart(Exception):
    """Something that the host must mend before Stolik can run, said in one line."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX, env_file=".env", env_ignore_empty=True, extra="ignore"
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
        """`None` means practice mode."""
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
    return {_PREFIX + name.upper() for name in Settings.model_fields}


def names_given() -> set[str]:
    """Every name that is set and looks like a setting's."""
    names = (name.upper() for name in (*os.environ, *DotEnvSettingsSource(Settings).env_vars))
    return {name for name in names if name.startswith(_PREFIX)}


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as errors:
        # Pydantic's own report runs over several lines and would print the token.
        error = errors.errors(include_input=False)[0]
        names = "".join(f"{_PREFIX}{str(name).upper()} is wrong: " for name in error["loc"])
        raise CannotStart(names + error["msg"].removeprefix("Value error, ")) from None
    except (OSError, UnicodeError) as error:
        raise CannotStart(f".env cannot be read: {error}") from None
