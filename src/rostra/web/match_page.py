"""The page of a match, and the requests that its script makes."""

from typing import Annotated, Any

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Stream
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.orders import LONGEST_TEXT
from rostra.engine.reading import MOST_EXPLAINED
from rostra.engine.text import _
from rostra.hosting import history, play
from rostra.hosting.access import Visit
from rostra.hosting.errors import NotFound
from rostra.render.presenter import Prompt, presenter_of, scene_of
from rostra.web import frames, table_page
from rostra.web.api_shapes import Submission
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, page_caller, site_of, trusted_caller
from rostra.web.forms import fill_form
from rostra.web.frames import Frame, Wanted
from rostra.web.pages import page, pages_of
from rostra.web.sheets import sheet
from rostra.web.stream import count_from, event_stream
from rostra.web.telling import render_log

MATCH = "/matches/{match_id:str}"


class Attempt(Struct):
    selected: list[str]
    clicked: str


class Draft(Struct):
    text: Annotated[str, msgspec.Meta(max_length=LONGEST_TEXT)]
    line: str


def _wanted(request: AnyRequest) -> Wanted:
    query = request.query_params
    counts = {name: count_from(query[name]) for name in ("seq", "log", "chat") if name in query}
    step, held = query.get("step", "latest"), query.get("held", "").split()
    try:
        return msgspec.convert({"step": step, "held": held, **counts}, Wanted)
    except msgspec.ValidationError:
        raise BadInput(_("A step is latest, next, onward, previous or at.")) from None


def _frame(request: AnyRequest, db: Connection, visit: Visit, wanted: Wanted) -> Frame:
    return frames.frame(db, visit, pages_of(request, visit.table.match.game), wanted)


def _verdict(visit: Visit) -> Prompt | None:
    """For the preview of a link to a match that is over."""
    match = visit.table.match
    presenter = presenter_of(match.game).among(visit.table.row.names)
    return presenter.prompt(scene_of(match, None)) if match.outcome() else None


@get(MATCH)
async def match_page(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    caller = page_caller(request)

    def render(db: Connection, visit: Visit) -> Response[str]:
        game = visit.table.match.game
        return page(
            request,
            "match/page.html",
            **presenter_of(game).tools,
            game=game,
            presenter=presenter_of(game),
            visit=visit,
            table=visit.table,
            frame=_frame(request, db, visit, Wanted()),
            verdict=_verdict(visit),
            **table_page.page_values(db, request, visit, caller),
        )

    return await site_of(request).look(match_id, caller, render)


@get(f"{MATCH}/frame")
async def see_frame(request: AnyRequest, match_id: FromPath[str]) -> Frame:
    wanted = _wanted(request)
    return await site_of(request).look(
        match_id, page_caller(request), lambda db, visit: _frame(request, db, visit, wanted)
    )


@get(f"{MATCH}/log")
async def earlier_log(request: AnyRequest, match_id: FromPath[str]) -> dict[str, Any]:
    until = count_from(request.query_params.get("until"))
    after = max(0, until - frames.RECENT_EVENTS)

    def render(db: Connection, visit: Visit) -> dict[str, Any]:
        events = history.numbered(history.beats(db, visit.table, visit.seat, after, until), after)
        shown = [(seq, event) for seq, event in events if seq <= until]
        match = visit.table.match
        presenter = presenter_of(match.game).among(visit.table.row.names)
        pages, reading = pages_of(request, match.game), presenter.read_by(match.view(visit.seat))
        return {"log": render_log(pages, visit, reading, shown), "log_from": after}

    return await site_of(request).look(match_id, page_caller(request), render)


@get(f"{MATCH}/stream")
async def stream(request: AnyRequest, match_id: FromPath[str]) -> Stream:
    return await event_stream(request, match_id, page_caller(request))


@post(f"{MATCH}/actions", status_code=200)
async def act(request: AnyRequest, match_id: FromPath[str]) -> Frame:
    caller, wanted = trusted_caller(request), _wanted(request)
    sent, site = await json_body(request, Submission), site_of(request)
    actor = msgspec.structs.replace(caller, seat=request.query_params.get("as") or caller.seat)
    visit = await site.change(
        match_id, actor, lambda db, visit: play.act(db, visit, sent.at, sent.action)
    )
    if len(visit.seats) > 1:  # a shared screen may act for a seat without looking through its eyes
        visit.seat = caller.seat if caller.seat in visit.seats else None
    return await site.read(lambda db: _frame(request, db, visit, wanted))


@post(f"{MATCH}/why-not", status_code=200)
async def why_not(request: AnyRequest, match_id: FromPath[str]) -> dict[str, str | None]:
    caller, sent = trusted_caller(request), await json_body(request, Attempt)

    def explain(_db: Connection, visit: Visit) -> dict[str, str | None]:
        seat, match = visit.player(), visit.table.match
        presenter, scene = presenter_of(match.game), scene_of(match, seat)
        action = presenter.attempt(scene, sent.selected, sent.clicked)
        if refusal := action and (
            match.refusal(seat, action) or presenter.warning(scene.view, action)
        ):
            detail = pages_of(request, match.game).worded(refusal.reason)
            return {"detail": detail, "rule": refusal.rule}
        return {"detail": None, "rule": None}

    return await site_of(request).look(match_id, caller, explain)


@post(f"{MATCH}/draft", status_code=200)
async def read_draft(request: AnyRequest, match_id: FromPath[str]) -> dict[str, Any]:
    """How typed orders would be read, and how the line under the cursor might go on."""
    caller, draft = trusted_caller(request), await json_body(request, Draft)

    def read(_db: Connection, visit: Visit) -> dict[str, Any]:
        seat, game = visit.player(), visit.table.match.game
        if game.reader is None:
            raise NotFound(_("This game has no typed orders."))
        view = visit.table.match.view(seat)
        reading = game.reader.read(view, seat, draft.text)
        return {
            "completions": game.reader.complete(view, seat, draft.line),
            "faults": pages_of(request, game).render(
                "match/refused.html",
                game=game,
                refused=reading.refused[:MOST_EXPLAINED],
                remarks=reading.remarks,
            ),
        }

    return await site_of(request).look(match_id, caller, read)


ROUTES = (match_page, see_frame, earlier_log, stream, act, why_not, sheet, read_draft, fill_form)
