"""What happens at a table by itself: the deadline, and the return of a player who was away."""

from sqlalchemy import Connection

from rostra.hosting import bot_moves, faults, tenure
from rostra.hosting.table import Table


def is_overdue(table: Table) -> bool:
    clock = table.row.clock
    return not clock.posts and clock.deadline is not None and clock.deadline <= table.now


def settle(db: Connection, table: Table) -> None:
    """Deal with what is due. The next wait is timed from now, so an outage leaves no backlog.

    Only times that the rules fix pile up. Each takes a call of its own, and is settled as of then.
    """
    table.settling = True
    clock, now = table.row.clock, table.now
    if clock.posts and table.is_closed() and clock.posts.closed != clock.deadline:
        clock.posts.closed = clock.deadline
        table.announce(db, "closed")
    if is_overdue(table):
        table.now = clock.deadline if clock.fixed and clock.deadline else now
        end_wait(db, table)
        table.now = now
        if is_overdue(table):
            return
    for seat, until in list(table.row.roster.away.items()):
        if until <= table.now and not table.match.outcome():
            tenure.come_back(db, table, seat)


def end_wait(db: Connection, table: Table) -> None:
    """Apply the defaults. Bots move first, since it is not their fault if they are late."""
    match, clock = table.match, table.row.clock
    wait = clock.wait
    while clock.wait == wait and (moves := bot_moves.in_haste(match)):
        bot_moves.play(db, table, moves, bot_moves.standing(match))
    if clock.wait == wait:
        when = clock.deadline if clock.fixed and clock.deadline else table.now
        clock.wait = None  # a new period begins, even if the rules call it the same wait
        with faults.contained(table.id, unasked=True):
            table.commit(db, match.deadline(match.waiting_on(), when))
