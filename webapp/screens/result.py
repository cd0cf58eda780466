"""One page's part in a table that has ended: its result, and how its evening goes on."""

from core.tables.evenings.view import evening_view
from core.tables.history.archive import Ending
from core.tables.history.ratings import RatingChange
from core.tables.subscription import Subscription
from core.tables.table import Stage
from core.tables.view import TableView
from webapp.records import record_path
from webapp.render import pages
from webapp.render.evening import EveningPage, ScorePage, with_foot
from webapp.render.viewer import Viewer
from webapp.render.zones import Zones
from webapp.screens.base import Page
from webapp.screens.evening import LatestTable
from webapp.screens.membership import Admission
from webapp.site import Site


class Result:
    """Reads what an ended table shows, and renders the result again only when that has changed."""

    def __init__(self, site: Site, page: Page, subscription: Subscription, admission: Admission) -> None:
        self.latest = LatestTable(site.tables, page, subscription)
        self._site = site
        self._person = page.person.id
        self._subscription = subscription
        self._shared = site.shared_tables.of(subscription)
        self._admission = admission
        self._ending: Ending | None = None
        self._rating_changes: tuple[RatingChange, ...] = ()
        self._evening: EveningPage | None = None
        self._rendered: tuple[object, Zones] = None, {}

    async def read(self) -> None:
        """Read all that `zones` needs. Raises `StorageUnavailable`."""
        table = self._subscription.table
        if table.stage is Stage.OVER and self._ending is None:
            self._rating_changes = await self._site.tables.stats.rating_changes(table, self._person)
            self._ending = await self._shared.ending()
        # A table that closed before any game was played has no evening.
        if table.stage is Stage.OVER or table.follows:
            self._evening = await self._read_evening()

    def zones(self, view: TableView, viewer: Viewer) -> Zones:
        """The zones of the result, or of why the table closed without one."""
        if self._ending is None or self._evening is None:
            return pages.closed_zones(view, self._evening, viewer)
        # The journal is gone once the table is pruned.
        has_record = view.me is not None and bool(self._subscription.recent)
        shown = view, self._evening.score, viewer, has_record
        if self._rendered[0] != shown:
            table, secret = self._subscription.table, self._site.auth.secret
            record = record_path(table, view.me.seat, secret) if view.me and has_record else None
            result = pages.ResultPage(view, self._ending, self._evening.score, record, self._rating_changes)
            self._rendered = shown, pages.result_zones(result, viewer)
        return with_foot(self._rendered[1], self._evening, viewer.language)

    async def _read_evening(self) -> EveningPage:
        await self.latest.catch_up()
        table, latest, person = self._subscription.table, self.latest.table, self._person
        holder = latest if latest.evening_id == table.evening_id else table
        moments = (
            await self._shared.best_moments(holder.evening) if holder.evening and holder.has_podium else ()
        )
        has_sat = table.has_had(person) or latest.has_had(person)
        last_game = holder.evening.last_tables[-1:] if holder.evening else ()
        own = evening_view(holder, person)
        return EveningPage(
            score=ScorePage(
                own.scoreboard, moments, None if table.id in (holder.id, *last_game) else holder.id
            ),
            latest=own if holder is latest else evening_view(latest, person),
            has_sat=has_sat,
            may_sit=has_sat or (not latest.is_evening_over and self._admission.may_sit_at(latest)),
        )
