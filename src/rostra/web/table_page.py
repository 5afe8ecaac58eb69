"""The parts of the match page that are about the table and not the game."""

from typing import Any

from sqlalchemy import Connection

from rostra.bots.bot import bot_names
from rostra.hosting import seating
from rostra.hosting.access import Caller, Visit
from rostra.render.presenter import presenter_of
from rostra.store import chat
from rostra.web import links
from rostra.web.callers import AnyRequest
from rostra.web.pages import Pages

CHAT_SHOWN = 200


def _invitations(request: AnyRequest, visit: Visit, caller: Caller) -> dict[str | None, str]:
    secret = caller.token or caller.cookie
    tokens = seating.invitation_tokens(visit.table, secret) if visit.is_host and secret else {}
    return {seat: links.invitation_link(request, token) for seat, token in tokens.items()}


def page_values(
    db: Connection, request: AnyRequest, visit: Visit, caller: Caller
) -> dict[str, Any]:
    """For the templates that the whole page includes."""
    return {
        "invitations": _invitations(request, visit, caller),
        "warning": links.reach_warning(links.origin(request)),
        "bot": bot_names(visit.table.match.game)[0],
    }


def regions(db: Connection, visit: Visit, pages: Pages) -> dict[str, str]:
    """Sent with every frame. They show the present, even while the board shows the past."""
    return {"clock": "", "table-menu": ""}


def chat_news(db: Connection, visit: Visit, pages: Pages, heard: int) -> tuple[str, int]:
    """The messages after the `heard` that the page has, and how many it then has."""
    messages = chat.after(db, visit.table.id, heard, CHAT_SHOWN)
    presenter = presenter_of(visit.table.match.game)
    html = pages.render("match/chat.html", presenter=presenter, messages=messages)
    return html, messages[-1].number if messages else heard
