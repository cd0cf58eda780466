"""The phrases of Kabu, and when its computers speak."""

from core.engine.talk import Reaction, Role, Talk

TALK = Talk(
    phrases=("too-slow", "hands-off", "forgot", "oops", "hurry", "well-played"),
    reactions=(
        Reaction("missed", Role.SEAT, ("oops", "forgot", "phew")),
        Reaction("reached", Role.SEAT, ("angry", "cry"), odds=0.15),
        Reaction("threw", Role.SEAT, ("too-slow", "smirk"), odds=0.08),
        Reaction("swapped", Role.SEAT, ("smirk",), odds=0.15),
        Reaction("called", Role.ONLOOKER, ("wow", "hmm")),
        Reaction("call-held", Role.ONLOOKER, ("well-played", "thumbs-up")),
        Reaction("call-failed", Role.SEAT, ("oops", "cry"), odds=0.6),
    ),
)
