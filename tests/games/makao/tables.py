"""Positions for Makao's tests."""

from core.i18n import texts_in
from core.narration import tell_event
from tests.games.scenario import Scenario

DECK = "5s 6s 8s 9s Ts 5d 6d 8d Td Tc Th 9h"


def makao(*hands, pile="7h", deck=DECK, rules=""):
    """A table at which A is to move."""
    lines = ["game makao", f"rules {rules}", f"pile {pile}", f"deck {deck}", "turn A"]
    lines += [f"hand {seat} {hand}" for seat, hand in zip("ABCDEFGH", hands, strict=False)]
    return Scenario(";".join(lines))


def counts(table):
    return table.view(None).counts


def live(table):
    """Like `("penalty", 4)` or `("rank", 2, "9")`."""
    now = table.view(None).live
    return now and (now.effect, now.count, *now.asked)


def idle_turns(seats):
    """Each of these seats draws and passes."""
    return ";".join(f"{seat} draw; {seat} pass" for seat in seats)


def log(table):
    """The sentences of the last `play`."""
    return [tell_event(event, "makao", "ABCDEFGH", texts_in("en")) for event in table.seen_by(None)]
