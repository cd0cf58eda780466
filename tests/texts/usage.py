"""How the source and the templates ask for texts, read from their syntax."""

import ast
import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from jinja2 import Environment, nodes

from core.games import GAMES

ROOT = Path(__file__).parents[2]
ASKERS = ("t", "texts")
HOLE = "*"


class Call(NamedTuple):
    """A call whose key is written out. `facts` is `None` if they are not."""

    file: str
    key: str
    facts: set[str] | None


class Usage(NamedTuple):
    calls: list[Call]
    words: set[str]
    """Every string that is written out."""
    patterns: set[str]
    """Every string that is put together, like `*-rule-*-about`."""


@cache
def usage():
    found = Usage([], {name for game in GAMES.values() for name in game.house_rules.all}, set())
    for package in ("core", "tgbot", "webapp"):
        for file in (ROOT / package).rglob("*.py"):
            _read_python(file, found)
    for file in (ROOT / "templates").rglob("*.html"):
        _read_template(file, found)
    patterns = {
        pattern for pattern in found.patterns if re.fullmatch(r"[a-z*-]*(-[a-z]|[a-z]-)[a-z*-]*", pattern)
    }
    return found._replace(patterns=patterns)


@cache
def can_be_asked_for(key):
    """Whether the key is written out, or is a pattern filled with words that are.

    This errs towards yes: it does not follow which word can reach which pattern.
    """
    game, _, rest = key.partition("-")
    if game in GAMES and rest.startswith(("event-", "refused-")):
        key = rest
    return key in usage().words or any(_fills(pattern, key) for pattern in usage().patterns)


def _fills(pattern, key):
    fixed, hole, rest = pattern.partition(HOLE)
    if not hole or not key.startswith(fixed):
        return pattern == key
    return any(
        _fills(rest, key[end:]) and can_be_asked_for(key[len(fixed) : end])
        for end in range(len(fixed) + 1, len(key) + 1)
    )


def _read_python(file, found):
    def keys(node):
        if isinstance(node, ast.IfExp):
            return keys(node.body) + keys(node.orelse)
        return [node.value] if isinstance(node, ast.Constant) else []

    for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
        match node:
            case ast.Constant(str(word)):
                found.words.add(word)
            case ast.JoinedStr(parts):
                found.patterns.add(
                    "".join(part.value if isinstance(part, ast.Constant) else HOLE for part in parts)
                )
            case ast.Call(ast.Name(name) | ast.Attribute(_, name), [first], keywords) if name in ASKERS:
                facts = {keyword.arg for keyword in keywords}
                found.calls.extend(
                    Call(file.name, key, None if None in facts else facts) for key in keys(first)
                )


def _read_template(file, found):
    def keys(node):
        if isinstance(node, nodes.CondExpr):
            return keys(node.expr1) + keys(node.expr2)
        return [node.value] if isinstance(node, nodes.Const) else []

    tree = Environment(autoescape=True).parse(file.read_text(encoding="utf-8"))
    found.words.update(node.value for node in tree.find_all(nodes.Const) if isinstance(node.value, str))
    for text in tree.find_all(nodes.TemplateData):
        if re.fullmatch(r"[a-z\s-]+", text.data):
            # A table names the hints that are due as bare text, like `makao-lay`.
            found.words.update(word.partition("-")[2] for word in text.data.split())
    for joined in tree.find_all(nodes.Concat):
        found.patterns.add(
            "".join(str(part.value) if isinstance(part, nodes.Const) else HOLE for part in joined.nodes)
        )
    for call in tree.find_all(nodes.Call):
        if isinstance(call.node, nodes.Name) and call.node.name in ASKERS:
            facts = None if call.dyn_kwargs else {keyword.key for keyword in call.kwargs}
            found.calls.extend(Call(file.name, key, facts) for key in keys(call.args[0]))
