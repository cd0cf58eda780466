from pathlib import Path

from tests.games.scenario import Scenario

MANUAL = Path(__file__).parents[2] / "docs" / "records.md"


def test_the_example_in_the_manual_plays_to_its_end():
    example = MANUAL.read_text(encoding="utf-8").split("```")[1]

    assert Scenario(example).end["scores"] == {"A": 18, "B": -1}
