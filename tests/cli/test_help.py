"""`--help` and `--version` are quick because they import nothing of Stolik's and no heavy library."""

import re
from importlib.metadata import version

import pytest

from tests.cli.running import run_beside
from tests.process import Stolik

HEAVY = {"aiogram", "aiohttp", "alembic", "jinja2", "pydantic", "sqlalchemy", "tgbot", "webapp"}


@pytest.mark.parametrize(
    ("arguments", "answer"),
    [("--version", f"stolik {version('stolik')}\n"), ("--help", "doctor")],
)
async def test_it_answers_without_loading_the_rest(tmp_path, monkeypatch, arguments, answer):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")

    status, printed, imports = await run_beside(Stolik(tmp_path), *arguments.split())

    modules = set(re.findall(r"\| +([\w.]+)$", imports, re.MULTILINE))
    assert status == 0
    assert answer in printed
    assert {name for name in modules if name.startswith("core.")} == {"core.__main__"}
    assert not HEAVY & modules
