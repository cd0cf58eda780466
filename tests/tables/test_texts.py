"""Every code that a table can show has its words."""

import pytest

from core.engine.errors import Refused
from core.i18n import languages, texts_in
from core.narration import tell_refusal
from core.tables.reasons import Reason
from core.tables.table import Closing, Pace
from tests.tables.sitting import every_game

pytestmark = pytest.mark.parametrize("language", languages())


def test_every_reason_has_a_sentence_of_its_own(language):
    sentences = {tell_refusal(Refused(reason, count=2), None, texts_in(language)) for reason in Reason}

    assert len(sentences) == len(Reason)


@every_game
def test_no_game_puts_words_of_its_own_to_a_tables_reason(language, game):
    def told(reason, game_name):
        return tell_refusal(Refused(reason, count=2), game_name, texts_in(language))

    assert [reason for reason in Reason if told(reason, game.name) != told(reason, None)] == []


def test_every_pace_and_every_way_of_closing_has_its_words(language):
    keys = [f"closed-{closing}" for closing in Closing]
    keys += [f"pace-{pace}{suffix}" for pace in Pace for suffix in ("", "-about")]

    assert [key for key in keys if key not in texts_in(language)] == []
