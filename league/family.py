"""A game's simple strategies, as a space of parameters."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any, ClassVar, Protocol

from core.engine.errors import Unreadable
from core.engine.game import Computer
from core.engine.seats import Seat


class Strategy(Protocol):
    """A frozen dataclass of parameters, each with a default. Called with a seat, it makes its player."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    def __call__(self, seat: Seat) -> Computer[Any, Any]: ...


@dataclass(frozen=True)
class Family:
    """All the strategies that some values of some parameters make."""

    strategy: Callable[..., Strategy]
    values: Mapping[str, Sequence[object]]
    """What each parameter can be."""
    known: Mapping[str, Strategy]
    """Members that have names. Every search tries them."""

    def draw(self, random: Random) -> Strategy:
        """Any member."""
        return self.strategy(**{name: random.choice(values) for name, values in self.values.items()})

    def breed(self, one: Strategy, other: Strategy, random: Random) -> Strategy:
        """A member like the first, with a quarter of the other's parameters and one or two drawn anew."""
        names = list(self.values)
        taken = {name: getattr(other, name) for name in names if random.random() < 1 / 4}
        drawn = {name: random.choice(self.values[name]) for name in random.choices(names, k=2)}
        return replace(one, **taken | drawn)

    def read(self, text: str) -> Strategy:
        """The member that `describe` wrote. Raises `Unreadable`."""
        chosen = {}
        for word in text.split():
            name, _, value = word.partition("=")
            if name not in self.values:
                raise Unreadable(f"there is no parameter {name!r}: choose from {', '.join(self.values)}")
            by_word = {str(each): each for each in self.values[name]}
            if value not in by_word:
                raise Unreadable(f"{name} cannot be {value!r}: choose from {', '.join(by_word)}")
            chosen[name] = by_word[value]
        return self.strategy(**chosen)


def describe(strategy: Strategy) -> str:
    """The parameters that differ from their defaults, as `name=value`."""
    values = ((field, getattr(strategy, field.name)) for field in fields(strategy))
    return " ".join(f"{field.name}={value}" for field, value in values if value != field.default)
