"""The pages of an account: signing up and in, its settings, and its profile."""

from collections import Counter
from collections.abc import Awaitable, Callable
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect

from rostra.engine.errors import BadInput
from rostra.hosting import moderation
from rostra.hosting.access import Caller
from rostra.hosting.accounts import door, names, passwords, profiles, sessions
from rostra.hosting.errors import Unidentified
from rostra.hosting.site import Site
from rostra.hosting.tokens import new_token
from rostra.store import people
from rostra.web.bodies import posted_form
from rostra.web.callers import COOKIE, AnyRequest, address_of, page_caller, site_of
from rostra.web.language import own_path
from rostra.web.pages import keep_cookie, page
from rostra.web.problems import status_of

Entrance = Callable[[Site, Caller, str, str, str], Awaitable[str]]
_LIMITS = {"longest_name": names.LONGEST, "shortest_password": passwords.SHORTEST}


def _with_cookie(request: AnyRequest, cookie: str, path: str) -> Redirect:
    response = Redirect(path, status_code=303)
    keep_cookie(request, response, COOKIE, cookie)
    return response


def _back(request: AnyRequest) -> str:
    return own_path(request.query_params.get("back", "/"))


def _door_page(request: AnyRequest, new: bool, status: int = 200, **values: Any) -> Response[str]:
    values = {"error": None, **_LIMITS, **values}
    return page(request, "accounts/door.html", status, new=new, back=_back(request), **values)


async def _show_door(request: AnyRequest, new: bool) -> Response[str]:
    caller = page_caller(request)
    if caller.account:
        return Redirect(_back(request), status_code=303)
    if new:
        await site_of(request).read(moderation.require_sign_ups)
    name = await site_of(request).read(lambda db: people.name_of(db, caller.guest or ""))
    return _door_page(request, new, name=name if new else "")


async def _enter(request: AnyRequest, entrance: Entrance, new: bool) -> Response[str]:
    caller, form = await posted_form(request)
    name, password = form.get("username", ""), form.get("password", "")
    try:
        token = await entrance(site_of(request), caller, address_of(request), name, password)
    except BadInput as error:
        status = 403 if isinstance(error, Unidentified) else status_of(error)
        return _door_page(request, new, status, name=name[:100], error=error.reason)
    return _with_cookie(request, token, _back(request))


@get("/sign-up")
async def sign_up_form(request: AnyRequest) -> Response[str]:
    return await _show_door(request, new=True)


@post("/sign-up")
async def sign_up(request: AnyRequest) -> Response[str]:
    return await _enter(request, door.sign_up, new=True)


@get("/sign-in")
async def sign_in_form(request: AnyRequest) -> Response[str]:
    return await _show_door(request, new=False)


@post("/sign-in")
async def sign_in(request: AnyRequest) -> Response[str]:
    return await _enter(request, door.sign_in, new=False)


@post("/sign-out")
async def sign_out(request: AnyRequest) -> Redirect:
    caller, _form = await posted_form(request)
    if caller.account is None:  # a guest's cookie is all that holds their seats
        return Redirect("/", status_code=303)
    await site_of(request).write(lambda db: sessions.end(db, caller))
    return _with_cookie(request, new_token(), "/")


def _settings(request: AnyRequest, status: int = 200, **errors: Any) -> Response[str]:
    done = request.query_params.get("done")
    return page(request, "accounts/settings.html", status, errors=errors, done=done, **_LIMITS)


@get("/account")
async def settings(request: AnyRequest) -> Response[str]:
    if page_caller(request).account is None:
        return Redirect("/sign-in?back=/account", status_code=303)
    return _settings(request)


@get("/.well-known/change-password")
async def where_to_change_password() -> Redirect:
    """Password managers look here."""
    return Redirect("/account", status_code=303)


@post("/account/sign-out-everywhere")
async def sign_out_everywhere(request: AnyRequest) -> Redirect:
    (caller, _form), site = await posted_form(request), site_of(request)
    await site.write(lambda db: sessions.end_all(db, caller.still_signed_in(db, site.now())))
    return _with_cookie(request, new_token(), "/sign-in")


@post("/account/password")
async def change_password(request: AnyRequest) -> Response[str]:
    caller, form = await posted_form(request)
    caller.signed_in()
    old, new = form.get("password", ""), form.get("new_password", "")
    try:
        token = await door.change_password(site_of(request), caller, address_of(request), old, new)
    except BadInput as error:
        return _settings(request, status_of(error), password=error.reason)
    return _with_cookie(request, token, "/account?done=password")


@post("/account/delete")
async def delete_account(request: AnyRequest) -> Response[str]:
    caller, form = await posted_form(request)
    caller.signed_in()
    try:
        await door.delete(site_of(request), caller, address_of(request), form.get("password", ""))
    except BadInput as error:
        return _settings(request, status_of(error), delete=error.reason)
    return _with_cookie(request, new_token(), "/account/deleted")


@get("/account/deleted")
async def deleted(request: AnyRequest) -> Response[str]:
    if page_caller(request).account:
        return Redirect("/account", status_code=303)
    return page(request, "accounts/deleted.html")


@get("/people/{name:str}")
async def profile(request: AnyRequest, name: FromPath[str]) -> Response[str]:
    site, reader = site_of(request), page_caller(request).guest
    found = await site.read(lambda db: profiles.profile(db, name, reader, site.now()))
    results = Counter(each.result for each in found.played)
    return page(request, "accounts/profile.html", profile=found, results=results)


ROUTES = (
    *(sign_up_form, sign_up, sign_in_form, sign_in, sign_out, sign_out_everywhere),
    *(settings, where_to_change_password, change_password, delete_account, deleted, profile),
)
