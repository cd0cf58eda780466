"""The filters that the page's templates add to Jinja's own."""

import re
from collections.abc import Iterable
from functools import lru_cache

import msgspec
from babel import Locale
from babel.dates import get_timezone_location
from markupsafe import Markup, escape

from core import narration
from core.engine.events import Event
from core.engine.house_rules import Choices, write_value
from core.engine.offers import Offer
from core.i18n import Texts, isolated
from core.tables.evenings.moments import Moment
from core.tables.people.quiet_hours import zone_named
from core.tables.view import TableView

_LONGEST_NAME = 14
_SUITS = {sign: suit for suit, sign in narration.SUIT_SIGNS.items()}
_NAME_OR_CARD = re.compile(rf"{isolated('.*?')}|(?P<rank>\w{{0,2}})(?P<sign>{'|'.join(_SUITS)})")
_SIGN = Markup('<span class="sign">{}<i class="pip {}" role="img" aria-label="{}"></i></span>')


def short(name: str) -> str:
    """Cut a name short enough to stand in a sentence, and keep it from changing the sentence's direction."""
    if len(name) > _LONGEST_NAME:
        name = f"{name[: _LONGEST_NAME - 1].rstrip()}…"
    return isolated(name)


def pips(text: str, texts: Texts) -> Markup:
    """Escape a text, and draw its suit signs as the cards draw them. Players' names are left as they are."""

    def draw(found: re.Match[str]) -> str:
        return _sign(found["rank"], _SUITS[found["sign"]], texts) if found["sign"] else found[0]

    return Markup(_NAME_OR_CARD.sub(draw, escape(text)))


@lru_cache(1024)
def _sign(rank: str, suit: str, texts: Texts) -> Markup:
    return _SIGN.format(rank, suit, texts("suit-name", suit=suit))


def written_out(house_rules: Choices) -> dict[str, str | int]:
    """The house rules' values as a text can use them: `on`, `off` or a number."""
    return {
        name: write_value(value) if isinstance(value, bool) else value for name, value in house_rules.items()
    }


def narrate(event: Event, table: TableView, texts: Texts) -> str | None:
    """An event's sentence, with the names of this table's players."""
    return narration.tell_event(event, table.game.name, [short(seat.name) for seat in table.seats], texts)


def retell(moment: Moment, texts: Texts) -> str | None:
    """The sentence for one of an evening's best moments."""
    return narration.tell_event(moment.event, moment.game.name, list(map(short, moment.names)), texts)


def listed(names: Iterable[str]) -> str:
    """Names, each short enough to stand in a sentence, with commas between them."""
    return ", ".join(map(short, names))


def offered(offers: Iterable[Offer], *verbs: str) -> list[str]:
    """The words that may come straight after these verbs: cards, slots or seats."""
    return [
        word for offer in offers if offer.verb in verbs for word in offer.head.split()[1:2] or offer.choices
    ]


def json(value: object) -> str:
    """A value as JSON. Unlike Jinja's `tojson` it is left to be escaped, so it is safe in any attribute."""
    return msgspec.json.encode(value).decode()


def city(zone: str, language: str) -> str:
    """A time zone's city as it is called today in this language. Browsers give old names: `Europe/Kiev`."""
    known = zone_named(zone)
    return get_timezone_location(known, Locale.parse(language, sep="-"), return_city=True) if known else zone
