"""The Jinja environment of each language."""

from functools import cache, lru_cache, partial
from typing import Any

from jinja2 import DictLoader, Environment, StrictUndefined

from core import narration
from core.engine import cards, seats
from core.engine.events import slot_place
from core.engine.game import Level
from core.engine.house_rules import write_value
from core.games import GAMES
from core.i18n import languages, texts_in
from core.paths import TEMPLATES
from core.tables.links import LESSON_PREFIX
from core.tables.people.quiet_hours import MOST_HOURS
from core.tables.people.settings import SWITCHES
from core.tables.table import Pace
from webapp.render import filters
from webapp.render.hands import hand_rows
from webapp.render.stats import chart

CACHE_SIZE = 4096
"""How many renderings of one macro are kept."""


def preload() -> None:
    """Read every template and text now, since later there may be no file descriptor free."""
    for language in languages():
        environment(language)


@cache
def environment(language: str) -> Environment:
    """The page's templates, with their texts in one language."""
    texts = texts_in(language)
    jinja = Environment(
        loader=DictLoader(_sources()),
        autoescape=True,
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    jinja.globals.update(
        t=texts,
        language=language,
        languages={code: texts_in(code)("language-name") for code in languages()},
        games=GAMES,
        lesson_prefix=LESSON_PREFIX,
        paces=list(Pace),
        most_quiet_hours=MOST_HOURS,
        switches=SWITCHES,
        levels=list(Level),
        keys_under=texts.keys_under,
    )
    jinja.filters.update(
        letter=seats.letter,
        rank=cards.rank_of,
        suit=cards.suit_of,
        written=write_value,
        written_out=filters.written_out,
        place=slot_place,
        short=filters.short,
        city=partial(filters.city, language=language),
        pips=partial(filters.pips, texts=texts),
        card_sign=partial(narration.short_name, texts=texts),
        narrate=partial(filters.narrate, texts=texts),
        retell=partial(filters.retell, texts=texts),
        listed=filters.listed,
        hand_rows=hand_rows,
        chart=chart,
        offered=filters.offered,
        json=filters.json,
        # For small macros that many zones call. Without it, a move takes 17 to 44 % more CPU, by the game.
        cached=lru_cache(CACHE_SIZE, typed=True),
    )
    return jinja


@cache
def macros(language: str, template: str) -> Any:
    """A template as a module, whose attributes are its macros."""
    return environment(language).get_template(template).module


@cache
def _sources() -> dict[str, str]:
    web = TEMPLATES / "web"
    return {file.relative_to(web).as_posix(): file.read_text("utf-8") for file in web.rglob("*.html")}
