"""The phrases of Oszust, and when its computers speak."""

from core.engine.talk import Reaction, Role, Talk

TALK = Talk(
    phrases=("liar", "believe", "trust-me", "check-me", "hurry", "well-played"),
    reactions=(
        Reaction("cheated", Role.OTHER, ("liar", "smirk")),
        Reaction("cheated", Role.SEAT, ("phew", "well-played")),
        Reaction("honest", Role.SEAT, ("smirk", "laugh")),
        Reaction("honest", Role.OTHER, ("wow", "cry")),
        Reaction("went-out", Role.ONLOOKER, ("well-played",), odds=0.6),
        Reaction("laid", Role.SEAT, ("trust-me", "check-me"), odds=0.04),
        Reaction("laid", Role.ONLOOKER, ("hmm",), odds=0.03),
    ),
)
