"""Oszust in the league."""

from core.games.oszust import OSZUST
from core.games.oszust.state import State
from league.division import Division
from league.oszust.habits import DUELLISTS, FAMILY
from league.oszust.released.hard import Hard
from league.oszust.training import train


def went_out(state: State) -> bool:
    """Whether the game ended with an empty hand, and not at the move limit."""
    return not all(state.hands)


DIVISION = Division(
    game=OSZUST,
    family=FAMILY,
    duellists=DUELLISTS,
    released=Hard,
    train=train,
    gauges={"Games that end by somebody going out": went_out},
)
