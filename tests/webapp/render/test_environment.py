"""Templates behave as Jinja's manual says that they do."""

import pytest
from jinja2 import DictLoader, TemplateSyntaxError, UndefinedError

from webapp.render.environment import environment


def render(source: str, **values: object) -> str:
    return environment("en").from_string(source).render(values)


def test_a_template_can_extend_another_and_override_its_blocks() -> None:
    sources = {
        "base": "<p>{% block words %}{{ t('close') }}{% endblock %}</p>",
        "child": "{% extends 'base' %}{% block words %}{{ super() }} now{% endblock %}",
    }

    child = environment("en").overlay(loader=DictLoader(sources)).get_template("child")

    assert child.render() == "<p>Close now</p>"


def test_a_syntax_error_is_reported_on_its_own_line() -> None:
    with pytest.raises(TemplateSyntaxError) as caught:
        render("<ul>\n  <li>one</li>\n  <li>two</li>\n  {% if %}\n</ul>")

    assert caught.value.lineno == 4


def test_the_space_between_two_tags_is_kept() -> None:
    assert render("<b>one</b>\n  <i>two</i>") == "<b>one</b>\n  <i>two</i>"


def test_a_line_with_only_a_statement_leaves_nothing_behind() -> None:
    assert render("  {% if true %}\nyes\n  {% endif %}\n") == "yes\n"


def test_values_are_escaped_and_must_be_defined() -> None:
    assert render("{{ name }}", name="<b>") == "&lt;b&gt;"
    with pytest.raises(UndefinedError):
        render("{{ name }}")
