"""One page's part in a table's talk."""

from collections import deque

from core.tables.people.identity import PersonId
from core.tables.subscription import Subscription
from core.tables.talk.remark import Remark
from webapp.protocol import Said
from webapp.render import talk
from webapp.screens.base import Page

MOST_UNSENT = 8
"""How many remarks wait for a page that is behind. Older ones are dropped."""
SPECTATORS_LISTED = 8


class Hearing:
    """What one page hears at its table, and the tray that it answers from."""

    def __init__(self, subscription: Subscription, page: Page, secret: bytes) -> None:
        self._subscription = subscription
        self._page = page
        self._secret = secret
        self._unsent: deque[Remark] = deque(maxlen=MOST_UNSENT)
        self._spectators: dict[PersonId, str] = {}
        """The names of the spectators heard lately. The tray lists them, so that they can be muted."""

    def hear(self, remark: Remark) -> None:
        """Have a person's remark sent to the page soon."""
        if remark.saying not in self._subscription.table.game.talk.sayings:
            return  # A process of another release has other phrases.
        self._unsent.append(remark)
        self._page.wake()
        if remark.seat is None and remark.speaker not in (*self._spectators, self._page.person.id):
            listed = [*self._spectators.items(), (remark.speaker, remark.name)]
            self._spectators = dict(listed[-SPECTATORS_LISTED:])
            self._page.refresh()

    def take_remarks(self, language: str) -> list[Said]:
        """People's remarks since the last call."""
        remarks = [self._said(remark, language) for remark in self._unsent]
        self._unsent.clear()
        return remarks

    def tray(self, speakers: talk.Speakers, language: str) -> str:
        """The tray's zone, at a table with these players."""
        for spectator, name in self._spectators.items():
            speakers += ((spectator, talk.spectators_name(name, language)),)
        return talk.tray(
            self._subscription.table.game, speakers, self._page.person.id, language, self._secret
        )

    def _said(self, remark: Remark, language: str) -> Said:
        return talk.said(remark, self._subscription.table.game, self._page.person.id, language, self._secret)
