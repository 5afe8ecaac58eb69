"""Carrying a review out, in one transaction."""

from msgspec import Struct, structs
from sqlalchemy import Connection

from rostra.engine.errors import BadInput
from rostra.engine.game import HOST
from rostra.engine.stored import Entry
from rostra.engine.text import _
from rostra.forum.posts import Command, apply_plan
from rostra.hosting import reports
from rostra.hosting.access import Visit
from rostra.hosting.desk import holding, posters, ushers
from rostra.hosting.desk.reviews import Review
from rostra.hosting.errors import Conflict
from rostra.hosting.leagues import rounds
from rostra.hosting.leagues.league import League
from rostra.hosting.table import Overdue, Table
from rostra.hosting.words import checked_name
from rostra.store import people


class Entered(Struct):
    changed: bool
    resolved: list[int]
    """The turns that were resolved, by the numbers of their reports."""
    waiting: int
    """How many posts are left for a later paste."""
    next_round: str | None = None
    """The match that a league's reset has opened."""


def moved_on() -> Conflict:
    return Conflict(
        _("The match or the posts have changed since the review, so nothing was done. Look again.")
    )


def require_sealed(review: Review, seal: str) -> None:
    if not seal:
        raise BadInput(_("Review the posts first, and send the review’s seal with them."))
    if seal != review.seal:
        raise moved_on()


def enter(db: Connection, visit: Visit, review: Review) -> Entered:
    visit.require_host()
    table, now = visit.table, visit.table.now
    posting = holding.require_held(table)
    if table.is_due():
        raise Overdue(table.id)
    league = League.load(db, table.row.league, now) if table.row.league else None
    if review.stood != (table.row.position, league.row.version if league else 0):
        raise moved_on()
    posting.zone, posting.day_first = review.posting.zone, review.posting.day_first
    table.settling, before = True, reports.last_ended(table.match)
    _seat_newcomers(db, table, review)
    if league:
        _enter_in_league(league, table, review)
    else:
        _enter_at_table(db, table, review)
    table.now = now
    waiting = {post.id for post, finding in review.plan.findings() if finding.skipped == "waiting"}
    return Entered(
        changed=table.row.position != review.stood[0],
        resolved=list(range(before + 1, reports.last_ended(table.match) + 1)),
        waiting=len(waiting),
        next_round=league.row.match_id if league and league.row.match_id != table.id else None,
    )


def _seat_newcomers(db: Connection, table: Table, review: Review) -> None:
    on_site = posters.site_seats(db, table)
    for seat, author in review.newcomers.items():
        if seat in on_site:
            table.row.roster.posting.append(seat)
            continue
        people.spend_invitations(db, table.id, seat)
        table.row.names[seat] = author
        if not table.has_player(seat):
            for entry in posters.sitting_down(table.match, seat, table.now):
                table.commit(db, entry)


def _enter_at_table(db: Connection, table: Table, review: Review) -> None:
    for step in apply_plan(review.plan, table.match, hurried=True):
        if isinstance(step, Entry):
            _commit(db, table, step, review)
        elif step.verb == "join" and step.seat:
            people.spend_invitations(db, table.id, step.seat)
            table.row.names[step.seat] = checked_name(step.author)


def _enter_in_league(league: League, table: Table, review: Review) -> None:
    """The league fills and frees the seats itself, as its usher foresaw."""
    now, plan = league.now, review.plan
    league.tables.append(table)
    steps = [it for it in plan.steps if not (isinstance(it, Entry) and it.kind == "seat")]
    for step in apply_plan(structs.replace(plan, steps=steps), table.match, hurried=True):
        league.now = table.now = step.time
        if isinstance(step, Command):
            ushers.carry_out(league, step)
            continue
        _commit(league.db, table, step, review)
        if step.kind == "deadline" or step.actor == HOST:
            rounds.read_back(league)
    league.now = now
    if table.match.outcome():
        rounds.advance(league)
    league.save()


def _commit(db: Connection, table: Table, entry: Entry, review: Review) -> None:
    clock = table.row.clock
    if entry.kind == "deadline" and clock.posts:
        clock.wait = None  # a new period begins, even if the rules call it the same wait
        early = entry.time if clock.fixed else review.deadline or entry.time
        clock.posts.opened = min(early, entry.time)
    table.commit(db, entry)
