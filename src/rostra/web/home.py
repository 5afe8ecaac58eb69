"""The pages outside a match: home, starting one, and the rules."""

from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.catalogue import games
from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.text import Text, _, quoted
from rostra.hosting import invitations, lobby
from rostra.hosting.access import Visit
from rostra.hosting.errors import NotFound
from rostra.hosting.leagues import directory
from rostra.hosting.table import Table
from rostra.render.languages import LANGUAGES
from rostra.render.manual import manual
from rostra.render.presenter import Prompt, presenter_of, scene_of
from rostra.store import destinations, people
from rostra.web import language, match_form
from rostra.web.bodies import posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.pages import keep_cookie, page, pages_of
from rostra.web.problems import status_of


class Card(Struct):
    """One of my matches, on the home page."""

    visit: Visit
    prompt: Prompt
    progress: Text
    my_move: bool


def _card(visit: Visit) -> Card:
    match = visit.table.match
    presenter = presenter_of(match.game).among(visit.table.row.names)
    scene = scene_of(match, visit.seat)
    prompt = presenter.prompt(scene) if match.progress.begun else Prompt(_("Waiting for players."))
    if visit.table.is_closed():
        wanted = _("Paste the posts.") if visit.is_host else _("Orders are closed.")
        return Card(visit, Prompt(wanted), presenter.progress(scene.view), visit.is_host)
    return Card(visit, prompt, presenter.progress(scene.view), visit.seat in scene.waiting_on)


def _game(game_id: str) -> AnyGame:
    if game_id not in games():
        raise NotFound(_("There is no game %(name)s here.", name=quoted(game_id)))
    return games()[game_id]


@get("/")
async def home(request: AnyRequest) -> Response[str]:
    guest = page_caller(request).guest

    def gather(db: Connection) -> dict[str, Any]:
        cards = [_card(visit) for visit in lobby.my_visits(db, guest)] if guest else []
        mine = {card.visit.table.id for card in cards}
        tables = [table for table in lobby.open_tables(db) if table.id not in mine]
        leagues = directory.featured(db, site_of(request).now(), page_caller(request).account)
        failed = guest is not None and destinations.has_failed(db, guest)
        return {"cards": cards, "tables": tables, "leagues": leagues, "undelivered": failed}

    return page(request, "home.html", **await site_of(request).read(gather))


@get("/rules")
async def all_rules(request: AnyRequest) -> Response[str]:
    if len(games()) == 1:
        return Redirect(f"/rules/{next(iter(games()))}")
    return page(request, "all_rules.html")


@get("/rules/{game_id:str}")
async def rules(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    game = _game(game_id)
    shown = manual(presenter_of(game), language.language_of(request))
    return page(request, "rules.html", game=game, manual=shown)


@post("/language")
async def choose_language(request: AnyRequest) -> Redirect:
    _caller, form = await posted_form(request)
    if (tag := form.get("language", "")) not in LANGUAGES:
        reason = _(
            "There is no language %(name)s. Choose from: %(known)s.",
            name=quoted(tag),
            known=", ".join(LANGUAGES),
        )
        raise BadInput(reason)
    response = Redirect(language.own_path(form.get("back", "")), status_code=303)
    keep_cookie(request, response, language.COOKIE, tag)
    return response


async def _form_page(
    request: AnyRequest, template: str, game: AnyGame, status: int = 200, **values: Any
) -> Response[str]:
    guest = page_caller(request).guest
    name = await site_of(request).read(lambda db: people.name_of(db, guest)) if guest else ""
    values = {"form": {}, "error": None, **match_form.questions(game), **values}
    return page(request, template, status, game=game, name=name, **values)


@get("/play/{game_id:str}")
async def play_now(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    return await _form_page(request, "play.html", _game(game_id))


@get("/new/{game_id:str}")
async def new_match(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    game = _game(game_id)
    form = {"forum": "1"} if game.dialect and "by_posts" in request.query_params else {}
    return await _form_page(request, "new.html", game, form=form)


@get("/new/{game_id:str}/length")
async def expected_length(request: AnyRequest, game_id: FromPath[str]) -> dict[str, str]:
    form = {name: value for name, value in request.query_params.items() if value}
    game = _game(game_id)
    length = match_form.expected_length(game, form)
    return {"length": pages_of(request, game).worded(length) if length else ""}


@post("/new/{game_id:str}")
async def create_match(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    game = _game(game_id)
    caller, form = await posted_form(request)

    def create(db: Connection) -> Table:
        table = lobby.create(db, wish, caller.guest, site_of(request).now())
        invitations.issue_first(db, table, caller.secret)
        return table

    try:
        wish = match_form.wish_of(game, form)
        table = await site_of(request).write(create)
    except BadInput as error:
        status = status_of(error)
        return await _form_page(request, "new.html", game, status, form=form, error=error.reason)
    site_of(request).changed(table)
    if table.by_posts:
        return Redirect(f"/matches/{table.id}/desk", status_code=303)
    # A match that begins at once has no lobby, so the Table dialog shows the invitations.
    inviting = table.match.progress.begun and match_form.invites_friends(wish)
    return Redirect(f"/matches/{table.id}{'#invite' if inviting else ''}", status_code=303)


ROUTES = (
    home,
    all_rules,
    rules,
    choose_language,
    play_now,
    new_match,
    expected_length,
    create_match,
)
