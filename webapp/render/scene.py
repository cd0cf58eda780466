"""What a game's zones can show, beside the game's own view."""

from enum import StrEnum
from operator import attrgetter
from typing import Any

from msgspec import Struct

from core.engine.offers import Offer
from core.tables.table import Control, Stage
from core.tables.view import TableView

_name = attrgetter("name")


class Interruption(StrEnum):
    """Why the viewer cannot move."""

    OVER = "over"
    PAUSED = "paused"
    STAND_IN = "stand-in"


class WayBack(StrEnum):
    """What a seated viewer who cannot move can do about it."""

    COME_BACK = "come-back"
    RESUME = "resume"
    WAIT = "wait"
    EXPELLED = "expelled"


class Scene(Struct, frozen=True):
    """One viewer's table, as the hashable values that a zone's macro may name as its parameters."""

    play: Any
    """The game's own view."""
    names: tuple[str, ...]
    my_turn: bool
    waiting_for: tuple[str, ...]
    """The names of those awaited, unless the viewer is one of them."""
    offers: tuple[Offer, ...]
    turn_offers: tuple[Offer, ...]
    """The offers on the viewer's turn, and none at other times."""
    verbs: frozenset[str]
    """The first word of each offer."""
    interruption: Interruption | None
    way_back: WayBack | None


def scene_of(table: TableView) -> Scene:
    my_turn = table.me is not None and table.me.awaited
    return Scene(
        play=table.play,
        names=tuple(map(_name, table.seats)),
        my_turn=my_turn,
        waiting_for=() if my_turn else tuple(map(_name, table.awaited)),
        offers=table.offers,
        turn_offers=table.offers if my_turn else (),
        verbs=frozenset(offer.verb for offer in table.offers),
        interruption=_interruption(table),
        way_back=_way_back(table),
    )


def _interruption(table: TableView) -> Interruption | None:
    if table.stage is Stage.OVER:
        return Interruption.OVER
    if table.pause and (table.pause.by_host or table.me is None):
        return Interruption.PAUSED
    if table.me and table.me.control is Control.STAND_IN:
        return Interruption.STAND_IN
    return None


def _way_back(table: TableView) -> WayBack | None:
    if table.may_come_back:
        return WayBack.COME_BACK
    if table.may_resume:
        return WayBack.RESUME
    if table.me and table.me.is_expelled:
        return WayBack.EXPELLED
    return WayBack.WAIT if table.pause else None
