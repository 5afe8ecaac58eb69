"""The seats of a league's round. There is no other way into one."""

from rostra.engine.actions import Resign
from rostra.engine.game import OPEN, PERSON
from rostra.engine.text import Text, _
from rostra.hosting import tenure
from rostra.hosting.errors import Conflict
from rostra.hosting.leagues import ladder, line
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import Person
from rostra.store import people
from rostra.store.league_records import Member


def free(league: League) -> list[str]:
    """E1.3: the seats that anyone may take."""
    kept = {offer.seat for offer in line.standing_offers(league)}
    return [seat for seat in league.table.open_seats() if seat not in kept]


def obstacle(league: League, member: Member) -> Text | None:
    """E1.3, E1.7, E1.8: why the member cannot take a seat."""
    if league.row.closed:
        return _("This league has ended.")
    if reason := ladder.exclusion(member, league.round.number):
        return reason
    if league.seat_of(member.id):
        return _("You have had your seat in this round, and nobody gets a second.")
    if member.account and league.table.is_closed():
        return _(
            "The day is over, and seats can be taken again when the host has pasted its posts."
        )
    if line.offer_to(league, member.id) or free(league):
        return None
    if line.standing_offers(league):
        return _("The seats that are free are being kept for people in the line, for up to a day.")
    return _("Every seat of this round is taken.")


def costs_place_in_line(league: League, member_id: str) -> bool:
    """E1.5: joining the line first is no way round the wait until day 15."""
    queued = line.place_of(league, member_id) and not line.offer_to(league, member_id)
    return bool(queued) and league.day < line.OPENS_TO_SEATED_ON_DAY


def take(league: League, person: Person) -> str:
    member = league.member(person)
    seat = reserve(league, member)
    sit(league, member, seat)
    return seat


def reserve(league: League, member: Member) -> str:
    """The seat that the member gets, and what that does to the line."""
    if reason := obstacle(league, member):
        raise Conflict(reason)
    offer, waiting = line.offer_to(league, member.id), line.place_of(league, member.id)
    if costs_place_in_line(league, member.id):
        line.drop(league, member.id)
    if offer and waiting:
        league.round.offers.remove(offer)
        waiting.keeps_place = True
    return offer.seat if offer else free(league)[0]


def enrol(league: League, member: Member, seat: str) -> int:
    """Returns the warnings that they may have."""
    league.round.seats[seat] = member.id
    return max(0, ladder.warnings_allowed(member) - league.round.warned.get(member.id, 0))


def sit(league: League, member: Member, seat: str) -> None:
    table, allowed = league.table, enrol(league, member, seat)
    table.row.names[seat] = member.name
    if member.account:
        people.sit(league.db, table.id, seat, member.account)
    table.commit(league.db, table.match.change_seat(seat, PERSON, league.now, allowed))


def forfeit(league: League, seat: str, warnings: int) -> str:
    """E1.7. Returns the member who has lost the seat. Their warnings would follow them back."""
    member_id = league.round.seats.pop(seat)
    if warnings:
        league.round.warned[member_id] = league.round.warned.get(member_id, 0) + warnings
    return member_id


def reopen(league: League, seat: str) -> None:
    table = league.table
    tenure.release(league.db, table, seat)
    table.commit(league.db, table.match.change_seat(seat, OPEN, league.now))


def resign(league: League, member_id: str) -> None:
    """E1.8, if they have a seat that can still be given up."""
    table, seat = league.table, league.seat_of(member_id)
    if seat and not table.match.refusal(seat, Resign()):
        table.commit(league.db, table.match.act(seat, Resign(), league.now))
