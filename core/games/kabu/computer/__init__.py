"""Kabu's computer players."""

from core.engine.game import by_level, by_manner
from core.games.kabu.computer.easy import Easy
from core.games.kabu.computer.hard import Hard
from core.games.kabu.computer.normal import Normal

computer = by_level(easy=Easy, normal=Normal, hard=Hard)
mannered = by_manner(easy=Easy, normal=Normal, hard=Hard)
