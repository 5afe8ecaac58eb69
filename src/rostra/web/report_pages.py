"""Each turn's report, ready to paste, and its dice log."""

from typing import Any

from litestar import MediaType, Response, get
from litestar.params import FromPath
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.text import _
from rostra.forum.reports.dice_log import dice_file, dice_log
from rostra.forum.reports.formats import FORMATS
from rostra.forum.reports.story import Report
from rostra.forum.reports.table import table_language, table_presenter
from rostra.forum.reports.writing import written
from rostra.hosting import reports
from rostra.hosting.access import Visit
from rostra.hosting.errors import NotFound
from rostra.hosting.table import Table
from rostra.render.languages import translations
from rostra.render.presenter import presenter_of
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.language import language_of
from rostra.web.links import origin, reach_warning
from rostra.web.pages import page, pages_of

MATCH = "/matches/{match_id:str}"


def report_values(db: Connection, request: AnyRequest, table: Table, number: int) -> dict[str, Any]:
    """What `reports/copying.html` needs, in any page."""
    report = reports.table_report(db, table, number, origin(request))
    return {"report": report, **_copies(request, table, report)}


def opening_values(db: Connection, request: AnyRequest, table: Table) -> dict[str, Any]:
    """The same for the opening post, which is no turn's report."""
    return _copies(request, table, reports.opening_post(db, table, origin(request)))


def _copies(request: AnyRequest, table: Table, report: Report) -> dict[str, Any]:
    language = translations(table_language(table.match, language_of(request)), table.match.game)
    return {
        "table": table,
        "formats": [(each, written(report, name, language)) for name, each in FORMATS.items()],
        "reach_warning": reach_warning(origin(request)),
    }


def require_reports(table: Table) -> None:
    game = table.match.game
    if not presenter_of(game).reporter:
        raise NotFound(_("%(game)s has no turn reports.", game=game.title))


@get(f"{MATCH}/reports")
async def latest_report(request: AnyRequest, match_id: FromPath[str]) -> Response[str]:
    table = await site_of(request).look(match_id, page_caller(request), lambda _db, at: at.table)
    require_reports(table)
    if last := reports.last_ended(table.match):
        return Redirect(f"/matches/{table.id}/reports/{last}", status_code=302)
    return page(request, "reports/none.html", game=table.match.game, table=table)


@get(f"{MATCH}/reports/{{number:int}}")
async def report_page(
    request: AnyRequest, match_id: FromPath[str], number: FromPath[int]
) -> Response[str]:
    def render(db: Connection, visit: Visit) -> Response[str]:
        table = visit.table
        require_reports(table)
        values = report_values(db, request, table, number)
        last = reports.last_ended(table.match)
        return page(request, "reports/report.html", game=table.match.game, last=last, **values)

    return await site_of(request).look(match_id, page_caller(request), render)


@get(f"{MATCH}/dice/{{number:int}}")
async def dice_page(
    request: AnyRequest, match_id: FromPath[str], number: FromPath[int]
) -> Response[str]:
    def render(db: Connection, visit: Visit) -> Response[str]:
        table, game = visit.table, visit.table.match.game
        presenter = table_presenter(table.match, table.row.names)
        log = dice_log(presenter, reports.find_period(db, table, number))
        if "download" in request.query_params:
            name = f"{game.id}-{table.id}.dice-{number}.html"
            return Response(
                dice_file(log, game.title, pages_of(request, game).language),
                media_type=MediaType.HTML,
                headers={"content-disposition": f'attachment; filename="{name}"'},
            )
        last = table.match.progress.dice.period
        return page(request, "reports/dice.html", game=game, table=table, log=log, last=last)

    return await site_of(request).look(match_id, page_caller(request), render)


ROUTES = (latest_report, report_page, dice_page)
