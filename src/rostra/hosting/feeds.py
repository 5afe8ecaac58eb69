"""Reads the news for open streams. All that are woken together share one trip to the database."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property, partial
from typing import TYPE_CHECKING, Final

from msgspec import Struct, structs
from sqlalchemy import Connection

from rostra.engine.events import Event, visible
from rostra.engine.stored import Entry
from rostra.hosting import history
from rostra.hosting.access import Caller, Visit, visit_at
from rostra.hosting.hub import Move, Wait
from rostra.hosting.table import Table
from rostra.store import chat, log
from rostra.store.chat import Message

if TYPE_CHECKING:
    from rostra.hosting.site import Site

MOST_AT_ONCE: Final = 500
"""Events, or messages, for one reader."""
MOST_SHARED: Final = 64
"""Entries. A reader who is further behind searches the log alone."""
MOST_TABLES: Final = 32
"""In one trip, so that the first is not kept waiting for the last."""


class Place(Struct):
    """How far a reader has got."""

    match_id: str
    caller: Caller
    seat: str | None
    seq: int
    chat: int
    rematch: str | None
    wait: Wait
    position: int | None = None
    """In the log. None until the reader has caught up."""
    said: int | None = None
    """The table's last message when their chat was read, whoever it was for."""

    @classmethod
    def of(cls, db: Connection, visit: Visit, caller: Caller, after: int) -> "Place":
        table = visit.table
        seq, heard = min(after, table.match.seq(visit.seat)), chat.count(db, table.id, visit.tenure)
        return cls(
            table.id, caller, visit.seat, seq, heard, table.row.rematch, Wait.of(table.match)
        )


class News(Struct):
    events: list[tuple[int, Event]]
    messages: list[Message]
    place: Place
    """After this news."""


Request = tuple[Place, "asyncio.Future[News]"]


class Feeds:
    def __init__(self, site: "Site") -> None:
        self._site = site
        self._asked: dict[str, list[Request]] = {}
        self._wanted = asyncio.Event()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        reader = asyncio.create_task(self._serve())
        try:
            yield
        finally:
            reader.cancel()
            await asyncio.gather(reader, return_exceptions=True)

    async def news(self, place: Place, changes: list[Move | None]) -> News:
        """`changes` are all since the last news. Raises `BadInput` if the caller is shut out."""
        if at_hand := _from_moves(place, changes):
            return at_hand
        if place.position is None:  # Catching up may take long, and must not hold up the rest.
            return await self._site.read(
                lambda db: _Reading(db, Table.load(db, place.match_id, self._site.now())).news(
                    place
                )
            )
        answer: asyncio.Future[News] = asyncio.get_running_loop().create_future()
        self._asked.setdefault(place.match_id, []).append((place, answer))
        self._wanted.set()
        return await answer

    async def _serve(self) -> None:
        while await self._wanted.wait():
            tables = list(self._asked)[:MOST_TABLES]
            asked = [each for match_id in tables for each in self._asked.pop(match_id)]
            if not self._asked:
                self._wanted.clear()
            places = [place for place, _answer in asked]
            try:
                found = await self._site.read(partial(_gather, places, self._site.now()))
            except Exception as error:
                found = [error] * len(asked)
            for (_place, answer), news in zip(asked, found, strict=True):
                if answer.done():  # The reader has hung up.
                    continue
                if isinstance(news, Exception):
                    answer.set_exception(news)
                else:
                    answer.set_result(news)


def _from_moves(place: Place, changes: list[Move | None]) -> News | None:
    """Without a query. Not for a person, who can be signed out with no change at the table."""
    if place.position is None or place.caller.guest:
        return None
    shown: list[Event] = []
    wait = place.wait
    for position, move in enumerate(changes, place.position + 1):
        if move is None or move.position != position:
            return None
        shown += visible(move.entry.events, place.seat)
        wait = move.wait
    seq, position = place.seq + len(shown), place.position + len(changes)
    after = structs.replace(place, seq=seq, position=position, wait=wait)
    return News(list(enumerate(shown, place.seq + 1)), [], after)


def _gather(places: list[Place], now: float, db: Connection) -> list[News | Exception]:
    found: list[News | Exception] = []
    reading: _Reading | None = None
    for place in places:
        try:
            if reading is None or reading.table.id != place.match_id:
                reading = _Reading(db, Table.load(db, place.match_id, now))
            found.append(reading.news(place))
        except Exception as error:  # It ends that stream, and no other.
            found.append(error)
    return found


class _Reading:
    """One table, and what its readers have in common."""

    def __init__(self, db: Connection, table: Table) -> None:
        self.table = table
        self._db = db
        self._entries: dict[int, list[tuple[int, Entry]]] = {table.row.position: []}

    @cached_property
    def _said(self) -> int:
        return chat.last_number(self._db, self.table.id)

    @cached_property
    def _wait(self) -> Wait:
        return Wait.of(self.table.match)

    def news(self, place: Place) -> News:
        table = self.table
        visit = visit_at(self._db, table, place.caller)
        events = self._events(place, visit.seat)
        seq = events[-1][0] if events else place.seq
        caught_up = not events or seq >= table.match.seq(visit.seat)
        messages = []
        if self._said != place.said:
            messages = chat.after(self._db, table.id, visit.tenure, place.chat, MOST_AT_ONCE)
        heard = messages[-1].number if messages else place.chat
        after = Place(table.id, place.caller, visit.seat, seq, heard, table.row.rematch, self._wait)
        after.position, after.said = table.row.position if caught_up else None, self._said
        return News(events, messages, after)

    def _events(self, place: Place, seat: str | None) -> list[tuple[int, Event]]:
        table, since = self.table, place.position
        if since is None or seat != place.seat or table.row.position - since > MOST_SHARED:
            found = history.beats(self._db, table, seat, place.seq, place.seq + MOST_AT_ONCE)
            return history.numbered(found, place.seq)
        if since not in self._entries:
            self._entries[since] = log.between(self._db, table.id, since + 1, table.row.position)
        shown = (e for _at, entry in self._entries[since] for e in visible(entry.events, seat))
        return list(enumerate(shown, place.seq + 1))
