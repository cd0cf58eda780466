"""The public part of one version of a table, which is worked out once for all of its pages."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Raw

from core.tables.commands.base import JournalEntry
from core.tables.table import Table
from core.tables.talk.computers import computers_remarks
from core.tables.view import Views
from webapp import protocol
from webapp.protocol import Said
from webapp.render import talk
from webapp.render.log import Narrator


class Story(NamedTuple):
    """What a page is told of some new journal entries, in its language."""

    lines: Raw
    """The log's lines with their animations, encoded."""
    remarks: list[Said]
    """What computers say to them."""


class PublicPart:
    """What every page may know of a table as one commit left it."""

    def __init__(self, table: Table, recent: Sequence[JournalEntry], secret: bytes) -> None:
        self.table = table
        self.views = Views(table)
        self.speakers: talk.Speakers = tuple(
            zip([each.id for each in table.players], self.views.names, strict=True)
        )
        self._recent = recent
        self._secret = secret
        self._stories: dict[tuple[int, str], Story] = {}

    def story(self, after: int, language: str) -> Story:
        """The story of the recent entries after the one of this number."""
        if (after, language) not in self._stories:
            entries = [entry for entry in self._recent if entry.number > after]
            remarks = computers_remarks(self.table, self._recent, after)
            self._stories[after, language] = Story(
                Raw(protocol.write(self.narrator(language).lines(entries, animated=True))),
                [talk.said(remark, self.table.game, None, language, self._secret) for remark in remarks],
            )
        return self._stories[after, language]

    def narrator(self, language: str) -> Narrator:
        return Narrator(self.table.game, self.views.names, language)
