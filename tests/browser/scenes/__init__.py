"""The hard states of the Mini App, each as the record that leads to it, and what tests build others from."""

from tests.browser.scenes import of_evenings, of_kabu, of_makao, of_oszust, of_the_app
from tests.browser.scenes.positions import (
    ANYBODY,
    EIGHT_HANDS,
    FULL,
    WON,
    kabu,
    kabu_rounds,
    makao,
    oszust,
    position,
)
from tests.browser.scenes.scene import HARD_NAMES, LAY, MENU, TALK, Scene, card
from tests.browser.scenes.steps import a_long_wait, at_step, play_on

__all__ = [
    "ANYBODY",
    "EIGHT_HANDS",
    "FULL",
    "HARD_NAMES",
    "LAY",
    "MENU",
    "SCENES",
    "TALK",
    "WON",
    "Scene",
    "a_long_wait",
    "at_step",
    "card",
    "kabu",
    "kabu_rounds",
    "makao",
    "oszust",
    "play_on",
    "position",
]

SCENES = (*of_the_app.SCENES, *of_kabu.SCENES, *of_makao.SCENES, *of_oszust.SCENES, *of_evenings.SCENES)
