"""The hard states between the games of an evening."""

from tests.browser.scenes.positions import WON, WON_OF_EIGHT, makao
from tests.browser.scenes.scene import HARD_NAMES, Scene
from tests.browser.scenes.steps import asking

SCENES = (
    Scene("evening-choice", WON, taps=('[data-open="next"]',), shows="#next .offer >> nth=0"),
    Scene(
        "evening-not-ready",
        WON_OF_EIGHT,
        names=HARD_NAMES,
        before=asking("B kabu; E DealMeIn"),
        shows="#band",
    ),
    Scene(
        "evening-deal-without",
        WON,
        before=asking("A oszust; B DealMeIn"),
        taps=('[data-send*="DealNext"]',),
        shows="#confirm-yes",
    ),
    Scene("evening-lobby", WON, viewer=1, before=asking("B oszust; B look"), shows="#lobby"),
    Scene("evening-score", WON, before=asking("? DealMeIn", games_first=True), shows="#score"),
    Scene(
        "evening-cancelled",
        WON,
        before=asking("A kabu; A look; A CancelNext", games_first=True),
        shows="#closed",
    ),
    Scene("evening-under-way", WON, viewer=2, before=asking("A kabu; B DealMeIn; A DealNext"), shows="#band"),
    Scene(
        "evening-podium",
        WON_OF_EIGHT,
        names=HARD_NAMES,
        before=asking("A EndEvening", games_first=True),
        shows="#podium",
    ),
    Scene(
        "evening-waiting",
        makao("2h 9c Jh"),
        viewer=None,
        before=asking("? DealMeIn"),
        shows="#buttons .narrow",
    ),
)
