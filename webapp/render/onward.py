"""Rendering the offer of another table that waits."""

from functools import lru_cache

from core.tables.table import TableId
from webapp.render.environment import CACHE_SIZE, macros
from webapp.render.zones import Zones


@lru_cache(CACHE_SIZE)
def onward_zones(table_id: TableId, game: str, language: str) -> Zones:
    """The button that leads to the table. It takes the title's place, so nothing on the felt moves."""
    return {"onward": str(macros(language, "frame.html").onward(table_id, game))}
