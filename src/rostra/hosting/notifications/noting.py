"""Writes what a table owes its followers, in the transaction that changes the table."""

from copy import copy
from typing import TYPE_CHECKING, Final

from msgspec import structs
from sqlalchemy import Connection

from rostra.engine.game import PERSON
from rostra.engine.stored import Entry
from rostra.forum.reports.period import ended_in
from rostra.hosting import nights
from rostra.hosting.tokens import new_token
from rostra.store import destinations, outbox
from rostra.store.destinations import Follower, Owner
from rostra.store.outbox import Letter

if TYPE_CHECKING:
    from rostra.hosting.table import Table

GRACE_SECONDS: Final = 30
"""Time for a player to act before being told to."""
QUIET_SECONDS: Final = 20 * 60
"""The least time between two of a kind about one table."""
UNHEEDED_SECONDS: Final = 12 * 3600
"""The same, if the reader has not acted since and the turn goes on."""
SHORTEST_WARNED_WAIT: Final = 30 * 60
LONGEST_WARNING: Final = 3 * 3600


def is_awaited(table: "Table", seats: list[str], is_host: bool) -> bool:
    """Once orders have closed at a table played by posts, it is the host's move."""
    if table.is_closed():
        return is_host or table.row.roster.host_seat in seats
    match = table.match
    return any(seat in seats and match.holders[seat] == PERSON for seat in match.waiting_on())


def note(db: Connection, table: "Table", entry: Entry | None = None) -> None:
    followers = destinations.followers(db, table.id)
    if not followers:
        return
    stored, ended = outbox.lasting(db, table.id), ended_in(entry) if entry else []
    actor = entry.actor if entry and entry.kind == "action" else None
    resolved = [] if entry and entry.kind == "rollback" else ended
    for follower in followers.values():
        for kind in follower.wants:
            blank = Letter(follower.id, table.id, kind)
            if kind == "report":
                for period in ended:
                    outbox.add(db, structs.replace(blank, period=period, due=table.now))
                continue
            before = stored.get((follower.id, kind), blank)
            letter = copy(before)
            _revise(letter, table, follower, resolved, acted=actor in follower.seats)
            if letter != before:
                (outbox.add if before is blank else outbox.replace)(db, letter)


def note_deadline(db: Connection, table: "Table", destination: str) -> None:
    """For one who has just subscribed. They know that it is their move, but may yet forget."""
    known = outbox.lasting(db, table.id)
    note(db, table)
    if (destination, "move") not in known and (
        letter := outbox.lasting(db, table.id).get((destination, "move"))
    ):
        outbox.close(db, letter)


def carry_on(db: Connection, ended: "Table", following: "Table") -> None:
    """A table's channels go on into its rematch, or its league's next round."""
    for channel in destinations.of(db, Owner(match_id=ended.id)):
        again = structs.replace(channel, id=new_token(), match_id=following.id, claimed_until=0)
        destinations.add(db, again)


def _revise(
    letter: Letter, table: "Table", follower: Follower, ended: list[int], acted: bool
) -> None:
    """Whoever has just acted has seen the table, and needs no news of it."""
    if acted:
        letter.unheeded_in = 0
    if letter.kind == "deadline":
        if is_awaited(table, follower.seats, follower.is_host):
            _warn(letter, table)
        return
    if letter.kind == "turn":
        topic = str(ended[-1]) if ended and follower.seats else letter.topic
    elif is_awaited(table, follower.seats, follower.is_host):
        topic = "closed" if table.is_closed() else f"wait {table.row.clock.wait}"
    else:
        topic = ""
    if acted or not topic:
        letter.topic = topic
        if letter.due is not None:
            _owe(letter, table, None)
    elif topic != letter.topic:
        letter.topic = topic
        due = max(table.now + GRACE_SECONDS, _quiet_until(letter, table))
        if letter.due is None or letter.kind == "turn":
            _owe(letter, table, min(due, letter.due or due))
        else:
            letter.due = min(due, letter.due)


def _warn(letter: Letter, table: "Table") -> None:
    """With a quarter of the time left, not counting the nights when the clock stands still."""
    clock = table.row.clock
    if clock.deadline is None or letter.topic == str(clock.deadline):
        return
    night = None if clock.fixed else clock.night
    left, due = nights.between(table.now, clock.deadline, night), None
    if left >= SHORTEST_WARNED_WAIT:
        due = nights.after(table.now, left - min(left / 4, LONGEST_WARNING), night)
    letter.topic = str(clock.deadline)
    _owe(letter, table, due if due and due >= _quiet_until(letter, table) else None)


def _quiet_until(letter: Letter, table: "Table") -> float:
    if letter.sent is None:
        return 0
    unheeded = letter.kind != "turn" and letter.unheeded_in == table.match.progress.dice.period
    return letter.sent + (UNHEEDED_SECONDS if unheeded else QUIET_SECONDS)


def _owe(letter: Letter, table: "Table", due: float | None) -> None:
    letter.serial += 1
    letter.created, letter.due, letter.attempts = table.now, due, 0
