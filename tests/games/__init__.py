import pytest

pytest.register_assert_rewrite("tests.games.checks", "tests.games.playthrough", "tests.games.scenario")
