"""The Fluent files, parsed."""

from functools import cache

from fluent.syntax import ast, parse

from core.paths import LOCALES


@cache
def files(language):
    """Each file's entries, without comments."""
    return {
        file.name: [
            entry
            for entry in parse(file.read_text(encoding="utf-8"), with_spans=False).body
            if not isinstance(entry, ast.BaseComment)
        ]
        for file in sorted((LOCALES / language).iterdir())
    }


@cache
def messages(language):
    entries = (entry for entries in files(language).values() for entry in entries)
    return {entry.id.name: entry for entry in entries if isinstance(entry, ast.Message)}


def parts(language, key, kind):
    """A message's syntax nodes of this kind, with those of the messages that it includes."""

    def walk(node):
        if isinstance(node, kind):
            yield node
        if isinstance(node, ast.MessageReference):
            yield from walk(messages(language)[node.id.name].value)
        elif isinstance(node, ast.BaseNode | list):
            for child in node if isinstance(node, list) else vars(node).values():
                yield from walk(child)

    return list(walk(messages(language)[key].value))


def variables(language, key):
    return {reference.id.name for reference in parts(language, key, ast.VariableReference)}


def selections(language, key):
    """Each choice that a message makes: the variable, and the keys of its variants."""
    return [
        (choice.selector.id.name, {_variant_key(variant.key) for variant in choice.variants})
        for choice in parts(language, key, ast.SelectExpression)
    ]


def wording(language, key):
    """The text of all of a message's variants."""
    return " ".join(text.value for text in parts(language, key, ast.TextElement))


def _variant_key(key):
    return key.name if isinstance(key, ast.Identifier) else key.value
