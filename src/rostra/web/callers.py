"""Who a request is from: a token on the API, a cookie on the pages."""

import hmac
import re
from typing import Any, Final
from urllib.parse import urlsplit

from litestar import Request

from rostra.engine.text import _
from rostra.hosting.access import Caller
from rostra.hosting.errors import Forbidden, Unidentified
from rostra.hosting.site import Site
from rostra.hosting.tokens import derived

AnyRequest = Request[Any, Any, Any]
COOKIE: Final = "rostra_guest"
_TOKEN: Final = re.compile(r"[\w-]{32}", re.ASCII)


def site_of(request: AnyRequest) -> Site:
    site: Site = request.app.state.site
    return site


def api_caller(request: AnyRequest) -> Caller:
    """The API ignores cookies, so no other site can make a browser act through it."""
    header = request.headers.get("authorization")
    if header is None:
        return Caller()
    scheme, _space, token = header.partition(" ")
    if scheme.lower() != "bearer":
        raise Unidentified(_("Send the token as “Authorization: Bearer TOKEN”."))
    return Caller(token=token.strip())


def cookie_of(request: AnyRequest) -> str | None:
    cookie = request.cookies.get(COOKIE, "")
    return cookie if _TOKEN.fullmatch(cookie) else None


def page_caller(request: AnyRequest) -> Caller:
    # A proxy's own password may be in the header, and is none of Rostra's business.
    bearer = request.headers.get("authorization", "").lower().startswith("bearer ")
    token = api_caller(request).token if bearer else None
    return Caller(token, cookie_of(request), request.query_params.get("seat") or None)


def forgery_token(cookie: str) -> str:
    return derived(cookie, "forms")


def trusted_caller(request: AnyRequest, token: str | None = None) -> Caller:
    """The caller of a request that changes something, once it is known to come from our page."""
    cookie = cookie_of(request)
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
