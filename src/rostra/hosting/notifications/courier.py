"""Empties the outbox. What is due is found by a query, so a restart loses nothing."""

import asyncio
import logging
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TYPE_CHECKING, Final

from msgspec import structs
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, OperationalError

from rostra.engine.errors import BadInput
from rostra.hosting.notifications import sending, watchers
from rostra.hosting.notifications.noting import GRACE_SECONDS
from rostra.hosting.notifications.parcels import Packer, Parcel
from rostra.hosting.notifications.policy import Policy
from rostra.hosting.notifications.sending import Message
from rostra.hosting.notifications.services import url_of
from rostra.store import destinations, outbox, signals
from rostra.store.destinations import Destination

if TYPE_CHECKING:
    from rostra.hosting.site import Site

TICK_SECONDS: Final = 1
RETRY_SECONDS: Final = (30, 120, 600, 1800, 7200)
CLAIM_SECONDS: Final = 300
"""If a process dies while sending, another takes over after this."""
MOST_AT_ONCE: Final = 128
FAREWELL_SECONDS: Final = 5
logger = logging.getLogger(__name__)


class Courier:
    """Each destination has a task and a thread of its own, so a slow one holds up no other."""

    def __init__(self, site: "Site", policy: Policy) -> None:
        self.policy = policy
        self.watchers = watchers.Watchers()
        self._site = site
        self._senders = ThreadPoolExecutor(MOST_AT_ONCE, "rostra-sender")
        # Reports are dear to write, and must not take the threads that pages are read on.
        self._packing = asyncio.Lock()
        self._rounds: dict[str, asyncio.Task[None]] = {}
        self._stopping = False

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        sweeper = asyncio.gather(self._sweep(), self._name_watchers())
        try:
            yield
        finally:
            self._stopping = True
            sweeper.cancel()
            if rounds := list(self._rounds.values()):
                await asyncio.wait(rounds, timeout=FAREWELL_SECONDS)
            for task in rounds:
                task.cancel()
            await asyncio.gather(sweeper, *rounds, return_exceptions=True)
            self._senders.shutdown(wait=False, cancel_futures=True)

    async def send(self, to: Destination, message: Message) -> bool:
        loop = asyncio.get_running_loop()
        try:
            url = url_of(to.service, to.fields, self.policy)
        except BadInput:
            return False
        try:
            return await loop.run_in_executor(self._senders, sending.send, url, message)
        except Exception as error:  # Its text may hold the URL.
            logger.error("Sending by %s raised %s", to.service, type(error).__name__)
            return False

    async def _name_watchers(self) -> None:
        """Any server may pick a letter up, and must know whether to hold it back."""
        site = self._site

        def name(places: list[str], db: Connection) -> None:
            for place in places:
                signals.send(db, "watched", place)

        while site.is_shared:
            await asyncio.sleep(watchers.REMINDER_SECONDS)
            self.watchers.forget_the_silent()
            with suppress(DBAPIError):  # The sweep reports it.
                soon = await site.read(partial(outbox.matches_due, by=site.now() + GRACE_SECONDS))
                if places := self.watchers.here_at(soon):
                    await site.write(partial(name, places))

    async def _sweep(self) -> None:
        site = self._site
        while True:
            try:
                for each in await site.read(lambda db: outbox.destinations_due(db, site.now())):
                    if each not in self._rounds:
                        self._rounds[each] = asyncio.create_task(self._serve(each))
            except DBAPIError as error:
                logger.warning("The database did not answer: %s", error.orig)
            await site.pause(TICK_SECONDS)

    async def _serve(self, destination: str) -> None:
        site = self._site

        def claim(db: Connection) -> bool:
            return destinations.claim(db, destination, site.now(), site.now() + CLAIM_SECONDS)

        try:
            if await site.write(claim):
                while not self._stopping and await self._deliver_next(destination):
                    pass
                await site.write(lambda db: destinations.change(db, destination, claimed_until=0))
        except DBAPIError as error:
            logger.warning("The database did not answer: %s", error.orig)
        finally:
            del self._rounds[destination]

    async def _deliver_next(self, destination: str) -> bool:
        async with self._packing:
            found = await self._site.read(partial(self._pack, destination))
        if found is None:
            return False
        to, parcel, sound = found
        arrived = sound and await self._carry(to, parcel)
        while True:  # A delivery that goes unrecorded would be made again.
            try:
                await self._site.write(partial(self._record, to, parcel, arrived))
            except OperationalError:
                await asyncio.sleep(TICK_SECONDS)
            else:
                return True

    def _pack(self, destination: str, db: Connection) -> tuple[Destination, Parcel, bool] | None:
        """The next parcel, and whether it could be written."""
        now, to = self._site.now(), destinations.find(db, destination)
        owed = outbox.owed_to(db, destination)
        letter = next((each for each in owed if (each.due or 0) <= now), None)
        if to is None or letter is None:
            return None
        packer = Packer(to, self._site.public_url, now, self.watchers.includes)
        try:
            return to, packer.pack(db, letter, owed), True
        except DBAPIError:
            raise
        except Exception:
            logger.exception("A notification of match %s cannot be written", letter.match_id)
            return to, Parcel([letter]), False

    async def _carry(self, to: Destination, parcel: Parcel) -> bool:
        message = parcel.message
        if message and parcel.map:
            try:
                message = structs.replace(message, map=await self._site.darkroom.png(parcel.map))
            except Exception:
                logger.exception("The map of match %s cannot be drawn", parcel.letters[0].match_id)
        return message is None or await self.send(to, message)

    def _record(self, to: Destination, parcel: Parcel, arrived: bool, db: Connection) -> None:
        now = self._site.now()
        destinations.change(db, to.id, claimed_until=now + CLAIM_SECONDS)
        if not arrived:
            _record_failure(db, to, parcel, now)
            return
        if parcel.message:
            destinations.change(db, to.id, outcome="sent", tried=now, failures=0)
        for letter in parcel.letters:
            if parcel.wait_until is not None:
                outbox.change(db, letter, due=parcel.wait_until)
            elif parcel.unsent is not None:
                outbox.change(db, letter, unsent=parcel.unsent, attempts=0)
            else:
                if parcel.message:
                    outbox.change(db, letter, sent=now, unheeded_in=parcel.period)
                outbox.close(db, letter)


def _record_failure(db: Connection, to: Destination, parcel: Parcel, now: float) -> None:
    attempts = max(letter.attempts for letter in parcel.letters)
    if attempts < len(RETRY_SECONDS):
        outcome = "failed" if to.outcome == "failed" else "retrying"
        destinations.change(db, to.id, outcome=outcome, tried=now)
        for letter in parcel.letters:
            outbox.change(db, letter, due=now + RETRY_SECONDS[attempts], attempts=attempts + 1)
        return
    logger.warning("A notification by %s was given up", to.service)
    destinations.change(db, to.id, outcome="failed", tried=now, failures=to.failures + 1)
    for letter in parcel.letters:
        outbox.close(db, letter)
