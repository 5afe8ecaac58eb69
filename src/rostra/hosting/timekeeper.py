"""Watches the deadlines. What is due is found by a query, so a restart misses nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Final

from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError

from rostra.hosting.errors import NotFound
from rostra.hosting.faults import REST_SECONDS, Fault
from rostra.store import leagues, matches

if TYPE_CHECKING:
    from rostra.hosting.site import Site

TICK_SECONDS: Final = 0.5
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
    # A match that cannot even be read cannot store its own rest.
    resting: dict[str, float] = {}
    while True:
        resting = {match_id: until for match_id, until in resting.items() if until > site.now()}
        try:
            due = await site.read(lambda db: due_by(db, site.now()))
            for match_id in site.sponsors.affordable([it for it in due if it not in resting]):
                began = site.now()
                if not await _settle(site, match_id):
                    resting[match_id] = began + REST_SECONDS
        except DBAPIError as error:
            logger.warning("The database did not answer: %s", error.orig)
        await site.pause(TICK_SECONDS)


async def _settle(site: "Site", match_id: str) -> bool:
    """One match that cannot go on must not stop the clocks of the others."""
    try:
        async with site.claim(f"deadline {match_id}") as mine:
            if mine:
                with site.sponsors.paying(match_id, "cpu"):
                    await site.settle(match_id)
    except NotFound:
        pass  # the table has just gone
    except DBAPIError:
        raise
    except Fault:
        return False
    except Exception:
        logger.exception("The deadline of match %s cannot be applied", match_id)
        return False
    return True
