"""The JSON API. The routes' docstrings are their OpenAPI descriptions."""

from collections.abc import Callable
from typing import Any

from litestar import Response, get, post
from litestar.params import FromPath
from litestar.response import Stream
from sqlalchemy import Connection

from rostra.bots.directory import game_listing
from rostra.engine.catalogue import games
from rostra.engine.game import PERSON
from rostra.engine.text import _
from rostra.hosting import invitations, lobby, play, seating, steering
from rostra.hosting.access import Visit
from rostra.hosting.commands import Command
from rostra.hosting.errors import Conflict
from rostra.hosting.invitations import Invitation
from rostra.hosting.table import Table
from rostra.hosting.tokens import issue
from rostra.store import chat, matches
from rostra.store.chat import Message
from rostra.web import links, table_page
from rostra.web.api_shapes import (
    Arranged,
    Claim,
    Created,
    Described,
    Link,
    Resumable,
    Said,
    Seated,
    Seen,
    Submission,
    problems,
    seen,
    taking,
)
from rostra.web.bodies import command_body, json_body
from rostra.web.callers import AnyRequest, api_caller, site_of
from rostra.web.downloads import record_response
from rostra.web.stream import event_stream

MATCH = "/api/matches/{match_id:str}"
CHAT_SHOWN = 200


def _warnings(request: AnyRequest) -> list[str]:
    warning = links.reach_warning(links.origin(request))
    return [str(warning)] if warning else []


@get("/health", responses=problems(503))
async def health(request: AnyRequest) -> dict[str, str]:
    """Answers 200 when the database does."""
    await site_of(request).read(lambda db: matches.find(db, ""))
    return {"status": "ok"}


@get("/api/games")
async def list_games() -> list[dict[str, Any]]:
    """The games, with their options, seats and bots."""
    return [game_listing(game) for game in games().values()]


@post("/api/matches", operation_class=taking(lobby.NewMatch), responses=problems(413, 422))
async def create_match(request: AnyRequest) -> Created:
    """Makes a match, which starts once its seats are filled. The tokens are shown only here."""
    wish = await json_body(request, lobby.NewMatch)

    def create(db: Connection) -> tuple[Table, Created]:
        table = lobby.create(db, wish, None, site_of(request).now())
        people = [seat for seat, holder in table.match.holders.items() if holder == PERSON]
        mine = [seat for seat in people if not wish.authors.get(seat, "").strip()]
        return table, created(db, request, table, mine)

    table, made = await site_of(request).write(create)
    site_of(request).changed(table)
    return made


def created(db: Connection, request: AnyRequest, table: Table, mine: list[str]) -> Created:
    """Issues the tokens and the invitations of a new table."""
    host_token = issue(db, table.id, "host", None)
    invited = invitations.issue_first(db, table, host_token)
    urls = {seat: links.invitation_link(request, token) for seat, token in invited.items()}
    return Created(
        id=table.id,
        host_token=host_token,
        tokens={seat: issue(db, table.id, "seat", seat) for seat in mine},
        invitations={seat: url for seat, url in urls.items() if seat},
        table_invitation=urls.get(None),
        warnings=_warnings(request) if urls else [],
    )


@get(MATCH, operation_class=Described, responses=problems(401, 404))
async def see_match(request: AnyRequest, match_id: FromPath[str]) -> Seen:
    """The match as the token's seat sees it, or as a spectator does."""
    return await site_of(request).look(
        match_id, api_caller(request), lambda _db, visit: seen(visit)
    )


@post(
    f"{MATCH}/actions",
    status_code=200,
    operation_class=taking(Submission),
    responses=problems(401, 403, 404, 409, 413, 422),
)
async def act(request: AnyRequest, match_id: FromPath[str]) -> Seen:
    """Plays one action. It is on disk before the answer, and a repeat of it gets 409."""
    caller, sent = api_caller(request), await json_body(request, Submission)
    return await site_of(request).change(
        match_id, caller, lambda db, visit: play.act_and(db, visit, sent.at, sent.action, seen)
    )


@get(
    f"{MATCH}/stream",
    media_type="text/event-stream",
    operation_class=Resumable,
    responses=problems(401, 404, 422),
)
async def stream(request: AnyRequest, match_id: FromPath[str]) -> Stream:
    """The reader's events from the start, or after `Last-Event-ID`, and then as they happen."""
    return await event_stream(request, match_id, api_caller(request))


@get(f"{MATCH}/record", operation_class=Described, responses=problems(401, 403, 404))
async def record(request: AnyRequest, match_id: FromPath[str]) -> Response[dict[str, Any]]:
    """The whole match. Until it is over, only for one who holds every human seat."""
    return await record_response(request, match_id, api_caller(request))


@get(f"{MATCH}/chat", operation_class=Described, responses=problems(401, 404))
async def read_chat(request: AnyRequest, match_id: FromPath[str]) -> list[Message]:
    """The latest 200 messages that the caller may read, oldest first."""
    return await site_of(request).look(
        match_id,
        api_caller(request),
        lambda db, visit: chat.after(db, match_id, visit.tenure, 0, CHAT_SHOWN),
    )


@post(
    f"{MATCH}/chat", operation_class=taking(Said), responses=problems(401, 403, 404, 409, 413, 422)
)
async def say(request: AnyRequest, match_id: FromPath[str]) -> Message:
    """Says something to the table, as a seat or as the host, or privately `to` one seat."""
    caller, said = api_caller(request), await json_body(request, Said)
    return await site_of(request).change(
        match_id, caller, lambda db, visit: play.say(db, visit, said.text, said.to)
    )


@post(f"{MATCH}/devices", operation_class=Described, responses=problems(401, 403, 404))
async def link_device(request: AnyRequest, match_id: FromPath[str]) -> Link:
    """A link that opens the token's seat in one browser, within an hour."""
    token = await site_of(request).change(match_id, api_caller(request), seating.device_token)
    return Link(links.device_link(request, token), _warnings(request))


@post(f"{MATCH}/rematch", operation_class=Described, responses=problems(401, 403, 404, 409))
async def rematch(request: AnyRequest, match_id: FromPath[str]) -> Seated:
    """The caller's seat in the finished match's rematch, which the first to ask creates."""

    def join(db: Connection, visit: Visit) -> tuple[Table, Seated]:
        seat = lobby.next_seat(visit.table.row.terms, visit.player())
        table = lobby.rematch(db, visit)
        if not lobby.keeps_seat(table, seat):
            raise Conflict(_("You no longer have a seat in the rematch."))
        return table, Seated(table.id, seat, issue(db, table.id, "seat", seat))

    table, seated = await site_of(request).change(match_id, api_caller(request), join)
    site_of(request).changed(table)
    return seated


async def _claim(request: AnyRequest, find: Callable[[Connection, float], Invitation]) -> Seated:
    site, caller, claim = site_of(request), api_caller(request), await json_body(request, Claim)

    def accept(db: Connection) -> tuple[Table, Seated]:
        invited = find(db, site.now())
        table, seat = invited.table, seating.claim(db, invited, claim.seat, claim.name, caller)
        return table, Seated(table.id, seat, issue(db, table.id, "seat", seat))

    table, seated = await site.write(accept)
    site.changed(table)
    return seated


@post(
    "/api/invitations/{token:str}",
    operation_class=taking(Claim),
    responses=problems(403, 404, 409, 413, 422),
)
async def accept_invitation(request: AnyRequest, token: FromPath[str]) -> Seated:
    """Claims a seat. The token is the last part of the invitation's link."""
    return await _claim(request, lambda db, now: invitations.find(db, token, now))


@post(f"{MATCH}/join", operation_class=taking(Claim), responses=problems(403, 404, 409, 413, 422))
async def join_table(request: AnyRequest, match_id: FromPath[str]) -> Seated:
    """Claims a free seat at a listed table."""
    return await _claim(
        request, lambda db, now: invitations.at_open_table(Table.load(db, match_id, now))
    )


@get(f"{MATCH}/table", operation_class=Described, responses=problems(401, 404))
async def see_table(request: AnyRequest, match_id: FromPath[str]) -> Arranged:
    """The clock and the seats, and for the host the invitations."""
    caller = api_caller(request)
    return await site_of(request).look(
        match_id, caller, lambda db, visit: table_page.arranged(db, request, visit, caller)
    )


@post(
    f"{MATCH}/table",
    status_code=200,
    operation_class=taking(Command),
    responses=problems(401, 403, 404, 409, 413, 422),
)
async def steer_table(request: AnyRequest, match_id: FromPath[str]) -> Arranged:
    """Changes the clock or a seat. `away` and `back` are for a player, the rest for the host."""
    caller, command = api_caller(request), await command_body(request)

    def steer(db: Connection, visit: Visit) -> Arranged:
        steering.carry_out(db, visit, command, caller.secret)
        return table_page.arranged(db, request, visit, caller)

    return await site_of(request).change(match_id, caller, steer)


ROUTES = (
    *(health, list_games, create_match, see_match, act, stream, record),
    *(read_chat, say, link_device, rematch, accept_invitation, join_table, see_table, steer_table),
)
