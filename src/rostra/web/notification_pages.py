"""The page where notifications are chosen, the way out of e-mails, and the home tab's news."""

from contextlib import suppress
from typing import Any
from urllib.parse import urlencode

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Redirect
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.text import _
from rostra.hosting import lobby
from rostra.hosting.access import visit
from rostra.hosting.errors import Unidentified
from rostra.hosting.notifications import choosing, commands
from rostra.hosting.notifications.noting import is_awaited
from rostra.hosting.notifications.services import SERVICES, offered
from rostra.store import destinations
from rostra.store.destinations import Kind
from rostra.web.bodies import posted_form
from rostra.web.callers import AnyRequest, page_caller, site_of
from rostra.web.notification_api import chooser_of
from rostra.web.pages import page
from rostra.web.problems import status_of


def _match_id(request: AnyRequest) -> str | None:
    """The match from which the reader came."""
    return request.query_params.get("match") or None


async def _page(request: AnyRequest, status: int = 200, **values: Any) -> Response[str]:
    site, caller, match_id = site_of(request), page_caller(request), _match_id(request)

    def gather(db: Connection) -> dict[str, Any]:
        found: dict[str, Any] = {"mine": None, "channels": None, "table": None}
        with suppress(Unidentified):
            found["mine"] = chooser_of(request, caller).listed(db)
        if match_id:
            visiting = visit(db, match_id, caller, site.now())
            found["table"] = visiting.table
            if visiting.is_host:
                found["channels"] = chooser_of(request, caller, match_id).listed(db)
        return found

    policy, query = site.courier.policy, request.query_params
    told = {"error": None, "done": query.get("done"), "part": query.get("part"), "adding": None}
    return page(
        request,
        "notifications/settings.html",
        status,
        services=SERVICES,
        offered=offered(policy),
        allowed=policy.allowed,
        **await site.read(gather),
        **told | values,
    )


def _command(form: dict[str, str]) -> commands.Command:
    chosen, language = form.get("id", ""), form.get("language")
    wants: list[Kind] | None = None
    if form.get("part") != "channels":
        wants = [kind for kind in choosing.PERSONAL if kind in form]
    match form.get("verb"):
        case "add":
            return commands.Add(form.get("service", ""), form, wants, language)
        case "change":
            return commands.Change(chosen, wants, language)
        case "test" | "resend":
            return commands.Try(chosen)
        case "confirm":
            return commands.Confirm(chosen, form.get("code", ""))
        case "remove":
            return commands.Remove(chosen)
    raise BadInput(_("The form does not say what to do."))


@get("/notifications")
async def notifications(request: AnyRequest) -> Response[str]:
    return await _page(request)


@post("/notifications")
async def choose_notifications(request: AnyRequest) -> Response[str]:
    (caller, form), match_id = await posted_form(request), _match_id(request)
    part = "channels" if form.get("part") == "channels" else "personal"
    chooser = chooser_of(request, caller, (match_id or "") if part == "channels" else None)
    try:
        await chooser.do(_command(form))
    except BadInput as error:
        status = 403 if isinstance(error, Unidentified) else status_of(error)
        adding = form.get("service")
        return await _page(request, status, error=error.reason, part=part, adding=adding)
    query = {"match": match_id} if match_id else {}
    query |= {"done": form["verb"], "part": part}
    return Redirect(f"/notifications?{urlencode(query)}#{part}", status_code=303)


@get("/notifications/stop/{token:str}")
async def ask_to_stop(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    """Opening the link stops nothing, since mail filters open links too."""
    found = await site_of(request).read(lambda db: choosing.mailed(db, token))
    return page(request, "notifications/stop.html", address=found)


@post("/notifications/stop/{token:str}")
async def stop(request: AnyRequest, token: FromPath[str]) -> Response[str]:
    await posted_form(request)
    await site_of(request).write(lambda db: destinations.remove(db, choosing.mailed(db, token).id))
    return page(request, "notifications/stop.html", address=None)


@get("/my-moves")
async def my_moves(request: AnyRequest) -> dict[str, list[str]]:
    """The matches that await the reader, for the home page's tab."""
    guest = page_caller(request).guest

    def gather(db: Connection) -> list[str]:
        visits = lobby.my_visits(db, guest) if guest else []
        return [
            each.table.id for each in visits if is_awaited(each.table, each.seats, each.is_host)
        ]

    return {"matches": await site_of(request).read(gather)}


ROUTES = (notifications, choose_notifications, ask_to_stop, stop, my_moves)
