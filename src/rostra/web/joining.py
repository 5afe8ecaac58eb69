"""The pages behind links that give a seat. Opening one changes nothing; its button does."""

from collections.abc import Callable
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import Text
from rostra.hosting import invitations, seating
from rostra.hosting.errors import Forbidden
from rostra.hosting.invitations import Invitation
from rostra.hosting.table import Table
from rostra.store import people
from rostra.web.bodies import posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.match_form import shown_options
from rostra.web.pages import page
from rostra.web.problems import status_of

Finder = Callable[[Connection, float], Invitation]


def _by_token(token: str) -> Finder:
    return lambda db, now: invitations.find(db, token, now)


def _at_open_table(match_id: str) -> Finder:
    return lambda db, now: invitations.at_open_table(Table.load(db, match_id, now))


async def _show(
    request: AnyRequest, find: Finder, status: int = 200, error: Text | None = None, typed: str = ""
) -> Response[str]:
    site, caller = site_of(request), page_caller(request)

    def gather(db: Connection) -> dict[str, Any]:
        invited = find(db, site.now())
        invitations.require_visible(db, invited, caller)
        try:
            seats, obstacle = seating.seats_for(db, invited, caller), None
        except Forbidden as forbidden:
            seats, obstacle = [], forbidden.reason
        return {
            "invited": invited,
            "seats": seats,
            "obstacle": obstacle,
            "options": shown_options(invited.table.match.game),
            "name": typed or people.name_of(db, caller.guest or ""),
            "mine": seating.seats_held(db, invited.table, caller),
        }

    return page(request, "join.html", status, error=error, **await site.read(gather))


async def _claim(request: AnyRequest, find: Finder) -> Response[str]:
    caller, form = await posted_form(request)
    name = form.get("name", "")

    def claim(db: Connection) -> Table:
        invited = find(db, site_of(request).now())
        seating.claim(db, invited, form.get("seat"), name, caller)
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
    table = await site_of(request).read(lambda db: Table.load(db, match_id))
    if table.row.league:
        return Redirect(f"/leagues/{table.row.league}", status_code=303)
    return await _show(request, _at_open_table(match_id))


@post("/matches/{match_id:str}/join")
async def sit_down(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    return await _claim(request, _at_open_table(match_id))


@get("/seat/{token:str}")
async def device(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    def gather(db: Connection) -> tuple[Table, str | None]:
        key = seating.device_key(db, token, site_of(request).now())
        return Table.load(db, key.match_id), key.seat

    table, seat = await site_of(request).read(gather)
    return page(request, "device.html", table=table, seat=seat)


@post("/seat/{token:str}")
async def add_device(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    caller, _form = await posted_form(request)
    table = await site_of(request).write(
        lambda db: seating.add_device(db, token, caller.guest or "", site_of(request).now())
    )
    return Redirect(f"/matches/{table.id}", status_code=303)


ROUTES = (invitation, accept, open_table, sit_down, device, add_device)
