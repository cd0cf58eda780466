"""The hard states of Kabu."""

from tests.browser.scenes.positions import EIGHT_FIVES, FULL, kabu, kabu_rounds
from tests.browser.scenes.scene import HARD_NAMES, HELP, Scene, card
from tests.browser.scenes.steps import at_step, replayed, stand_in_peeks, watching

SCENES = (
    Scene("kabu-peek", kabu(pile="", phase="peek"), hints=True, shows="#do-peek"),
    Scene("kabu-peeking", kabu("A peek 1 2; B peek 2 3", pile="", phase="peek"), shows="#do-ready"),
    Scene("kabu-two-players", kabu(sizes=(4, 4)), hints=True, shows="#do-kabu"),
    Scene("kabu-six-of-six", kabu("A throw A1; B throw B2", sizes=FULL), names=HARD_NAMES, shows="#do-take"),
    Scene("kabu-many-cards", kabu("A take 1", sizes=(9, 8, 4, 7)), shows="#slot-A9"),
    Scene(
        "kabu-drawn", kabu("A draw", "Kc", (4,) * 4), taps=(card("A2"),), hints=True, shows="#do-keep.ready"
    ),
    Scene("kabu-look-own", kabu("A draw; A discard", "7d"), shows="#do-look"),
    Scene("kabu-look-other", kabu("A draw; A discard; A look C2", "Td", (4,) * 5), shows="#slot-C2.turned"),
    Scene(
        "kabu-jack", kabu("A draw; A discard", "Jd"), taps=(card("A2"), card("B3")), shows="#do-swap.ready"
    ),
    Scene("kabu-queen", kabu("A draw; A discard", "Qd", FULL), names=HARD_NAMES, shows="#do-look"),
    Scene("kabu-king", kabu("A draw; A discard; A look B1; A look F6", "Kc", FULL), shows="#slot-F6.turned"),
    Scene("kabu-throwing", kabu("A draw"), viewer=1, taps=("#do-throw",), shows=".invited >> nth=0"),
    Scene("kabu-call", kabu(), taps=("#do-kabu",), shows="#confirm-yes"),
    Scene("kabu-last-throws", kabu("A kabu; B take 1; C take 2"), viewer=1, shows="#prompt.timed"),
    Scene("kabu-spectator", kabu("A draw", sizes=FULL), viewer=None, names=HARD_NAMES, shows="#slot-F6"),
    Scene(
        "kabu-away",
        kabu("A take 1", "Jd 6c"),
        missed="B draw; B discard; B swap A2 C1; C throw C1; C draw; C keep 2",
        names=HARD_NAMES,
        shows="#away strong",
    ),
    Scene("kabu-stand-in-peeked", kabu(pile="", phase="peek"), then=stand_in_peeks, shows=".glimpses"),
    Scene("kabu-card-to-pile", kabu(), taps=(card("A1"), "#pile"), shows='[data-answer="take"]'),
    Scene("kabu-last-lap-drawn", kabu("A kabu; B draw"), viewer=1, shows=".kabu-last-lap"),
    Scene(
        "kabu-traces",
        kabu("A draw; A discard", "Jd", (4,) * 6, second_hand="Js"),
        viewer=2,
        names=HARD_NAMES,
        then=watching("A swap A2 C1; E throw B1"),
        taps=(card("C2"),),
        hints=True,
        shows="#slot-B5[data-trace]",
    ),
    Scene("kabu-scores", kabu(kabu_rounds(1), sizes=FULL), shows="#scores"),
    Scene("kabu-scores-late", kabu(kabu_rounds(6), sizes=FULL), names=HARD_NAMES, shows="#scores"),
    Scene("kabu-result", kabu(kabu_rounds(7), sizes=FULL), names=HARD_NAMES, shows="#result"),
    Scene(
        "kabu-eight-of-five",
        kabu("aid B H; A draw; A discard; A look B1; A look H5", "Kc", EIGHT_FIVES),
        names=HARD_NAMES,
        shows="#slot-H5.turned",
    ),
    Scene(
        "kabu-eight-last-lap",
        kabu("A kabu; B draw", "7d", EIGHT_FIVES),
        viewer=1,
        hints=True,
        shows=".kabu-last-lap",
    ),
    Scene("kabu-eight-watched", kabu("A draw", sizes=EIGHT_FIVES), viewer=None, shows="#slot-H5"),
    Scene(
        "kabu-eight-scores",
        kabu(kabu_rounds(2, "ABCDEFGH"), sizes=EIGHT_FIVES),
        names=HARD_NAMES,
        shows="#scores",
    ),
    Scene(
        "kabu-eight-result",
        kabu(kabu_rounds(1, "ABCDEFGH"), sizes=EIGHT_FIVES, rules="rounds=1"),
        shows="#result",
    ),
    Scene("kabu-help", kabu(rules="late_cards=on"), taps=(HELP,), shows="#help .help"),
    Scene(
        "kabu-log", kabu(kabu_rounds(2), sizes=FULL), taps=('[data-open="log"]',), shows="#log li >> nth=-1"
    ),
    Scene(
        "kabu-replay",
        kabu(kabu_rounds(1), sizes=FULL, rules="rounds=1"),
        viewer=1,
        before=replayed(),
        then=at_step(3),
        shows="#slot-F6.turned",
    ),
)
