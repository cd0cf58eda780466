"""Every text that a player reads, from the Fluent files in templates/locales."""

import logging
from functools import cache, lru_cache

from fluent.runtime import FluentBundle, FluentResource
from fluent.syntax.ast import Message

from core.paths import LOCALES

DEFAULT_LANGUAGE = "en"
TEXTS_REMEMBERED = 8192

# Fluent reads a variant's key `[7]` as a number, which the rank "7" would never match.
_DIGITS: dict[str | int, int] = {str(digit): digit for digit in range(10)}

log = logging.getLogger(__name__)


@cache
def languages() -> tuple[str, ...]:
    """The codes of the languages that have texts."""
    return tuple(sorted(folder.name for folder in LOCALES.iterdir() if folder.is_dir()))


def language_for(code: str | None) -> str:
    """The language to speak to somebody whose Telegram or browser reports this code, like `pl-PL`."""
    language = (code or "").partition("-")[0].lower()
    return language if language in languages() else DEFAULT_LANGUAGE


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
            resource = FluentResource(file.read_text(encoding="utf-8"))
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
