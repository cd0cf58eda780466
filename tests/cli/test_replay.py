"""`stolik replay`, run as a real process."""

import json
import os
import subprocess
import sys
import tracemalloc
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from core.cli.replay import replay_files
from tests.games.kabu.test_recorded_game import RECORD

POSITION = "game kabu\nhand A 5h - 9c\nhand B 5c Kh\npile 5d\ndeck 4d 6c\nturn A\n"
CLEAN = POSITION + "A draw\n"
REFUSED = POSITION + "B draw\nA take 1\n"
MALFORMED = POSITION + "A dance\n"


@pytest.fixture
def stolik_replay(tmp_path):
    def run(*arguments, stdout=subprocess.PIPE, **environment):
        return subprocess.run(
            [sys.executable, "-m", "core", "replay", *arguments],
            cwd=tmp_path,
            env=os.environ | {"PYTHONIOENCODING": "utf-8"} | environment,
            stdout=stdout,
            stderr=subprocess.PIPE,
            encoding=environment.get("PYTHONIOENCODING", "utf-8"),
            timeout=60,
        )

    for name, text in (("clean.txt", CLEAN), ("refused.txt", REFUSED), ("malformed.txt", MALFORMED)):
        (tmp_path / name).write_text(text)
    return run


def test_a_game_is_told_move_by_move_with_the_faces_that_were_only_glimpsed(stolik_replay):
    done = stolik_replay(RECORD)
    lines = [" ".join(line.split()) for line in done.stdout.replace("\ufe0e", "").splitlines()]

    assert (done.returncode, done.stderr) == (0, "")
    assert "18 A draw A draws a card. [2♥]" in lines
    assert "22 B throw C3 B throws C’s card 3, and it does not match. [Q♣] B gets a penalty card." in lines
    assert lines[-4:] == [
        "C 4♠ A♥ 6♣ 3♣",
        "Place 1: B, 1 point",
        "Place 2: A, 5 points",
        "Place 3: C, 14 points",
    ]


def test_cards_that_a_sentence_names_are_not_told_twice(stolik_replay):
    done = stolik_replay(RECORD.parents[1] / "oszust" / "three_friends.txt")

    assert "A checks C: J♥. C is honest." in done.stdout.replace("\ufe0e", "")


def test_a_refused_move_is_reported_with_its_reason_and_skipped(stolik_replay):
    done = stolik_replay("refused.txt")
    lines = done.stdout.splitlines()

    assert done.returncode == 1
    assert " ".join(lines[1].split()) == "7 B draw REFUSED: It is not your turn."
    assert "A takes from the pile" in lines[2]
    assert lines[-1] == "The game is not over."


def test_json_is_the_end_position_with_nothing_hidden(stolik_replay):
    assert json.loads(stolik_replay("--json", "refused.txt").stdout) == {
        "turn": "B",
        "hands": {"A": ["5d", "-", "9c"], "B": ["5c", "Kh"]},
        "top": "5h",
        "deck": 2,
        "pile": 1,
        "scores": {"A": 0, "B": 0},
        "winners": [],
        "refused": [7],
    }


def test_several_files_give_a_line_each_and_the_worst_status(stolik_replay):
    done = stolik_replay("--json", "refused.txt", "clean.txt", RECORD)
    ends = [json.loads(line) for line in done.stdout.splitlines()]

    assert done.returncode == 1
    assert [(end["refused"], end["turn"], end["winners"]) for end in ends] == [
        ([7], "B", []),
        ([], "A", []),
        ([], None, ["B"]),
    ]


def test_a_malformed_record_gives_its_file_line_and_cause_and_the_others_are_still_played(stolik_replay):
    done = stolik_replay("--json", "malformed.txt", "refused.txt")

    assert done.returncode == 2
    assert done.stderr.startswith("malformed.txt:7: 'dance' is not a move of Kabu")
    assert len(done.stderr.splitlines()) == len(done.stdout.splitlines()) == 1


def test_a_missing_file_a_folder_and_a_picture_get_a_line_each(stolik_replay, tmp_path):
    (tmp_path / "folder").mkdir()
    (tmp_path / "picture.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)))
    done = stolik_replay("missing.txt", "folder", "picture.png")

    assert (done.returncode, done.stdout) == (2, "")
    assert [line.split(": ")[0] for line in done.stderr.splitlines()] == [
        "missing.txt",
        "folder",
        "picture.png:1",
    ]


def test_five_megabytes_are_read_and_one_byte_more_is_refused(stolik_replay, tmp_path):
    (tmp_path / "fits.txt").write_bytes(CLEAN.encode().ljust(5_000_000, b"#"))
    (tmp_path / "large.txt").write_bytes(CLEAN.encode().ljust(5_000_001, b"#"))
    done = stolik_replay("--json", "fits.txt", "large.txt")

    assert (done.returncode, done.stderr) == (2, "large.txt: too large: a record is at most 5 MB\n")
    assert json.loads(done.stdout)["deck"] == 1


ENDLESS_MAKAO = "game makao\nhand A 5h 9c 9d 9s\nhand B 8c 8d 8s\npile 6h\nturn A\nA play 5h\n"
LONG_RECORDS = {
    "moves": ("B draw\nB play 6h\nA draw\nA play 5h\n", 0),
    "refused moves": ("A draw\n", 1),
    "shuffles that are never needed": ("shuffle 5h 6h\n", 0),
    "comments with wide characters": ("# 🂡\n", 0),
    "one line": ("A draw ", 2),
}


@pytest.mark.parametrize("as_json", [False, True], ids=["story", "json"])
@pytest.mark.parametrize(("repeated", "status"), LONG_RECORDS.values(), ids=LONG_RECORDS)
def test_a_longer_record_takes_little_more_memory_than_it_adds(
    tmp_path, monkeypatch, repeated, status, as_json
):
    # Reading sets aside room for the largest record, behind which all else would hide.
    monkeypatch.setattr("core.cli.replay.LARGEST_RECORD", 23_000)

    def most_memory_for(size):
        file = tmp_path / "long.txt"
        file.write_text(ENDLESS_MAKAO + repeated * (size // len(repeated.encode())), encoding="utf-8")
        with (tmp_path / "printed").open("w", encoding="utf-8") as printed, redirect_stdout(printed):
            tracemalloc.start()
            try:
                assert replay_files([file], as_json) == status
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    # The first run loads the texts.
    _, short, long = map(most_memory_for, (500, 10_000, 22_000))

    assert long - short < 5 * 12_000


def test_every_refused_line_of_a_long_record_is_listed_and_told(stolik_replay, tmp_path):
    (tmp_path / "long.txt").write_text(POSITION + "B draw\n" * 2500)

    assert json.loads(stolik_replay("--json", "long.txt").stdout)["refused"] == list(range(7, 2507))
    assert stolik_replay("long.txt").stdout.count("REFUSED") == 2500


def test_a_wrong_shuffle_late_in_a_record_leaves_its_game_untold(stolik_replay, tmp_path):
    moves = LONG_RECORDS["moves"][0]
    (tmp_path / "late.txt").write_text(f"{ENDLESS_MAKAO}{moves * 500}shuffle 2c\n{moves}")
    done = stolik_replay("late.txt")

    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("late.txt:2007: this is not what gets shuffled next")


def test_a_file_that_is_too_large_is_refused_without_being_read_to_its_end(stolik_replay):
    endless = Path("/dev/zero")

    assert stolik_replay(endless).stderr == f"{endless}: too large: a record is at most 5 MB\n"


def test_it_imports_no_bot_server_or_database(stolik_replay):
    report = stolik_replay("clean.txt", PYTHONPROFILEIMPORTTIME="1").stderr
    imported = {line.rpartition("|")[2].strip().partition(".")[0] for line in report.splitlines()}

    assert "msgspec" in imported
    assert not imported & {"aiogram", "sqlalchemy", "aiohttp", "alembic", "pydantic_settings"}


@pytest.mark.parametrize("encoding", ["ascii", "cp1250", "koi8-r"])
def test_a_terminal_without_suit_signs_gets_letters(stolik_replay, tmp_path, encoding):
    (tmp_path / "🂡.txt").write_bytes(RECORD.read_bytes())
    done = stolik_replay("🂡.txt", PYTHONIOENCODING=encoding)

    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.startswith("\\U0001f0a1.txt: Kabu")
    assert "B looks at A's card 1. [2h]" in done.stdout


@pytest.mark.parametrize(("last", "status"), [("clean.txt", 0), ("refused.txt", 1)])
def test_a_closed_pipe_is_no_error_and_does_not_change_the_status(stolik_replay, last, status):
    reading_end, writing_end = os.pipe()
    os.close(reading_end)
    with os.fdopen(writing_end, "wb") as pipe:
        done = stolik_replay("clean.txt", last, stdout=pipe)

    assert (done.returncode, done.stderr) == (status, "")
