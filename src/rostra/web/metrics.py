"""What a process has done, for Prometheus."""

import hmac
from collections.abc import Iterator
from typing import Final

from litestar import Response, get
from litestar.exceptions import NotFoundException
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    ProcessCollector,
    generate_latest,
)
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, Metric
from prometheus_client.registry import Collector
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.hosting.clients import LOCAL
from rostra.hosting.limits import LIMITS
from rostra.hosting.site import Site
from rostra.hosting.timekeeper import due_by
from rostra.store import matches
from rostra.web.callers import AnyRequest, bearer_of

_SECONDS: Final = (0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
LATE_SECONDS: Final = 10


class _ClientCounts(Collector):
    def __init__(self, site: Site) -> None:
        self._clients = site.clients

    def collect(self) -> Iterator[Metric]:
        known = self._clients.known.values()
        streams, resting = sum(c.streams for c in known), sum(c.resting_bots for c in known)
        yield GaugeMetricFamily("rostra_streams", "Open streams.", streams)
        yield GaugeMetricFamily("rostra_bots_resting", "Matches held up by bot-cpu.", resting)
        refused = CounterMetricFamily("rostra_limited", "Answers of 429.", labels=["limit"])
        for name, limit in LIMITS.items():
            if limit.is_per_client:
                refused.add_metric([name], self._clients.refusals[name])
        yield refused


class Metrics:
    def __init__(self, site: Site, token: str | None) -> None:
        self._site, self._token = site, token
        self._registry = kept = CollectorRegistry()
        ProcessCollector(registry=kept)
        kept.register(_ClientCounts(site))
        self._requests = Counter(
            "rostra_requests", "Requests answered.", ["method", "route", "status"], registry=kept
        )
        self._seconds = Histogram(
            "rostra_request_seconds",
            "The time until an answer begins.",
            ["method", "route"],
            buckets=_SECONDS,
            registry=kept,
        )
        self._up = Gauge("rostra_database_up", "1 if the database answers.", registry=kept)
        self._bots = Gauge("rostra_bots_due", "Matches that await a bot.", registry=kept)
        self._late = Gauge("rostra_deadlines_late", "Deadlines not yet applied.", registry=kept)

    def count(self, method: str, route: str, status: int, seconds: float) -> None:
        self._requests.labels(method, route, status).inc()
        self._seconds.labels(method, route).observe(seconds)

    def is_open_to(self, request: AnyRequest) -> bool:
        if self._token:
            sent = (bearer_of(request) or "").encode(errors="replace")
            return hmac.compare_digest(sent, self._token.encode(errors="replace"))
        # A public URL means that something passes strangers' requests on, perhaps unmarked.
        return request.state.client.address == LOCAL and not self._site.public_url

    async def text(self) -> bytes:
        try:
            await self._site.read(self._look)
            self._up.set(1)
        except DBAPIError:
            self._up.set(0)
        return generate_latest(self._registry)

    def _look(self, db: Connection) -> None:
        self._bots.set(len(matches.with_bot_due(db)))
        self._late.set(len(due_by(db, self._site.now() - LATE_SECONDS)))


async def _as_nobody(_request: AnyRequest) -> None:
    """The scraper's token is no session, whatever its length."""


@get("/metrics", before_request=_as_nobody)
async def metrics(request: AnyRequest) -> Response[bytes]:
    kept: Metrics = request.app.state.metrics
    if not kept.is_open_to(request):
        raise NotFoundException
    return Response(await kept.text(), media_type=CONTENT_TYPE_LATEST.partition("; charset")[0])
