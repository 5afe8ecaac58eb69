"""Plays the bots' seats. What is due is found by a query, so a restart loses no bot's turn."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Final

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.bots.bot import awaited_bot
from rostra.hosting import bot_moves
from rostra.hosting.errors import NotFound
from rostra.hosting.table import Table
from rostra.store import matches

if TYPE_CHECKING:
    from rostra.hosting.site import Site

SWEEP_SECONDS: Final = 5
REST_AFTER_A_BUG_SECONDS: Final = 300
logger = logging.getLogger(__name__)


class BotRunner:
    def __init__(self, site: "Site") -> None:
        self._site = site
        self._thinker = ThreadPoolExecutor(1, "rostra-bot")
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            tasks = [sweeper, *self._playing.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self._thinker.shutdown(cancel_futures=True)

    def wake(self, match_id: str) -> None:
        self._woken.add(match_id)
        if match_id not in self._playing:
            self._playing[match_id] = asyncio.create_task(self._play(match_id))

    async def _sweep(self) -> None:
        while True:
            try:
                for match_id in await self._site.read(matches.with_bot_due):
                    self.wake(match_id)
            except DBAPIError as error:
                logger.warning("The database did not answer: %s", error.orig)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _play(self, match_id: str) -> None:
        loop = asyncio.get_running_loop()
        try:
            while match_id in self._woken:
                self._woken.remove(match_id)
                table = await self._site.read(partial(Table.load, match_id=match_id))
                while awaited_bot(table.match):
                    moves = await loop.run_in_executor(self._thinker, bot_moves.think, table.match)
                    table = await self._site.write(partial(self._store, table, moves))
                    self._site.hub.wake(match_id)
        except NotFound:
            pass  # the table has gone with its host's account
        except DBAPIError as error:
            logger.warning("A bot's move in match %s was not stored: %s", match_id, error.orig)
        except Exception:
            logger.exception("The bots of match %s cannot go on", match_id)
            await asyncio.sleep(REST_AFTER_A_BUG_SECONDS)
        finally:
            del self._playing[match_id]

    def _store(self, seen: Table, moves: bot_moves.Moves, db: Connection) -> Table:
        table = Table.load(db, seen.id, self._site.now())
        bot_moves.play(db, table, moves, bot_moves.standing(seen.match))
        return table
