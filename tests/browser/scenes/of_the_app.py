"""The hard states that belong to no game: Home, lobbies, the menu, talk and attendance."""

from core.tables.table import Pace
from tests.browser.scenes.positions import (
    kabu,
    makao,
    oszust,
)
from tests.browser.scenes.scene import HARD_NAMES, MENU, TALK, Scene
from tests.browser.scenes.steps import (
    a_long_wait,
    another_table_waits,
    awaited_elsewhere,
    dealt_while_learning,
    having_played,
    scrolling_to,
    slowed_down,
    talking,
    with_quiet_hours,
)

SCENES = (
    Scene("home", kabu(), target="home", before=having_played(8), shows="#recent"),
    Scene("stats", target="stats", before=having_played(8), shows="#rivals"),
    Scene("stats-of-a-game", target="stats-kabu", before=having_played(150), shows=".chart >> nth=0"),
    Scene("no-such-table", target="a" * 24, shows=".placeholder"),
    Scene("lobby-kabu", game="kabu", seats=2, computers=2, shows="#lobby"),
    Scene("lobby-makao-full", game="makao", seats=8, names=HARD_NAMES, shows="#lobby"),
    Scene("lobby-oszust-guest", game="oszust", seats=3, computers=3, viewer=1, shows="#lobby"),
    Scene("stranger-and-photos", kabu(sizes=(4,) * 4), viewer=None, in_group=True, shows="[data-quit]"),
    Scene("lesson-dealt", oszust((2, 2, 2)), before=dealt_while_learning, shows="#lesson-dealt"),
    Scene("another-table-waits", makao("2h 9c Jh"), then=another_table_waits, shows="#elsewhere .banner"),
    Scene("onward", makao("2h 9c Jh", "A play 2h"), before=awaited_elsewhere, shows="#onward button"),
    Scene(
        "lobby-slow",
        game="kabu",
        seats=3,
        before=slowed_down,
        then=scrolling_to("#slow-offer"),
        shows="#slow-offer",
    ),
    Scene("talk-tray", oszust((2, 2, 2)), taps=(TALK,), shows="#talk .faces"),
    Scene(
        "talk-remarks",
        makao("2h 9c", sizes=(0, 3, 1, 12, 5, 4, 9, 2)),
        names=HARD_NAMES,
        then=talking("? hurry; B mercy; E well-played; H smirk; A sorry"),
        is_fleeting=True,
        shows=".remark.bar >> visible=true",
    ),
    Scene(
        "advice",
        makao("Jh 9c", sizes=(0, 3, 2, 12, 5, 4, 9, 2)),
        is_against_computers=True,
        taps=("#advice-button",),
        shows="#advice p",
    ),
    Scene("menu", kabu(), before=with_quiet_hours, taps=(MENU,), shows="#menu .choices"),
    Scene(
        "vote",
        kabu(sizes=(4,) * 6),
        viewer=1,
        names=HARD_NAMES[6:] + HARD_NAMES,
        commands=("Stop",),
        shows="#banner .danger",
    ),
    Scene(
        "vanished",
        makao("2h 9c Jh"),
        viewer=1,
        pace=Pace.NO_CLOCK,
        then=a_long_wait,
        shows="#banner button",
    ),
    Scene("paused-by-another", makao("2h 9c Jh"), viewer=1, commands=("PauseGame",), shows="#buttons .muted"),
    Scene("paused", makao("2h 9c Jh"), commands=("PauseGame",), shows='[data-send*="ResumeGame"]'),
    Scene("stand-in", makao("2h 9c Jh"), commands=("Leave",), shows='[data-send*="ComeBack"]'),
)
