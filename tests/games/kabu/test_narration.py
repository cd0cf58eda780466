"""Events that are too rare for random play to be sure of meeting."""

import pytest

from core.i18n import languages, texts_in
from core.narration import tell_event
from tests.games.kabu.tables import kabu


@pytest.mark.parametrize("language", languages())
def test_an_empty_hands_call_and_skip_are_told_with_their_players_names(language):
    table = kabu(["2h", "-", "-"]).play("A draw; A discard")
    names = ["Ala", "Bob", "Cezary"]
    call, skip = (tell_event(event, "kabu", names, texts_in(language)) for event in table.events[-2:])

    assert table.kinds[-2:] == ["called-empty", "skipped"]
    assert "Bob" in call
    assert "Cezary" in skip
