"""The passing of a league's time: each day's end, what the round reports, and the reset."""

from sqlalchemy import Connection

from rostra.engine.game import OPEN
from rostra.engine.league import Report, Round
from rostra.engine.match import new_terms
from rostra.hosting import deadlines, lobby
from rostra.hosting.desk import holding
from rostra.hosting.leagues import calendar, ladder, line, seats
from rostra.hosting.leagues.league import League
from rostra.hosting.notifications import noting
from rostra.hosting.table import Table
from rostra.store.league_records import CurrentRound, Placing, RoundRecord, Title


def open_round(league: League, number: int) -> None:
    """It starts at the league's present time, with every seat open."""
    row, charter = league.row, league.row.charter
    ends = calendar.round_end(league.now, charter.zone)
    dates = Round(number, charter.seats, charter.zone, league.now, ends)
    options = league.rules.round_options(charter.options, dates)
    terms = new_terms(league.game, options, league.game.seats_for(options, charter.seats), None)
    holders = dict.fromkeys(terms.seats, OPEN)
    table = lobby.open_table(
        league.db, terms, holders, league.now, charter.by_posts, host=row.host, league=row.id
    )
    league.tables.append(table)
    row.match_id, row.round = table.id, CurrentRound(number, league.now, ends)
    row.due = None if charter.by_posts else ends


def advance(league: League) -> None:
    """Do all that is due by the league's time, each thing in order and at its own time.

    In a league that is played by posts, only a paste ends a day, and so a round.
    """
    until = league.now
    while not league.row.closed:
        table, ends = league.table, league.round.ends
        deadline = table.row.clock.deadline
        table.settling = True
        if table.by_posts and not table.match.outcome():
            league.now = until
            deadlines.settle(league.db, league.table)
            break
        if deadline is not None and deadline <= min(until, ends):
            league.now = deadline
            deadlines.end_wait(league.db, league.table)
            read_back(league)
        elif ends <= until:
            league.now = ends
            _reset(league)
        else:
            break
    league.now = until


def follow(db: Connection, table: Table) -> None:
    """Take note of what has just been done in a round, such as an expulsion."""
    league = League.load(db, table.row.league or "", table.now)
    if league.row.match_id == table.id and not league.row.closed:
        league.tables.append(table)
        read_back(league)
        league.save()


def read_back(league: League) -> None:
    """Bring the league's records into line with its round. Doing it twice changes nothing."""
    report = league.report()
    take_note(league, report)
    for seat in () if league.table.match.outcome() else forfeit_lapsed_seats(league, report):
        seats.reopen(league, seat)


def take_note(league: League, report: Report) -> None:
    """The title and the expulsions."""
    current = league.round
    champion = current.seats.get(report.champion or "")
    if champion != current.champion:
        if current.champion:
            ladder.uncrown(league.members[current.champion], current.number)
        if champion:
            title = Title(current.number, league.table.id, league.table.row.terms.options)
            ladder.crown(league.members[champion], title)
            line.drop(league, champion)
        current.champion = champion
    for place in report.places:
        member_id = current.seats.get(place.seat)
        if member_id and place.fate == "expelled" and member_id not in current.expelled:
            current.expelled.append(member_id)
            ladder.expel(league.members[member_id], current.number)
            line.drop(league, member_id)


def forfeit_lapsed_seats(league: League, report: Report) -> list[str]:
    """E1.7, in the league's books. The round is yet to be told."""
    lapsed = {place.seat: place.warnings for place in report.places if place.fate == "lapsed"}
    in_order = [seat for seat in league.table.row.terms.seats if seat in lapsed]
    absentees = [seats.forfeit(league, seat, lapsed[seat]) for seat in in_order]
    for seat in in_order:
        line.offer(league, seat, league.now + line.OFFER_SECONDS, *absentees)
    return in_order


def record(league: League) -> RoundRecord:
    """The current round, as it stands."""
    current, row = league.round, league.table.row
    standings = [
        Placing(member, row.names.get(at.seat, ""), at.seat, at.fate, at.warnings, at.scores)
        for at in league.report().places
        if (member := current.seats.get(at.seat))
    ]
    return RoundRecord(
        current.number,
        row.id,
        row.terms.options,
        current.starts,
        current.ends,
        current.champion,
        standings,
    )


def _reset(league: League) -> None:
    """E1.1, E1.6"""
    read_back(league)
    league.unsaved_rounds.append(record(league))
    if league.row.charter.last_round == league.round.number:
        league.row.closed, league.row.due = True, None
        league.round.line, league.round.offers = [], []
        return
    waiting, ended = line.in_order(league), league.table
    open_round(league, league.round.number + 1)
    holding.carry_over(league.db, ended, league.table)
    noting.carry_on(league.db, ended, league.table)
    for each, seat in zip(waiting, league.table.row.terms.seats, strict=False):
        seats.sit(league, league.members[each.member], seat)
