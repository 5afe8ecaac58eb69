"""Notifications in the JSON API. The routes' docstrings are their OpenAPI descriptions."""

from typing import cast

from litestar import get, post
from litestar.params import FromPath
from msgspec import Struct

from rostra.hosting.access import Caller
from rostra.hosting.notifications.choosing import Chooser, Listed
from rostra.hosting.notifications.commands import Command
from rostra.hosting.notifications.services import offered
from rostra.web.api_shapes import Described, problems, taking
from rostra.web.bodies import json_body
from rostra.web.callers import AnyRequest, address_of, api_caller, site_of
from rostra.web.language import language_of
from rostra.web.links import origin

_REFUSALS = problems(401, 403, 404, 409, 413, 422, 429)


class Destinations(Struct):
    destinations: list[Listed]
    services: dict[str, list[str]]
    """The services that this server sends to, and the fields of each."""


def chooser_of(request: AnyRequest, caller: Caller, table: str | None = None) -> Chooser:
    site = site_of(request)
    return Chooser(site, caller, table, address_of(request), origin(request), language_of(request))


async def _answer(request: AnyRequest, table: str | None = None) -> Destinations:
    site, chooser = site_of(request), chooser_of(request, api_caller(request), table)
    if request.method == "POST":
        await chooser.do(await json_body(request, cast("type[Command]", Command)))
    services = offered(site.courier.policy)
    fields = {name: [field.name for field in each.fields] for name, each in services.items()}
    return Destinations(await site.read(chooser.listed), fields)


@get("/api/notifications", operation_class=Described, responses=problems(401))
async def get_notifications(request: AnyRequest) -> Destinations:
    """Where the account's or the seat's notifications go."""
    return await _answer(request)


@post("/api/notifications", status_code=200, operation_class=taking(Command), responses=_REFUSALS)
async def change_notifications(request: AnyRequest) -> Destinations:
    """Adds, changes, tests, confirms or removes a destination."""
    return await _answer(request)


@get(
    "/api/matches/{match_id:str}/channels",
    operation_class=Described,
    responses=problems(401, 403, 404),
)
async def get_channels(request: AnyRequest, match_id: FromPath[str]) -> Destinations:
    """For the host: where the table's reports go."""
    return await _answer(request, match_id)


@post(
    "/api/matches/{match_id:str}/channels",
    status_code=200,
    operation_class=taking(Command),
    responses=_REFUSALS,
)
async def change_channels(request: AnyRequest, match_id: FromPath[str]) -> Destinations:
    """For the host: adds, changes, tests, confirms or removes a channel."""
    return await _answer(request, match_id)


ROUTES = (get_notifications, change_notifications, get_channels, change_channels)
