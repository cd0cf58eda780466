"""Who is at a table: a Telegram user, a guest in practice mode, or a computer."""

import re
import secrets
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import count

PersonId = str
"""Begins with its kind, so that nobody of one kind can be taken for somebody of another."""

_TELEGRAM, _GUEST, _COMPUTER, _FORGOTTEN = "tg:", "guest:", "computer:", "forgotten:"
_LONGEST_NAME = 64
_JOINERS = "\u200c\u200d"
# Letters and symbols that draw nothing, and the selector that marks a suit sign in Stolik's own texts.
_BLANKS = "\u115f\u1160\u3164\uffa0\u2800\ufe0e"


@dataclass(frozen=True)
class Person:
    id: PersonId
    name: str


def telegram_user(user_id: int, first_name: str, username: str | None = None) -> Person:
    name = _readable(first_name) or _readable(username or "") or f"#{user_id % 10_000}"
    return Person(f"{_TELEGRAM}{user_id}", name)


def guest(key: str, name: str) -> Person:
    return Person(_GUEST + key, _readable(name) or "?")


def computer(name: str) -> Person:
    return Person(_COMPUTER + name, name)


def telegram_id(person: PersonId) -> int | None:
    return int(person.removeprefix(_TELEGRAM)) if person.startswith(_TELEGRAM) else None


def is_computer(person: PersonId) -> bool:
    return person.startswith(_COMPUTER)


def new_alias() -> PersonId:
    """An id for somebody who is being forgotten."""
    return _FORGOTTEN + secrets.token_hex(8)


def is_forgotten(person: PersonId) -> bool:
    return person.startswith(_FORGOTTEN)


def name_among(person: Person, names: Mapping[PersonId, str]) -> str:
    """What to call a person among people who go by these names. A number that they have is kept."""
    if re.fullmatch(rf"{re.escape(person.name)}( [0-9]+)?", names.get(person.id, "")):
        return names[person.id]
    return told_apart([*(name for other, name in names.items() if other != person.id), person.name])[-1]


def told_apart(given: Sequence[str]) -> tuple[str, ...]:
    """The same names, with each namesake after the first numbered."""
    if len(set(given)) == len(given):
        return tuple(given)
    names: list[str] = []
    for name in given:
        numbered = (f"{name} {number}" for number in count(2))
        free = (other for other in numbered if other not in given and other not in names)
        names.append(next(free) if name in names else name)
    return tuple(names)


def told_apart_by_person(given: Mapping[PersonId, str]) -> dict[PersonId, str]:
    return dict(zip(given, told_apart(list(given.values())), strict=True))


def _readable(name: str) -> str:
    """The name without controls and direction overrides, or nothing if none of it would show."""
    kept = (
        sign
        for sign in " ".join(name.split())
        if sign in _JOINERS or (unicodedata.category(sign) not in ("Cc", "Cf", "Cs") and sign not in _BLANKS)
    )
    # A joiner at the edge of a word joins nothing, and would only make two names that look alike differ.
    words = (word.strip(_JOINERS) for word in "".join(kept).split())
    name = " ".join(filter(None, words))[:_LONGEST_NAME].rstrip(" " + _JOINERS)
    return name if any(unicodedata.category(sign)[0] in "LNPS" for sign in name) else ""
