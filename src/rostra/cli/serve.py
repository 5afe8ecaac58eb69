"""`rostra serve`: the site."""

import errno
import socket
from contextlib import nullcontext
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, Final
from urllib.parse import urlsplit

from typer import Option

from rostra.cli.files import folder_made
from rostra.cli.output import say
from rostra.cli.site_data import Data, DatabaseUrl, place_of
from rostra.engine.errors import BadInput
from rostra.engine.text import _

USUAL_PORT: Final = 8000
ANY_PORT: Final = 0


class Level(StrEnum):
    INFO = "info"
    WARNING = "warning"
    ERROR = "error"


class Form(StrEnum):
    JSON = "json"
    TEXT = "text"


def _setting(variable: str, metavar: str | None, meaning: str, **bounds: Any) -> Any:
    return Option(envvar=variable, metavar=metavar, help=meaning, **bounds)


def serve(
    host: Annotated[
        str, _setting("ROSTRA_HOST", "H", "The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        _setting("ROSTRA_PORT", "P", "By default 8000, or else a free port.", min=0, max=65535),
    ] = None,
    public_url: Annotated[
        str | None, _setting("ROSTRA_PUBLIC_URL", "URL", "The address that invitations carry.")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    proxy: Annotated[
        list[str] | None,
        Option(
            metavar="IP",
            envvar=["ROSTRA_PROXY", "FORWARDED_ALLOW_IPS"],
            help="A reverse proxy whose X-Forwarded-For is believed. May be repeated.",
        ),
    ] = None,
    limit: Annotated[
        list[str] | None,
        _setting("ROSTRA_LIMIT", "NAME=N", "Changes a limit, as in streams=500. May be repeated."),
    ] = None,
    log_level: Annotated[
        Level, _setting("ROSTRA_LOG_LEVEL", None, "info adds a line for each request.")
    ] = Level.WARNING,
    log_format: Annotated[
        Form | None, _setting("ROSTRA_LOG_FORMAT", None, "By default json, or text on a terminal.")
    ] = None,
    metrics_token: Annotated[
        str | None,
        _setting("ROSTRA_METRICS_TOKEN", "TOKEN", "The bearer token that opens /metrics."),
    ] = None,
    mail_server: Annotated[
        str | None,
        Option(
            metavar="URL",
            envvar="ROSTRA_MAIL_SERVER",
            help="Sends notifications by e-mail: smtps://USER:PASSWORD@HOST.",
        ),
    ] = None,
    mail_from: Annotated[
        str | None,
        Option(metavar="ADDRESS", envvar="ROSTRA_MAIL_FROM", help="The sender of those e-mails."),
    ] = None,
    notify_allow: Annotated[
        list[str] | None,
        Option(
            metavar="SCHEME://HOST",
            envvar="ROSTRA_NOTIFY_ALLOW",
            help="A further place that users may send notifications to. May be repeated.",
        ),
    ] = None,
) -> None:
    """Serve the site, until Ctrl-C."""
    place = place_of(data, database)
    if not host.strip():  # An empty address would mean every interface.
        raise BadInput(_("--host needs an address, such as 127.0.0.1."))

    # These take most of a second to import, which no other command should pay.
    from rostra.hosting.limits import checked_limits
    from rostra.hosting.notifications.policy import checked_policy
    from rostra.store.database import sqlite_url
    from rostra.web import server
    from rostra.web.settings import Settings, checked_proxies

    public = server.checked_public_url(public_url) if public_url else None
    settings = Settings(
        policy=checked_policy(mail_server, mail_from, notify_allow or ()),
        limits=checked_limits(limit or ()),
        proxies=checked_proxies(proxy or ()),
        metrics_token=metrics_token,
        log_level=log_level,
        log_format=log_format,
    )
    if port is None:
        port = ANY_PORT if _is_taken(host, USUAL_PORT) else USUAL_PORT
    with folder_made(place, 0o700) if isinstance(place, Path) else nullcontext():
        address = sqlite_url(place) if isinstance(place, Path) else place
        server.serve(host, port, public, address, lambda url: announce(url, host, public), settings)


def _is_taken(host: str, port: int) -> bool:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        socket.create_server((host, port), family=family).close()
    except (OSError, TypeError) as error:  # The server itself reports any other trouble.
        return getattr(error, "errno", None) == errno.EADDRINUSE
    return False


def announce(url: str, host: str, public_url: str | None) -> None:
    from rostra.web.links import reach_warning

    say(_("Rostra is at %(url)s", url=url))
    if public_url:
        say(_("Invitations point to %(url)s", url=public_url))
    elif host in ("0.0.0.0", "::"):
        hint = _(
            "Invitations carry the address in your browser. For them to work on other machines, "
            "open Rostra by this computer’s network address (port %(port)d), or give --public-url.",
            port=urlsplit(url).port,
        )
        say(hint)
    elif warning := reach_warning(url):
        say(warning)
