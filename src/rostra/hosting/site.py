"""A running site: the database behind its threads, the streams' hub, the bots and the time."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TypeVar

from sqlalchemy import Connection

from rostra.hosting import deadlines
from rostra.hosting.access import Caller, Visit, visit
from rostra.hosting.bot_runner import BotRunner
from rostra.hosting.hub import Hub
from rostra.hosting.leagues import rounds
from rostra.hosting.leagues.league import League
from rostra.hosting.notifications.courier import Courier
from rostra.hosting.notifications.policy import Policy
from rostra.hosting.table import Overdue, Table
from rostra.hosting.timekeeper import keeping_time
from rostra.render.picture.pool import Darkroom
from rostra.store.database import Database

T = TypeVar("T")


class Site:
    def __init__(
        self,
        database: Database,
        public_url: str | None = None,
        now: Callable[[], float] = time.time,
        policy: Policy | None = None,
    ) -> None:
        self.now = now
        self.public_url = public_url
        self.hub = Hub()
        self.darkroom = Darkroom()
        self.courier = Courier(self, policy or Policy())
        self._database = database
        # One writer: SQLite takes one at a time, and threads that queue on its lock starve.
        self._writer = ThreadPoolExecutor(1, "rostra-writer")
        self._readers = ThreadPoolExecutor(4, "rostra-reader")
        self._bots = BotRunner(self)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        try:
            async with self._bots.running(), keeping_time(self), self.courier.running():
                yield
        finally:
            self.darkroom.close()
            self._writer.shutdown()
            self._readers.shutdown()
            self._database.close()

    async def read(self, work: Callable[[Connection], T]) -> T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._readers, self._database.read, work)

    async def write(self, work: Callable[[Connection], T]) -> T:
        """A due deadline comes first, in a transaction of its own that no refusal takes back."""
        loop = asyncio.get_running_loop()
        while True:
            try:
                return await loop.run_in_executor(self._writer, self._database.write, work)
            except Overdue as overdue:
                await self.settle(overdue.match_id)

    async def settle(self, match_id: str) -> None:
        def transaction(db: Connection) -> Table:
            table = Table.load(db, match_id, self.now())
            if table.row.league:
                self._at_league(db, table.row.league, lambda _league: None)
            else:
                deadlines.settle(db, table)
            return table

        self.changed(await self.write(transaction))

    async def look(
        self, match_id: str, caller: Caller, work: Callable[[Connection, Visit], T]
    ) -> T:
        return await self.read(lambda db: work(db, visit(db, match_id, caller, self.now())))

    async def change(
        self, match_id: str, caller: Caller, work: Callable[[Connection, Visit], T]
    ) -> T:
        """Do something at a table in one transaction, then let its streams and bots know."""

        def transaction(db: Connection) -> tuple[Table, T]:
            visiting = visit(db, match_id, caller, self.now())
            table, before = visiting.table, visiting.table.row.position
            result = work(db, visiting)
            if table.row.league and table.row.position != before:
                rounds.follow(db, table)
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

    def _at_league(
        self, db: Connection, league_id: str, work: Callable[[League], T]
    ) -> tuple[League, T]:
        league = League.load(db, league_id, self.now())
        rounds.advance(league)
        result = work(league)
        league.save()
        return league, result

    def changed(self, table: Table) -> None:
        self.hub.wake(table.id)
        if table.row.bot_due:
            self._bots.wake(table.id)
