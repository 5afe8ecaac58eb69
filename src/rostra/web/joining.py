"""The pages behind links that give a seat. Opening one changes nothing; its button does."""

from collections.abc import Callable

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import Text
from rostra.hosting import seating
from rostra.hosting.seating import Invitation
from rostra.hosting.table import Table
from rostra.store import people
from rostra.web.bodies import posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.pages import page
from rostra.web.problems import status_of

Finder = Callable[[Connection], Invitation]


def _by_token(token: str) -> Finder:
    return lambda db: seating.invitation(db, token)


def _at_open_table(match_id: str) -> Finder:
    return lambda db: seating.open_invitation(Table.load(db, match_id))


async def _show(
    request: AnyRequest, find: Finder, status: int = 200, error: Text | None = None, typed: str = ""
) -> Response[str]:
    guest = page_caller(request).guest or ""

    def gather(db: Connection) -> tuple[Invitation, str, list[str]]:
        invited = find(db)
        return invited, people.name_of(db, guest), people.seats_of(db, invited.table.id, guest)

    invited, name, mine = await site_of(request).read(gather)
    values = {"invited": invited, "name": typed or name, "mine": mine, "error": error}
    return page(request, "join.html", status, **values)


async def _claim(request: AnyRequest, find: Finder) -> Response[str]:
    caller, form = await posted_form(request)
    name = form.get("name", "")

    def claim(db: Connection) -> Table:
        invited = find(db)
        seating.claim(db, invited, form.get("seat"), name, caller.guest)
        return invited.table

    try:
        table = await site_of(request).write(claim)
    except BadInput as error:
        return await _show(request, find, status_of(error), error.reason, name)
    site_of(request).changed(table)
    return Redirect(f"/matches/{table.id}", status_code=303)


@get("/join/{token:str}")
async def invitation(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    return await _show(request, _by_token(token))


@post("/join/{token:str}")
async def accept(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    return await _claim(request, _by_token(token))


@get("/matches/{match_id:str}/join")
async def open_table(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    return await _show(request, _at_open_table(match_id))


@post("/matches/{match_id:str}/join")
async def sit_down(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    return await _claim(request, _at_open_table(match_id))


@get("/seat/{token:str}")
async def device(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    def gather(db: Connection) -> tuple[Table, str | None]:
        key = seating.device_key(db, token)
        return Table.load(db, key.match_id), key.seat

    table, seat = await site_of(request).read(gather)
    return page(request, "device.html", table=table, seat=seat)


@post("/seat/{token:str}")
async def add_device(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    caller, _form = await posted_form(request)
    table = await site_of(request).write(
        lambda db: seating.add_device(db, token, caller.guest or "")
    )
    return Redirect(f"/matches/{table.id}", status_code=303)


ROUTES = (invitation, accept, open_table, sit_down, device, add_device)
