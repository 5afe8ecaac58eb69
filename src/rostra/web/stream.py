"""A reader's events as they happen, as server-sent events."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from typing import Final

import msgspec
from litestar.response import Stream
from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting import history
from rostra.hosting.access import Caller, Visit
from rostra.hosting.site import Site
from rostra.store import chat
from rostra.web.callers import AnyRequest, site_of

PING_SECONDS: Final = 15
MOST_AT_ONCE: Final = 500


class _Sent(Struct):
    """How far a stream has got."""

    seq: int
    chat: int
    rematch: str | None
    seats: list[str]
    caught_up: bool = True


def count_from(sent: str | None, default: int = 0) -> int:
    if not sent:
        return default
    if not (sent.isascii() and sent.isdigit() and len(sent) < 10):
        raise BadInput(_("%(value)s is not a count of events.", value=quoted(sent)))
    return int(sent)


async def event_stream(request: AnyRequest, match_id: str, caller: Caller) -> Stream:
    after = count_from(request.headers.get("last-event-id") or request.query_params.get("after"))

    def start(db: Connection, visit: Visit) -> _Sent:
        seq = min(after, visit.table.match.seq(visit.seat))
        heard = chat.count(db, match_id, visit.tenure)
        return _Sent(seq, heard, visit.table.row.rematch, visit.seats)

    sent = await site_of(request).look(match_id, caller, start)
    return Stream(
        _follow(site_of(request), match_id, caller, sent),
        media_type="text/event-stream",
        headers={"x-accel-buffering": "no"},
    )


async def _follow(site: Site, match_id: str, caller: Caller, sent: _Sent) -> AsyncIterator[bytes]:
    yield b"retry: 1000\n\n"
    # A secret action wakes the stream too, and must not show in when the next ping comes.
    ping_at = time.monotonic() + PING_SECONDS
    watching = site.courier.watching(match_id, sent.seats)
    with site.hub.listening(match_id) as changed, watching, suppress(BadInput, DBAPIError):
        while not site.hub.closed:
            changed.clear()
            if news := await site.look(match_id, caller, partial(_news, sent)):
                yield news
            if sent.caught_up:
                try:
                    async with asyncio.timeout(ping_at - time.monotonic()):
                        await changed.wait()
                except TimeoutError:
                    ping_at = time.monotonic() + PING_SECONDS
                    yield b"event: ping\ndata: {}\n\n"


def _news(sent: _Sent, db: Connection, visit: Visit) -> bytes:
    table, encode = visit.table, msgspec.json.encode
    found = history.beats(db, table, visit.seat, sent.seq, sent.seq + MOST_AT_ONCE)
    parts = []
    for seq, event in history.numbered(found, sent.seq):
        parts.append(b"id: %d\ndata: %b\n\n" % (seq, encode(event)))
        sent.seq = seq
    sent.caught_up = not found or sent.seq >= table.match.seq(visit.seat)
    for message in chat.after(db, table.id, visit.tenure, sent.chat, MOST_AT_ONCE):
        parts.append(b"event: chat\ndata: %b\n\n" % encode(message))
        sent.chat = message.number
    if table.row.rematch != sent.rematch:
        sent.rematch = table.row.rematch
        parts.append(b"event: rematch\ndata: %b\n\n" % encode({"id": sent.rematch}))
    return b"".join(parts)
