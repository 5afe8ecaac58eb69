"""A game's forms as HTML, with the rules' verdict on the action that each would send."""

from functools import cache
from typing import Annotated, Any

import msgspec
from litestar import post
from litestar.params import FromPath
from markupsafe import Markup
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.game import HOST
from rostra.engine.match import Match
from rostra.engine.text import _
from rostra.hosting.access import Visit
from rostra.render.forms import Answers
from rostra.render.presenter import AnyPresenter, Scene, presenter_of, scene_of
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, site_of, trusted_caller
from rostra.web.pages import Pages, pages_of

Short = Annotated[str, msgspec.Meta(max_length=2000)]


class Filled(Struct):
    answers: Annotated[dict[Short, Short], msgspec.Meta(max_length=500)]


def form_html(
    pages: Pages,
    presenter: AnyPresenter,
    match: Match,
    scene: Scene[Any],
    name: str,
    answers: Answers,
) -> Markup:
    """Empty if the reader has no such form now."""
    form = presenter.form(name, scene, answers) if scene.offers else None
    if form is None:
        return Markup()
    offers = cache(match.offers)

    def refusal(action: Action) -> Refusal | None:
        if action.by_host and not any(offer.verb.by_host for offer in scene.offers):
            return Refusal(_("Only the host can do this."))
        actor = HOST if action.by_host else scene.seat or HOST
        return match.refusal(actor, action, offers(actor))

    html = pages.render(
        "match/form.html",
        **presenter.tools,
        game=match.game,
        presenter=presenter,
        view=scene.view,
        name=name,
        form=form,
        refusal=refusal,
    )
    return Markup(html)


@post("/matches/{match_id:str}/forms/{name:str}", status_code=200)
async def fill_form(
    request: AnyRequest, match_id: FromPath[str], name: FromPath[str]
) -> dict[str, str]:
    caller, sent = trusted_caller(request), await json_body(request, Filled)

    def render(_db: Connection, visit: Visit) -> dict[str, str]:
        match = visit.table.match
        seat = visit.seat if visit.is_host else visit.player()
        pages, scene = pages_of(request, match.game), scene_of(match, seat, host=visit.is_host)
        presenter = presenter_of(match.game).among(visit.table.row.names)
        return {"html": str(form_html(pages, presenter, match, scene, name, sent.answers))}

    return await site_of(request).look(match_id, caller, render)
