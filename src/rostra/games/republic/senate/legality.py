"""R6.4, R6.26, R6.85: whether a measure may be put, and the offers of those that may."""

from collections import Counter
from random import Random
from typing import Any

from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers, listed
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.offering import Written, offer
from rostra.games.republic.proposals import (
    LandBill,
    Levy,
    NominateConsuls,
    Part,
    Parts,
    Pattern,
    Together,
    named,
)
from rostra.games.republic.senate.business import BUSINESS, business_of
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import STATESMEN

MOST_PARTS = 20


def parts_of(action: Part | Together) -> Parts:
    return action.parts if isinstance(action, Together) else (action,)


def _essence(part: Part) -> Part:
    if isinstance(part, NominateConsuls):
        return NominateConsuls(*sorted((part.first, part.second)))
    if isinstance(part, Levy):
        return structs.replace(part, veterans=(0,) * len(part.veterans))
    return part


def is_among(parts: Parts, measures: list[Parts]) -> bool:
    """R6.26: the same proposal is one of them."""
    alike = [other for other in measures if type(other[0]) in map(type, parts)]
    return any(Counter(map(_essence, parts)) == Counter(map(_essence, other)) for other in alike)


def fits(rome: Rome, pattern: Pattern, measure: Measure) -> bool:
    """R6.13"""
    names = named(measure.parts)
    factions = [rome.senators[name].faction for name in names if name in rome.senators]
    return (
        pattern.verb in (None, *(part.verb() for part in measure.parts))
        and pattern.by in (None, measure.by)
        and pattern.naming in (None, *names, *factions)
        and (not pattern.exactly or is_among(pattern.exactly, [measure.parts]))
    )


def unwilling(rome: Rome, parts: Parts, by: str | None) -> list[str]:
    """R6.15: the senators whose consent has still to be asked."""
    willing = board.sitting(rome).willing
    needed = dict.fromkeys(business_of(rome, parts).consents())
    living = [rome.senators[name] for name in needed if name in rome.senators]
    return [senator.id for senator in living if senator.id not in willing and senator.faction != by]


def objection(
    rome: Rome, parts: Parts, by: str | None = None, using: str | None = None
) -> Refusal | None:
    """Why the chair, or a faction `by` means of the Tribune that it is `using`, cannot put it."""
    senate = rome.senate
    if not senate:
        return Refusal(_("The Senate is not sitting."), "R6.4")
    if not 0 < len(parts) <= MOST_PARTS:
        return Refusal(_("A measure has from 1 to %(most)d parts.", most=MOST_PARTS), "R6.85")
    kind = BUSINESS[type(parts[0])]
    if len(parts) > 1 and not (kind.groups and all(BUSINESS[type(p)] is kind for p in parts)):
        return Refusal(_("Those cannot be grouped in one proposal."), "R6.85")
    if senate.step not in kind.steps:
        return Refusal(_("That is not the business before the Senate."), "R6.4")
    if using and _only_land_bills(using) and not isinstance(parts[0], LandBill):
        return Refusal(_("He can propose only a land bill."), "R13.18")
    business = kind(rome, parts)
    if refusal := business.objection():
        return refusal
    if is_among(parts, senate.rejected):
        return Refusal(_("That proposal has already been rejected this turn."), "R6.26")
    if is_among(parts, senate.refused) and unwilling(rome, parts, by or board.chair_faction(rome)):
        return Refusal(_("Consent was refused, and must now be given beforehand."), "R6.15")
    limit, election = rome.settings.senate_limit, business.election()
    spent = senate.failures.get(election, 0) >= limit if election else senate.proposals >= 3 * limit
    if spent and not using:
        return Refusal(_("The chair has put as many such measures as it may."), "R6.18")
    return None


def _only_land_bills(using: str) -> bool:
    return using in STATESMEN and "free_tribune" not in STATESMEN[using].abilities


def proposal_offers(rome: Rome, by: str, using: str | None = None) -> Offers:
    """Everything that can be put now."""
    step = board.sitting(rome).step

    def judge(action: Any) -> Refusal | None:
        return objection(rome, parts_of(action), by, using)

    offers: Offers = []
    grouped: Offers = []
    for kind in dict.fromkeys(BUSINESS.values()):
        if step in kind.steps:
            (grouped if kind.groups else offers).extend(kind.offers(rome, judge))
    if first := next(listed(grouped), None):
        together = offer(Together, judge, parts=Written((first.example(),)))
        together.sampler = lambda rng: _two_of(grouped, rng)
        offers.append(together)
    return grouped + offers


def _two_of(offers: Offers, rng: Random) -> Together:
    flat = list(listed(offers))
    first = rng.choice(flat)
    second = rng.choice([each for each in flat if BUSINESS[each.verb] is BUSINESS[first.verb]])
    parts: Any = first.sample(rng), second.sample(rng)
    return Together(parts)
