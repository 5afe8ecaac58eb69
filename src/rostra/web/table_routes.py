"""What the match page posts that is about the table and not the game."""

from typing import Any

import segno
from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from markupsafe import Markup

from rostra.hosting import lobby, play, seating, steering
from rostra.hosting.commands import SeatBot
from rostra.hosting.table import Table
from rostra.web import links, table_page
from rostra.web.api_shapes import Said
from rostra.web.bodies import command_body, json_body, posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of, trusted_caller
from rostra.web.downloads import record_response
from rostra.web.pages import pages_of

MATCH = "/matches/{match_id:str}"


@post(f"{MATCH}/record", status_code=200)
async def record(request: AnyRequest, match_id: FromPath[str]) -> Response[Any]:
    """A post, because taking a running match's record marks it for good."""
    caller, _form = await posted_form(request)
    return await record_response(request, match_id, caller)


@post(f"{MATCH}/chat", status_code=204)
async def say(request: AnyRequest, match_id: FromPath[str]) -> None:
    caller, said = trusted_caller(request), await json_body(request, Said)
    await site_of(request).change(
        match_id, caller, lambda db, visit: play.say(db, visit, said.text, said.to)
    )


@post(f"{MATCH}/devices", status_code=200)
async def link_device(request: AnyRequest, match_id: FromPath[str]) -> dict[str, str]:
    token = await site_of(request).change(match_id, trusted_caller(request), seating.device_token)
    link = links.device_link(request, token)
    code = Markup(segno.make(link, error="l").svg_inline(omitsize=True, light="#fff"))
    values = {"link": link, "code": code, "warning": links.reach_warning(link)}
    return {"html": pages_of(request).render("match/device_link.html", **values)}


@post(f"{MATCH}/rematch")
async def rematch(request: AnyRequest, match_id: FromPath[str]) -> Redirect:
    caller, _form = await posted_form(request)
    table: Table = await site_of(request).change(match_id, caller, lobby.rematch)
    site_of(request).changed(table)
    return Redirect(f"/matches/{table.id}", status_code=303)


@post(f"{MATCH}/bots")
async def seat_bot(request: AnyRequest, match_id: FromPath[str]) -> Redirect:
    caller, form = await posted_form(request)
    command = SeatBot(form.get("seat", ""), form.get("bot"))
    await site_of(request).change(
        match_id, caller, lambda db, visit: steering.carry_out(db, visit, command, caller.secret)
    )
    return Redirect(f"/matches/{match_id}", status_code=303)


@get(f"{MATCH}/table")
async def see_table(request: AnyRequest, match_id: FromPath[str]) -> dict[str, str]:
    caller = page_caller(request)
    return await site_of(request).look(
        match_id, caller, lambda db, visit: table_page.dialog(db, request, visit, caller)
    )


@post(f"{MATCH}/table", status_code=204)
async def steer_table(request: AnyRequest, match_id: FromPath[str]) -> None:
    caller, command = trusted_caller(request), await command_body(request)
    await site_of(request).change(
        match_id, caller, lambda db, visit: steering.carry_out(db, visit, command, caller.secret)
    )


@post(f"{MATCH}/close")
async def close(request: AnyRequest, match_id: FromPath[str]) -> Redirect:
    caller, _form = await posted_form(request)
    await site_of(request).change(match_id, caller, lobby.close)
    return Redirect("/", status_code=303)


ROUTES = (record, say, link_device, rematch, seat_bot, see_table, steer_table, close)
