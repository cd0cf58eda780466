"""The position that most of Kabu's tests start from."""

from tests.games.scenario import Scenario

HANDS = ("5h Ks X 9c", "5c Kh 2d Ad", "5s 8d Qc 3s")
"""Worth 27, 6 and 28 points. Everybody's first card is a five."""


def kabu(hands=HANDS, *, deck="4d 6c 4h 6h 2s 3d", pile="", rules="", turn="A", peeking=False, aid=""):
    lines = ["game kabu", f"rules {rules}", f"deck {deck}", f"pile {pile}", f"turn {turn}"]
    lines += [f"hand {seat} {hand}" for seat, hand in zip("ABCDEFGH", hands, strict=False)]
    return Scenario(";".join([*lines, "phase peek" if peeking else "", aid and f"aid {aid}"]))


def after_discarding(card, **position):
    """A has drawn this card and discarded it."""
    return kabu(deck=f"{card} 4d 6c 4h 6h", **position).play("A draw; A discard")


def plain_turns(seats):
    """Each of these seats draws and discards. The cards drawn must have no power."""
    return ";".join(f"{seat} draw; {seat} discard" for seat in seats)


def faces(table, seat):
    """The faces that this seat sees, by slot."""
    return {str(card.slot): card.face for hand in table.view(seat).hands for card in hand if card.face}


def marked(table, seat):
    return [str(card.slot) for hand in table.view(seat).hands for card in hand if card.marked]
