"""R6.28 to R6.33: who votes, on which sides, and what a ballot comes to."""

from collections.abc import Callable

from rostra.games.republic import board
from rostra.games.republic.actions import Side, Vote, When
from rostra.games.republic.advanced import passing_laws, pontifex
from rostra.games.republic.flow import runner
from rostra.games.republic.proposals import LandBill, Prosecute, Repeal
from rostra.games.republic.remote.performance import pledges
from rostra.games.republic.senate.business import BUSINESS, business_of
from rostra.games.republic.session import Cast, Measure
from rostra.games.republic.state import Rome, Senator


def uncalled(rome: Rome, measure: Measure) -> list[str]:
    """In the order in which they will be called."""
    sitting = {senator.faction for senator in board.present(rome)}
    return [f for f in measure.order if f not in measure.called and f in sitting]


def votes(rome: Rome, measure: Measure, senator: Senator) -> int:
    """R6.31: without bought ones."""
    extra = pontifex.extra_votes(rome, measure, senator) + passing_laws.extra_votes(
        measure, senator
    )
    return senator.oratory + senator.knights + extra


def accused_faction(rome: Rome, measure: Measure) -> str | None:
    charge = measure.parts[0]
    accused = rome.senators.get(charge.accused) if isinstance(charge, Prosecute) else None
    return accused.faction if accused else None


def lawful_sides(rome: Rome, measure: Measure, faction: str) -> tuple[Side, ...]:
    """R6.28, R6.108"""
    if isinstance(measure.parts[0], LandBill) and runner(rome, faction) != faction:
        return ("for",)
    return BUSINESS[type(measure.parts[0])].sides


def sides(rome: Rome, measure: Measure, faction: str) -> tuple[Side, ...]:
    """The sides that a faction may take: only one, if it has pledged it (R6.36)."""
    lawful = lawful_sides(rome, measure, faction)
    pledged = [side for side in pledges(rome, measure, faction) if side in lawful]
    return (pledged[0],) if pledged else lawful


def default_side(rome: Rome, measure: Measure, faction: str) -> Side:
    """R6.32"""
    side = BUSINESS[type(measure.parts[0])].default_side
    if faction == measure.by:
        side = "for"
    elif faction == accused_faction(rome, measure):
        side = "against"
    allowed = sides(rome, measure, faction)
    return side if side in allowed else allowed[0]


def count(casts: dict[str, Cast], side: Side) -> int:
    return sum(cast.votes for cast in casts.values() if cast.side == side)


def would_pass(rome: Rome, measure: Measure, casts: dict[str, Cast], more_ayes: int = 0) -> bool:
    ayes, noes = measure.ayes + count(casts, "for"), measure.noes + count(casts, "against")
    return business_of(rome, measure.parts).carries(ayes + more_ayes, noes)


def to_come(rome: Rome, measure: Measure, faction: str) -> list[Senator]:
    """The other senators who have yet to vote."""
    later = [other for other in uncalled(rome, measure) if other != faction]
    return [senator for senator in board.present(rome) if senator.faction in later]


def unbought(rome: Rome, measure: Measure, faction: str, ballot: Vote) -> dict[str, Cast]:
    """How a ballot would be cast now, before any talent is spent."""
    allowed, fallback = sides(rome, measure, faction), default_side(rome, measure, faction)
    side = _followed(measure, ballot.follow) or ballot.side
    part, casts = measure.parts[0], {}
    for senator in board.present(rome, faction):
        wanted = ballot.split.get(senator.id, side)
        his = wanted if wanted and wanted in allowed else fallback
        if isinstance(part, Repeal) and senator.id == part.sponsor not in measure.dead:
            his = "for"  # R6.89
        casts[senator.id] = Cast(faction, his, votes(rome, measure, senator))
    return casts


def _followed(measure: Measure, faction: str | None) -> Side | None:
    """R6.30"""
    theirs = {name: cast for name, cast in measure.cast.items() if cast.faction == faction}
    lead = count(theirs, "for") - count(theirs, "against")
    return "for" if lead > 0 else "against" if lead < 0 else None


def bought(rome: Rome, measure: Measure, faction: str, ballot: Vote) -> dict[str, Cast]:
    """R6.30, R6.31: how a ballot would be cast now, with the votes that it buys."""
    casts = unbought(rome, measure, faction, ballot)
    spending = {
        name: min(talents, rome.senators[name].talents)
        for name, talents in ballot.buy.items()
        if name in casts and casts[name].side != "abstain"
    }
    if ballot.buying != "fixed" and spending:
        side = casts[next(iter(spending))].side
        spending = {name: talents for name, talents in spending.items() if casts[name].side == side}
        wins = _wins(rome, measure, faction, casts, side, secure=ballot.buying == "to_secure")
        left = next((n for n in range(sum(spending.values()) + 1) if wins(n)), 0)
        for name, most in spending.items():
            spending[name] = min(most, left)
            left -= spending[name]
    for name, talents in spending.items():
        casts[name] = Cast(faction, casts[name].side, casts[name].votes + talents, talents)
    return casts


def _wins(
    rome: Rome, measure: Measure, faction: str, casts: dict[str, Cast], side: Side, *, secure: bool
) -> Callable[[int], bool]:
    """Whether so many bought votes make a side the winning one."""
    rest = sum(votes(rome, measure, s) for s in to_come(rome, measure, faction)) if secure else 0
    ayes, noes = measure.ayes + count(casts, "for"), measure.noes + count(casts, "against")
    carries = business_of(rome, measure.parts).carries
    if side == "for":
        return lambda extra: carries(ayes + extra, noes + rest)
    return lambda extra: not carries(ayes + rest, noes + extra)


def holds(rome: Rome, measure: Measure, faction: str, ballot: Vote, when: When) -> bool:
    """R6.30: the condition of a veto or an assassination."""
    later = to_come(rome, measure, faction) if when == "if_alive" else []
    most = sum(votes(rome, measure, senator) + senator.talents for senator in later)
    return when == "always" or would_pass(
        rome, measure, unbought(rome, measure, faction, ballot), most
    )


def is_unanimous_defeat(rome: Rome, measure: Measure) -> bool:
    """R6.34, of a measure that has been defeated."""
    others = [measure.cast.get(s.id) for s in board.present(rome) if s.faction != measure.by]
    against = bool(others) and all(cast and cast.side == "against" for cast in others)
    return measure.means == "chair" and against
