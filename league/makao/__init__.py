"""Makao in the league."""

from core.games.makao import MAKAO
from league.division import Division
from league.makao.habits import FAMILY
from league.makao.released.hard import Hard
from league.makao.training import train

DIVISION = Division(game=MAKAO, family=FAMILY, released=Hard, train=train)
