"""Accounts in the JSON API. The routes' docstrings are their OpenAPI descriptions."""

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct

from rostra.hosting.accounts import door, profiles, sessions
from rostra.hosting.accounts.profiles import Result
from rostra.web.api_shapes import Described, problems, taking
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, address_of, api_caller, site_of
from rostra.web.pages import pages_of


class Credentials(Struct, forbid_unknown_fields=True):
    name: str
    password: str


class Session(Struct):
    token: str


class SignOut(Struct, forbid_unknown_fields=True):
    everywhere: bool = False


class Confirmation(Struct, forbid_unknown_fields=True):
    password: str


class NewPassword(Confirmation, forbid_unknown_fields=True):
    new_password: str


class PlayedMatch(Struct):
    id: str
    game: str
    seats: list[str]
    result: Result


class HeldTitle(Struct):
    title: str
    league: str
    round: int
    round_name: str
    match: str


class PublicProfile(Struct):
    name: str
    created: float
    matches: list[PlayedMatch]
    titles: list[HeldTitle]


@post("/api/accounts", operation_class=taking(Credentials), responses=problems(409, 413, 422, 429))
async def create_account(request: AnyRequest) -> Session:
    """Makes an account. Its token opens the account's seats on every route."""
    sent, caller = await json_body(request, Credentials), api_caller(request)
    site, address = site_of(request), address_of(request)
    return Session(await door.sign_up(site, caller, address, sent.name, sent.password))


@post("/api/sessions", operation_class=taking(Credentials), responses=problems(401, 413, 422, 429))
async def create_session(request: AnyRequest) -> Session:
    """Signs in. The token lasts a year."""
    sent, caller = await json_body(request, Credentials), api_caller(request)
    site, address = site_of(request), address_of(request)
    return Session(await door.sign_in(site, caller, address, sent.name, sent.password))


@post(
    "/api/account/sign-out",
    status_code=204,
    operation_class=taking(SignOut),
    responses=problems(401, 413, 422),
)
async def end_session(request: AnyRequest) -> None:
    """Ends this session, or with `everywhere` every way into the account and its seats."""
    sent, caller = await json_body(request, SignOut), api_caller(request)
    account = caller.signed_in()
    await site_of(request).write(
        lambda db: sessions.end_all(db, account) if sent.everywhere else sessions.end(db, caller)
    )


@post(
    "/api/account/password",
    status_code=200,
    operation_class=taking(NewPassword),
    responses=problems(401, 403, 413, 422, 429),
)
async def set_password(request: AnyRequest) -> Session:
    """Changes the password, signs out everywhere, and gives a new token."""
    sent, caller = await json_body(request, NewPassword), api_caller(request)
    site, address = site_of(request), address_of(request)
    token = await door.change_password(site, caller, address, sent.password, sent.new_password)
    return Session(token)


@post(
    "/api/account/delete",
    status_code=204,
    operation_class=taking(Confirmation),
    responses=problems(401, 403, 413, 422, 429),
)
async def remove_account(request: AnyRequest) -> None:
    """Deletes the account for good. Its running matches go on without it."""
    sent = await json_body(request, Confirmation)
    await door.delete(site_of(request), api_caller(request), address_of(request), sent.password)


@get("/api/people/{name:str}", operation_class=Described, responses=problems(401, 404))
async def see_profile(request: AnyRequest, name: FromPath[str]) -> PublicProfile:
    """An account's titles and latest 200 matches. Only its own token shows the private ones."""
    site, reader, worded = site_of(request), api_caller(request).guest, pages_of(request).worded
    found = await site.read(lambda db: profiles.profile(db, name, reader, site.now()))
    return PublicProfile(
        found.name,
        found.created,
        [
            PlayedMatch(at.table.id, at.table.match.game.id, at.seats, at.result)
            for at in found.played
        ],
        [
            HeldTitle(worded(at.title), at.league, at.round, worded(at.round_name), at.match)
            for at in found.titles
        ],
    )


ROUTES = (create_account, create_session, end_session, set_password, remove_account, see_profile)
