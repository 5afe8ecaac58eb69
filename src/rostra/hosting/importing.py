"""Making a table from a record."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING, Final, TypeVar

from sqlalchemy import Connection

from rostra.bots.bot import bot_names, usual_bot
from rostra.engine.errors import BadInput
from rostra.engine.game import PERSON, bot_name
from rostra.engine.record import Record, read_record
from rostra.engine.text import _
from rostra.hosting import lobby, vetting
from rostra.hosting.clients import count_match, dear_work, most
from rostra.hosting.table import Table
from rostra.hosting.words import checked_name
from rostra.hosting.workers import ThoughtFailed
from rostra.store import log, matches
from rostra.store.arrangements import Clock, Posting
from rostra.store.matches import MatchRow

if TYPE_CHECKING:
    from rostra.hosting.site import Site

T = TypeVar("T")
BYTES_PER_MATCH: Final = 1 << 20
"""A large record counts as several matches, or a client could fill the disk in a day."""


async def bring_in(
    site: "Site",
    data: bytes,
    host: str | None,
    seat_them: Callable[[Connection, Table], T],
    *,
    private: bool,
) -> T:
    """`seat_them` gives the sender their way in, in the same transaction."""
    count_match(1 + len(data) // BYTES_PER_MATCH)
    async with dear_work():
        try:
            plain = await site.bots.think(vetting.vetted, data, most("record-size") * 1024)
        except ThoughtFailed:
            raise BadInput(_("The record could not be checked, so it was not imported.")) from None
    record = await asyncio.to_thread(read_record, plain)

    def transaction(db: Connection) -> tuple[Table, T]:
        table = _open_table(db, record, host, private, site.now())
        return table, seat_them(db, table)

    table, result = await site.write(transaction)
    site.changed(table)
    return result


def senders_seats(table: Table) -> list[str]:
    """They know every secret, so they take every person's seat that is still played on the site."""
    if table.match.outcome() or table.by_posts:
        return []
    return [seat for seat, holder in table.match.holders.items() if holder == PERSON]


def _open_table(
    db: Connection, record: Record, host: str | None, private: bool, now: float
) -> Table:
    terms, names = record.terms, record.names
    row = MatchRow(
        id=lobby.new_id(),
        position=len(record.log),
        status="over",
        private=private,
        exported=record.exported_running,
        imported=True,
        host=host,
        updated=now,
        names={seat: checked_name(names[seat]) for seat in terms.seats if seat in names},
        terms=terms,
        snapshot=record.snapshot,
    )
    table = Table(row, now=now)
    match, game = table.match, table.match.game
    holds = [entry.action["held"] for entry in record.log if entry.kind == "hold"]
    row.clock = Clock(game.pace(terms.options), posts=Posting() if any(holds[-1:]) else None)
    matches.add(db, row)
    log.add_whole(db, row.id, record.log)
    if not match.outcome():
        table.settling = True  # A time that the rules fix may have passed already.
        table.announce(db, "imported")
        for seat, holder in list(match.holders.items()):
            if bot_name(holder) not in (None, *bot_names(game)):
                table.commit(db, match.change_seat(seat, f"bot:{usual_bot(game)}", now))
    return table
