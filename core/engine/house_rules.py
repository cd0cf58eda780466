"""A game's one declaration of its house rules, which drives the lobby, the help, records and tests."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar, get_args

from msgspec import Struct, structs

from core.engine.errors import Unreadable

R = TypeVar("R", bound=Struct)

RuleValue = bool | int
Choices = Mapping[str, RuleValue]
"""House rules by name. One that is left out has its classic value."""

BY_THE_SHEET = "sheet"


def write_value(value: RuleValue) -> str:
    """A rule's value as records write it: `on`, `off` or a number."""
    if isinstance(value, bool):
        return "on" if value else "off"
    return str(value)


@dataclass(frozen=True)
class HouseRule:
    """One house rule, and the values that it can take."""

    name: str
    values: tuple[RuleValue, ...]
    default: RuleValue
    featured: bool
    """Shown in the chat's lobby, without opening the settings."""

    def read(self, word: str) -> RuleValue:
        """The value that a word names. Raises `Unreadable`."""
        by_word = {write_value(value): value for value in self.values}
        if word.lower() not in by_word:
            raise Unreadable(f"{self.name} cannot be {word!r}: choose from {', '.join(by_word)}")
        return by_word[word.lower()]


class HouseRules(Generic[R]):
    """A game's house rules and their presets.

    They are read off a struct whose fields are `bool` or `Literal[...]`, and whose defaults are the sheet.
    """

    def __init__(
        self, struct: type[R], presets: Mapping[str, R] | None = None, featured: tuple[str, ...] = ()
    ) -> None:
        self._struct = struct
        self.all = {
            field.name: HouseRule(
                field.name, get_args(field.type) or (False, True), field.default, field.name in featured
            )
            for field in structs.fields(struct)
        }
        self.presets: dict[str, Choices] = {BY_THE_SHEET: {}} | {
            name: self.differences(structs.asdict(preset)) for name, preset in (presets or {}).items()
        }

    def named(self, name: str) -> HouseRule:
        """The rule of this name. Raises `Unreadable`."""
        if name not in self.all:
            raise Unreadable(f"there is no house rule {name!r}: choose from {', '.join(self.all)}")
        return self.all[name]

    def differences(self, choices: Choices) -> dict[str, RuleValue]:
        """The choices that differ from the sheet, in the order of the declaration."""
        return {
            name: choices[name]
            for name, rule in self.all.items()
            if choices.get(name, rule.default) != rule.default
        }

    def in_force(self, choices: Choices) -> dict[str, RuleValue]:
        """Every rule's value."""
        return {name: choices.get(name, rule.default) for name, rule in self.all.items()}

    def worth_telling(self, choices: Choices) -> dict[str, RuleValue]:
        """The differences, and the featured rules whatever their values."""
        return {
            name: value
            for name, value in self.in_force(choices).items()
            if self.all[name].featured or value != self.all[name].default
        }

    def preset_of(self, choices: Choices) -> str | None:
        """The name of the preset that these choices amount to, if there is one."""
        differences = self.differences(choices)
        return next((name for name, preset in self.presets.items() if preset == differences), None)

    def build(self, choices: Choices) -> R:
        """The game's own struct of rules, for these choices."""
        return self._struct(**choices)
