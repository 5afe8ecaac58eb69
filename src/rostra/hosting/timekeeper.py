"""Watches the deadlines. What is due is found by a query, so a restart misses nothing."""

import asyncio
import logging
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Final

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.store import leagues, matches

if TYPE_CHECKING:
    from rostra.hosting.site import Site

TICK_SECONDS: Final = 0.5
REST_AFTER_A_BUG_SECONDS: Final = 300
logger = logging.getLogger(__name__)


@asynccontextmanager
async def keeping_time(site: "Site") -> AsyncIterator[None]:
    watcher = asyncio.create_task(_watch(site))
    try:
        yield
    finally:
        watcher.cancel()
        await asyncio.gather(watcher, return_exceptions=True)


def due_by(db: Connection, now: float) -> list[str]:
    return list(dict.fromkeys([*matches.due_by(db, now), *leagues.due_by(db, now)]))


async def _watch(site: "Site") -> None:
    resting: dict[str, float] = {}
    while True:
        try:
            for match_id in await site.read(lambda db: due_by(db, site.now())):
                if resting.get(match_id, 0) <= time.monotonic() and not await _settle(
                    site, match_id
                ):
                    resting[match_id] = time.monotonic() + REST_AFTER_A_BUG_SECONDS
        except DBAPIError as error:
            logger.warning("The database did not answer: %s", error.orig)
        await asyncio.sleep(TICK_SECONDS)


async def _settle(site: "Site", match_id: str) -> bool:
    """One match that cannot go on must not stop the clocks of the others."""
    try:
        await site.settle(match_id)
    except DBAPIError:
        raise
    except Exception:
        logger.exception("The deadline of match %s cannot be applied", match_id)
        return False
    return True
