"""A build of Stolik to measure: this one, or another that is installed from a checkout of its own."""

import subprocess
import sys
from dataclasses import dataclass
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from platform import python_version
from types import ModuleType

from bench import players

_WHERE = "import core, platform; print(platform.python_version(), core.__file__)"


class NoBuild(Exception):
    """Why a program cannot be measured, said in one line."""


@dataclass(frozen=True)
class Build:
    """A `stolik` program, and the load client that speaks its socket's messages."""

    program: Path
    python: str
    players: ModuleType
    """Its own `bench/players.py`, of which `Load`, `Tally` and `Table` are used."""

    def __str__(self) -> str:
        return f"{Path(str(self.players.__file__)).parents[1]} on Python {self.python}"


THIS_BUILD = Build(Path(sys.executable).with_name("stolik"), python_version(), players)


def find_build(program: Path) -> Build:
    """Ask the Python beside a program which checkout it runs. Raises `NoBuild`."""
    python = program.with_name("python")
    if not (program.is_file() and python.is_file()):
        raise NoBuild(f"{program} is not the program `stolik` of a virtual environment")
    answer = subprocess.run([python, "-I", "-c", _WHERE], capture_output=True, text=True).stdout
    version, _, core = answer.strip().partition(" ")
    client = Path(core).parent.parent / "bench" / "players.py"
    if not (core and client.is_file()):
        raise NoBuild(f"{program} does not run from a checkout: install it there with `pip install -e .`")
    spec = spec_from_file_location("other_players", client)
    assert spec
    assert spec.loader
    module = sys.modules[spec.name] = module_from_spec(spec)
    spec.loader.exec_module(module)
    return Build(program.absolute(), version, module)
