"""Kabu in the league."""

from core.games.kabu import KABU
from league.division import Division
from league.kabu.habits import FAMILY
from league.kabu.released.hard import Hard
from league.kabu.training import train

DIVISION = Division(game=KABU, family=FAMILY, released=Hard, train=train)
