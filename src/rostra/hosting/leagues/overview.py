"""A league as the public is told of it, and what one person can do there."""

from msgspec import Struct

from rostra.engine.league import Fate
from rostra.engine.options import Options
from rostra.engine.text import Text
from rostra.hosting.leagues import calendar, ladder, line, rounds, seats
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import Person, with_account
from rostra.store import accounts, leagues
from rostra.store.accounts import Account
from rostra.store.league_records import Member, RoundRecord


class Who(Struct):
    name: str
    """Empty for an account that has been deleted."""
    has_account: bool
    titles: int


class Standing(Struct):
    who: Who
    seat: str
    fate: Fate
    warnings: int
    scores: tuple[int, ...]
    champion: bool


class RoundSummary(Struct):
    number: int
    match: str
    options: Options
    starts: float
    ends: float
    days: int
    champion: Who | None
    title_lost: bool
    standings: list[Standing]

    def names(self) -> dict[str, str]:
        return {each.seat: each.who.name for each in self.standings if each.who.name}


class InLine(Struct):
    who: Who
    seated: bool
    offered_until: float | None


class Ban(Struct):
    who: Who
    expulsions: int
    through_round: int


class Summary(Struct):
    id: str
    name: str
    game: str
    zone: str
    seats: int
    free_seats: int
    waiting: int
    round_number: int
    day: int
    last_round: int | None
    closed: bool
    by_posts: bool


class Overview(Struct):
    league: Summary
    host: str
    options: Options
    round: RoundSummary
    line: list[InLine]
    sitting_out: list[Who]
    bans: list[Ban]
    past: list[RoundSummary]


class Prospects(Struct):
    """What one person has and can do. An obstacle of None means that they may."""

    seat: str | None
    fate: Fate | None
    place_in_line: int | None
    may_be_displaced: bool
    offered_until: float | None
    seat_costs_place: bool
    warnings_allowed: int
    seat_obstacle: Text | None
    line_obstacle: Text | None


class Honour(Struct):
    league: str
    league_name: str
    title: Text
    round: int
    round_name: Text
    match: str


def _who(member: Member) -> Who:
    return Who(member.name, member.account is not None, len(member.titles))


def _round(league: League, record: RoundRecord) -> RoundSummary:
    standings = [
        Standing(
            _who(league.members[each.member]) if each.name else Who("", False, 0),
            each.seat,
            each.fate,
            each.warnings,
            each.scores,
            each.member == record.champion,
        )
        for each in record.standings
    ]
    champion = next((each.who for each in standings if each.champion), None)
    titles = league.members[record.champion].titles if record.champion else []
    return RoundSummary(
        record.number,
        record.match_id,
        record.options,
        record.starts,
        record.ends,
        calendar.day_number(record.starts, record.ends - 1, league.row.charter.zone),
        champion,
        bool(champion and champion.name) and all(each.round != record.number for each in titles),
        standings,
    )


def summary(league: League) -> Summary:
    row, charter = league.row, league.row.charter
    taken = len(row.round.seats) + len(line.standing_offers(league))
    return Summary(
        id=row.id,
        name=row.name,
        game=charter.game,
        zone=charter.zone,
        seats=charter.seats,
        free_seats=0 if row.closed else charter.seats - taken,
        waiting=len(row.round.line),
        round_number=row.round.number,
        day=league.day,
        last_round=charter.last_round,
        closed=row.closed,
        by_posts=charter.by_posts,
    )


def overview(league: League) -> Overview:
    number, members = league.round.number, league.members
    named = sorted((each for each in members.values() if each.name), key=lambda each: each.name)
    offers = {offer.member: offer.until for offer in line.standing_offers(league)}
    return Overview(
        league=summary(league),
        host=accounts.name_of(league.db, league.row.host),
        options=league.row.charter.options,
        round=_round(league, rounds.record(league)),
        line=[
            InLine(_who(members[at.member]), line.stands_behind(league, at), offers.get(at.member))
            for at in line.in_order(league)
        ],
        sitting_out=[_who(each) for each in named if each.round_off == number],
        bans=[
            Ban(_who(each), each.expulsions, each.banned_through)
            for each in named
            if each.banned_through >= number
        ],
        past=[_round(league, past) for past in leagues.past_rounds(league.db, league.row.id)],
    )


def prospects(league: League, person: Person) -> Prospects:
    member = league.members.get(person.id) or Member(person.id, person.name)
    seat = league.seat_of(member.id) if member.account == person.account else None
    fates = {place.seat: place.fate for place in league.report().places} if seat else {}
    waiting, offer = line.place_of(league, member.id), line.offer_to(league, member.id)
    return Prospects(
        seat=seat,
        fate=fates.get(seat or ""),
        place_in_line=line.in_order(league).index(waiting) + 1 if waiting else None,
        may_be_displaced=bool(waiting and line.stands_behind(league, waiting)),
        offered_until=offer.until if offer else None,
        seat_costs_place=seats.costs_place_in_line(league, member.id),
        warnings_allowed=ladder.warnings_allowed(member),
        seat_obstacle=seats.obstacle(league, member),
        line_obstacle=line.obstacle(league, member),
    )


def honours(league: League, account: Account) -> list[Honour]:
    """E10.1"""
    member, row, rules = league.members.get(with_account(account).id), league.row, league.rules
    return [
        Honour(row.id, row.name, rules.title, at.round, rules.round_name(at.options), at.match_id)
        for at in (member.titles if member else ())
    ]
