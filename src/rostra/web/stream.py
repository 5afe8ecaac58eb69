"""A reader's events as they happen, as server-sent events."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import closing, suppress
from typing import Final

import msgspec
from litestar.response import Stream
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting.access import Caller
from rostra.hosting.feeds import News, Place
from rostra.hosting.hub import Move
from rostra.hosting.site import Site
from rostra.web.callers import AnyRequest, site_of

PING_SECONDS: Final = 15
PINGS_PER_LOOK: Final = 4
"""A quiet stream looks now and then, and so ends if its reader has been signed out."""
MOST_HELD: Final = 16
"""Changes, for a reader who is not taking them."""
RETRY_SECONDS: Final = 1
"""While the database does not answer. The stream stays open, and then catches up."""


def count_from(sent: str | None, default: int = 0) -> int:
    if not sent:
        return default
    if not (sent.isascii() and sent.isdigit() and len(sent) < 10):
        raise BadInput(_("%(value)s is not a count of events.", value=quoted(sent)))
    return int(sent)


async def event_stream(request: AnyRequest, match_id: str, caller: Caller) -> Stream:
    after = count_from(request.headers.get("last-event-id") or request.query_params.get("after"))
    site = site_of(request)
    place, seats = await site.look(
        match_id, caller, lambda db, visit: (Place.of(db, visit, caller, after), visit.seats)
    )
    return Stream(
        _follow(site, place, seats),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )


class _Bell:
    """What a stream has been woken for."""

    def __init__(self) -> None:
        self.rung = asyncio.Event()
        self.changes: list[Move | None] = [None]
        self.ping_due = False
        self._set_timer(1)

    def changed(self, move: Move | None = None) -> None:
        self.changes.append(move)
        if len(self.changes) > MOST_HELD:
            self.changes = [None]
        self.rung.set()

    def close(self) -> None:
        self._timer.cancel()

    def _set_timer(self, count: int) -> None:
        """Steady, since a secret action wakes the stream too and must not show in its pings."""
        self._timer = asyncio.get_running_loop().call_later(PING_SECONDS, self._ping, count)

    def _ping(self, count: int) -> None:
        if count % PINGS_PER_LOOK == 0:
            self.changed()
        self.ping_due = True
        self.rung.set()
        self._set_timer(count + 1)


async def _follow(site: Site, place: Place, seats: list[str]) -> AsyncIterator[bytes]:
    yield b"retry: 1000\n\n"
    with (
        closing(_Bell()) as bell,
        site.hub.listening(place.match_id, bell.changed),
        site.courier.watchers.watching(place.match_id, seats),
        suppress(BadInput),
    ):
        while not site.hub.closed:
            bell.rung.clear()
            changes, bell.changes = bell.changes, []
            try:
                news = await site.feeds.news(place, changes) if changes else None
            except DBAPIError:
                news, bell.changes = None, [None]
                asyncio.get_running_loop().call_later(RETRY_SECONDS, bell.rung.set)
            if news:
                if written := _written(news, place):
                    yield written
                place = news.place
                if place.position is None:
                    bell.changed()
            if bell.ping_due:
                bell.ping_due = False
                yield b"event: ping\ndata: {}\n\n"
            await bell.rung.wait()


def _written(news: News, before: Place) -> bytes:
    encode = msgspec.json.encode
    parts = [b"id: %d\ndata: %b\n\n" % (seq, encode(event)) for seq, event in news.events]
    parts += [b"event: chat\ndata: %b\n\n" % encode(message) for message in news.messages]
    if news.place.wait != before.wait and not news.events:  # as after a pass that is not logged
        awaited = encode({"waiting_on": news.place.wait.seats})
        parts.append(b"event: waiting\ndata: %b\n\n" % awaited)
    if news.place.rematch != before.rematch:
        parts.append(b"event: rematch\ndata: %b\n\n" % encode({"id": news.place.rematch}))
    return b"".join(parts)
