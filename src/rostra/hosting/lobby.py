"""Making tables, finding them, and clearing them away."""

import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, Final

from msgspec import UNSET, Struct, UnsetType
from sqlalchemy import Connection

from rostra.bots.bot import find_bot
from rostra.engine.catalogue import find_game
from rostra.engine.errors import BadInput, Unreadable
from rostra.engine.game import OPEN, PERSON, AnyGame, bot_name
from rostra.engine.match import Match, new_terms, require_seat
from rostra.engine.options import Options, resolve
from rostra.engine.stored import Terms
from rostra.engine.text import _, quoted
from rostra.hosting import clocks, nights
from rostra.hosting.access import Visit
from rostra.hosting.clients import count_match
from rostra.hosting.desk import holding, posters
from rostra.hosting.errors import Conflict
from rostra.hosting.notifications import noting
from rostra.hosting.table import Table
from rostra.hosting.words import checked_name
from rostra.store import matches, people
from rostra.store.arrangements import Clock, Night, Roster
from rostra.store.matches import MatchRow

ME: Final = "me"
VACANT: Final = "vacant"
MOST_LISTED: Final = 60
_ID_LETTERS: Final = "abcdefghjkmnpqrstuvwxyz23456789"


class NewMatch(Struct, forbid_unknown_fields=True):
    game: str
    options: dict[str, Any] | None = None
    seat_count: int | None = None
    seats: dict[str, str] | None = None
    """For each seat: "me", "open", "bot:NAME", or "vacant" for what the options say."""
    others: str | None = None
    """The same, for every other seat. By default "me", or at a table played by posts "vacant"."""
    by_posts: bool = False
    """The deadline only closes orders, and each turn waits for the game master's paste."""
    authors: dict[str, str] = {}
    """For each seat that is played by posts: its author's name."""
    name: str = ""
    private: bool = False
    listed: bool = False
    seed: str | int | None = None
    pace: float | UnsetType | None = UNSET
    """The seconds for each wait. Unless it is given, the game's options decide."""
    night: Night | None = None
    coach: bool = False
    """Allow the coach although several people play."""


def checked_holder(game: AnyGame, options: Options, wish: str) -> str:
    if wish == VACANT:
        return game.vacant_holder(options)
    if (bot := bot_name(wish)) is not None:
        find_bot(game, bot)
    elif wish not in (ME, OPEN):
        raise BadInput(_("A seat is me, open or bot:NAME, not %(wish)s.", wish=quoted(wish)))
    return PERSON if wish == ME else wish


def create(db: Connection, wish: NewMatch, guest: str | None, now: float | None = None) -> Table:
    game, name = find_game(wish.game), checked_name(wish.name)
    options = resolve(game.options, wish.options or {})
    authors = {seat: name for seat, name in posters.checked_authors(wish.authors).items() if name}
    if authors and not wish.by_posts:
        raise BadInput(_("Only a table that is played by posts has authors."))
    seats = game.seats_for(options, wish.seat_count, [*(wish.seats or ()), *authors])
    others = (VACANT if wish.by_posts else ME) if wish.others is None else wish.others
    holders = dict.fromkeys(seats, checked_holder(game, options, others))
    for seat, holder in (wish.seats or {}).items():
        holders[require_seat(seats, seat)] = checked_holder(game, options, holder)
    holders |= {require_seat(seats, seat): PERSON for seat in authors}
    options = resolve(game.options, game.usual_options(holders) | (wish.options or {}))
    if wish.pace is UNSET:
        pace = game.pace(options)
    else:
        pace = clocks.checked_pace(wish.pace)
        options = clocks.options_at_pace(game, options, pace)
    clock = Clock(pace, nights.checked_night(wish.night))
    if wish.private and wish.listed:
        raise BadInput(_("A private table cannot be listed among the open tables."))
    mine = [seat for seat in seats if holders[seat] == PERSON and seat not in authors]
    terms = new_terms(game, options, seats, None if wish.seed is None else str(wish.seed))
    names = dict.fromkeys(mine, name) if len(mine) == 1 else {}
    count_match()
    table = open_table(
        db,
        terms,
        holders,
        time.time() if now is None else now,
        wish.by_posts,
        names=names | authors,
        host=guest,
        clock=clock,
        roster=Roster(coach=wish.coach),
        private=wish.private,
        listed=wish.listed,
    )
    if guest:
        if name:
            people.set_name(db, guest, name)
        for seat in mine:
            people.sit(db, table.id, seat, guest)
    return table


def new_id() -> str:
    return "".join(secrets.choice(_ID_LETTERS) for _letter in range(12))


def open_table(
    db: Connection,
    terms: Terms,
    holders: Mapping[str, str],
    now: float,
    by_posts: bool = False,
    **columns: Any,
) -> Table:
    match, entry = Match.set_up(find_game(terms.game), terms, holders, now)
    table = Table(
        MatchRow(id=new_id(), terms=terms, snapshot=match.snapshot(), **columns), match, now
    )
    table.commit(db, entry)
    if by_posts:
        table.settling = True  # A round that began on an earlier date is already overdue.
        holding.switch(db, table, True)
    return table


def next_seat(terms: Terms, seat: str) -> str:
    """In a rematch everyone moves one seat on, so two players change sides."""
    return terms.seats[(terms.seats.index(seat) + 1) % len(terms.seats)]


def keeps_seat(table: Table, seat: str) -> bool:
    """Whether a rematch's seat is still that of the player who was dealt it."""
    return table.has_player(seat) and seat not in table.row.roster.tenures


def rematch(db: Connection, visit: Visit) -> Table:
    """The table's one rematch, made by whichever player asks first."""
    if not visit.seats:
        visit.player()
    visit.table.require_ordinary()
    row, match = visit.table.row, visit.table.match
    if not match.outcome():
        raise Conflict(_("A rematch can start only when this match is over."))
    moved = {seat: next_seat(row.terms, seat) for seat in row.terms.seats}
    if row.rematch:
        table = Table.load(db, row.rematch, visit.table.now)
    else:
        count_match()
        terms = new_terms(match.game, row.terms.options, row.terms.seats, None)
        holders = {moved[seat]: holder for seat, holder in match.holders.items()}
        holders |= {moved[seat]: PERSON for seat in row.names.keys() | row.roster.away.keys()}
        table = open_table(
            db,
            terms,
            holders,
            visit.table.now,
            visit.table.by_posts,
            names={moved[seat]: name for seat, name in row.names.items()},
            host=row.host,
            clock=Clock(row.clock.pace, row.clock.night),
            roster=Roster(host_seat=moved.get(row.roster.host_seat or ""), coach=row.roster.coach),
            private=row.private,
        )
        matches.link_rematch(db, row.id, table.id)
        noting.carry_on(db, visit.table, table)
    for seat in moved:  # every time, since a device may have been added meanwhile
        if keeps_seat(table, moved[seat]):
            for guest in people.guests_in(db, row.id, seat):
                people.sit(db, table.id, moved[seat], guest)
    noting.note(db, table)
    return table


def close(db: Connection, visit: Visit) -> None:
    visit.require_host()
    if visit.table.match.progress.begun:
        raise Conflict(_("The match has begun, so the table cannot be closed."))
    matches.remove(db, visit.table.row)


def readable(rows: list[MatchRow]) -> list[Table]:
    """One match that this version cannot open must not take a whole list down with it."""
    tables = []
    for row in rows:
        with suppress(Unreadable):
            tables.append(Table(row))
    return tables


def my_visits(db: Connection, guest: str) -> list[Visit]:
    """A guest's matches, each seen from a seat of theirs that is awaited, if any is."""
    visits = []
    for table in readable(matches.of_guest(db, guest, MOST_LISTED)):
        seats = people.seats_of(db, table.id, guest)
        awaited = [seat for seat in table.match.waiting_on() if seat in seats]
        seat = next(iter(awaited or seats), None)
        visits.append(Visit(table, seats, seat, table.row.host == guest))
    return visits


def open_tables(db: Connection) -> list[Table]:
    return readable(matches.open_tables(db, MOST_LISTED))
