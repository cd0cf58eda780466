"""How a zone's macro gets its arguments."""

from random import Random

import pytest
from msgspec import Struct
from msgspec.structs import replace

from core.games import GAMES
from core.tables.commands import lobby
from core.tables.table import Pace
from core.tables.view import view_of
from tests.webapp.site import friends
from webapp.render.environment import environment
from webapp.render.scene import scene_of
from webapp.render.zones import Layout


class View(Struct, frozen=True):
    """A game's view, whose `verbs` is a field of `Scene` too."""

    table: str = "green"
    verbs: str = "to be"

    @property
    def shouted(self) -> str:
        return self.table.upper()


def zone(parameters: str, body: str = "") -> Layout:
    source = f"{{% macro zone({parameters}) %}}{body}{{% endmacro %}}"
    other = "{% macro other(who, holding, names, table) %}{% endmacro %}"
    macros = environment("en").from_string(source + other).module
    return Layout({"zone": macros.zone}, macros.other, View)


def html_of(layout: Layout, play: View) -> str:
    table = lobby.new_table(GAMES["makao"], friends(1)[0].actor.person, None, {}, Pace.NORMAL, 0, Random(0))
    [(_, render, own)] = layout.zones
    return render(*layout.read(scene_of(replace(view_of(table), play=play)))[own])


def test_a_parameter_names_a_field_of_the_scene_or_an_attribute_of_the_games_view() -> None:
    macro = zone("names, table, shouted", "{{ names[0] }} {{ table }} {{ shouted }}")

    assert html_of(macro, View()) == "Ania green GREEN"
    assert html_of(macro, View(table="red")) == "Ania red RED"


@pytest.mark.parametrize(("parameter", "complaint"), [("verbs", "both"), ("tabel", "neither")])
def test_a_parameter_with_two_meanings_or_none_is_an_error(parameter: str, complaint: str) -> None:
    with pytest.raises(TypeError, match=f"{parameter} is in {complaint}"):
        zone(parameter)


def test_a_zone_with_only_white_space_is_empty() -> None:
    assert html_of(zone("", "\n  {{ '' }}\n"), View()) == ""
