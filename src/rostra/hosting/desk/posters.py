"""Who plays by posts. Such a seat is a person's, and has an author's name instead of a token."""

from collections.abc import Iterator, Mapping

from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST, OPEN, PERSON, bot_name
from rostra.engine.match import Match, require_seat
from rostra.engine.posted import Posted
from rostra.engine.stored import Entry
from rostra.engine.text import _, quoted
from rostra.forum.posts.names import fold
from rostra.hosting import tenure
from rostra.hosting.errors import Conflict
from rostra.hosting.table import Table
from rostra.hosting.words import checked_name
from rostra.store import people


def site_seats(db: Connection, table: Table) -> set[str]:
    """The seats that a browser or a token holds."""
    keyed = {key.seat for key in people.keys_of(db, table.id, "seat")}
    held = filter(table.has_player, table.row.terms.seats)
    return {seat for seat in held if seat in keyed or people.guests_in(db, table.id, seat)}


def host_author(match: Match) -> str:
    """The name under which the game master posts."""
    return (match.progress.posted or Posted()).names.get(HOST, "")


def known_authors(table: Table, site_only: set[str]) -> dict[str, str]:
    """What the match's own memory of authors lacks, and what it must forget."""
    holders, remembered = table.match.holders, (table.match.progress.posted or Posted()).authors
    posting = {seat for seat, holder in holders.items() if holder == PERSON} - site_only
    kept = {name for name, seat in remembered.items() if seat in (*posting, HOST)}
    named = {fold(name): seat for seat, name in table.row.names.items() if name and seat in posting}
    return {name: named.get(name, "") for name in (*remembered, *named) if name not in kept}


def checked_authors(authors: Mapping[str, str]) -> dict[str, str]:
    """By seat. No author may have two."""
    names, seen = {seat: checked_name(name) for seat, name in authors.items()}, set()
    for name in filter(None, names.values()):
        if fold(name) in seen:
            raise BadInput(
                _("%(author)s is named twice. An author has one seat.", author=quoted(name))
            )
        seen.add(fold(name))
    return names


def sitting_down(match: Match, seat: str, now: float) -> Iterator[Entry]:
    """The seat's earlier authors lose it, and a bot leaves no orders behind."""
    yield from _forgetting(match, seat, now)
    if bot_name(match.holders[seat]):
        yield match.change_seat(seat, OPEN, now)
    if match.holders[seat] != PERSON:
        yield match.change_seat(seat, PERSON, now)


def _forgetting(match: Match, seat: str, now: float) -> Iterator[Entry]:
    remembered = (match.progress.posted or Posted()).authors
    if former := {name: "" for name, held in remembered.items() if held == seat}:
        yield _remember(match, former, {seat: ""}, now)


def _remember(match: Match, authors: dict[str, str], names: dict[str, str], now: float) -> Entry:
    return match.remember_posts(Posted(authors, names, period=match.progress.dice.period), now)


def assign(db: Connection, table: Table, authors: Mapping[str, str]) -> None:
    """Name the authors of some seats, or the game master's own. No name vacates a seat."""
    match, on_site = table.match, site_seats(db, table)
    present = {seat: name for seat, name in table.row.names.items() if seat not in on_site}
    present[HOST] = host_author(match)
    for seat in authors.keys() - {HOST}:
        require_seat(table.row.terms.seats, seat)
    wanted = checked_authors(present | dict(authors))
    for seat in (seat for seat in authors if wanted[seat] != present.get(seat, "")):
        if seat == HOST:
            _name_host(db, table, wanted[seat])
            continue
        table.require_ordinary()
        if seat in on_site:
            raise Conflict(_("%(seat)s is played on the site.", seat=seat))
        if wanted[seat]:
            _seat(db, table, seat, wanted[seat])
        else:
            tenure.release(db, table, seat)
            table.announce(db, "vacate", seat=seat)
            vacant = match.game.vacant_holder(table.row.terms.options)
            table.commit(db, match.change_seat(seat, vacant, table.now))


def _seat(db: Connection, table: Table, seat: str, name: str) -> None:
    people.spend_invitations(db, table.id, seat)
    table.row.names[seat] = name
    table.announce(db, "author", seat=seat)
    for entry in sitting_down(table.match, seat, table.now):
        table.commit(db, entry)
    table.commit(db, _remember(table.match, {fold(name): seat}, {}, table.now))


def _name_host(db: Connection, table: Table, name: str) -> None:
    for entry in _forgetting(table.match, HOST, table.now):
        table.commit(db, entry)
    if name:
        table.commit(db, _remember(table.match, {fold(name): HOST}, {HOST: name}, table.now))
