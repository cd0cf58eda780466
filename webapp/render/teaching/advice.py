"""Putting the coach's advice into words, for the table and for a replay."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup

from core.engine.events import Event
from core.engine.game import AnyGame
from core.engine.teaching.coach import Advice
from core.i18n import texts_in
from core.narration import tell_event
from webapp.render.environment import macros
from webapp.render.filters import short


def advice_html(advice: Advice, game: AnyGame, names: Sequence[str], language: str) -> Markup:
    """The verdict if there is one, the move and its reason, as inline HTML for the seat's own player."""
    texts, short_names = texts_in(language), [short(name) for name in names]

    def tell(*events: Event | None) -> str:
        return " ".join(tell_event(each, game.name, short_names, texts) or "" for each in events if each)

    verdict = texts(f"advice-verdict-{advice.verdict}", why=tell(advice.mistake)) if advice.verdict else ""
    words = macros(language, "advice.html").words
    return Markup(words(advice, verdict, tell(*advice.steps), tell(advice.reason), tell(advice.passed_up)))


@cache
def button_zone(is_enabled: bool, language: str) -> str:
    """The table's `advice` zone while it holds only the Hint button."""
    return str(macros(language, "advice.html").button(is_enabled))


def advice_zone(advice: Advice, game: AnyGame, names: Sequence[str], language: str) -> str:
    """The table's `advice` zone with an advice on show."""
    return str(macros(language, "advice.html").shown(advice_html(advice, game, names, language)))
