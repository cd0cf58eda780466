"""The hard states of Oszust."""

from tests.browser.scenes.positions import ANYBODY, EIGHT_HANDS, oszust
from tests.browser.scenes.scene import HARD_NAMES, LAY, Scene, card
from tests.browser.scenes.steps import at_step, replayed, watching

SCENES = (
    Scene("oszust-turn", oszust((17, 17, 17), "A play 9c", "9c"), viewer=1, hints=True, shows="#do-check"),
    Scene("oszust-fifty", oszust((50, 1)), taps=(card("2c"), card("Td")), shows=f"{LAY}.ready"),
    Scene(
        "oszust-podklad",
        oszust((7, 20, 24), hand="2c 7d 9d Jh Ts Qs Ks"),
        taps=(card("7d"), card("Ts"), card("Qs")),
        shows=f"{LAY}.ready",
    ),
    Scene(
        "oszust-six",
        oszust((9, 9, 9, 8, 8, 8), "A play 9c", "9c"),
        viewer=1,
        names=HARD_NAMES,
        shows="#do-check",
    ),
    Scene(
        "oszust-caught",
        oszust((17, 17, 17), "A play 9c Td Qs", "9c Td Qs"),
        names=HARD_NAMES[6:] + HARD_NAMES[4:],
        then=watching("B check"),
        shows="#hand[data-trace]",
    ),
    Scene(
        "oszust-eight-out-of-turn",
        oszust(EIGHT_HANDS, "A play 9c", "9c", rules=ANYBODY),
        viewer=4,
        names=HARD_NAMES,
        hints=True,
        shows="#do-check",
    ),
    Scene(
        "oszust-ninety-six",
        oszust((96, 1, 1, 1, 1, 1, 1, 1)),
        taps=(card("2c"),),
        hints=True,
        shows=f"{LAY}.ready",
    ),
    Scene(
        "oszust-replay",
        oszust((2, 20, 14, 14, 14, 13, 13, 13), "A play 9c", "9c 9h"),
        names=HARD_NAMES,
        before=replayed("B ?; C check; C ?; D ?; E ?; F ?; G ?; H ?; A play 9h"),
        then=at_step(1),
        shows="#ticker .lie",
    ),
    Scene("oszust-help", target="help-oszust", shows=".help"),
)
