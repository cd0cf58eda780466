"""What a page shows at one moment."""

from pathlib import Path

import msgspec

_LOOK = Path(__file__).with_name("sight.js").read_text()


class TableSight(msgspec.Struct):
    """All of this comes from the server."""

    title: str
    buttons: list[str]
    hand: dict[str, str]
    """Each card's spoken name, by the key that finds its button."""
    others: dict[str, str]
    pile: str
    drawn: str
    last_line: str


class Sight(msgspec.Struct):
    table: TableSight
    lines: int
    lifted: list[str]
    invited: list[str]
    answers: list[str]
    sheet: str
    toast: str
    is_forced: bool
    is_sending: bool
    is_offline: bool
    counted: dict[str, str]
    """A score sheet's hands, by name."""
    places: list[tuple[str, str, str]]
    """The result's rows: place, name and tally."""


async def look_at(page):
    return msgspec.convert(await page.evaluate(_LOOK), Sight)
