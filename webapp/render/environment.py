"""The Jinja environment of each language, and the few functions that templates may call."""

import re
from collections.abc import Callable, Iterable
from functools import cache, lru_cache, partial
from typing import Any

import msgspec
from jinja2 import DictLoader, Environment, StrictUndefined
from jinja2.ext import Extension
from jinja2.runtime import Context
from markupsafe import Markup, escape

from core import narration
from core.engine import cards, seats
from core.engine.events import Event, slot_place
from core.engine.game import Level
from core.engine.house_rules import Choices, write_value
from core.engine.offers import Offer
from core.games import GAMES
from core.i18n import Texts, isolated, languages, texts_in
from core.paths import TEMPLATES
from core.tables.table import Pace
from core.tables.view import TableView
from webapp.render.hands import hand_rows

_LONGEST_IN_A_SENTENCE = 14
_SUITS = {sign: suit for suit, sign in narration.SUIT_SIGNS.items()}
_RANK_AND_SUIT = re.compile(rf"(\w{{0,2}})({'|'.join(_SUITS)})")
_SIGN = Markup('<span class="sign">{}<i class="pip {}" role="img" aria-label="{}"></i></span>')
CACHE_SIZE = 4096
"""How many renderings of one macro are kept."""


class _Unindent(Extension):
    """Indentation is for whoever reads the templates, and need not go over the wire with each move."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(
            r"(?<=[>}])\n\s*(?=<|\{%|\{#)|(?<=%\})\n\s*|(\n\s*)", lambda at: " " if at[1] else "", source
        )


class _PlainCalls(Context):
    """Jinja asks at every call whether the function wants a context, which none of these templates' do."""

    def call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        kwargs.pop("_loop_vars", None)
        return function(*args, **kwargs)


@cache
def _sources() -> dict[str, str]:
    web = TEMPLATES / "web"
    return {file.relative_to(web).as_posix(): file.read_text("utf-8") for file in web.rglob("*.html")}


def load() -> None:
    """Read every template and text now, since later there may be no file descriptor free."""
    for language in languages():
        environment(language)


@cache
def environment(language: str) -> Environment:
    texts = texts_in(language)
    jinja = Environment(
        loader=DictLoader(_sources()),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        extensions=[_Unindent],
    )
    jinja.context_class = _PlainCalls
    jinja.globals.update(
        t=texts,
        language=language,
        languages={code: texts_in(code)("language-name") for code in languages()},
        games=GAMES,
        paces=list(Pace),
        levels=list(Level),
        keys_under=texts.keys_under,
    )
    jinja.filters.update(
        letter=seats.letter,
        rank=cards.rank_of,
        suit=cards.suit_of,
        written=write_value,
        written_out=_written_out,
        place=slot_place,
        short=shortened,
        pips=partial(with_pips, texts=texts),
        card_sign=partial(narration.short_name, texts=texts),
        narrate=partial(_narrate, texts=texts),
        hand_rows=hand_rows,
        offered=_offered,
        cached=lru_cache(CACHE_SIZE, typed=True),
        json=lambda value: msgspec.json.encode(value).decode(),
    )
    return jinja


@cache
def macros(language: str, template: str) -> Any:
    return environment(language).get_template(template).module


def shortened(name: str) -> str:
    """A name cut short enough to leave room for what is said about it."""
    is_long = len(name) > _LONGEST_IN_A_SENTENCE
    return isolated(f"{name[: _LONGEST_IN_A_SENTENCE - 1].rstrip()}…" if is_long else name)


def with_pips(text: str, texts: Texts) -> Markup:
    """Escape a text, and draw its suit signs as the cards draw them."""

    def drawn(found: re.Match[str]) -> str:
        suit = _SUITS[found[2]]
        return _SIGN.format(found[1], suit, texts("suit-name", suit=suit))

    return Markup(_RANK_AND_SUIT.sub(drawn, escape(text)))


def _written_out(house_rules: Choices) -> dict[str, str | int]:
    """The rules as a text can use them: `on`, `off` or a number."""
    return {
        name: write_value(value) if isinstance(value, bool) else value for name, value in house_rules.items()
    }


def _narrate(event: Event, table: TableView, texts: Texts) -> str | None:
    return narration.tell_event(event, table.game.name, [shortened(seat.name) for seat in table.seats], texts)


def _offered(offers: Iterable[Offer], *verbs: str) -> list[str]:
    """The words that may come straight after these verbs: cards, slots or seats."""
    return [
        word for offer in offers if offer.verb in verbs for word in offer.head.split()[1:2] or offer.choices
    ]
