"""The game master's desk: paste, review, resolve, and copy the report."""

import asyncio
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from sqlalchemy import Connection

from rostra.forum.posts import MOST_BYTES
from rostra.forum.posts.decoding import MOST_MEGABYTES
from rostra.forum.posts.wording import SOURCES
from rostra.forum.reports.table import table_presenter
from rostra.hosting import corrections, nights, reports
from rostra.hosting.access import Visit
from rostra.hosting.desk import holding, posters
from rostra.hosting.desk.entering import Entered
from rostra.hosting.desk.reviews import Paste, Review
from rostra.hosting.leagues.league import League
from rostra.hosting.table import Table
from rostra.web import correcting, desk_api, report_pages
from rostra.web.callers import AnyRequest, page_caller, site_of, trusted_caller
from rostra.web.desk_shapes import reviewed
from rostra.web.pages import Pages, page, pages_of

DESK = "/matches/{match_id:str}/desk"


@get("/forum")
async def forum_games(request: AnyRequest) -> Response[str]:
    return page(request, "desk/start.html")


def _number(request: AnyRequest, name: str, last: int) -> int:
    """A report's, or 0."""
    typed = request.query_params.get(name, "")
    return int(typed) if typed in map(str, range(1, last + 1)) else 0


def _reports(db: Connection, request: AnyRequest, table: Table) -> dict[str, Any]:
    """Those that a paste has just made: from `first` on, with `report` open."""
    last = reports.last_ended(table.match)
    if not last and table.by_posts:
        return {"last": last, "report": None, **report_pages.opening_values(db, request, table)}
    if not (first := _number(request, "first", last)):
        return {"last": last, "table": table, "report": None}
    shown = report_pages.report_values(
        db, request, table, _number(request, "report", last) or first
    )
    return {"last": last, "fresh": range(first, last + 1), **shown}


@get(DESK)
async def desk(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    def render(db: Connection, visit: Visit) -> Response[str]:
        visit.require_host()
        table, match = visit.table, visit.table.match
        holding.require_dialect(match.game)
        presenter = table_presenter(match, table.row.names)
        return page(
            request,
            "desk/desk.html",
            game=match.game,
            presenter=presenter,
            progress=presenter.progress(match.view(None)),
            league=League.load(db, table.row.league, table.now).row if table.row.league else None,
            on_site=posters.site_seats(db, table),
            host_author=posters.host_author(match),
            correctable=corrections.correctable(db, visit) if match.game.editor else None,
            zones=nights.zone_names(),
            most=(MOST_BYTES, MOST_MEGABYTES),
            edited="edited" in request.query_params,
            entered="entered" in request.query_params,
            **_reports(db, request, table),
        )

    return await site_of(request).look(match_id, page_caller(request), render)


def _review_html(pages: Pages, table: Table, paste: Paste, review: Review) -> str:
    told = reviewed(review, pages.worded)
    joined = {each.seat: each.author for each in told.commands if each.verb == "join" and each.seat}
    names = table.row.names | review.newcomers | joined
    return pages.render(
        "desk/review.html",
        table=table,
        game=table.match.game,
        presenter=table_presenter(table.match, names),
        names=names,
        told=told,
        source=SOURCES[told.source],
        fixes=paste.corrections,
        early=review.deadline is not None and review.deadline > table.now,
    )


@post(f"{DESK}/review", status_code=200, request_max_body_size=desk_api.LARGEST_BODY)
async def review(request: AnyRequest, match_id: FromPath[str]) -> dict[str, str]:
    paste, table, made = await desk_api.read_paste(request, match_id, trusted_caller(request))
    pages = pages_of(request, table.match.game)
    html = await asyncio.to_thread(_review_html, pages, table, paste, made)
    return {"html": html, "seal": made.seal} | ({} if paste.file is None else {"text": made.text})


@post(f"{DESK}/enter", status_code=200, request_max_body_size=desk_api.LARGEST_BODY)
async def enter(request: AnyRequest, match_id: FromPath[str]) -> Entered:
    return await desk_api.enter_paste(request, match_id, trusted_caller(request))


ROUTES = (forum_games, desk, review, enter, *correcting.PAGE_ROUTES)
