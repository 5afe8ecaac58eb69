"""Runs the site until it is interrupted."""

import gc
import logging
import signal
import socket
from collections.abc import Callable
from contextlib import suppress
from typing import Final
from urllib.parse import urlsplit

import uvicorn
from sqlalchemy import URL
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from rostra import __version__
from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting.site import Site
from rostra.store.database import Database
from rostra.web.app import create_app
from rostra.web.logs import keep_log
from rostra.web.settings import Settings

LARGEST_HEAD: Final = 64 * 1024
GRACE_SECONDS: Final = 20
KEEP_ALIVE_SECONDS: Final = 130
"""Longer than clients and proxies keep an idle connection, or both would end it at once."""
GC_THRESHOLDS: Final = (5000, 10, 20)
"""A full collection walks every open stream while all requests wait, so it must be rare."""
logger = logging.getLogger(__name__)


class _Protocol(HttpToolsProtocol):
    """Uvicorn's own would keep a request's address and headers however long they grew."""

    _head: int | None = 0

    def data_received(self, data: bytes) -> None:
        self._ended = False
        super().data_received(data)
        if self._head is not None and not self._ended:
            self._head += len(data)
            if self._head > LARGEST_HEAD and not self.transport.is_closing():
                self.transport.write(STATUS_LINE[431] + b"connection: close\r\n\r\n")
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._head = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._head, self._ended = 0, True
        super().on_message_complete()


class _Server(uvicorn.Server):
    site: Site
    ready: Callable[[], None]

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        if self.started:
            gc.freeze()  # or every full collection would walk all the imported modules again
            gc.set_threshold(*GC_THRESHOLDS)
            logger.info("Started", extra={"version": __version__})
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
    settings: Settings,
) -> None:
    """Serve until Ctrl-C or SIGTERM. `ready` is told the local address. Port 0 is any free one."""
    public_url = checked_public_url(public_url) if public_url else None
    store = Database(database)
    with _listen(host, port) as listener:
        store.migrate()
        site = Site(store, public_url, policy=settings.policy, limits=settings.limits)
        app = create_app(site, settings=settings)
        keep_log(settings.log_level, settings.log_format)
        config = uvicorn.Config(
            app,
            http=_Protocol,
            access_log=False,  # it would show the tokens in paths
            log_config=None,
            proxy_headers=False,  # it would believe any program on this computer
            server_header=False,
            ws="none",
            timeout_keep_alive=KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=GRACE_SECONDS,
        )
        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
        shown = f"[{shown}]" if ":" in shown else shown
        server = _Server(config)
        server.site = site
        server.ready = lambda: ready(f"http://{shown}:{listener.getsockname()[1]}")
        # Uvicorn raises the signal again once it has shut down, which must not kill the process.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            server.run([listener])
        logger.info("Stopped")
