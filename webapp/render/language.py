"""Rendering the offer of other languages to somebody whose own is lacking."""

from webapp.render.environment import macros
from webapp.render.zones import Zones

NO_OFFER: Zones = {"language-offer": ""}


def offer_zones(language: str) -> Zones:
    """The offer's line, and the sheet of languages that it opens."""
    own = macros(language, "language.html")
    return {"language-offer": own.offer(), "languages": own.sheet()}
