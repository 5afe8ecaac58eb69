"""Plays the bots' seats. What is due is found by a query, so a restart loses no bot's turn."""

import asyncio
import logging
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from contextvars import Context
from functools import partial
from typing import TYPE_CHECKING, Any, Final, TypeVar

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.bots.bot import memory_of
from rostra.engine.actions import Action
from rostra.engine.errors import BadInput
from rostra.engine.events import Event
from rostra.hosting import bot_moves, faults, thinking
from rostra.hosting.bot_moves import Moves
from rostra.hosting.errors import NotFound
from rostra.hosting.faults import Fault
from rostra.hosting.table import Table
from rostra.hosting.workers import Lane, ThoughtFailed, Worker
from rostra.store import matches

if TYPE_CHECKING:
    from rostra.hosting.site import Site

T = TypeVar("T")
SWEEP_SECONDS: Final = 5
CLAIMED_SECONDS: Final = 0.5
"""How soon to look again at a match for which another server is thinking."""
MOST_SLOW_WORKERS: Final = 8
logger = logging.getLogger(__name__)


class BotRunner:
    """A match queues again after each thought. Quick bots never queue behind a search."""

    def __init__(self, site: "Site") -> None:
        self._site = site
        self._quick = Lane(1)
        self._slow = Lane(min(MOST_SLOW_WORKERS, max(1, (os.cpu_count() or 1) - 1)))
        self._playing: dict[str, asyncio.Task[None]] = {}
        self._woken: set[str] = set()
        self._stopped = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.create_task(self._sweep())
        try:
            yield
        finally:
            sweeper.cancel()
            self._stopped, tasks = True, list(self._playing.values())
            for task in tasks:
                task.cancel()
            await asyncio.gather(sweeper, *tasks, return_exceptions=True)
            self._quick.close()
            self._slow.close()

    def wake(self, match_id: str) -> None:
        self._woken.add(match_id)
        if match_id not in self._playing and not self._stopped:
            self._playing[match_id] = asyncio.create_task(self._play(match_id), context=Context())

    async def think(self, function: Callable[..., T], *arguments: Any) -> T:
        """Run a module's function in turn with the searching bots. May raise `ThoughtFailed`."""
        async with self._slow.turn() as worker:
            return await worker.think(function, *arguments)

    async def _sweep(self) -> None:
        while True:
            try:
                for match_id in await self._site.read(matches.with_bot_due):
                    self.wake(match_id)
            except DBAPIError as error:
                logger.warning("The database did not answer: %s", error.orig)
            await asyncio.sleep(SWEEP_SECONDS)

    async def _play(self, match_id: str) -> None:
        try:
            while match_id in self._woken:
                self._woken.remove(match_id)
                table = await self._site.read(partial(self._load, match_id))
                while (seats := bot_moves.next_up(table.match)) and not table.is_resting():
                    table = await self._take_turn(table, seats)
        except NotFound:
            pass  # the table has gone with its host's account
        except DBAPIError as error:
            logger.warning("A bot's move in match %s was not stored: %s", match_id, error.orig)
        except Fault:
            await self._site.rest(match_id)
        except Exception:
            logger.exception("The bots of match %s cannot go on", match_id)
            await asyncio.sleep(faults.REST_SECONDS)
        finally:
            del self._playing[match_id]

    async def _take_turn(self, before: Table, seats: list[str]) -> Table:
        """Returns the table as it is afterwards, whether or not these bots have moved."""
        site, slow = self._site, bot_moves.is_slow(before.match, seats[0])
        name, lane = ("slow", self._slow) if slow else ("quick", self._quick)
        async with (
            site.sponsors.bots_turn(before.id, name, attended=before.is_attended()),
            lane.turn() as worker,
            site.claim(f"bots {before.id}") as mine,
        ):
            if mine:
                table, told = await site.read(partial(self._brief, before.id))
                if list(told) != seats or table.is_resting():
                    return table
                moves = {seat: await _ask(worker, table, seat, told[seat]) for seat in seats}
                return await self._store(table, moves)
        await asyncio.sleep(CLAIMED_SECONDS)
        return await site.read(partial(self._load, before.id))

    def _load(self, match_id: str, db: Connection) -> Table:
        return Table.load(db, match_id, self._site.now())

    def _brief(self, match_id: str, db: Connection) -> tuple[Table, dict[str, list[Event]]]:
        table = self._load(match_id, db)
        return table, {
            seat: bot_moves.last_seen(db, table, seat, memory_of(table.match, seat))
            for seat in bot_moves.next_up(table.match)
        }

    async def _store(self, seen: Table, moves: Moves) -> Table:
        """A move that meets a bug would be chosen again, so its seat gets the default."""
        with suppress(Fault):
            return await self._commit(seen, moves)
        for seat, action in moves.items():
            if len(moves) > 1 and action is not None:
                with suppress(Fault):
                    table = await self._commit(seen, {seat: action})
                    continue
            table = await self._commit(seen, {seat: None})
        return table

    async def _commit(self, seen: Table, moves: Moves) -> Table:
        def transaction(db: Connection) -> Table:
            table = self._load(seen.id, db)
            bot_moves.play(db, table, moves, bot_moves.standing(seen.match))
            return table

        table = await self._site.write(transaction)
        self._site.hub.wake(table.id)
        return table


async def _ask(worker: Worker, table: Table, seat: str, seen: list[Event]) -> Action | None:
    try:
        return await worker.think(thinking.decide, thinking.packed(table.match), seat, seen)
    except (ThoughtFailed, BadInput) as failure:
        holder, where = table.match.holders[seat], {"match": table.id}
        logger.error("The bot %s failed: %s", holder, failure, extra=where)
        return None
