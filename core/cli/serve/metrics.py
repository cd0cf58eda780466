"""Prometheus metrics. Only moves and sockets are counted as they happen; the rest is read when asked for."""

from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler
from prometheus_client import (
    CollectorRegistry,
    Gauge,
    Histogram,
    Metric,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from core.storage.database import Database, StorageUnavailable
from core.storage.queries.metrics import Counts, count_open_work
from core.tables.service import Tables
from core.tables.table import OPEN_STAGES

if TYPE_CHECKING:
    from tgbot.bot import StolikBot

_TEXT_FORMAT = "text/plain; version=0.0.4; charset=utf-8"
_SECONDS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics(Collector):
    """Serves `/metrics`, as an application for a port of its own."""

    def __init__(
        self, tables: Tables, database: Database, pages: web.Application, bot: "StolikBot | None"
    ) -> None:
        self.app = web.Application()
        self.app.router.add_get("/metrics", self._answer)
        self._clock = tables.clock
        self._database = database
        self._bot = bot
        self._counts: Counts | None = None

        self._registry = registry = CollectorRegistry()
        registry.register(self)
        ProcessCollector(registry=registry)
        self._sockets = Gauge("stolik_sockets", "Open WebSockets.", registry=registry)
        pages.middlewares.append(self._count_sockets)
        tables.time_move = Histogram(
            "stolik_move_seconds",
            "From a move's place in its table's queue to its commit.",
            buckets=_SECONDS,
            registry=registry,
        ).observe

    def collect(self) -> Iterator[Metric]:
        if counts := self._counts:
            tables = GaugeMetricFamily("stolik_tables", "Open tables.", labels=["stage"])
            for stage in OPEN_STAGES:
                tables.add_metric([stage.value], counts.tables.get(stage, 0))
            yield tables
            yield GaugeMetricFamily(
                "stolik_outbox_depth", "Tables whose messages are due.", counts.outbox_depth
            )
            yield GaugeMetricFamily(
                "stolik_outbox_age_seconds", "How long the oldest has been due.", counts.outbox_age
            )
        if self._bot:
            errors = CounterMetricFamily("stolik_telegram_errors", "Failed Bot API calls.", labels=["kind"])
            for kind, count in self._bot.failures.items():
                errors.add_metric([kind], count)
            yield errors

    async def _answer(self, request: web.Request) -> web.Response:
        counts = None
        # The other figures are wanted most when the database is away.
        if not self._database.failure:
            with suppress(StorageUnavailable):
                counts = await self._database.read(count_open_work, OPEN_STAGES, self._clock.now())
        self._counts = counts
        return web.Response(body=generate_latest(self._registry), headers={hdrs.CONTENT_TYPE: _TEXT_FORMAT})

    @web.middleware
    async def _count_sockets(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if hdrs.SEC_WEBSOCKET_KEY not in request.headers:
            return await handler(request)
        with self._sockets.track_inprogress():
            return await handler(request)
