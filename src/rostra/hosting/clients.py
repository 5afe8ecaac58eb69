"""What each client has used. A client is an address; each process keeps its own counts."""

import asyncio
import math
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager, contextmanager, suppress
from contextvars import ContextVar
from functools import lru_cache
from ipaddress import IPv6Address, ip_network
from typing import Final

from rostra.engine.text import _, ngettext
from rostra.hosting.errors import Throttled
from rostra.hosting.limits import LIMITS, Limits
from rostra.hosting.metering import Allowance, payer

LOCAL: Final = "local"
"""Stands for the address of a program on the server's own computer."""
SWEEP_SECONDS: Final = 10
MOST_IN_HAND: Final = 16
"""Requests of one client's that are worked on at once. The rest wait."""
MOST_RESTING: Final = 10
RETRY_SECONDS: Final = 15
_CAUSES: Final = {
    "requests": _("Too many requests have come from your address."),
    "matches": _("Too many matches have been started from your address."),
    "messages": _("Too many messages have come from your address."),
    "cpu": _("Your address has had its share of the server’s time."),
    "bot-cpu": _("The bots in your matches have had their share of the server’s time."),
    "streams": _("Too many matches are being watched from your address. Close some."),
}


@lru_cache(4096)
def household(address: str) -> str:
    """One household has a whole /64 of IPv6 addresses."""
    with suppress(ValueError):
        full = IPv6Address(address)
        return str(full.ipv4_mapped or ip_network((int(full), 64), strict=False))
    return address


class Client:
    def __init__(self, address: str, limits: Limits, refusals: Counter[str]) -> None:
        self.address, self.limits, self._refusals = address, limits, refusals
        self.allowances = {
            name: Allowance(self.most(name), limit.seconds)
            for name, limit in LIMITS.items()
            if limit.seconds
        }
        self.streams = 0
        self.requests = 0
        self.resting_bots = 0
        self.turnstile = asyncio.Lock()
        self.uploading = asyncio.Lock()
        self.bot_queues: defaultdict[str, asyncio.Lock] = defaultdict(asyncio.Lock)
        self._hands = asyncio.Semaphore(MOST_IN_HAND)

    def most(self, name: str) -> float:
        return self.limits.most(name, local=self.address == LOCAL)

    def is_bound(self, name: str) -> bool:
        return self.most(name) != math.inf

    def bot_reserve(self) -> float:
        """The part of `bot-cpu` that is kept for matches in which a person plays."""
        return self.most("bot-cpu") / 2

    def refusal(self, name: str, seconds: float) -> Throttled:
        self._refusals[name] += 1
        whole = max(1, math.ceil(seconds))
        retry = ngettext("Try again in %(num)d second.", "Try again in %(num)d seconds.", whole)
        return Throttled(_("%(cause)s %(retry)s", cause=_CAUSES[name], retry=retry), whole)

    def take(self, name: str, amount: int = 1) -> None:
        if seconds := self.allowances[name].wait_for(1):
            raise self.refusal(name, seconds)
        self.allowances[name].spend(amount)

    def require_cpu(self) -> None:
        if seconds := self.allowances["cpu"].wait_for(0):
            raise self.refusal("cpu", seconds)

    @contextmanager
    def served(self, *, stream: bool) -> Iterator[None]:
        """Admits one request, and charges this client for all that is done inside."""
        self.take("requests")
        self.require_cpu()
        if stream and self.streams >= self.most("streams"):
            raise self.refusal("streams", RETRY_SECONDS)
        self.streams += stream
        self.requests += 1
        serving, paying = _served.set(self), payer.set(self.allowances["cpu"])
        try:
            yield
        finally:
            self.streams -= stream
            self.requests -= 1
            _served.reset(serving)
            payer.reset(paying)

    @asynccontextmanager
    async def in_hand(self) -> AsyncIterator[Callable[[], None]]:
        """Or a burst would be admitted whole before any of it was paid for. Yields a way out."""
        held: bool = await self._hands.acquire()

        def let_go() -> None:
            nonlocal held
            if held:
                held = False
                self._hands.release()

        try:
            self.require_cpu()
            yield let_go
        finally:
            let_go()

    def is_idle(self) -> bool:
        thinking = any(queue.locked() for queue in self.bot_queues.values())
        busy = self.requests or self.resting_bots or thinking
        return not busy and all(each.is_full() for each in self.allowances.values())


_served: ContextVar[Client | None] = ContextVar("served", default=None)


class Clients:
    def __init__(self, limits: Limits | None = None) -> None:
        self.limits = limits or Limits()
        self.refusals: Counter[str] = Counter()
        self.known: dict[str, Client] = {}
        self._swept = time.monotonic()

    def at(self, address: str) -> Client:
        address = household(address)
        if address not in self.known:
            if time.monotonic() > self._swept + SWEEP_SECONDS:
                self.known = {key: each for key, each in self.known.items() if not each.is_idle()}
                self._swept = time.monotonic()
            self.known[address] = Client(address, self.limits, self.refusals)
        return self.known[address]


def served_address() -> str | None:
    client = _served.get()
    return client.address if client else None


def most(name: str) -> int:
    """A limit on sizes, as it stands for the request in hand."""
    client = _served.get()
    return int(client.most(name)) if client else LIMITS[name].usual


def count_match(weight: int = 1) -> None:
    if client := _served.get():
        if client.is_bound("bot-cpu"):
            needed = client.bot_reserve() if client.resting_bots >= MOST_RESTING else 0
            if seconds := client.allowances["bot-cpu"].wait_for(needed):
                raise client.refusal("bot-cpu", max(seconds, RETRY_SECONDS))
        client.take("matches", weight)


def count_message() -> None:
    if client := _served.get():
        client.take("messages")


@asynccontextmanager
async def dear_work() -> AsyncIterator[None]:
    """Work of a second or more, one piece at a time, so that each is paid for before the next."""
    client = _served.get()
    if not (client and client.is_bound("cpu")):
        yield
        return
    async with client.turnstile:
        client.require_cpu()
        yield
