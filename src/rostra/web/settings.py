"""What the operator has chosen, beyond where the site listens and where its data is."""

from collections.abc import Iterable
from ipaddress import ip_network

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted
from rostra.hosting.limits import Limits
from rostra.hosting.notifications.policy import Policy


class Settings(Struct, frozen=True):
    policy: Policy | None = None
    limits: Limits = Limits()
    proxies: tuple[str, ...] = ()
    """The networks whose forwarded headers are believed."""
    metrics_token: str | None = None
    log_level: str = "warning"
    log_format: str | None = None


def checked_proxies(typed: Iterable[str]) -> tuple[str, ...]:
    proxies = []
    for each in (each for entry in typed for each in entry.replace(",", " ").split()):
        try:
            network = ip_network(each)
        except ValueError:
            network = None
        # If everyone were a proxy, anyone could claim any address.
        if network is None or not network.prefixlen:
            reason = _(
                "A proxy is an IP address or a network, like 127.0.0.1 or 10.0.0.0/8, "
                "not %(value)s.",
                value=quoted(each),
            )
            raise BadInput(reason)
        proxies.append(str(network))
    return tuple(proxies)
