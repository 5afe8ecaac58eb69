"""Failures as responses: a page for a person, `application/problem+json` for a program."""

import logging
from http import HTTPStatus
from typing import Any, Final

from litestar import Response
from litestar.exceptions import HTTPException, ValidationException
from litestar.types import ExceptionHandlersMap
from msgspec import Struct
from sqlalchemy.exc import DBAPIError

from rostra.engine.errors import BadInput, Refusal, Unreadable
from rostra.engine.text import Text, _
from rostra.hosting.errors import Conflict, Forbidden, NotFound, Throttled, TooLarge, Unidentified
from rostra.hosting.faults import Fault
from rostra.store import troubles
from rostra.web.callers import AnyRequest
from rostra.web.logs import place_of
from rostra.web.pages import page, pages_of

MEDIA_TYPE: Final = "application/problem+json"
_STATUSES: Final[dict[type[BadInput], int]] = {
    Unidentified: 401,
    Forbidden: 403,
    NotFound: 404,
    Conflict: 409,
    TooLarge: 413,
    Throttled: 429,
    Unreadable: 503,
}
logger = logging.getLogger(__name__)


class Problem(Struct, omit_defaults=True):
    title: str
    status: int
    detail: str
    rule: str | None = None


def status_of(error: BadInput) -> int:
    return _STATUSES.get(type(error), 422)


def _respond(
    request: AnyRequest, status: int, reason: Text, rule: str | None = None
) -> Response[Any]:
    wants_page = "text/html" in request.headers.get("accept", "")
    if wants_page and not request.scope["path"].startswith("/api/"):
        return page(request, "problem.html", status, reason=reason)
    detail = reason.translated(pages_of(request).language)
    problem = Problem(HTTPStatus(status).phrase, status, detail, rule)
    headers = {"www-authenticate": "Bearer"} if status == 401 else {}
    return Response(problem, status_code=status, media_type=MEDIA_TYPE, headers=headers)


def _bad_input(request: AnyRequest, error: BadInput) -> Response[Any]:
    rule = error.rule if isinstance(error, Refusal) else None
    response = _respond(request, status_of(error), error.reason, rule)
    if isinstance(error, Throttled):
        response.headers["retry-after"] = str(error.seconds)
    return response


def _invalid(request: AnyRequest, error: ValidationException) -> Response[Any]:
    found = error.extra if isinstance(error.extra, list) else []
    causes = [f"{each.get('key', '')}: {each.get('message', '')}" for each in found]
    cause = ("; ".join(causes) or error.detail)[:300]
    return _respond(request, 422, _("The request is malformed: %(cause)s.", cause=cause))


def _http(request: AnyRequest, error: HTTPException) -> Response[Any]:
    if error.status_code >= 500:
        return _bug(request, error)
    if error.status_code == 413:
        most = (request.route_handler.resolve_request_max_body_size() or 0) >> 10
        too_large = _("The request is too large: the limit is %(most)d KiB.", most=most)
        return _respond(request, 413, too_large)
    reason = {
        404: _("There is nothing at this address."),
        405: _("This address does not take that method."),
    }.get(error.status_code, _("The request is malformed: %(cause)s.", cause=error.detail[:300]))
    response = _respond(request, error.status_code, reason)
    response.headers.update(error.headers or {})
    return response


def _database(request: AnyRequest, error: DBAPIError) -> Response[Any]:
    logger.error("The database did not answer: %s", error.orig)
    return _respond(request, 503, troubles.reason_for(error))


def _fault(request: AnyRequest, _error: Fault) -> Response[Any]:
    """The site has logged it, and told the table."""
    reason = _("That met a bug in Rostra’s rules, so nothing was done. It is in the server’s log.")
    return _respond(request, 500, reason)


def _bug(request: AnyRequest, error: Exception) -> Response[Any]:
    logger.error("A request failed", exc_info=error, extra=place_of(request.scope))
    return _respond(request, 500, _("Rostra has hit a bug of its own. It is in the server’s log."))


HANDLERS: Final[ExceptionHandlersMap] = {
    BadInput: _bad_input,
    ValidationException: _invalid,
    HTTPException: _http,
    DBAPIError: _database,
    Fault: _fault,
    Exception: _bug,
}
