"""The hard states of Makao."""

from tests.browser.scenes.positions import WON, makao, passing
from tests.browser.scenes.scene import HARD_NAMES, LAY, Scene, card
from tests.browser.scenes.steps import watching

SCENES = (
    Scene("makao-turn", makao("2h 9c Jh Qs Kd"), hints=True, shows=".wanted >> nth=0"),
    Scene(
        "makao-eight-seats",
        makao(
            "2h 2s 9c Jh Qs Kd X As 5d 6d",
            f"A play 2h; B draw; {passing('CDEFGH')}",
            (0, 3, 1, 12, 5, 1, 9, 2),
        ),
        names=HARD_NAMES,
        shows="#seat-H",
    ),
    Scene(
        "makao-penalty",
        makao("2h 9c Jh", "A play 2h", (0, 12, 1), rules="mix=on first_card_saves=on"),
        viewer=1,
        shows=".live",
    ),
    Scene(
        "makao-king-eight-seats",
        makao("Kh 9c 8d", "A play Kh", (0, 5, 1, 5, 5, 5, 5, 5), rules="mix=on"),
        viewer=1,
        shows=".live",
    ),
    Scene(
        "makao-demand",
        makao("Jh 9c 8d", "A play Jh ask 7", (0, 22, 5, 5)),
        viewer=1,
        hints=True,
        shows=".live",
    ),
    Scene(
        "makao-joker-laid",
        makao("X 9c 8d", "A play X as Ah ask c", (0, 36, 5, 5, 5)),
        viewer=1,
        shows=".live",
    ),
    Scene("makao-pick-rank", makao("Jh 9c"), taps=("#arm", card("Jh"), LAY), shows='[data-answer="ask 7"]'),
    Scene("makao-pick-suit", makao("Ah 9c 8d"), taps=(card("Ah"), LAY), shows='[data-answer="ask s"]'),
    Scene(
        "makao-pick-joker", makao("X 9c 8d", pile="Qh"), taps=(card("X"), LAY), shows='[data-answer="as 2c"]'
    ),
    Scene(
        "makao-traces",
        makao("2h 9c", sizes=(0, 4, 4)),
        viewer=2,
        then=watching("A play 2h makao; B draw"),
        hints=True,
        shows="#seat-B[data-trace]",
    ),
    Scene(
        "makao-sitting-out",
        makao("4h 4c 9c 8d", "A play 4h 4c; B pass", rules="several=on fours_add=on"),
        viewer=1,
        shows="#prompt b",
    ),
    Scene("makao-last-card", makao("9h"), taps=(card("9h"),), shows=f"{LAY}.ready"),
    Scene("makao-result", WON, shows="#result"),
    Scene("makao-help", target="help-makao", shows=".help"),
)
