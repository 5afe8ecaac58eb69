"""Who may ask the coach, and what it is given."""

from typing import TYPE_CHECKING

from msgspec import Struct
from sqlalchemy import Connection

from rostra.bots.bot import luck_of, turn_of
from rostra.bots.coach import Advice, advise
from rostra.bots.lookahead import lookahead_of
from rostra.engine.catalogue import find_game
from rostra.engine.events import Event
from rostra.engine.match import Match
from rostra.engine.stored import Snapshot, Terms
from rostra.engine.text import _
from rostra.hosting import history
from rostra.hosting.access import Caller, Visit
from rostra.hosting.clients import dear_work
from rostra.hosting.errors import Conflict, Forbidden
from rostra.hosting.table import Table

if TYPE_CHECKING:
    from rostra.hosting.site import Site


class Question(Struct):
    """What a worker needs. It cuts the seat's view from the match, and searches that alone."""

    terms: Terms
    snapshot: Snapshot
    seat: str
    seen: list[Event]


def is_alone(table: Table) -> bool:
    return sum(map(table.has_player, table.row.terms.seats)) <= 1


def is_on(table: Table) -> bool:
    if not table.match.game.coach or table.row.league:
        return False
    return table.row.roster.coach or is_alone(table)


def switch(db: Connection, table: Table, on: bool) -> None:
    if not table.match.game.coach:
        raise Conflict(_("This game has no coach."))
    table.row.roster.coach = on
    table.announce(db, "coach-on" if on else "coach-off")


async def suggest(site: "Site", match_id: str, caller: Caller) -> tuple[Visit, Advice]:
    visit, question = await site.look(match_id, caller, _question)
    async with dear_work():
        return visit, await site.bots.think(_answer, question)


def _question(db: Connection, visit: Visit) -> tuple[Visit, Question]:
    table, seat = visit.table, visit.player()
    match = table.match
    if not is_on(table):
        raise Forbidden(_("The coach is off at this table. Its host can switch it on."))
    table.require_unclosed()
    if seat not in match.waiting_on() or seat in table.row.roster.away:
        raise Conflict(_("It is not your move, so there is nothing to suggest."))
    until = match.seq(seat)
    after = max(0, until - lookahead_of(match.game).memory)
    seen = history.numbered(history.beats(db, table, seat, after, until), after)
    return visit, Question(match.terms, match.snapshot(), seat, [event for _seq, event in seen])


def _answer(question: Question) -> Advice:
    match = Match.resume(find_game(question.terms.game), question.terms, question.snapshot)
    return advise(turn_of(match, question.seat, question.seen), luck_of(match, question.seat))
