"""Who a request is from: a token on the API, a cookie on the pages."""

import hmac
import re
from typing import Any, Final
from urllib.parse import urlsplit

from litestar import Request

from rostra.engine.text import _
from rostra.hosting.access import Caller, signed_out
from rostra.hosting.accounts.sessions import TOKEN_LENGTH
from rostra.hosting.errors import Forbidden, Unidentified
from rostra.hosting.site import Site
from rostra.hosting.tokens import derived, hashed
from rostra.store import accounts
from rostra.store.accounts import Account

AnyRequest = Request[Any, Any, Any]
COOKIE: Final = "rostra_guest"
_TOKEN: Final = re.compile(rf"[\w-]{{32}}|[\w-]{{{TOKEN_LENGTH}}}", re.ASCII)


def site_of(request: AnyRequest) -> Site:
    site: Site = request.app.state.site
    return site


def address_of(request: AnyRequest) -> str:
    return request.client.host if request.client else ""


async def recognise(request: AnyRequest) -> None:
    """Find the account whose session the token, or else the cookie, is."""
    path, site, token = request.scope["path"], site_of(request), bearer_of(request)
    secret = token if token is not None or path.startswith("/api/") else cookie_of(request)
    if secret is None or len(secret) != TOKEN_LENGTH:
        return
    account = await site.read(lambda db: accounts.by_session(db, hashed(secret), site.now()))
    if account is None and token is not None:
        raise signed_out()
    request.state.update(account=account, signed_out=account is None)


def account_of(request: AnyRequest) -> Account | None:
    account: Account | None = request.state.get("account")
    return account


def bearer_of(request: AnyRequest) -> str | None:
    scheme, _space, token = request.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def api_caller(request: AnyRequest) -> Caller:
    """The API ignores cookies, so no other site can make a browser act through it."""
    token = bearer_of(request)
    if token is None and "authorization" in request.headers:
        raise Unidentified(_("Send the token as “Authorization: Bearer TOKEN”."))
    return Caller(token, account=account_of(request))


def cookie_of(request: AnyRequest) -> str | None:
    """A session that has ended does not live on as a guest, whom its thief could be too."""
    cookie = request.cookies.get(COOKIE, "")
    return cookie if _TOKEN.fullmatch(cookie) and not request.state.get("signed_out") else None


def page_caller(request: AnyRequest) -> Caller:
    # A proxy's own password may be in the header, and is none of Rostra's business.
    seat = request.query_params.get("seat") or None
    return Caller(bearer_of(request), cookie_of(request), seat, account_of(request))


def forgery_token(cookie: str) -> str:
    return derived(cookie, "forms")


def trusted_caller(request: AnyRequest, token: str | None = None) -> Caller:
    """The caller of a request that changes something, once it is known to come from our page."""
    cookie = cookie_of(request)
    if request.state.get("signed_out"):
        raise signed_out()
    if cookie is None:
        raise Forbidden(_("Rostra needs its cookie to know you. Allow it, then reload the page."))
    sent = token or request.headers.get("x-csrf-token", "")
    genuine = hmac.compare_digest(sent.encode(errors="replace"), forgery_token(cookie).encode())
    if not genuine or _from_another_site(request):
        raise Forbidden(_("That request did not come from this page. Reload it and try again."))
    return page_caller(request)


def _from_another_site(request: AnyRequest) -> bool:
    if (fetched_from := request.headers.get("sec-fetch-site")) is not None:
        return fetched_from not in ("same-origin", "none")
    if (origin := request.headers.get("origin")) is None:
        return False
    ours = (request.headers.get("host"), urlsplit(site_of(request).public_url or "").netloc or None)
    return origin.partition("://")[2] not in ours
