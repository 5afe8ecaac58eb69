"""“Suggest a move”, for the page and over the API."""

from typing import Any

import msgspec
from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct

from rostra.engine.orders import Orders
from rostra.hosting import coaching
from rostra.web.api_shapes import Described, problems
from rostra.web.callers import AnyRequest, api_caller, site_of, trusted_caller
from rostra.web.pages import pages_of


class Tip(Struct):
    move: str
    reason: str | None


class Suggestion(Struct):
    at: str
    action: dict[str, Any]
    tips: list[Tip]


@get(
    "/api/matches/{match_id:str}/suggestion",
    operation_class=Described,
    responses=problems(401, 403, 404, 409),
)
async def see_suggestion(request: AnyRequest, match_id: FromPath[str]) -> Suggestion:
    """The move that `search` would make in this seat, and why. Nothing is played."""
    visit, advice = await coaching.suggest(site_of(request), match_id, api_caller(request))
    match = visit.table.match
    words = pages_of(request, match.game).worded
    tips = [Tip(words(tip.move), words(tip.reason) if tip.reason else None) for tip in advice.tips]
    at = match.at(visit.seat, host=visit.is_host)
    return Suggestion(at, msgspec.to_builtins(advice.action), tips)


@post("/matches/{match_id:str}/suggestion", status_code=200)
async def show_suggestion(request: AnyRequest, match_id: FromPath[str]) -> dict[str, Any]:
    visit, advice = await coaching.suggest(site_of(request), match_id, trusted_caller(request))
    match = visit.table.match
    html = pages_of(request, match.game).render(
        "match/coach.html", advice=advice, is_list=isinstance(advice.action, Orders)
    )
    return {"at": match.at(visit.seat, host=visit.is_host), "html": html}
