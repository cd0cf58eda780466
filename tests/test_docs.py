"""The README's examples work, and the manual's links lead somewhere."""

import asyncio
import doctest
import os
import re
import shlex
import signal
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from tests.cli.running import load_front_page
from tests.process import TIMEOUT, Stolik
from tests.telegram import run_telegram

ROOT = Path(__file__).parent.parent
README = (ROOT / "README.md").read_text(encoding="utf-8")
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def block(language):
    return textwrap.dedent(re.search(rf"```{language}\n(.*?) *```", README, re.DOTALL)[1])


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("example", block("console").split("$ ")[1:], ids=lambda example: example.split()[1])
def test_a_command_prints_what_the_readme_shows(example):
    command, _, shown = example.partition("\n")
    program, *arguments = shlex.split(command)
    assert program == ".venv/bin/stolik"

    printed = subprocess.check_output([Path(sys.executable).with_name("stolik"), *arguments], cwd=ROOT)

    leeway = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
    assert doctest.OutputChecker().check_output(shown, printed.decode(), leeway), printed.decode()


@pytest.mark.slow
async def test_make_run_prints_an_address_that_serves_the_page(tmp_path):
    # Empty values would let a developer's own .env through, so Stolik runs in another folder.
    (tmp_path / ".venv").symlink_to(sys.prefix)
    (tmp_path / "Makefile").symlink_to(ROOT / "Makefile")
    settings = {"PATH": os.environ["PATH"], "XDG_DATA_HOME": str(tmp_path), "STOLIK_PORT": "0"}
    command = block("sh").partition("#")[0].split()
    make = await asyncio.create_subprocess_exec(
        *command,
        "--silent",
        "--assume-old=.venv/runs",
        cwd=tmp_path,
        env=settings,
        stdout=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        greeting = await asyncio.wait_for(make.stdout.readline(), TIMEOUT)
        assert "main.js" in await load_front_page(greeting.decode().split()[-1])
    finally:
        os.killpg(make.pid, signal.SIGTERM)
        await make.communicate()


@pytest.mark.slow
async def test_the_settings_file_and_the_steps_lead_to_a_deal(tmp_path):
    async with run_telegram() as telegram, Stolik(tmp_path, bot_api_url=telegram.url) as stolik:
        (tmp_path / ".env").write_text(block("ini").replace("123456:your-token", telegram.token))
        ann, bob = telegram.user("Ann"), telegram.user("Bob")
        group = telegram.group(ann, bob)
        await stolik.start()

        ann.command(group, re.search(r"In the group, send `(/\w+)`", README)[1])
        lobby = await group.shows(button="Join")
        await bob.press(lobby, "Join").answered()
        await ann.press(lobby, "Start").answered()

        await telegram.until(lambda: "Start" not in lobby.labels and "Open table" in lobby.labels)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    links = re.findall(r'(?:\]\(|src=")(?!https?:)([^)"#]*)#?([^)"]*)', page.read_text(encoding="utf-8"))

    for path, anchor in links:
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors_in(target), f"{path}#{anchor}"
