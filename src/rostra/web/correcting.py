"""Rollbacks and edits, for the API and the desk. The API's docstrings are OpenAPI descriptions."""

from typing import Final

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.editing import BadEdits
from rostra.engine.errors import Refusal
from rostra.engine.events import visible
from rostra.engine.orders import refusal_of
from rostra.engine.reading import MOST_EXPLAINED
from rostra.engine.stored import Entry
from rostra.forum.reports.table import table_presenter
from rostra.hosting import corrections
from rostra.hosting.access import Caller, Visit
from rostra.hosting.corrections import RolledBack
from rostra.web.api_shapes import Described, problems, taking
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, api_caller, site_of, trusted_caller
from rostra.web.pages import pages_of
from rostra.web.telling import lines_of

MATCH = "/matches/{match_id:str}"
_REFUSALS: Final = problems(401, 403, 404, 409, 413, 422)


class Rollback(Struct, forbid_unknown_fields=True):
    at: str


class Edits(Struct, forbid_unknown_fields=True):
    text: str
    at: str = ""
    """A preview needs none."""


class Fault(Struct):
    line: int | None
    """None if the lines are good, and the position that they give is not."""
    text: str
    cause: str
    nearest: list[str] = []


class Edited(Struct):
    changes: list[str]
    """As the public log tells them."""
    faults: list[Fault]
    at: str


class EditKind(Struct):
    word: str
    label: str
    example: str


def _edited(request: AnyRequest, visit: Visit, entry: Entry) -> Edited:
    match, worded = visit.table.match, pages_of(request, visit.table.match.game).worded
    lines = lines_of(table_presenter(match, visit.table.row.names), visible(entry.events, None))
    return Edited([worded(line.text) for line in lines], [], match.at(None))


async def _roll_back(request: AnyRequest, match_id: str, caller: Caller) -> RolledBack:
    sent = await json_body(request, Rollback)
    return await site_of(request).change(
        match_id, caller, lambda db, visit: corrections.roll_back(db, visit, sent.at)
    )


async def _preview(request: AnyRequest, match_id: str, caller: Caller) -> Edited:
    sent = await json_body(request, Edits)

    def look(_db: Connection, visit: Visit) -> Edited:
        worded = pages_of(request, visit.table.match.game).worded
        try:
            return _edited(request, visit, corrections.preview(visit, sent.text))
        except BadEdits as bad:
            faults = [
                Fault(line.number, line.text, worded(refusal_of(line).reason), list(line.nearest))
                for line in bad.lines[:MOST_EXPLAINED]
            ]
        except Refusal as refusal:
            faults = [Fault(None, "", worded(refusal.reason))]
        return Edited([], faults, visit.table.match.at(None))

    return await site_of(request).look(match_id, caller, look)


async def _edit(request: AnyRequest, match_id: str, caller: Caller) -> Edited:
    sent = await json_body(request, Edits)

    def change(db: Connection, visit: Visit) -> Edited:
        return _edited(request, visit, corrections.edit(db, visit, sent.at, sent.text))

    return await site_of(request).change(match_id, caller, change)


@post(
    f"/api{MATCH}/rollback", status_code=200, operation_class=taking(Rollback), responses=_REFUSALS
)
async def roll_back(request: AnyRequest, match_id: FromPath[str]) -> RolledBack:
    """For the host: reopens the last turn with its orders lodged, under a new secret."""
    return await _roll_back(request, match_id, api_caller(request))


@get(f"/api{MATCH}/edits", operation_class=Described, responses=problems(401, 403, 404, 422))
async def list_edits(request: AnyRequest, match_id: FromPath[str]) -> list[EditKind]:
    """For the host: what can be edited in this game, each with a line as an example."""

    def look(db: Connection, visit: Visit) -> list[EditKind]:
        worded = pages_of(request, visit.table.match.game).worded
        edits = corrections.correctable(db, visit).edits
        return [EditKind(each.word, worded(each.label), each.example) for each in edits]

    return await site_of(request).look(match_id, api_caller(request), look)


@post(
    f"/api{MATCH}/edits/preview",
    status_code=200,
    operation_class=taking(Edits),
    responses=_REFUSALS,
)
async def preview_edits(request: AnyRequest, match_id: FromPath[str]) -> Edited:
    """For the host: what the lines would change, or every fault in them. It changes nothing."""
    return await _preview(request, match_id, api_caller(request))


@post(f"/api{MATCH}/edits", status_code=200, operation_class=taking(Edits), responses=_REFUSALS)
async def edit_position(request: AnyRequest, match_id: FromPath[str]) -> Edited:
    """For the host: edits the position, all or nothing."""
    return await _edit(request, match_id, api_caller(request))


@post(f"{MATCH}/desk/rollback", status_code=200)
async def desk_rollback(request: AnyRequest, match_id: FromPath[str]) -> RolledBack:
    return await _roll_back(request, match_id, trusted_caller(request))


@post(f"{MATCH}/desk/edits/preview", status_code=200)
async def desk_preview(request: AnyRequest, match_id: FromPath[str]) -> Edited:
    return await _preview(request, match_id, trusted_caller(request))


@post(f"{MATCH}/desk/edits", status_code=200)
async def desk_edit(request: AnyRequest, match_id: FromPath[str]) -> Edited:
    return await _edit(request, match_id, trusted_caller(request))


API_ROUTES = (roll_back, list_edits, preview_edits, edit_position)
PAGE_ROUTES = (desk_rollback, desk_preview, desk_edit)
