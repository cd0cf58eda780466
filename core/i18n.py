"""Every text that a player reads, from the Fluent files in templates/locales."""

import logging
import re
from functools import cache, lru_cache

from fluent.runtime import FluentBundle
from fluent.syntax import parse
from fluent.syntax.ast import Message

from core.paths import LOCALES

DEFAULT_LANGUAGE = "en"
TEXTS_REMEMBERED = 8192

# Fluent reads a variant's key `[7]` as a number, which the rank "7" would never match.
_DIGITS: dict[str | int, int] = {str(digit): digit for digit in range(10)}

# A language, with its script and its region if they are given: at most 12 characters.
_CODE = re.compile(r"[a-z]{2,3}(?:-[a-z]{4})?(?:-[a-z]{2}|-[0-9]{3})?(?![a-z0-9])")

log = logging.getLogger(__name__)


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have texts, as their folders spell them: `pl`, `pt-BR`."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


def read_code(said: str | None) -> str | None:
    """The language code that a Telegram or a browser puts first, in small letters, if that is one."""
    found = _CODE.match((said or "").lower().replace("_", "-"))
    return found[0] if found else None


def closest_language(said: str | None) -> str | None:
    """The language with texts for a code like `pt-br`: that one, else `pt`, else any region of `pt`.

    A language never stands in for another, however near they are.
    """
    wanted, *region = (read_code(said) or "").split("-")

    def distance(language: str) -> tuple[int, int]:
        own_region = language.lower().split("-")[1:]
        return -len(set(own_region) & set(region)), len(own_region)

    return min((each for each in languages() if without_region(each) == wanted), key=distance, default=None)


def language_for(code: str | None) -> str:
    """The language to speak to somebody whose Telegram or browser reports this code, like `pl-PL`."""
    return closest_language(code) or DEFAULT_LANGUAGE


def without_region(language: str) -> str:
    """The first part of a code: `pt` of `pt-BR`."""
    return language.partition("-")[0]


def isolated(name: str) -> str:
    """A name that cannot change the direction of the sentence around it."""
    return f"\u2068{name}\u2069"


class Texts:
    """The texts of one language. They are plain text: whoever puts them into HTML escapes them.

    A text that is missing or faulty comes from `fallback`, and with none raises `LookupError`.
    """

    def __init__(self, language: str, fallback: "Texts | None" = None) -> None:
        self.language = language
        self._fallback = fallback
        self._reported: set[str] = set()
        self._bundle = FluentBundle([language], use_isolating=False)
        self._keys: list[str] = []
        self._formatted = lru_cache(TEXTS_REMEMBERED)(self._format_or_fall_back)
        for file in sorted((LOCALES / language).glob("*.ftl")):
            resource = parse(file.read_text(encoding="utf-8"), with_spans=False)
            self._bundle.add_resource(resource)
            self._keys += (entry.id.name for entry in resource.body if isinstance(entry, Message))

    def __contains__(self, key: str) -> bool:
        return self._bundle.has_message(key) or (self._fallback is not None and key in self._fallback)

    def __call__(self, key: str, /, **facts: str | int) -> str:
        return self._formatted(key, **facts)

    def _format_or_fall_back(self, key: str, /, **facts: str | int) -> str:
        try:
            return self._format(key, **facts)
        except LookupError:
            if self._fallback is None:
                raise
        if key not in self._reported:
            self._reported.add(key)
            log.error("The text %s is missing or faulty in the language %s", key, self.language)
        return self._fallback(key, **facts)

    def _format(self, key: str, /, **facts: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        if pattern is None:
            raise LookupError(f"the text {key} has no value")
        arguments = {name: _DIGITS.get(fact, fact) for name, fact in facts.items()}
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"the text {key} in {self.language}: {errors[0]}")
        return str(text)

    def keys_under(self, prefix: str) -> list[str]:
        """What follows the prefix, in each key that has it."""
        return [key.removeprefix(prefix) for key in self._keys if key.startswith(prefix)]


@cache
def texts_in(language: str) -> Texts:
    """The texts of a language, with English for any that it lacks."""
    return Texts(language, None if language == DEFAULT_LANGUAGE else texts_in(DEFAULT_LANGUAGE))
