"""What a check has found, and what to do about it."""

from enum import StrEnum
from typing import NamedTuple


class Verdict(StrEnum):
    OK = "ok"
    WARNING = "warning"
    FAILED = "FAILED"


class Finding(NamedTuple):
    """The outcome of one check."""

    verdict: Verdict
    fact: str
    advice: str = ""


def ok(fact: str, advice: str = "") -> Finding:
    return Finding(Verdict.OK, fact, advice)


def warning(fact: str, advice: str) -> Finding:
    return Finding(Verdict.WARNING, fact, advice)


def failure(fact: str, advice: str) -> Finding:
    return Finding(Verdict.FAILED, fact, advice)
