"""What a scene is, and the names and controls that scenes share."""

from collections.abc import Callable
from dataclasses import dataclass

from core.tables.table import Pace
from tests.webapp.site import NAMES

HARD_NAMES = (
    "Ania",
    "Wolfeschlegelsteinhausenbergerdorff Brzęczyszczykiewicz-Żółtowsk",
    "عبد الرحمن بن محمد الهاشمي",
    "<b>A & {0} <3",
    "Александра-Константина Преображенская",
    "שושנה",
    "W" * 64,
    "🐈 Kot",
)


LAY = "#do-play"
MENU = '[data-open="menu"]'
TALK = '[data-open="talk"]'
HELP = '#bar [data-send*="ShowHelp"]'


def card(word):
    return f'[data-words~="{word}"] >> nth=0'


@dataclass(frozen=True)
class Scene:
    name: str
    record: str = ""
    """Without one, `game` gives a lobby of `seats`. `target` opens something other than the table."""
    game: str = ""
    seats: int = 0
    computers: int = 0
    is_against_computers: bool = False
    """Whether computers have all of the record's seats but the first."""
    target: str = ""
    viewer: int | None = 0
    names: tuple[str, ...] = NAMES
    commands: tuple[str, ...] = ()
    """Names of commands that the first seat gives once the record is played."""
    in_group: bool = False
    """Whether the table is a group's, whose people have profile photos. A spectator is not one of them."""
    before: Callable | None = None
    """Anything else that happens before the page opens. It takes the site and a setting, and gives one."""
    missed: str = ""
    """Moves that are made while the viewer looks away."""
    then: Callable | None = None
    """Anything else that happens while the page is open. It is given the phone, the site and the setting."""
    is_fleeting: bool = False
    """Whether what `then` shows passes in a moment, so that it is done again for each look."""
    taps: tuple[str, ...] = ()
    shows: str = ""
    """A selector for what must be on show in the end."""
    hints: bool = False
    pace: Pace = Pace.NORMAL
