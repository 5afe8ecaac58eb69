"""A profile: an account's matches, results and titles."""

from typing import Final, Literal

from msgspec import Struct
from sqlalchemy import Connection

from rostra.engine.catalogue import games
from rostra.engine.text import _, quoted
from rostra.hosting import lobby
from rostra.hosting.accounts.names import likeness
from rostra.hosting.errors import NotFound
from rostra.hosting.leagues import overview
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.overview import Honour
from rostra.hosting.table import Table
from rostra.store import accounts, leagues, matches, people

MOST_MATCHES: Final = 200
Result = Literal["playing", "out", "won", "lost", "drawn", "several seats"]


class Played(Struct):
    table: Table
    seats: list[str]
    result: Result


class Profile(Struct):
    name: str
    created: float
    played: list[Played]
    titles: list[Honour]


def _result(table: Table, seats: list[str]) -> Result:
    outcome = table.match.outcome()
    if outcome is None:
        return "out" if all(map(table.is_out, seats)) else "playing"
    if len(seats) > 1:
        return "several seats"
    if seats[0] in outcome.winners:
        return "won"
    return "drawn" if table.match.game.has_draws and not outcome.winners else "lost"


def profile(db: Connection, name: str, reader: str | None, now: float) -> Profile:
    """A private match is shown, and counted, only for the account itself."""
    account = accounts.find(db, likeness(name))
    if account is None:
        raise NotFound(_("There is no account named %(name)s.", name=quoted(name)))
    rows = matches.played_by(db, account.id, MOST_MATCHES, private=reader == account.id)
    played = []
    for table in lobby.readable(rows):
        if seats := people.seats_of(db, table.id, account.id):
            played.append(Played(table, seats, _result(table, seats)))
    titles = [
        honour
        for row in leagues.of_account(db, account.id)
        if row.charter.game in games()
        for honour in overview.honours(League(db, row, now), account)
    ]
    return Profile(account.name, account.created, played, titles)
