"""The waiting line for the next round, and the seats of this one that are offered to it."""

from typing import Final

from rostra.engine.text import Text, _
from rostra.hosting.errors import Conflict
from rostra.hosting.leagues import ladder
from rostra.hosting.leagues.league import League
from rostra.hosting.leagues.people import Person
from rostra.store.league_records import Member, SeatOffer, Waiting

OPENS_TO_SEATED_ON_DAY: Final = 15
OFFER_SECONDS: Final = 24 * 3600


def stands_behind(league: League, waiting: Waiting) -> bool:
    """E1.5, E1.7"""
    return league.seat_of(waiting.member) is not None and not waiting.keeps_place


def in_order(league: League) -> list[Waiting]:
    return sorted(league.round.line, key=lambda waiting: stands_behind(league, waiting))


def place_of(league: League, member_id: str) -> Waiting | None:
    return next((each for each in league.round.line if each.member == member_id), None)


def obstacle(league: League, member: Member) -> Text | None:
    """E1.4, E1.5: why the member cannot join the line."""
    line, seated = in_order(league), league.seat_of(member.id) is not None
    if league.row.charter.last_round == league.round.number:
        return _("This is the league’s last round, so there is no line.")
    if place_of(league, member.id):
        return _("You are already in the line.")
    if reason := ladder.exclusion(member, league.round.number + 1):
        return reason
    if seated and league.day < OPENS_TO_SEATED_ON_DAY:
        return _(
            "Those who have had a seat in this round can join the line from day %(day)d.",
            day=OPENS_TO_SEATED_ON_DAY,
        )
    if len(line) >= league.row.charter.seats and (seated or not stands_behind(league, line[-1])):
        return _("The line is full: every seat of the next round is spoken for.")
    return None


def join(league: League, person: Person) -> None:
    member = league.member(person)
    if reason := obstacle(league, member):
        raise Conflict(reason)
    if len(league.round.line) >= league.row.charter.seats:
        drop(league, in_order(league)[-1].member)
    league.round.line.append(Waiting(member.id))


def leave(league: League, person: Person) -> None:
    if not place_of(league, person.id):
        raise Conflict(_("You are not in the line."))
    drop(league, person.id)


def drop(league: League, member_id: str) -> None:
    """A seat that was on offer to them goes to the next in line, for the time that is left."""
    league.round.line = [each for each in league.round.line if each.member != member_id]
    if held := offer_to(league, member_id):
        league.round.offers.remove(held)
        offer(league, held.seat, held.until, member_id)


def standing_offers(league: League) -> list[SeatOffer]:
    return [each for each in league.round.offers if each.until > league.now]


def offer_to(league: League, member_id: str) -> SeatOffer | None:
    return next((each for each in standing_offers(league) if each.member == member_id), None)


def offer(league: League, seat: str, until: float, *not_to: str) -> None:
    """E1.7: keep a seat for the first in the line who has none and could take it, if any."""
    league.round.offers = standing_offers(league)
    for waiting in in_order(league):
        member = league.members[waiting.member]
        provided = league.seat_of(member.id) or offer_to(league, member.id) or member.id in not_to
        if not provided and not ladder.exclusion(member, league.round.number):
            league.round.offers.append(SeatOffer(seat, member.id, until))
            return


def is_open_to_seat(league: League, match_id: str, seat: str) -> bool:
    """Whether to remind a seat's holder that they have no place in the next round yet."""
    member_id = league.round.seats.get(seat) if match_id == league.row.match_id else None
    if member_id is None or league.day < OPENS_TO_SEATED_ON_DAY:
        return False
    return obstacle(league, league.members[member_id]) is None
