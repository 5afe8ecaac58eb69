"""A game's forms as HTML, with the rules' verdict on the action that each would send."""

from typing import Annotated, Any

import msgspec
from litestar import post
from litestar.params import FromPath
from markupsafe import Markup
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.match import Match
from rostra.hosting.access import Visit
from rostra.render.forms import Answers
from rostra.render.presenter import Scene, presenter_of, scene_of
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, site_of, trusted_caller
from rostra.web.pages import Pages, pages_of

Short = Annotated[str, msgspec.Meta(max_length=2000)]


class Filled(Struct):
    answers: Annotated[dict[Short, Short], msgspec.Meta(max_length=500)]


def form_html(pages: Pages, match: Match, scene: Scene[Any], name: str, answers: Answers) -> Markup:
    """Empty if the reader has no such form now."""
    presenter, seat = presenter_of(match.game), scene.seat
    form = presenter.form(name, scene, answers) if seat and scene.offers else None
    if seat is None or form is None:
        return Markup()
    html = pages.render(
        "match/form.html",
        **presenter.tools,
        game=match.game,
        presenter=presenter,
        view=scene.view,
        name=name,
        form=form,
        refusal=lambda action: match.refusal(seat, action, list(scene.offers)),
    )
    return Markup(html)


@post("/matches/{match_id:str}/forms/{name:str}", status_code=200)
async def fill_form(
    request: AnyRequest, match_id: FromPath[str], name: FromPath[str]
) -> dict[str, str]:
    caller, sent = trusted_caller(request), await json_body(request, Filled)

    def render(_db: Connection, visit: Visit) -> dict[str, str]:
        match = visit.table.match
        pages, scene = pages_of(request, match.game), scene_of(match, visit.player())
        return {"html": str(form_html(pages, match, scene, name, sent.answers))}

    return await site_of(request).look(match_id, caller, render)
