"""Lists of leagues."""

from typing import Final

from msgspec import structs
from sqlalchemy import Connection

from rostra.engine.catalogue import games
from rostra.hosting.leagues import line
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.overview import Summary, summary
from rostra.hosting.leagues.people import with_account
from rostra.store import leagues
from rostra.store.accounts import Account
from rostra.store.league_records import LeagueRow

MOST_LISTED: Final = 200
MOST_FEATURED: Final = 3


class Listed(Summary):
    kept_for_me: bool
    """A seat is on offer to the reader."""


def _listed(
    db: Connection, rows: list[LeagueRow], now: float, reader: Account | None
) -> list[Listed]:
    member = with_account(reader).id if reader else ""
    known = (League(db, row, now) for row in rows if row.charter.game in games())
    return [
        Listed(**structs.asdict(summary(each)), kept_for_me=bool(line.offer_to(each, member)))
        for each in known
    ]


def every(
    db: Connection, now: float, reader: Account | None, most: int = MOST_LISTED
) -> list[Listed]:
    return _listed(db, leagues.listing(db, most), now, reader)


def mine(db: Connection, now: float, reader: Account | None) -> list[Listed]:
    return _listed(db, leagues.of_account(db, reader.id), now, reader) if reader else []


def featured(db: Connection, now: float, reader: Account | None) -> list[Listed]:
    """The reader's running leagues, or if they have none the busiest few."""
    theirs = [each for each in mine(db, now, reader) if not each.closed]
    return theirs or [each for each in every(db, now, reader, MOST_FEATURED) if not each.closed]
