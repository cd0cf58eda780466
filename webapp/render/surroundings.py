"""Rendering what surrounds the cards in every game: the bar, the menu, the tips and the banner."""

from functools import lru_cache

from msgspec import Struct

from core.engine.game import AnyGame
from core.tables.table import Control, Stage
from core.tables.view import SeatView, TableView
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.viewer import Viewer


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


def surroundings(table: TableView, viewer: Viewer) -> dict[str, str]:
    """The zones that a move leaves as they are. Pages share the mapping, so it must not be changed."""
    return _render(viewer, table.game, table.stage, _menu(table), _ballot(table), table.replaceable)


@lru_cache(CACHE_SIZE)
def _render(
    viewer: Viewer,
    game: AnyGame,
    stage: Stage,
    menu: TableMenu | None,
    ballot: Ballot | None,
    replaceable: tuple[SeatView, ...],
) -> dict[str, str]:
    common = macros(viewer.language, "table.html")
    zones = {
        "back": common.back(),
        "tools": common.tools(game, stage),
        "hints": common.hints(game, viewer),
        "menu": macros(viewer.language, "menu.html").menu(viewer, menu),
        "banner": common.banner(ballot, replaceable),
    }
    return {name: str(html).strip() for name, html in zones.items()}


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
