"""Links that are meant to be sent to another machine, and whether they can work there."""

import re
from contextlib import suppress
from ipaddress import ip_address
from typing import Final
from urllib.parse import urlsplit

from rostra.engine.text import Text, _
from rostra.web.callers import AnyRequest, site_of

_HOST: Final = re.compile(r"[\w.:\[\]-]{1,260}", re.ASCII)


def origin(request: AnyRequest) -> str:
    sent = request.headers.get("host", "")
    host = sent if _HOST.fullmatch(sent) else "localhost"
    return site_of(request).public_url or f"{request.scope['scheme']}://{host}"


def invitation_link(request: AnyRequest, token: str) -> str:
    return f"{origin(request)}/join/{token}"


def device_link(request: AnyRequest, token: str) -> str:
    return f"{origin(request)}/seat/{token}"


def reach_warning(url: str) -> Text | None:
    host, local, private = "", False, False
    with suppress(ValueError):
        host = urlsplit(url).hostname or ""
        address = ip_address(host)
        local, private = address.is_loopback or address.is_unspecified, address.is_private
    if local or host == "localhost" or host.endswith(".localhost"):
        return _(
            "This link works only on this computer. For other machines, start Rostra with "
            "--host 0.0.0.0 and a --public-url that they can reach."
        )
    if private or host.endswith(".local"):
        return _(
            "This link works only inside your own network. For friends elsewhere, start Rostra "
            "with a --public-url that they can reach."
        )
    return None
