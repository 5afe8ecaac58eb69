"""What every request passes first: its client's limits, and then the bans."""

import logging
import re
import time
from contextlib import nullcontext
from typing import Final

from litestar import Request
from litestar._parsers import parse_cookie_string, parse_query_string
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from rostra.engine.errors import BadInput
from rostra.hosting.clients import LOCAL, Client, household
from rostra.hosting.errors import Throttled
from rostra.hosting.metering import metered
from rostra.hosting.moderation import Bans, banned
from rostra.hosting.site import Site
from rostra.hosting.tokens import hashed
from rostra.web import problems
from rostra.web.callers import AnyRequest, account_of, address_of, bearer_of, cookie_of, recognise
from rostra.web.logs import place_of
from rostra.web.metrics import Metrics

_STREAM: Final = re.compile(r"/stream\W*$")
_LOOPBACK: Final = re.compile(r"(::ffff:)?127\.[\d.]+|::1")
_FORWARDED: Final = frozenset({b"x-forwarded-for", b"forwarded", b"x-real-ip"})
LONGEST_CACHED: Final = 1024
logger = logging.getLogger(__name__)
access = logging.getLogger("rostra.requests")


async def _is_banned(request: AnyRequest) -> bool:
    bans: Bans = request.app.state.bans
    if not (subjects := await bans.subjects()):
        return False
    account = account_of(request)
    signs = (household(address_of(request)), bearer_of(request), cookie_of(request))
    known_as = [hashed(sign) for sign in signs if sign] + ([account.id] if account else [])
    return not subjects.isdisjoint(known_as)


async def admit(request: AnyRequest) -> None:
    """Before each route."""
    if not request.scope["path"].startswith("/static/"):
        await recognise(request)
        if await _is_banned(request):
            raise banned()


def _until_banned(request: AnyRequest, send: Send) -> Send:
    """Ends a stream in good order, at the first thing that it would tell a banned reader."""
    flowing = ended = False

    async def send_on(message: Message) -> None:
        nonlocal flowing, ended
        if ended:
            return
        if message["type"] == "http.response.start":
            flowing = message["status"] == 200
        elif flowing and await _is_banned(request):
            ended, message = True, {"type": "http.response.body", "body": b"", "more_body": False}
        await send(message)

    return send_on


def _is_upload(scope: Scope, client: Client) -> bool:
    """Such bodies are read one at a time, or one client could fill the memory with them."""
    return client.address != LOCAL and any(
        name == b"transfer-encoding" or (name == b"content-length" and len(value) > 5)
        for name, value in scope["headers"]
    )


def _spare_the_caches(scope: Scope) -> None:
    """Litestar keeps the last 1,024 queries and cookies, and a long one parses to megabytes."""
    cookies = sum(len(value) for name, value in scope["headers"] if name == b"cookie")
    if cookies + len(scope["query_string"]) > LONGEST_CACHED:
        parse_query_string.cache_clear()
        parse_cookie_string.cache_clear()


class Gate:
    def __init__(self, app: ASGIApp, site: Site, metrics: Metrics, *, proxied: bool) -> None:
        self._app, self._site, self._metrics, self._proxied = app, site, metrics, proxied
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began, client = time.perf_counter(), self._client_of(scope)
        scope["state"]["client"] = client
        _spare_the_caches(scope)

        async def send_noted(message: Message) -> None:
            if message["type"] == "http.response.start":
                self._note(scope, client, message["status"], time.perf_counter() - began)
            await send(message)

        stream = _STREAM.search(scope["path"]) is not None
        onward = _until_banned(Request(scope), send_noted) if stream else send_noted
        try:
            with client.served(stream=stream):
                async with client.uploading if _is_upload(scope, client) else nullcontext():
                    if client.is_bound("cpu"):
                        await metered(self._in_turn(client, scope, receive, onward))
                    else:
                        await self._app(scope, receive, onward)
        except Throttled as refusal:
            request: AnyRequest = Request(scope)
            response = problems.HANDLERS[BadInput](request, refusal).to_asgi_response(None, request)
            await response(scope, receive, send_noted)

    async def _in_turn(self, client: Client, scope: Scope, receive: Receive, send: Send) -> None:
        """The turn ends as the answer begins, so that streams and slow readers hold none."""
        async with client.in_hand() as let_go:

            async def send_on(message: Message) -> None:
                let_go()
                await send(message)

            await self._app(scope, receive, send_on)

    def _client_of(self, scope: Scope) -> Client:
        address = scope["client"][0] if scope["client"] else ""
        if not self._proxied and _LOOPBACK.fullmatch(address):
            if _FORWARDED.isdisjoint(name for name, _value in scope["headers"]):
                address = LOCAL
            elif not self._warned:
                self._warned = True
                logger.warning(
                    "A proxy is forwarding requests, and all its callers share one client's "
                    "limits. Name it with --proxy %s",
                    address,
                )
        return self._site.clients.at(address)

    def _note(self, scope: Scope, client: Client, status: int, seconds: float) -> None:
        place = place_of(scope)
        self._metrics.count(place["method"], place["route"], status, seconds)
        if access.isEnabledFor(logging.INFO):
            told = {"status": status, "ms": round(seconds * 1000, 1), "client": client.address}
            access.info("Answered", extra=place | told)
