"""What can be said at a table: the faces, a game's phrases, and what its computers say to what happens."""

from dataclasses import dataclass
from enum import Enum, auto

FACES = {
    "thumbs-up": "👍",
    "laugh": "😂",
    "wow": "😮",
    "hmm": "🤔",
    "smirk": "😏",
    "phew": "😅",
    "cry": "😭",
    "angry": "😠",
}


class Role(Enum):
    """A seat's part in an event."""

    SEAT = auto()
    """It is the event's `seat`."""
    OTHER = auto()
    """It is the event's `other`."""
    ONLOOKER = auto()


@dataclass(frozen=True)
class Reaction:
    """What a computer may say when it has this part in an event of this kind."""

    kind: str
    role: Role
    sayings: tuple[str, ...]
    odds: float = 0.3


@dataclass(frozen=True)
class Talk:
    """A game's table talk. A saying is the name of a face or of a phrase."""

    phrases: tuple[str, ...] = ("lucky", "oops", "sorry", "thanks", "hurry", "well-played")
    reactions: tuple[Reaction, ...] = ()

    @property
    def sayings(self) -> tuple[str, ...]:
        return (*FACES, *self.phrases)
