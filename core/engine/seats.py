"""Seats and the slots in front of them. Seats count clockwise from 0 and are written A, B, C."""

import re
from string import ascii_uppercase
from typing import NamedTuple, TypeVar

from core.engine.errors import Unreadable

T = TypeVar("T")
Seat = int


class Slot(NamedTuple):
    """A numbered place in front of a seat: `B3` is B's third."""

    seat: Seat
    number: int

    def __str__(self) -> str:
        return f"{letter(self.seat)}{self.number}"


def letter(seat: Seat) -> str:
    """The letter that a seat is written as."""
    return ascii_uppercase[seat]


def read_seat(word: str) -> Seat:
    """The seat that a letter names. Raises `Unreadable`."""
    if not re.fullmatch("[A-Za-z]", word):
        raise Unreadable(f"{word!r} is not a seat: write its letter, like B")
    return ascii_uppercase.index(word.upper())


def read_slot(word: str) -> Slot:
    """The slot that a word like `B3` names. Raises `Unreadable`."""
    if not re.fullmatch("[A-Za-z][0-9]{1,3}", word):
        raise Unreadable(f"{word!r} is not a slot: write a seat and a number, like B3")
    return Slot(read_seat(word[0]), int(word[1:]))


def clockwise_from(seat: Seat, seats: int) -> tuple[Seat, ...]:
    """Every seat once, beginning with this one."""
    return tuple((seat + step) % seats for step in range(seats))


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """A copy with one item changed, such as one seat's hand."""
    return (*items[:index], item, *items[index + 1 :])
