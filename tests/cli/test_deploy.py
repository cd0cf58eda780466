"""What can be checked of deploy/ with no Docker daemon and no running systemd."""

import asyncio
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from core.settings import Settings, load_settings, names_known
from tests.caddy import DEPLOY
from tests.process import PUBLIC_URL, Stolik

EXAMPLE = (DEPLOY / ".env.example").read_text()
FILLED_IN = EXAMPLE.replace("TOKEN=", "TOKEN=42:TEST").replace("PUBLIC_URL=", f"PUBLIC_URL={PUBLIC_URL}")
WITH_POSTGRES = FILLED_IN.replace("#COMPOSE_FILE", "COMPOSE_FILE").replace(
    "#POSTGRES_PASSWORD=", "POSTGRES_PASSWORD=p@ss/word"
)


def run(program, package, *arguments, **options):
    found = shutil.which(program) or pytest.skip(f"{program} is missing: try `apt install {package}`")
    return subprocess.run([found, *arguments], capture_output=True, text=True, **options)


@pytest.fixture
def compose(tmp_path):
    """Has Compose read the files, with this `.env` beside them."""
    folder = shutil.copytree(DEPLOY, tmp_path / "deploy")
    apart = {"PATH": os.defpath, "HOME": str(tmp_path), "DOCKER_HOST": f"unix://{tmp_path}/no-daemon"}

    def compose(env_file):
        (folder / ".env").write_text(env_file)
        return run("docker-compose", "docker-compose", "config", cwd=folder, env=apart)

    return compose


def test_the_manual_and_the_example_name_every_setting_and_no_other():
    manual = (DEPLOY.parent / "docs" / "hosting.md").read_text()

    assert set(re.findall(r"^\| `(STOLIK_\w+)` \|", manual, re.MULTILINE)) == names_known()
    assert set(re.findall(r"^#?(STOLIK_\w+)=", EXAMPLE, re.MULTILINE)) == names_known()
    assert set(re.findall(r"STOLIK_\w+", manual + EXAMPLE)) == names_known()


def test_the_example_shows_the_defaults(set_only, tmp_path):
    set_only()
    (tmp_path / ".env").write_text(EXAMPLE.replace("\n#STOLIK", "\nSTOLIK"))

    assert load_settings().model_dump() == Settings(_env_file=None).model_dump()


def test_compose_takes_the_example_once_it_is_filled_in(compose):
    done = compose(FILLED_IN)

    assert done.returncode == 0, done.stderr
    assert done.stdout.count(f"STOLIK_PUBLIC_URL: {PUBLIC_URL}") == 2
    assert "STOLIK_BOT_TOKEN: 42:TEST" in done.stdout
    assert "postgres" not in done.stdout


def test_the_examples_last_lines_add_postgresql(compose):
    done = compose(WITH_POSTGRES)

    assert done.returncode == 0, done.stderr
    assert "STOLIK_DATABASE_URL: postgresql://stolik@postgres/stolik" in done.stdout
    assert "PGPASSWORD: p@ss/word" in done.stdout


@pytest.mark.parametrize(
    ("env_file", "name"),
    [(EXAMPLE, "STOLIK_PUBLIC_URL"), (WITH_POSTGRES.replace("p@ss/word", ""), "POSTGRES_PASSWORD")],
    ids=["no address", "no password"],
)
def test_compose_names_what_is_left_empty(compose, env_file, name):
    done = compose(env_file)

    assert done.returncode != 0
    assert name in done.stderr


def test_systemd_finds_no_fault_with_the_unit(tmp_path):
    unit = tmp_path / "stolik.service"
    here = (DEPLOY / unit.name).read_text().replace("/opt/stolik/.venv/bin", str(Path(sys.executable).parent))
    unit.write_text(here)

    done = run("systemd-analyze", "systemd", "verify", "--recursive-errors=no", unit)

    # A misspelt line is only warned of.
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")


async def test_the_images_health_check_passes_only_while_stolik_serves(tmp_path):
    check = re.search(r"HEALTHCHECK .*\\\n +CMD (.+)", (DEPLOY / "Dockerfile").read_text())
    _, *arguments = json.loads(check[1])

    async def status():
        process = await asyncio.create_subprocess_exec(
            sys.executable, *arguments, env={"STOLIK_PORT": str(stolik.port)}
        )
        return await process.wait()

    async with Stolik(tmp_path) as stolik:
        await stolik.start()
        assert await status() == 0
    assert await status() == 1
