"""The phrases of Makao, and when its computers speak."""

from core.engine.talk import Reaction, Role, Talk

TALK = Talk(
    phrases=("mercy", "just-wait", "sorry", "thanks", "hurry", "well-played"),
    reactions=(
        Reaction("penalty", Role.SEAT, ("just-wait", "thanks", "cry", "angry")),
        Reaction("lost-turns", Role.SEAT, ("just-wait", "angry")),
        Reaction("countered", Role.SEAT, ("sorry", "smirk")),
        Reaction("caught", Role.SEAT, ("smirk", "sorry")),
        Reaction("caught", Role.OTHER, ("phew", "mercy")),
        Reaction("called", Role.ONLOOKER, ("wow", "hmm"), odds=0.15),
        Reaction("went-out", Role.ONLOOKER, ("well-played",), odds=0.6),
    ),
)
