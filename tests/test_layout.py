import re
from pathlib import Path

from core.games import GAMES
from tests.conftest import SLOW

ROOT = Path(__file__).parent.parent
SHARED_BY_ALL_GAMES = ("core", "tgbot", "webapp", "migrations", "templates/bot", "templates/web")


def test_only_a_games_own_folders_name_it():
    name = re.compile("|".join(GAMES), re.IGNORECASE)
    files = [
        file
        for folder in SHARED_BY_ALL_GAMES
        for file in (ROOT / folder).rglob("*")
        if file.is_file() and not {"games", "__pycache__"} & set(file.relative_to(ROOT).parts)
    ]

    assert len(files) > 100
    assert [file for file in files if name.search(file.read_text(encoding="utf-8"))] == []


def test_all_that_is_listed_as_slow_exists():
    for path, _, name in (each.partition("::") for each in SLOW):
        assert (ROOT / path).exists(), path
        assert not name or f"def {name}" in (ROOT / path).read_text(encoding="utf-8"), name
