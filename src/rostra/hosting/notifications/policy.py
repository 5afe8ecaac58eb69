"""What the operator allows beyond the public services: a mail server, and further addresses."""

import re
from collections.abc import Iterable
from typing import Final
from urllib.parse import quote, unquote, urlencode, urlsplit

from msgspec import Struct

from rostra.engine.errors import BadInput
from rostra.engine.text import _, quoted

MAIL_ADDRESS: Final = re.compile(
    r"(?=.{,254}$)\w[\w+-]*(\.[\w+-]+)*@([a-z0-9][a-z0-9-]*\.)+[a-z]{2,}", re.A | re.I
)
_MAIL_MODES: Final = {
    "smtp": ("insecure", 25),
    "smtp+starttls": ("starttls", 587),
    "smtps": ("ssl", 465),
}
_ALLOWANCE: Final = re.compile(r"(?!mailto)[a-z0-9]+://([a-z0-9.-]+(:\d{1,5})?)?", re.A)
# No query, escape or second "@", which could set an option or make two parsers differ on the host.
_PLAIN_URL: Final = re.compile(
    r"(?P<scheme>[a-z0-9]+://)([\w.~:-]+@)?(?P<host>[\w.:-]+)(/[\w.~:-]*)*", re.A
)


class Policy(Struct, frozen=True):
    mail: str | None = None
    """An Apprise URL that lacks only its recipient."""
    allowed: tuple[str, ...] = ()
    """Each is `scheme://host[:port]`, or `scheme://` for any host."""

    def __repr__(self) -> str:
        return f"Policy(allowed={self.allowed})"  # `mail` holds a password

    def allows(self, url: str) -> bool:
        found = _PLAIN_URL.fullmatch(url)
        if found is None:
            return False
        return not {found["scheme"], found["scheme"] + found["host"].lower()}.isdisjoint(
            self.allowed
        )


def checked_policy(
    mail_server: str | None = None, mail_from: str | None = None, allow: Iterable[str] = ()
) -> Policy:
    allowed = tuple(each.lower() for entry in allow for each in entry.replace(",", " ").split())
    for each in allowed:
        if not _ALLOWANCE.fullmatch(each):
            reason = _(
                "--notify-allow takes an Apprise scheme other than mailto, with or without a "
                "host, like ntfys://ntfy.example or slack://, not %(value)s.",
                value=quoted(each),
            )
            raise BadInput(reason)
    if not (mail_server or mail_from):
        return Policy(None, allowed)
    if not (mail_server and mail_from and MAIL_ADDRESS.fullmatch(mail_from)):
        raise BadInput(_("Mail needs both --mail-server and an e-mail address in --mail-from."))
    return Policy(_mail_url(mail_server, mail_from), allowed)


def _mail_url(server: str, sender: str) -> str:
    try:
        parts = urlsplit(server)
        mode, usual_port = _MAIL_MODES[parts.scheme]
        port = parts.port or usual_port
        if not parts.hostname or parts.path.strip("/") or parts.query or parts.fragment:
            raise ValueError
    except (KeyError, ValueError):
        reason = _(
            "The mail server is smtp://, smtp+starttls:// or smtps://, then [USER:PASSWORD@]"
            "HOST[:PORT]."
        )
        raise BadInput(reason) from None
    options = {"smtp": parts.hostname, "mode": mode, "from": f"Rostra <{sender}>"}
    if parts.username:
        options |= {"user": unquote(parts.username), "pass": unquote(parts.password or "")}
    scheme = "mailto" if mode == "insecure" else "mailtos"
    query = urlencode(options | {"format": "text"}, quote_via=quote)
    return f"{scheme}://{sender.partition('@')[2]}:{port}?{query}"
