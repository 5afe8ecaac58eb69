"""A running site: the database behind its threads, the streams' hub, the bots and the time."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import OperationalError

from rostra.hosting import deadlines, faults
from rostra.hosting.access import Caller, Visit, visit
from rostra.hosting.bot_runner import BotRunner
from rostra.hosting.clients import Clients
from rostra.hosting.faults import Fault
from rostra.hosting.feeds import Feeds
from rostra.hosting.hub import Hub
from rostra.hosting.leagues import rounds
from rostra.hosting.leagues.league import League
from rostra.hosting.limits import Limits
from rostra.hosting.metering import MeteredPool, charge
from rostra.hosting.notifications.courier import Courier
from rostra.hosting.notifications.policy import Policy
from rostra.hosting.sponsors import Sponsors
from rostra.hosting.table import Overdue, Table, lock
from rostra.hosting.timekeeper import keeping_time
from rostra.render.picture.pool import Darkroom
from rostra.store import database as store
from rostra.store import signals
from rostra.store.database import Database

T = TypeVar("T")
logger = logging.getLogger(__name__)


class Site:
    def __init__(
        self,
        database: Database,
        public_url: str | None = None,
        now: Callable[[], float] = time.time,
        policy: Policy | None = None,
        limits: Limits | None = None,
    ) -> None:
        self.now = now
        self.public_url = public_url
        self.clients = Clients(limits)
        self.sponsors = Sponsors(self.clients)
        self.hub = Hub()
        self.feeds = Feeds(self)
        self.darkroom = Darkroom(charge)
        self.courier = Courier(self, policy or Policy())
        self.bots = BotRunner(self)
        self.is_shared = database.signals is not None
        """Whether other servers may be running the same site."""
        self._database = database
        # One writer: SQLite takes one at a time, and threads that queue on its lock starve.
        self._writer = MeteredPool(1, "rostra-writer")
        self._readers = MeteredPool(4, "rostra-reader")
        self._claimer = ThreadPoolExecutor(1, "rostra-claimer")
        self._outage: OperationalError | None = None

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def relay(kind: str, subject: str) -> None:
            with suppress(RuntimeError):  # The loop has closed.
                loop.call_soon_threadsafe(self._heard, kind, subject)

        try:
            if self._database.signals:
                self._database.signals.listen(relay)
            async with (
                self.feeds.running(),
                self.bots.running(),
                keeping_time(self),
                self.courier.running(),
            ):
                yield
        finally:
            self.darkroom.close()
            for threads in (self._writer, self._readers, self._claimer):
                threads.shutdown()
            self._database.close()

    async def pause(self, seconds: float) -> None:
        """Between two looks for what has fallen due by `now`."""
        await asyncio.sleep(seconds)

    async def read(self, work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._database.read, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """A due deadline comes first, in a transaction of its own that no refusal takes back."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                return await loop.run_in_executor(self._writer, self._write, work, time.monotonic())
            except Overdue as overdue:
                await self.settle(overdue.match_id)
            except Fault as fault:
                where, bug = {"match": fault.match_id}, fault.__cause__
                logger.error("A bug in the rules was rolled back", exc_info=bug, extra=where)
                await self._after_fault(fault.match_id, faults.tell)
                raise

    @asynccontextmanager
    async def claim(self, name: str) -> AsyncIterator[bool]:
        """Yields False if another server is dealing with this."""
        claims, loop = self._database.claims, asyncio.get_running_loop()
        if claims is None:
            yield True
        elif await loop.run_in_executor(self._claimer, claims.take, name):
            try:
                yield True
            finally:
                self._claimer.submit(claims.release, name)
        else:
            yield False

    async def settle(self, match_id: str) -> None:
        """One deadline in a transaction, so that a backlog does not keep the writer to itself."""

        def transaction(db: Connection) -> Table:
            table = Table.load(db, match_id, self.now())
            with faults.contained(match_id, unasked=True):
                if table.row.league:
                    self._at_league(db, table.row.league, lambda _league: None)
                else:
                    deadlines.settle(db, table)
            return table

        try:
            behind = True
            while behind:
                self.changed(table := await self.write(transaction))
                behind = not table.row.league and deadlines.is_overdue(table)
        except Fault as fault:
            await self.rest(fault.match_id)
            raise

    async def rest(self, match_id: str) -> None:
        """After a bug, no server tries the match's deadline or its bots again for a while."""
        await self._after_fault(match_id, faults.rest)

    async def look(
        self, match_id: str, caller: Caller, work: Callable[[Connection, Visit], T]
    ) -> T:
        return await self.read(lambda db: work(db, visit(db, match_id, caller, self.now())))

    async def change(
        self, match_id: str, caller: Caller, work: Callable[[Connection, Visit], T]
    ) -> T:
        """Do something at a table in one transaction, then let its streams and bots know."""

        def transaction(db: Connection) -> tuple[Table, T]:
            lock(db, match_id)
            visiting = visit(db, match_id, caller, self.now())
            table, before = visiting.table, visiting.table.row.position
            with faults.contained(match_id):
                result = work(db, visiting)
                if table.row.league and table.row.position != before:
                    rounds.follow(db, table)
            signals.table_changed(db, match_id)
            return table, result

        table, result = await self.write(transaction)
        self.changed(table)
        return result

    async def change_league(self, league_id: str, work: Callable[[League], T]) -> T:
        """Do something in a league, after all that is due there and in the same transaction."""
        league, result = await self.write(lambda db: self._at_league(db, league_id, work))
        for table in league.tables:
            self.changed(table)
        return result

    def changed(self, table: Table) -> None:
        if sponsor := table.sponsor():
            self.sponsors.note(table.id, sponsor)
        self.hub.wake(table.id, table.move)
        if table.row.bot_due:
            self.bots.wake(table.id)

    def _write(self, work: Callable[[Connection], T], queued: float) -> T:
        """In an outage each write would wait its own time in turn, and the last for minutes."""
        if self._outage and time.monotonic() > queued + store.LOCK_SECONDS / 2:
            raise OperationalError(None, None, self._outage.orig or self._outage)
        self._outage = None
        try:
            return self._database.write(work)
        except OperationalError as error:
            self._outage = error
            raise

    async def _after_fault(self, match_id: str, work: Callable[[Connection, Table], None]) -> None:
        def transaction(db: Connection) -> None:
            work(db, Table.load(db, match_id, self.now()))

        loop = asyncio.get_running_loop()
        try:
            await loop.run_in_executor(self._writer, self._write, transaction, time.monotonic())
        except Exception:
            logger.exception("The bug cannot be noted at its table", extra={"match": match_id})
        self.hub.wake(match_id)

    def _at_league(
        self, db: Connection, league_id: str, work: Callable[[League], T]
    ) -> tuple[League, T]:
        league = League.load(db, league_id, self.now())
        rounds.advance(league)
        result = work(league)
        league.save()
        return league, result

    def _heard(self, kind: str, subject: str) -> None:
        if kind == "table":
            self.hub.wake(subject)
        elif kind == "sponsor":
            self.sponsors.note(*subject.split(" ", 1))
        elif kind == "watched":
            self.courier.watchers.heard_of(subject)
        elif kind == "missed":
            self.hub.wake_all()
