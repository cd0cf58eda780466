"""Who sits at a table, and what its pages show of that alone. It outlasts moves."""

from functools import cached_property

from core.i18n import DEFAULT_LANGUAGE
from core.tables.table import Table
from webapp.photos import photo_paths
from webapp.render.environment import macros
from webapp.render.log import Narrator
from webapp.render.talk import Speakers


class Roster:
    """A table's players by name and photo."""

    def __init__(self, table: Table, secret: bytes) -> None:
        self.names = table.names
        self.speakers: Speakers = tuple(zip([each.id for each in table.players], self.names, strict=True))
        self._table = table
        self._secret = secret
        self._players = _players_of(table)
        self._narrators: dict[str, Narrator] = {}

    def holds_for(self, table: Table) -> bool:
        """Whether a later version of the table has the same players."""
        return _players_of(table) == self._players

    def narrator(self, language: str) -> Narrator:
        """The writer of the table's log in one language."""
        if language not in self._narrators:
            self._narrators[language] = Narrator(self._table.game, self.names, language)
        return self._narrators[language]

    @cached_property
    def photos(self) -> str:
        """The styles that lay each seat's photo over its initial. They are the same in every language."""
        return str(macros(DEFAULT_LANGUAGE, "frame.html").photos(photo_paths(self._table, self._secret)))


def _players_of(table: Table) -> object:
    return [(player.id, player.name, player.photo_changes) for player in table.players]
