"""What the zones of a dealt table can show, whatever the game."""

from enum import StrEnum
from typing import Any

from msgspec import Struct

from core.engine.game import AnyGame
from core.engine.offers import Offer
from core.tables.table import Control, Stage
from core.tables.view import SeatView, TableView
from webapp.render.viewer import Viewer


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


class Ballot(Struct, frozen=True):
    """An open vote on ending the game, as one viewer is shown it."""

    backer: str
    votes: int
    needed: int
    is_asked: bool
    is_for: bool


class TableMenu(Struct, frozen=True):
    """What the menu offers to a player of a running game."""

    may_pause: bool
    may_leave: bool
    wants_to_stop: bool
    votes: int
    votes_needed: int


class Scene(Struct, frozen=True):
    """One viewer's table, as the hashable values that a zone's macro may name as its parameters."""

    viewer: Viewer
    game: AnyGame
    play: Any
    """The game's own view."""
    stage: Stage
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
    replaceable: tuple[SeatView, ...]
    """The seats that the viewer may hand to a computer."""
    ballot: Ballot | None
    menu: TableMenu | None


def scene_of(table: TableView, viewer: Viewer) -> Scene:
    my_turn = table.me is not None and table.me.awaited
    return Scene(
        viewer=viewer,
        game=table.game,
        play=table.play,
        stage=table.stage,
        names=tuple(seat.name for seat in table.seats),
        my_turn=my_turn,
        waiting_for=() if my_turn else tuple(seat.name for seat in table.awaited),
        offers=table.offers,
        turn_offers=table.offers if my_turn else (),
        verbs=frozenset(offer.verb for offer in table.offers),
        interruption=_interruption(table),
        way_back=_way_back(table),
        replaceable=table.replaceable,
        ballot=_ballot(table),
        menu=_menu(table),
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


def _ballot(table: TableView) -> Ballot | None:
    vote, me = table.vote, table.me
    if vote is None or table.stage is not Stage.PLAYING:
        return None
    return Ballot(
        backer=vote.yes[0].name,
        votes=len(vote.yes),
        needed=vote.needed,
        is_asked=me is not None and table.may_vote and not (me.wants_to_stop or me.wants_to_play_on),
        is_for=me is not None and me.wants_to_stop,
    )


def _menu(table: TableView) -> TableMenu | None:
    me = table.me
    if me is None or not table.may_vote:
        return None
    votes, votes_needed = table.votes_to_stop
    return TableMenu(
        may_pause=me.is_host and table.pause is None,
        may_leave=me.control is not Control.STAND_IN,
        wants_to_stop=me.wants_to_stop,
        votes=votes,
        votes_needed=votes_needed,
    )
