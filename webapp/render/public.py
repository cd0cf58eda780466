"""The public part of one version of a table, which is worked out once for all of its pages."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from msgspec import Raw

from core.tables.commands.base import JournalEntry
from core.tables.table import Table
from core.tables.talk.computers import computers_remarks
from core.tables.view import Views
from webapp import protocol
from webapp.protocol import Said
from webapp.render import talk
from webapp.render.roster import Roster


class Story(NamedTuple):
    """What a page is told of some new journal entries, in its language."""

    lines: Raw
    """The log's lines with their animations, encoded."""
    remarks: list[Said]
    """What computers say to them."""


class PublicPart:
    """What every page may know of a table as one commit left it."""

    def __init__(self, table: Table, recent: Sequence[JournalEntry], roster: Roster, secret: bytes) -> None:
        self.table = table
        self.roster = roster
        self.views = Views(table)
        self._recent = recent
        self._secret = secret
        self._stories: dict[tuple[int, str], Story] = {}

    def story(self, after: int, language: str) -> Story:
        """The story of the recent entries after the one of this number."""
        if (after, language) not in self._stories:
            entries = [*islice(reversed(self._recent), self.table.journal_length - after)][::-1]
            remarks = computers_remarks(self.table, self._recent, after)
            self._stories[after, language] = Story(
                Raw(protocol.write(self.roster.narrator(language).lines(entries, animated=True))),
                [talk.said(remark, self.table.game, None, language, self._secret) for remark in remarks],
            )
        return self._stories[after, language]
