"""Leagues in the JSON API. The routes' docstrings are their OpenAPI descriptions."""

from typing import cast

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct, structs

from rostra.engine.league import Fate
from rostra.engine.text import Text
from rostra.hosting.leagues import commands, directory, hosts, overview
from rostra.hosting.leagues.commands import LeagueCommand
from rostra.hosting.leagues.directory import Listed
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.overview import Overview
from rostra.hosting.leagues.people import with_account
from rostra.web.api_shapes import Described, problems, taking
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, api_caller, site_of
from rostra.web.pages import pages_of

LEAGUE = "/api/leagues/{league_id:str}"


class Mine(Struct):
    """An obstacle of null means that the caller may."""

    seat: str | None
    fate: Fate | None
    place_in_line: int | None
    may_be_displaced: bool
    offered_until: float | None
    seat_costs_place: bool
    warnings_allowed: int
    seat_obstacle: str | None
    line_obstacle: str | None


class LeagueSeen(Overview):
    columns: list[str]
    """What the `scores` of a standing count."""
    me: Mine | None


def _seen(request: AnyRequest, league: League) -> LeagueSeen:
    account, worded, mine = api_caller(request).account, pages_of(request).worded, None
    if account:
        told = structs.asdict(overview.prospects(league, with_account(account)))
        told.update({key: worded(value) for key, value in told.items() if isinstance(value, Text)})
        mine = Mine(**told)
    columns = [worded(column) for column in league.rules.columns]
    return LeagueSeen(**structs.asdict(overview.overview(league)), columns=columns, me=mine)


@get("/api/leagues")
async def list_leagues(request: AnyRequest) -> list[Listed]:
    """The leagues, the running ones first."""
    site, reader = site_of(request), api_caller(request).account
    return await site.read(lambda db: directory.every(db, site.now(), reader))


@post(
    "/api/leagues", operation_class=taking(hosts.NewLeague), responses=problems(401, 409, 413, 422)
)
async def create_league(request: AnyRequest) -> LeagueSeen:
    """Founds a league, with the token's account as its host. Its first round starts at once."""
    site, host = site_of(request), api_caller(request).signed_in()
    wish = await json_body(request, hosts.NewLeague)
    return await site.write(lambda db: _seen(request, hosts.found(db, wish, host, site.now())))


@get(LEAGUE, operation_class=Described, responses=problems(401, 404))
async def see_league(request: AnyRequest, league_id: FromPath[str]) -> LeagueSeen:
    """The current round, the line, the bans and the past rounds. `me` is for an account's token."""
    site = site_of(request)
    return await site.read(lambda db: _seen(request, League.load(db, league_id, site.now())))


@post(
    LEAGUE,
    status_code=200,
    operation_class=taking(LeagueCommand),
    responses=problems(401, 403, 404, 409, 413, 422),
)
async def act_in_league(request: AnyRequest, league_id: FromPath[str]) -> LeagueSeen:
    """Takes a seat, joins or leaves the line, or for the host passes on or ends the league."""
    site, account = site_of(request), api_caller(request).signed_in()
    command = await json_body(request, cast("type[LeagueCommand]", LeagueCommand))
    await site.change_league(league_id, lambda league: commands.carry_out(league, account, command))
    return await site.read(lambda db: _seen(request, League.load(db, league_id, site.now())))


ROUTES = (list_leagues, create_league, see_league, act_in_league)
