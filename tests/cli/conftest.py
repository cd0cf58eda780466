import os

import pytest

from tests.telegram import run_telegram


@pytest.fixture
async def telegram():
    async with run_telegram() as telegram:
        yield telegram


@pytest.fixture
def set_only(monkeypatch, tmp_path):
    """Gives a command that runs inside the test these settings alone, in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))

    def set_only(**settings):
        for name in [name for name in os.environ if name.upper().startswith("STOLIK_")]:
            monkeypatch.delenv(name)
        for name, value in settings.items():
            monkeypatch.setenv(f"STOLIK_{name.upper()}", str(value))

    return set_only
