"""Rendering the offer of another table that waits."""

from functools import lru_cache

from core.tables.table import TableId
from webapp.render.environment import CACHE_SIZE, macros


@lru_cache(CACHE_SIZE)
def onward_offer(table_id: TableId, game: str, language: str) -> str:
    """The button that leads to the table. It takes the title's place, so nothing on the felt moves."""
    return str(macros(language, "frame.html").onward(table_id, game))
