"""Rendering a finished game's log: face up with each lie marked, or as one seat saw it."""

from collections.abc import Sequence

from markupsafe import Markup

from core.engine.game import AnyGame
from core.engine.seats import Seat
from core.tables.replays.replay import Step
from webapp.render.environment import macros
from webapp.render.log import Narrator
from webapp.render.zones import Zones

LOG = "log-lines"
"""The zone of the log's lines. Its sheet opens when it arrives."""


def step_lines(
    game: AnyGame, steps: Sequence[Step], eyes: Seat | None, names: Sequence[str], language: str
) -> list[Markup]:
    """Each step's line, which is empty for one that has nothing to tell. With no `eyes` it is face up."""
    narrator = Narrator(game, names, language)
    return [Markup(narrator.sentences(step.seen_by(eyes), step.is_by_stand_in)) for step in steps]


def face_up_log(game: AnyGame, steps: Sequence[Step], names: Sequence[str], language: str) -> Zones:
    """The whole log, with nothing hidden."""
    return {LOG: macros(language, "reveal.html").log(step_lines(game, steps, None, names, language))}
