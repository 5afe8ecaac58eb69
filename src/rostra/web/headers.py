"""The headers that every response carries, and the request that asks for headers alone."""

import re
from typing import Final, cast

from litestar.types import ASGIApp, Message, Receive, Scope, Send

POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)
_ALWAYS: Final = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
]
_TOKEN: Final = re.compile(r"[\w-]{32}", re.ASCII)
# A stream never ends, and fetching a record may mark its match.
_WITHOUT_HEAD: Final = re.compile(r"/(stream|record)\W*$")


def carries_token(scope: Scope) -> bool:
    """Whether the address holds one, as an invitation's does, or a sign-in that returns to it."""
    return bool(_TOKEN.search(f"{scope['path']}?{scope['query_string'].decode('latin-1')}"))


def with_head(app: ASGIApp) -> ASGIApp:
    """Answers HEAD as GET. The server, whose own scope still says HEAD, drops the body."""

    async def answer(scope: Scope, receive: Receive, send: Send) -> None:
        if scope.get("method") == "HEAD" and not _WITHOUT_HEAD.search(scope["path"]):
            scope = cast(Scope, {**scope, "method": "GET"})
        await app(scope, receive, send)

    return answer


def with_security_headers(app: ASGIApp) -> ASGIApp:
    async def guarded(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                # Not no-referrer, under which a browser would post our forms with `Origin: null`.
                referrers = b"strict-origin" if carries_token(scope) else b"same-origin"
                headers = [*message["headers"], *_ALWAYS, (b"referrer-policy", referrers)]
                if all(name != b"cache-control" for name, _value in headers):
                    headers.append((b"cache-control", b"no-store"))
                message["headers"] = headers
            await send(message)

        await app(scope, receive, send_guarded)

    return guarded
