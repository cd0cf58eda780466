"""Made-up moves in a record. tests/engine/test_malformed_records.py damages its bytes and its heading."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from core.engine.records.reading import read_record
from core.engine.records.record import RecordError
from core.engine.records.replay import replay
from core.games import GAMES
from tests.fuzz.strategies import examples, moves
from tests.webapp.positions import KABU, MAKAO, OSZUST


@pytest.mark.parametrize("position", [MAKAO, OSZUST, KABU], ids=["makao", "oszust", "kabu"])
@examples(200)
@given(st.builds("{} {}".format, st.sampled_from("AABZ"), moves) | moves)
def test_a_line_is_blamed_or_played_and_a_refused_one_changes_nothing(position, line):
    before = replay(read_record(position, GAMES))
    try:
        after = replay(read_record(position + line, GAMES))
    except RecordError as error:
        blamed = error.line
        assert blamed > position.count("\n")
        return
    if after.refused:
        assert after.state == before.state
