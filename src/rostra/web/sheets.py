"""The parts of a match's page that are fetched only when they are looked at."""

from collections.abc import Callable
from typing import Any, Final

from litestar import get
from litestar.params import FromPath
from sqlalchemy import Connection

from rostra.engine.text import _
from rostra.hosting import course
from rostra.hosting.access import Visit
from rostra.hosting.archive import TableArchive
from rostra.hosting.errors import NotFound
from rostra.render.chart import plot
from rostra.render.manual import manual
from rostra.render.presenter import AnyPresenter, presenter_of, scene_of
from rostra.web import links
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.language import language_of
from rostra.web.pages import pages_of
from rostra.web.stream import count_from

Values = dict[str, Any] | None


def _how_to_play(request: AnyRequest, _db: Connection, visit: Visit, _: AnyPresenter) -> Values:
    return {"manual": manual(presenter_of(visit.table.match.game), language_of(request))}


def _words(_request: AnyRequest, _db: Connection, visit: Visit, shown: AnyPresenter) -> Values:
    scene = scene_of(visit.table.match, visit.seat, single_orders=False)
    return {"prompt": shown.prompt(scene), "lines": shown.position(scene.view)}


def _ending(request: AnyRequest, db: Connection, visit: Visit, shown: AnyPresenter) -> Values:
    table = visit.table
    if not (outcome := table.match.outcome()):
        return None
    scene = scene_of(table.match, visit.seat)
    scores, chart = shown.score(scene.view), None
    if scores:
        stages = [(shown.score(view), shown.progress(view)) for view in course.views(db, table)]
        last = len(stages) - 1
        times = {n: stages[n][1] for n in (0, last)}
        chart = plot([row for row, _time in stages], times, visit.seat)
    listed = dict.fromkeys([*(scores or table.row.terms.seats), *outcome.winners])  # breaks ties
    link = f"{links.origin(request)}/matches/{table.id}"
    return {
        **shown.context(scene),
        "outcome": outcome,
        "prompt": shown.prompt(scene),
        "ranking": sorted(listed, key=lambda s: (s not in outcome.winners, -scores.get(s, 0))),
        "final_scores": scores,
        "plot": chart,
        "link": link,
        "warning": links.reach_warning(link),
    }


_SHARED: Final[dict[str, Callable[[AnyRequest, Connection, Visit, AnyPresenter], Values]]] = {
    "how-to-play": _how_to_play,
    "words": _words,
    "ending": _ending,
}


@get("/matches/{match_id:str}/sheets/{name:str}")
async def sheet(
    request: AnyRequest, match_id: FromPath[str], name: FromPath[str]
) -> dict[str, str]:
    number = count_from(request.query_params.get("page")) or None

    def render(db: Connection, visit: Visit) -> dict[str, str]:
        game, view = visit.table.match.game, visit.table.match.view(visit.seat)
        presenter = presenter_of(game).among(visit.table.row.names)
        if name in _SHARED:
            presenter = presenter.read_by(view)
            folder, values = "match", _SHARED[name](request, db, visit, presenter)
        else:
            folder, values = game.id, presenter.sheet(name, view, TableArchive(db, visit), number)
        if values is None:
            raise NotFound(_("There is nothing at this address."))
        common = {"game": game, "presenter": presenter, "table": visit.table, "view": view}
        html = pages_of(request, game).render(
            f"{folder}/sheets/{name}.html",
            **{**presenter.tools, **common, "visit": visit, "seat": visit.seat, **values},
        )
        return {"html": html}

    return await site_of(request).look(match_id, page_caller(request), render)
