"""A replay's steps as the bytes that are stored, and back. Each position is a patch on the one before."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

import brotli
import msgspec
from msgspec import Struct
from msgspec.structs import replace

from core.engine.events import Event
from core.engine.seats import Seat
from core.tables.replays.patches import difference, patched
from core.tables.replays.replay import Step
from core.tables.snapshot import FORMAT, UnreadableTable

# The highest quality saves a sixth at most, and takes up to twenty times as long.
QUALITY = 9


class PackedStep(Struct, frozen=True, array_like=True):
    """A step as it is stored. A new field goes last, and needs a default."""

    seat: Seat | None
    move: str
    is_by_stand_in: bool
    events: tuple[Event, ...]
    face_up: tuple[Event | None, ...]
    """Without their flights. `None` stands for an event that reads as it did in public."""
    patch: Any
    """`None` if the position is not known."""


class Packed(Struct, frozen=True):
    """A replay as it is stored, before it is compressed."""

    format: int
    """The snapshots' format, which is that of the positions too."""
    steps: Sequence[PackedStep]


def pack(steps: Iterable[Step]) -> Iterator[PackedStep]:
    """Each step in its stored form."""
    known = None
    for step in steps:
        patch = None
        if step.position is not None:
            patch, known = difference(known, step.position), step.position
        face_up = tuple(
            None if shown == event.seen_by(None) else replace(shown, flights=())
            for event, shown in zip(step.events, step.face_up, strict=True)
        )
        yield PackedStep(step.seat, step.move, step.is_by_stand_in, step.events, face_up, patch)


def unpack(steps: Iterable[PackedStep]) -> Iterator[Step]:
    """Each step as it was before `pack`."""
    known = None
    for step in steps:
        position = None
        if step.patch is not None:
            position = known = patched(known, step.patch)
        face_up = tuple(
            replace(shown, flights=event.flights) if shown else event.seen_by(None)
            for event, shown in zip(step.events, step.face_up, strict=True)
        )
        yield Step(step.seat, step.move, step.is_by_stand_in, step.events, face_up, position)


def compress(steps: Sequence[PackedStep]) -> bytes:
    """The bytes to store."""
    return bytes(brotli.compress(msgspec.json.encode(Packed(FORMAT, steps)), quality=QUALITY))


def decompress(content: bytes) -> Sequence[PackedStep]:
    """The steps in stored bytes. Raises `UnreadableTable`."""
    try:
        packed = msgspec.json.decode(brotli.decompress(content), type=Packed)
    except (brotli.error, msgspec.DecodeError, UnicodeError):
        raise UnreadableTable("its replay is damaged") from None
    if packed.format != FORMAT:
        raise UnreadableTable(f"its replay has format {packed.format}, which only a newer Stolik reads")
    return packed.steps
