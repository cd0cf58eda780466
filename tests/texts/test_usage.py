"""The texts that are asked for are the texts that there are."""

from importlib import import_module

import pytest
from fluent.syntax import ast

from core.engine.errors import CommonReason
from core.engine.house_rules import BY_THE_SHEET
from core.games import GAMES
from core.i18n import languages
from tests.texts.catalogue import messages, parts, variables
from tests.texts.usage import can_be_asked_for, usage


def test_every_key_that_is_written_out_exists():
    assert len(usage().calls) > 100
    assert [call for call in usage().calls if call.key not in messages("en")] == []


@pytest.mark.parametrize("language", languages())
def test_every_call_gives_the_facts_that_its_text_needs(language):
    calls = [call for call in usage().calls if call.facts is not None and call.key in messages(language)]

    assert [call for call in calls if variables(language, call.key) - call.facts] == []


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_everything_that_a_game_declares_has_its_words(game):
    reasons = import_module(f"core.games.{game.name}.reasons").Reason
    own = ["tagline", "summary", "tally", *(f"refused-{reason}" for reason in reasons)]
    own += [f"rule-{rule}{suffix}" for rule in game.house_rules.all for suffix in ("", "-about")]
    own += [f"preset-{preset}" for preset in game.house_rules.presets if preset != BY_THE_SHEET]
    own += [f"claim-{game.first_claim}"] if game.first_claim else []
    keys = [
        game.name,
        *(f"{game.name}-{key}" for key in own),
        *(f"refused-{reason}" for reason in CommonReason),
    ]

    assert [key for key in keys if key not in messages("en")] == []


def test_no_text_is_left_unused():
    included = {
        reference.id.name for key in messages("en") for reference in parts("en", key, ast.MessageReference)
    }

    assert [key for key in messages("en") if key not in included and not can_be_asked_for(key)] == []


@pytest.mark.parametrize(
    "key", ["lobby-dance", "makao-event-danced", "kabu-rule-wild-about", "pace-sluggish"]
)
def test_a_made_up_key_would_count_as_unused(key):
    assert not can_be_asked_for(key)
