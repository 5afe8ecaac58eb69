"""`rostra serve`: the site."""

import errno
import socket
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated, Final
from urllib.parse import urlsplit

from typer import Option

from rostra.cli.files import folder_made
from rostra.cli.output import say
from rostra.engine.errors import BadInput
from rostra.engine.text import _

USUAL_PORT: Final = 8000
ANY_PORT: Final = 0


def serve(
    host: Annotated[
        str, Option(metavar="H", help="The address to listen on. 0.0.0.0 lets others in.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None,
        Option(metavar="P", min=0, max=65535, help="By default 8000, or else a free port."),
    ] = None,
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The address that invitations carry.")
    ] = None,
    data: Annotated[
        Path | None,
        Option(metavar="DIR", help="Where matches are kept. By default, your data folder."),
    ] = None,
    database: Annotated[
        str | None, Option(metavar="URL", help="sqlite:///FILE or postgresql://HOST/NAME.")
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
    if data is not None and database is not None:
        raise BadInput(_("Give --data or --database, not both."))
    if not host.strip():  # An empty address would mean every interface.
        raise BadInput(_("--host needs an address, such as 127.0.0.1."))

    # These take most of a second to import, which no other command should pay.
    from platformdirs import user_data_path

    from rostra.hosting.notifications.policy import checked_policy
    from rostra.store.database import sqlite_url
    from rostra.web import server

    public = server.checked_public_url(public_url) if public_url else None
    policy = checked_policy(mail_server, mail_from, notify_allow or ())
    if port is None:
        port = ANY_PORT if _is_taken(host, USUAL_PORT) else USUAL_PORT
    folder = data or user_data_path("rostra")
    with folder_made(folder, 0o700) if database is None else nullcontext():
        address = sqlite_url(folder) if database is None else database
        server.serve(host, port, public, address, lambda url: announce(url, host, public), policy)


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
