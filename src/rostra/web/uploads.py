"""Importing a record, on the page and over the API."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from litestar import Response, get, post
from litestar.datastructures import FormMultiDict, UploadFile
from litestar.exceptions import HTTPException, InternalServerException
from litestar.params import FromQuery
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting import importing, invitations
from rostra.hosting.clients import most
from rostra.hosting.errors import Forbidden, TooLarge
from rostra.hosting.limits import LIMITS
from rostra.hosting.table import Table
from rostra.store import people
from rostra.web.api import created
from rostra.web.api_shapes import Created, problems, taking
from rostra.web.callers import AnyRequest, site_of, trusted_caller
from rostra.web.pages import page
from rostra.web.problems import status_of

ENVELOPE: Final = 4096
"""What a form adds to its file."""
LARGEST_BODY: Final = int(LIMITS["record-size"].highest) * 1024 + ENVELOPE


def _too_large() -> TooLarge:
    limit = most("record-size")
    return TooLarge(_("This site takes records of at most %(most)d KiB.", most=limit))


def _malformed(cause: str) -> BadInput:
    return BadInput(_("The request is malformed: %(cause)s.", cause=cause[:300]))


def _require_small(size: int) -> None:
    if size > most("record-size") * 1024:
        raise _too_large()


@contextmanager
def _receiving(request: AnyRequest) -> Iterator[None]:
    _require_small((request.content_length or 0) - ENVELOPE)
    try:
        yield
    except InternalServerException:  # Litestar's name for a client that hung up
        raise BadInput(_("The request was cut short.")) from None
    except HTTPException as error:
        if error.status_code == 413:
            raise _too_large() from None
        raise _malformed(error.detail) from None
    except (LookupError, UnicodeError) as error:  # a field that is not in its character set
        raise _malformed(str(error)) from None


@get("/import")
async def import_form(request: AnyRequest) -> Response[str]:
    return page(request, "import.html", error=None, watched=False)


@post("/import", request_max_body_size=LARGEST_BODY)
async def import_file(request: AnyRequest) -> Response[str]:
    def seat_them(db: Connection, table: Table) -> str:
        for seat in importing.senders_seats(table):
            people.sit(db, table.id, seat, caller.guest or "")
        invitations.issue_first(db, table, caller.secret)
        return table.id

    watched = False
    try:
        with _receiving(request):
            # Litestar would keep any other kind of form in a cache, however large it was.
            has_parts = request.content_type[0] == "multipart/form-data"
            form = await request.form() if has_parts else FormMultiDict()
        caller = trusted_caller(request, str(form.get("csrf", "")))
        file, watched = form.get("record"), "watched" in form
        if not isinstance(file, UploadFile):
            raise BadInput(_("Choose a record to import."))
        _require_small(len(data := await file.read()))
        site = site_of(request)
        match_id = await importing.bring_in(
            site, data, caller.guest, seat_them, private=not watched
        )
    except Forbidden:
        raise  # A forgery gets no form.
    except BadInput as error:
        return page(request, "import.html", status_of(error), error=error.reason, watched=watched)
    return Redirect(f"/matches/{match_id}", status_code=303)


@post(
    "/api/records",
    operation_class=taking(dict[str, Any]),
    responses=problems(413, 422),
    request_max_body_size=LARGEST_BODY,
)
async def import_record(request: AnyRequest, private: FromQuery[bool] = True) -> Created:
    """Makes a match from a record, which must verify. The caller gets every person's seat."""

    def seat_them(db: Connection, table: Table) -> Created:
        return created(db, request, table, importing.senders_seats(table))

    with _receiving(request):
        _require_small(len(data := await request.body()))
    return await importing.bring_in(site_of(request), data, None, seat_them, private=private)
