"""The Hint button of one page, and the advice that it has on show."""

from core.engine.errors import Refused
from core.engine.teaching.advice import Advice
from core.tables.advice import advice_for, has_coach
from core.tables.history.archive import Archive
from core.tables.reasons import Reason
from core.tables.subscription import Subscription
from core.tables.view import TableView
from webapp.render.teaching.advice import advice_zone, button_zone
from webapp.render.zones import Zones
from webapp.screens.base import Page


class Coaching:
    """Gets advice for one page, and shows it until the table moves on. Nothing of it is stored."""

    def __init__(self, archive: Archive, subscription: Subscription, page: Page) -> None:
        self._archive = archive
        self._subscription = subscription
        self._page = page
        self._advice: Advice | None = None
        self._entry = 0
        """The journal entry after which the advice holds."""

    async def ask(self) -> None:
        """Show advice for the table as it is now. Raises `Refused`."""
        entry = self._subscription.table.journal_length
        advice = await advice_for(self._page.person.id, self._subscription, self._archive)
        if self._subscription.table.journal_length != entry:
            raise Refused(Reason.STALE)
        self._advice, self._entry = advice, entry
        self._page.refresh()

    def dismiss(self) -> None:
        """Put the advice away."""
        self._advice = None
        self._page.refresh()

    def zones(self, view: TableView, language: str) -> Zones:
        """The `advice` zone of a running table, if the viewer has a coach there."""
        table = self._subscription.table
        if not has_coach(table, self._page.person.id):
            return {}
        may_move = bool(view.offers) and not view.may_come_back
        if self._advice and may_move and self._entry == table.journal_length:
            return {"advice": advice_zone(self._advice, table.game, table.names, language)}
        return {"advice": button_zone(may_move, language)}
