"""A reader's events as they happen, as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from typing import Final

import msgspec
from litestar.response import Stream
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting.access import Caller
from rostra.hosting.feeds import News, Place
from rostra.hosting.site import Site
from rostra.web.callers import AnyRequest, site_of

PING_SECONDS: Final = 15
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


async def _follow(site: Site, place: Place, seats: list[str]) -> AsyncIterator[bytes]:
    yield b"retry: 1000\n\n"
    # A secret action wakes the stream too, and must not show in when the next ping comes.
    ping_at, changed = time.monotonic() + PING_SECONDS, asyncio.Event()
    with (
        site.hub.listening(place.match_id, changed.set),
        site.courier.watchers.watching(place.match_id, seats),
        suppress(BadInput),
    ):
        while not site.hub.closed:
            changed.clear()
            try:
                news = await site.feeds.news(place)
            except DBAPIError:
                asyncio.get_running_loop().call_later(RETRY_SECONDS, changed.set)
            else:
                if written := _written(news, place):
                    yield written
                place = news.place
                if place.position is None:
                    continue
            with suppress(TimeoutError):
                async with asyncio.timeout(ping_at - time.monotonic()):
                    await changed.wait()
            if not changed.is_set() or time.monotonic() >= ping_at:
                ping_at = time.monotonic() + PING_SECONDS
                yield b"event: ping\ndata: {}\n\n"


def _written(news: News, before: Place) -> bytes:
    encode = msgspec.json.encode
    parts = [b"id: %d\ndata: %b\n\n" % (seq, encode(event)) for seq, event in news.events]
    parts += [b"event: chat\ndata: %b\n\n" % encode(message) for message in news.messages]
    if news.place.rematch != before.rematch:
        parts.append(b"event: rematch\ndata: %b\n\n" % encode({"id": news.place.rematch}))
    return b"".join(parts)
