"""The Hint button of one page, and the advice that it has on show."""

from core.engine.errors import Refused
from core.engine.teaching.advice import Advice
from core.tables.advice import advice_for, has_coach
from core.tables.history.archive import Archive
from core.tables.reasons import Reason
from core.tables.subscription import Subscription
from core.tables.table import Table
from core.tables.view import TableView
from webapp.render.teaching.advice import advice_zone, button_zone
from webapp.render.zones import Zones
from webapp.screens.base import Page


class Coaching:
    """Gets advice for one page, and shows it until it is outdated. Nothing of it is stored."""

    def __init__(self, archive: Archive, subscription: Subscription, page: Page) -> None:
        self._archive = archive
        self._subscription = subscription
        self._page = page
        self._advice: Advice | None = None
        self._asked_at = subscription.table

    async def ask(self) -> None:
        """Show advice for the table as it is now. Raises `Refused`."""
        table = self._subscription.table
        advice = await advice_for(self._page.person.id, self._subscription, self._archive)
        if not self._still_holds(advice, table):
            raise Refused(Reason.STALE)
        self._advice, self._asked_at = advice, table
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
        if self._advice and may_move and self._still_holds(self._advice, self._asked_at):
            return {"advice": advice_zone(self._advice, table.game, table.names, language)}
        return {"advice": button_zone(may_move, language)}

    def _still_holds(self, advice: Advice, asked_at: Table) -> bool:
        """Whether nothing since has borne on the advice, as others' peeks at their own cards do not."""
        table = self._subscription.table
        if table.journal_length == asked_at.journal_length:
            return True
        seat, game = table.seat_of(self._page.person.id), table.game
        if seat is None or advice.move is None or table.players[seat].wait != asked_at.players[seat].wait:
            return False
        missed = [entry for entry in self._subscription.recent if entry.number > asked_at.journal_length]
        events = (event.seen_by(None) for entry in missed for event in entry.events)
        has_moved = table.players[seat].own_moves != asked_at.players[seat].own_moves
        return not has_moved and not any(
            event.kind in game.notable or game.outdates(event, seat, advice.move) for event in events
        )
