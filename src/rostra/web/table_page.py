"""The parts of the match page that are about the table and not the game."""

from typing import Any

from msgspec import structs
from sqlalchemy import Connection

from rostra.bots.bot import usual_bot
from rostra.engine.actions import Leave
from rostra.engine.offers import allows
from rostra.hosting import invitations
from rostra.hosting.access import Caller, Visit
from rostra.hosting.leagues import line
from rostra.hosting.leagues.league import League
from rostra.hosting.overview import overview, waits_for_host
from rostra.render.presenter import presenter_of
from rostra.store import chat
from rostra.web import links
from rostra.web.api_shapes import Arranged
from rostra.web.callers import AnyRequest
from rostra.web.pages import Pages, pages_of

CHAT_SHOWN = 200


def _invitations(
    db: Connection, request: AnyRequest, visit: Visit, caller: Caller
) -> dict[str | None, str]:
    tokens = invitations.outstanding(db, visit.table, caller.secret) if visit.is_host else {}
    return {seat: links.invitation_link(request, token) for seat, token in tokens.items()}


def arranged(db: Connection, request: AnyRequest, visit: Visit, caller: Caller) -> Arranged:
    invited = _invitations(db, request, visit, caller)
    return Arranged(
        **structs.asdict(overview(db, visit.table)),
        invitations={seat: link for seat, link in invited.items() if seat},
        table_invitation=invited.get(None),
    )


def page_values(
    db: Connection, request: AnyRequest, visit: Visit, caller: Caller
) -> dict[str, Any]:
    """For the templates that the whole page includes."""
    begun = visit.table.match.progress.begun
    return {
        "invitations": {} if begun else _invitations(db, request, visit, caller),
        "warning": links.reach_warning(links.origin(request)),
        "bot": usual_bot(visit.table.match.game),
    }


def dialog(db: Connection, request: AnyRequest, visit: Visit, caller: Caller) -> dict[str, str]:
    """The parts of the Table dialog, which the page replaces one by one as they change."""
    match = visit.table.match
    parts = (
        pages_of(request, match.game)
        .env.get_template("match/table_dialog.html")
        .make_module(
            {
                "visit": visit,
                "table": visit.table,
                "presenter": presenter_of(match.game),
                "now": arranged(db, request, visit, caller),
                "may_leave": allows(match.offers(visit.seat), Leave()),
                "warning": links.reach_warning(links.origin(request)),
            }
        )
    )
    return {name: str(macro()).strip() for name, macro in vars(parts)["parts"].items()}


def regions(db: Connection, visit: Visit, pages: Pages) -> dict[str, str]:
    """Sent with every frame. They show the present, even while the board shows the past."""
    table, match = visit.table, visit.table.match
    macros = vars(pages.env.get_template("match/table_regions.html").module)
    absent = match.game.absentees(match.state) if visit.is_host else ()
    may_queue = False
    if table.row.league and visit.seat:
        league = League.load(db, table.row.league, table.now)
        may_queue = line.is_open_to_seat(league, table.id, visit.seat)
    return {
        "clock": str(macros["clock"](visit, waits_for_host(table), absent, may_queue)).strip(),
        "table-menu": str(macros["menu"](visit)).strip(),
    }


def chat_news(db: Connection, visit: Visit, pages: Pages, heard: int) -> tuple[str, int]:
    """The messages after the `heard` that the page has, and how many it then has."""
    messages = chat.after(db, visit.table.id, visit.tenure, heard, CHAT_SHOWN)
    presenter = presenter_of(visit.table.match.game)
    html = pages.render("match/chat.html", presenter=presenter, messages=messages, me=visit.seat)
    return html, messages[-1].number if messages else heard
