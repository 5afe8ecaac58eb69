"""What happens at a table by itself: the deadline, and the return of a player who was away."""

from sqlalchemy import Connection

from rostra.hosting import bot_moves, faults, tenure
from rostra.hosting.table import Table


def settle(db: Connection, table: Table) -> None:
    """Deal with what is due. The next wait is timed from now, so an outage leaves no backlog."""
    table.settling = True
    clock, now = table.row.clock, table.now
    if clock.posts and table.is_closed() and clock.posts.closed != clock.deadline:
        clock.posts.closed = clock.deadline
        table.announce(db, "closed")
    while not clock.posts and clock.deadline is not None and clock.deadline <= now:
        # Each missed time that the rules fix is settled in turn, and as of that time.
        table.now = clock.deadline if clock.fixed else now
        end_wait(db, table)
    table.now = now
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
