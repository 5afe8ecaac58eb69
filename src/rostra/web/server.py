"""Runs the site until it is interrupted."""

import gc
import socket
from collections.abc import Callable
from contextlib import suppress
from urllib.parse import urlsplit

import uvicorn
from sqlalchemy import URL

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting.notifications.policy import Policy
from rostra.hosting.site import Site
from rostra.store.database import Database
from rostra.web.app import create_app


class _Server(uvicorn.Server):
    site: Site
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # or every full collection would walk all the imported modules again
            self.ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self.site.hub.close()  # or the open streams would hold the server up for ever
        await super().shutdown(sockets)


def checked_public_url(url: str) -> str:
    with suppress(ValueError):
        parts = urlsplit(url)
        bare = not (parts.path.strip("/") or parts.query or parts.fragment or parts.username)
        if parts.scheme in ("http", "https") and parts.hostname and parts.port != 0 and bare:
            return f"{parts.scheme}://{parts.netloc}"
    reason = _(
        "The public URL is a scheme and a host, like https://rostra.example, not %(url)s.",
        url=quoted(url),
    )
    raise BadInput(reason)


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, port), family=family, backlog=2048)
    except (OSError, OverflowError, TypeError) as error:
        cause = str(getattr(error, "strerror", None) or error).partition(" (")[0]
        reason = _(
            "Cannot listen on %(host)s port %(port)d: %(cause)s.",
            host=quoted(host),
            port=port,
            cause=cause,
        )
        raise BadInput(reason) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(
    host: str,
    port: int,
    public_url: str | None,
    database: str | URL,
    ready: Callable[[str], None],
    policy: Policy | None = None,
) -> None:
    """Serve until Ctrl-C. `ready` is told the local address. Port 0 takes any free port."""
    public_url = checked_public_url(public_url) if public_url else None
    store = Database(database)
    with _listen(host, port) as listener:
        store.migrate()
        site = Site(store, public_url, policy=policy)
        # No access log: invitations carry their token in the path.
        config = uvicorn.Config(
            create_app(site),
            access_log=False,
            log_level="warning",
            server_header=False,
            ws="none",
            timeout_graceful_shutdown=5,
        )
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        shown = f"[{shown}]" if ":" in shown else shown
        server = _Server(config)
        server.site = site
        server.ready = lambda: ready(f"http://{shown}:{listener.getsockname()[1]}")
        with suppress(KeyboardInterrupt):
            server.run([listener])
