"""The game master's desk in the JSON API. The routes' docstrings are their OpenAPI descriptions."""

import asyncio
from typing import Final

from litestar import get, post
from litestar.exceptions import HTTPException
from litestar.params import FromPath
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.forum.posts import MOST_BYTES, require_small
from rostra.hosting.access import Caller, Visit
from rostra.hosting.clients import dear_work, most
from rostra.hosting.desk import entering
from rostra.hosting.desk.entering import Entered
from rostra.hosting.desk.reviews import Paste, Review, Reviewer
from rostra.hosting.errors import TooLarge
from rostra.hosting.table import Table
from rostra.web import correcting, report_pages
from rostra.web.api_shapes import Described, problems, taking
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, api_caller, site_of
from rostra.web.desk_shapes import Reviewed, reviewed
from rostra.web.links import origin
from rostra.web.pages import pages_of

MATCH = "/api/matches/{match_id:str}"
LARGEST_BODY: Final = 4 * MOST_BYTES
"""JSON may spell the text out at three times its size."""
_REFUSALS: Final = problems(401, 403, 404, 409, 413, 422)


class Published(Struct):
    formats: dict[str, list[str]]
    """The parts of the report, each within its format's limit."""
    map: str
    dice_log: str


def _require_small(size: int) -> None:
    try:
        require_small(size)
    except BadInput as error:
        raise TooLarge(error.reason) from None
    if size > (allowed := most("paste-size")) * 1024:
        raise TooLarge(_("This site takes at most %(most)d KiB of posts at once.", most=allowed))


async def _paste(request: AnyRequest) -> Paste:
    try:
        paste = await json_body(request, Paste)
    except HTTPException as error:
        if error.status_code == 413:
            _require_small(LARGEST_BODY)
        raise
    _require_small(len(paste.file or paste.text.encode(errors="replace")))
    return paste


async def read_paste(
    request: AnyRequest, match_id: str, caller: Caller
) -> tuple[Paste, Table, Review]:
    """Only the host's body is read, and the posts in no transaction and off the event loop."""
    async with dear_work():
        reviewer = await site_of(request).look(match_id, caller, Reviewer)
        paste = await _paste(request)
        return paste, reviewer.table, await asyncio.to_thread(reviewer.review, paste)


async def enter_paste(request: AnyRequest, match_id: str, caller: Caller) -> Entered:
    paste, _table, review = await read_paste(request, match_id, caller)
    entering.require_sealed(review, paste.seal)
    return await site_of(request).change(
        match_id, caller, lambda db, visit: entering.enter(db, visit, review)
    )


@post(
    f"{MATCH}/desk/review",
    status_code=200,
    operation_class=taking(Paste),
    responses=_REFUSALS,
    request_max_body_size=LARGEST_BODY,
)
async def review_posts(request: AnyRequest, match_id: FromPath[str]) -> Reviewed:
    """For the host: how up to 2 MB of posts are understood. It changes nothing."""
    _paste, table, review = await read_paste(request, match_id, api_caller(request))
    return await asyncio.to_thread(reviewed, review, pages_of(request, table.match.game).worded)


@post(
    f"{MATCH}/desk/enter",
    status_code=200,
    operation_class=taking(Paste),
    responses=_REFUSALS,
    request_max_body_size=LARGEST_BODY,
)
async def enter_posts(request: AnyRequest, match_id: FromPath[str]) -> Entered:
    """Enters the reviewed posts and resolves, all or nothing. A stale `seal` gets 409."""
    return await enter_paste(request, match_id, api_caller(request))


@get(f"{MATCH}/reports/{{number:int}}", operation_class=Described, responses=problems(401, 404))
async def read_report(
    request: AnyRequest, match_id: FromPath[str], number: FromPath[int]
) -> Published:
    """A resolved turn's report in each format, and the addresses of its map and its dice log."""

    def publish(db: Connection, visit: Visit) -> Published:
        report_pages.require_reports(visit.table)
        formats = report_pages.report_values(db, request, visit.table, number)["formats"]
        page = f"{origin(request)}/matches/{match_id}"
        parts = {each.name: list(written) for each, written in formats}
        return Published(parts, f"{page}/reports/{number}/map.png", f"{page}/dice/{number}")

    return await site_of(request).look(match_id, api_caller(request), publish)


ROUTES = (review_posts, enter_posts, read_report, *correcting.API_ROUTES)
