"""Who is at a table: a Telegram user, a guest in practice mode, or a computer."""

import secrets
from dataclasses import dataclass

from core.engine.game import Manner
from core.tables.people.names import readable

PersonId = str
"""A person's id. It begins with its kind, so that nobody of one kind can be taken for somebody of another."""

_TELEGRAM, _GUEST, _COMPUTER, _FORGOTTEN = "tg:", "guest:", "computer:", "forgotten:"

COMPUTER_MANNERS = {
    "Bit": Manner.BOLD,
    "Chip": Manner.WARY,
    "Pixel": Manner.SUSPICIOUS,
    "Volt": Manner.BOLD,
    "Nano": Manner.WARY,
    "Echo": Manner.SUSPICIOUS,
    "Zeta": Manner.BOLD,
    "Relay": Manner.WARY,
}
"""The computers' names, in the order in which they are seated, each with its manner in every game."""


@dataclass(frozen=True)
class Person:
    """Somebody who can sit at a table."""

    id: PersonId
    name: str


def telegram_user(user_id: int, first_name: str, username: str | None = None) -> Person:
    """The person for a Telegram account, under a name that can be shown."""
    name = readable(first_name) or readable(username or "") or f"#{user_id % 10_000}"
    return Person(f"{_TELEGRAM}{user_id}", name)


def guest(key: str, name: str) -> Person:
    """The person for a browser in practice mode."""
    return Person(_GUEST + key, readable(name) or "?")


def computer(name: str) -> Person:
    """The identity of the computer player of this name."""
    return Person(_COMPUTER + name, name)


def telegram_id(person: PersonId) -> int | None:
    """The person's Telegram id, or `None` if they are no Telegram user."""
    return int(person.removeprefix(_TELEGRAM)) if person.startswith(_TELEGRAM) else None


def is_computer(person: PersonId) -> bool:
    return person.startswith(_COMPUTER)


def new_alias() -> PersonId:
    """An id for somebody who is being forgotten."""
    return _FORGOTTEN + secrets.token_hex(8)


def is_forgotten(person: PersonId) -> bool:
    """Whether this is the alias of somebody who has been forgotten."""
    return person.startswith(_FORGOTTEN)
