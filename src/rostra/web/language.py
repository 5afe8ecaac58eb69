"""The language of a request: the page's own, else the one chosen, else the browser's."""

import re
from typing import Final
from urllib.parse import quote, urlsplit

from litestar import Request
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from rostra.render.languages import DEFAULT, find_language
from rostra.web.callers import AnyRequest
from rostra.web.headers import carries_token

COOKIE: Final = "rostra_language"
PAGE_HEADER: Final = "x-page-language"
"""Sent by a page's script, so that a switch in another tab does not mix languages in this one."""
_RANGE: Final = re.compile(r"\s*([\w*-]+)\s*(?:;\s*q\s*=\s*([01](?:\.\d*)?)\s*)?", re.A | re.I)
_OWN_PATH: Final = re.compile(r"/(?!/)[\w/.~%?=&+:,@!$'()*;-]{0,2000}", re.ASCII)


def language_of(request: AnyRequest) -> str:
    """A tag of `LANGUAGES`. The API, which ignores cookies, goes by `Accept-Language` alone."""
    chosen = request.headers.get(PAGE_HEADER) or request.cookies.get(COOKIE, "")
    if not request.scope["path"].startswith("/api/") and (tag := find_language(chosen)):
        return tag
    return _preferred(request.headers.get("accept-language", ""))


def _preferred(header: str) -> str:
    ranges = filter(None, map(_RANGE.fullmatch, header[:500].split(",")))
    weighed = [(find_language(found[1]), float(found[2] or 1)) for found in ranges]
    spoken = [(tag, weight) for tag, weight in weighed if tag and weight]
    return max(spoken, key=lambda each: each[1], default=(DEFAULT, 1))[0]


def own_path(address: str) -> str:
    """The address if it can only be one of this site's, and the home page otherwise."""
    return address if _OWN_PATH.fullmatch(address) else "/"


def way_back(request: AnyRequest) -> str:
    """Where a switch of language returns to. The answer to a post has no address of its own."""
    if request.method == "GET" or carries_token(request.scope):  # which is no one's referrer
        path, query = quote(request.scope["path"]), request.scope["query_string"]
    else:
        try:
            came_from = urlsplit(request.headers.get("referer", ""))
        except ValueError:
            return "/"
        path, query = came_from.path, came_from.query.encode()
    return own_path(f"{path}?{quote(query, safe='%=&+')}" if query else path)


def with_language_headers(app: ASGIApp) -> ASGIApp:
    async def labelled(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_labelled(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [
                    *message["headers"],
                    (b"content-language", language_of(Request(scope)).encode()),
                    (b"vary", f"accept-language, cookie, {PAGE_HEADER}".encode()),
                ]
            await send(message)

        wordless = scope["path"].startswith("/static/")
        await app(scope, receive, send if wordless else send_labelled)

    return labelled
