"""A person's settings of the Mini App: the menu's switches, whom they mute and which tips they have read.

The page gives them their meaning and their defaults. They are kept here so that they follow the person.
"""

from collections.abc import Mapping
from typing import Annotated

from msgspec import DecodeError, Meta, json

SWITCHES = ("one-tap", "forced", "four-colours", "sound", "hints")
MOST_KEPT = 200
"""How many mutes and read tips are kept. Beyond that, the oldest are dropped."""

SettingName = Annotated[str, Meta(pattern=rf"^({'|'.join(SWITCHES)}|(mute|seen)-[a-z0-9_-]{{1,32}})\Z")]
Settings = dict[SettingName, bool]


def read_settings(stored: str | None) -> Settings:
    """Decode stored settings. Damaged ones give way to the defaults."""
    try:
        return json.decode(stored or "{}", type=dict[str, bool])
    except DecodeError:
        return {}


def with_changes(settings: Mapping[str, bool], changes: Mapping[str, bool]) -> Settings:
    """The settings after some changes, the oldest first. Only a switch is worth keeping while it is off."""
    merged = {name: is_on for name, is_on in settings.items() if name not in changes} | dict(changes)
    switches = {name: is_on for name, is_on in merged.items() if name in SWITCHES}
    marks = [name for name, is_on in merged.items() if is_on and name not in SWITCHES]
    return switches | dict.fromkeys(marks[-MOST_KEPT:], True)
