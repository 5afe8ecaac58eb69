"""The table as one visitor is told of it: the clock, and who sits where."""

from msgspec import Struct
from sqlalchemy import Connection

from rostra.hosting import coaching
from rostra.hosting.table import Table
from rostra.store import people
from rostra.store.arrangements import Night


class Place(Struct):
    holder: str
    name: str
    player: bool
    """A person has the seat, even if a bot is minding it."""
    away_until: float | None
    absent: bool
    awaited: bool
    free: bool
    """A newcomer may take it."""
    out: bool
    host: bool


class Overview(Struct):
    pace: float | None
    night: Night | None
    deadline: float | None
    paused: bool
    left: float | None
    """While paused, the seconds that remain."""
    waits_for_host: bool
    by_posts: bool
    closed: bool
    """The deadline has passed, and the turn waits for the game master's paste."""
    coach: bool
    """Players may ask for a suggestion."""
    seats: dict[str, Place]


def waits_for_host(table: Table) -> bool:
    """Whether nothing but the host's "resolve" will end this wait."""
    match = table.match
    if table.row.status != "running" or table.row.clock.deadline is not None or table.by_posts:
        return False
    return match.game.moment(match.state).paced and not match.waiting_on()


def overview(db: Connection, table: Table) -> Overview:
    row, match, clock = table.row, table.match, table.row.clock
    hosts = people.seats_of(db, table.id, row.host) if row.host else [row.roster.host_seat or ""]
    absent, awaited, free = (
        match.game.absentees(match.state),
        match.waiting_on(),
        table.free_seats(),
    )
    seats = {
        seat: Place(
            holder=holder,
            name=row.names.get(seat, ""),
            player=table.has_player(seat),
            away_until=row.roster.away.get(seat),
            absent=seat in absent,
            awaited=seat in awaited,
            free=seat in free,
            out=table.is_out(seat),
            host=seat in hosts,
        )
        for seat, holder in match.holders.items()
    }
    waits = waits_for_host(table), table.by_posts, table.is_closed(), coaching.is_on(table)
    return Overview(
        clock.pace, clock.night, clock.deadline, clock.paused, clock.left, *waits, seats
    )
