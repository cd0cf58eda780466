"""Stolik as pip installs it, in a new environment that knows nothing of the checkout."""

import shutil
import subprocess
import sys
import venv

import pytest

from tests.caddy import DEPLOY
from tests.cli.duel import UNHURRIED, duel_at, users_of
from tests.cli.running import load_front_page
from tests.process import Stolik

pytestmark = pytest.mark.downloads
ROOT = DEPLOY.parent


def run(*command):
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


def pip(*arguments):
    run(sys.executable, "-m", "pip", "--disable-pip-version-check", *arguments)


def wheel(folder):
    """Built from no more than the Docker image is."""
    source = folder / "source"
    source.mkdir()
    for line in (ROOT / ".dockerignore").read_text().splitlines():
        if line.startswith("!"):
            path = ROOT / line[1:]
            (shutil.copytree if path.is_dir() else shutil.copy)(path, source / path.name)
    pip("wheel", "--no-deps", "--wheel-dir", folder, source)
    shutil.rmtree(source)
    return next(folder.glob("stolik-*.whl"))


def repository(folder):
    """The checkout as it would be if all of it were committed now."""
    bare = folder / "stolik.git"
    run("git", "init", "--bare", bare)
    git = ("git", "-C", ROOT, f"--git-dir={bare}", f"--work-tree={ROOT}")
    run(*git, "add", "--all")
    run(*git, "-c", "user.name=Test", "-c", "user.email=", "commit", "--no-gpg-sign", "--message=All")
    return f"git+{bare.as_uri()}"


@pytest.fixture(params=[wheel, repository])
def program(request, tmp_path):
    programs = tmp_path / "environment" / "bin"
    venv.create(programs.parent, symlinks=True)
    # Constraints pin versions and add nothing, so a dependency that is not declared is missed.
    pinned = ("--constraint", ROOT / "requirements.txt")
    pip("--python", programs / "python", "install", "--no-compile", *pinned, request.param(tmp_path))
    return programs / "stolik"


async def test_an_installed_stolik_talks_in_the_chat_and_runs_a_game(program, tmp_path, telegram):
    ola = telegram.user("Ola", language_code="pl")
    async with Stolik(tmp_path, telegram, **UNHURRIED) as stolik:
        stolik.program = program
        await stolik.start()
        ola.start_bot()
        await ola.private.shows(button="Dodaj do grupy")
        files = await load_front_page(stolik.url)
        async with duel_at(stolik.url, users_of(telegram)) as duel:
            await duel.play_out()

    assert files.keys() > {"main.js", "stolik.css", "icon.svg"}
    assert "Next game" in duel.pages[0].html
    assert f"Table {duel.table[:8]} finished" in stolik.log
    assert not stolik.complaints
