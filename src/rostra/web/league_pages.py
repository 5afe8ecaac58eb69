"""The pages of leagues: the list, founding one, and a league's own."""

from typing import Any, TypeVar, cast

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import AnyGame
from rostra.engine.options import spelled
from rostra.engine.text import Text, _, quoted
from rostra.hosting.errors import NotFound
from rostra.hosting.leagues import calendar, commands, directory, hosts, line, overview
from rostra.hosting.leagues.commands import Join, LeagueCommand
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import with_account
from rostra.hosting.nights import zone_names
from rostra.web import links
from rostra.web.bodies import posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.pages import page
from rostra.web.problems import status_of

T = TypeVar("T")
LEAGUE = "/leagues/{league_id:str}"
NEW = "/new/{game_id:str}/league"


def _read_form(fields: dict[str, Any], shape: type[T]) -> T:
    try:
        return msgspec.convert(fields, shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(_("The request is malformed: %(cause)s.", cause=str(error)[:300])) from None


@get("/leagues")
async def all_leagues(request: AnyRequest) -> Response[str]:
    site, account = site_of(request), page_caller(request).account

    def gather(db: Connection) -> dict[str, Any]:
        mine = directory.mine(db, site.now(), account)
        known = {each.id for each in mine}
        others = [each for each in directory.every(db, site.now(), account) if each.id not in known]
        return {"mine": mine, "others": others}

    return page(request, "leagues/list.html", kinds=hosts.league_games(), **await site.read(gather))


def _game(game_id: str) -> AnyGame:
    for game in hosts.league_games():
        if game.id == game_id:
            return game
    raise NotFound(_("There is no game %(name)s here that has leagues.", name=quoted(game_id)))


def _founding_form(
    request: AnyRequest, game: AnyGame, form: dict[str, str], error: BadInput | None = None
) -> Response[str]:
    values = {
        "form": form,
        "error": error and error.reason,
        "zones": zone_names(),
        "spelled": spelled,
    }
    return page(
        request, "leagues/new.html", status_of(error) if error else 200, game=game, **values
    )


@get(NEW)
async def new_league(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    game, by_posts = _game(game_id), "by_posts" in request.query_params
    if page_caller(request).account is None:
        back = f"/new/{game.id}/league{'%3Fby_posts=1' if by_posts else ''}"
        return Redirect(f"/sign-up?back={back}", status_code=303)
    return _founding_form(request, game, {"by_posts": "1"} if by_posts else {})


@post(NEW)
async def found_league(request: AnyRequest, game_id: FromPath[str]) -> Response[str]:
    caller, form = await posted_form(request)
    game, site, host = _game(game_id), site_of(request), caller.signed_in()
    fields = {name: form.get(name, "").strip() for name in ("name", "zone", "seats")}
    options = {k.removeprefix("option."): v for k, v in form.items() if k.startswith("option.")}
    try:
        wish = _read_form({"game": game.id, "options": options, **fields}, hosts.NewLeague)
        wish.by_posts = "by_posts" in form
        league = await site.write(lambda db: hosts.found(db, wish, host, site.now()))
    except BadInput as error:
        return _founding_form(request, game, form, error)
    onward = (
        f"/matches/{league.row.match_id}/desk" if wish.by_posts else f"/leagues/{league.row.id}"
    )
    return Redirect(onward, status_code=303)


async def _show(
    request: AnyRequest, league_id: str, status: int = 200, error: Text | None = None
) -> Response[str]:
    site, account = site_of(request), page_caller(request).account

    def render(db: Connection) -> Response[str]:
        league = League.load(db, league_id, site.now())
        zone, link = league.row.charter.zone, f"{links.origin(request)}/leagues/{league.row.id}"
        is_host = account is not None and account.id == league.row.host
        heirs = [league.members[each].name for each in hosts.successors(league)] if is_host else []
        return page(
            request,
            "leagues/league.html",
            status,
            game=league.game,
            view=league.table.match.view(None),
            told=overview.overview(league),
            me=overview.prospects(league, with_account(account)) if account else None,
            is_host=is_host,
            heirs=heirs,
            link=link,
            warning=links.reach_warning(link),
            line_opens=line.OPENS_TO_SEATED_ON_DAY,
            date_at=lambda when: calendar.date_at(when, zone),
            error=error,
        )

    return await site.read(render)


@get(LEAGUE)
async def league_page(request: AnyRequest, league_id: FromPath[str]) -> Response[str]:
    return await _show(request, league_id)


@post(LEAGUE)
async def act(request: AnyRequest, league_id: FromPath[str]) -> Response[str]:
    caller, form = await posted_form(request)
    form.pop("csrf", None)

    def carry_out(league: League) -> str:
        commands.carry_out(league, caller.signed_in(), command)
        seated = isinstance(command, Join)
        return f"/matches/{league.row.match_id}" if seated else f"/leagues/{league.row.id}"

    try:
        command = _read_form(form, cast("type[LeagueCommand]", LeagueCommand))
        onward = await site_of(request).change_league(league_id, carry_out)
    except BadInput as error:
        return await _show(request, league_id, status_of(error), error.reason)
    return Redirect(onward, status_code=303)


ROUTES = (all_leagues, new_league, found_league, league_page, act)
