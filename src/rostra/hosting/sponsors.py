"""Who pays for what happens at a table by itself: the client that last changed the table."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from typing import Final

from rostra.hosting.clients import Client, Clients
from rostra.hosting.metering import Allowance, payer

MOST_REMEMBERED: Final = 20_000


class Sponsors:
    def __init__(self, clients: Clients) -> None:
        self._clients = clients
        self._addresses: OrderedDict[str, str] = OrderedDict()

    def note(self, match_id: str, address: str) -> None:
        self._addresses[match_id] = address
        self._addresses.move_to_end(match_id)
        if len(self._addresses) > MOST_REMEMBERED:
            self._addresses.popitem(last=False)

    def of(self, match_id: str, limit: str) -> Client | None:
        """None too if that limit does not bind the sponsor."""
        address = self._addresses.get(match_id)
        client = None if address is None else self._clients.at(address)
        return client if client and client.is_bound(limit) else None

    def affordable(self, due: list[str]) -> Iterator[str]:
        """At most one deadline of each client's, so that none can keep the others waiting."""
        served: set[str] = set()
        for match_id in due:
            client = self.of(match_id, "cpu")
            if client is None:
                yield match_id
            elif not (client.address in served or client.allowances["cpu"].wait_for(0)):
                served.add(client.address)
                yield match_id

    @contextmanager
    def paying(self, match_id: str, limit: str) -> Iterator[None]:
        client = self.of(match_id, limit)
        paying = payer.set(client.allowances[limit] if client else None)
        try:
            yield
        finally:
            payer.reset(paying)

    @asynccontextmanager
    async def bots_turn(self, match_id: str, lane: str, *, attended: bool) -> AsyncIterator[None]:
        """A client's matches think one at a time, so each thought is paid for before the next.

        Bots that no person is playing against leave a reserve for those that somebody waits for.
        """
        async with AsyncExitStack() as queues:
            if client := self.of(match_id, "bot-cpu"):
                allowance = client.allowances["bot-cpu"]
                client.resting_bots += 1
                try:
                    if not attended:
                        await queues.enter_async_context(client.bot_queues[f"unattended {lane}"])
                        await _until_it_holds(allowance, client.bot_reserve())
                    await queues.enter_async_context(client.bot_queues[lane])
                    await _until_it_holds(allowance, 0)
                finally:
                    client.resting_bots -= 1
            with self.paying(match_id, "bot-cpu"):
                yield


async def _until_it_holds(allowance: Allowance, amount: float) -> None:
    while seconds := allowance.wait_for(amount):
        await asyncio.sleep(seconds)
