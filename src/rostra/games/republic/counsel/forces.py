"""The campaign as measures: raising, recalling, sending, and paying off idle fleets."""

from functools import lru_cache
from typing import Final

from msgspec import msgpack, structs

from rostra.games.republic import board, strength
from rostra.games.republic.counsel import standing
from rostra.games.republic.counsel.campaign import Plan, Staff, can_raise
from rostra.games.republic.proposals import (
    Deploy,
    Disband,
    Part,
    Parts,
    RaiseForces,
    Recall,
    Reinforce,
)
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import OTHER_CARDS, UNIT_COST, UPKEEP

_STANDING_ARMY: Final = 14
_STANDING_NAVY: Final = 6
_WORTH_A_VOTE: Final = 3
_RICH: Final = 110
_ALTERNATIVES: Final = 4
_ROMES: Final = msgpack.Decoder(Rome)


def military(rome: Rome) -> tuple[list[Parts], list[Parts]]:
    """What to raise or disband, and then the deployments that are possible as things stand."""
    # It is dear, and every voter asks it, so it is kept for as long as only the ballot changes.
    senate = structs.replace(board.sitting(rome), floor=None)
    levies, sendings = _military(msgpack.encode(structs.replace(rome, senate=senate)))
    return list(levies), list(sendings)


@lru_cache(maxsize=32)
def _military(encoded: bytes) -> tuple[list[Parts], list[Parts]]:
    rome = _ROMES.decode(encoded)
    staff, senate = Staff(rome), board.sitting(rome)
    levies: list[Parts] = []
    if not (senate.raised or senate.fleets_raised or senate.fleets_disbanded):
        wanted = staff.plans(raising=True)[:_ALTERNATIVES]
        first = _levy(staff, wanted[0]) if wanted else ()
        others = [_levy(staff, plan) for plan in wanted[1:]] if first else []
        levies = [parts for parts in (first, *others) if parts]
    sendings = []
    for plan in staff.plans(raising=False)[:_ALTERNATIVES]:
        if not (parts := _orders(staff, plan)):
            break  # All that follows is worse than doing nothing.
        sendings.append(parts)
    return levies, sendings


def _levy(staff: Staff, plan: Plan) -> Parts:
    """A rich State also keeps a standing army, against a year when none can be raised."""
    rome, legions, fleets = staff.rome, plan.legions, plan.fleets
    spare = min(staff.balance - _RICH, rome.treasury) - (legions + fleets) * staff.price
    if staff.price == UNIT_COST and spare > 0:
        army = sum(len(units.legions) for units in board.raised(rome)) + legions
        room = min(_STANDING_ARMY - army, can_raise(rome)[0] - legions)
        more = min(room, spare // (UNIT_COST + UPKEEP))
        legions += max(0, more) if legions or fleets or more >= _WORTH_A_VOTE else 0
    if legions or fleets:
        return (RaiseForces(legions, fleets),)
    cards = [strength.war_card(rome, war) for war in rome.wars]
    needs = [c.fleet_support + 2 * strength.fleet_strength(rome, c.id) for c in cards]
    idle = min(rome.reserve.fleets, staff.fleets - max(_STANDING_NAVY, sum(needs)))
    return (Disband(fleets=idle),) if idle > 2 and staff.balance < 2 * standing.CUSHION else ()


def _orders(staff: Staff, plan: Plan) -> Parts:
    """Recalls are a measure of their own, since the rest may need their units."""
    rome = staff.rome
    kept = [front.holding for front, _effort in plan.fronts]
    if recalled := [f.commander for f in staff.held if f.commander and f not in kept]:
        return tuple(map(Recall, recalled))
    veterans = board.veterans(rome, rome.reserve)
    regulars = len(rome.reserve.legions) - len(veterans)
    spare = strength.army_strength(rome, rome.reserve) - sum(e.army for _, e in plan.fronts)
    fleets = rome.reserve.fleets - sum(effort.fleets for _, effort in plan.fronts)
    parts: list[Part] = []
    for front, effort in plan.fronts:
        extra = max(0, min(spare, front.effort(10).army - effort.army, 2))
        army = effort.army + extra
        # His own veterans would follow him in a revolt, so he gets them last.
        veterans.sort(key=lambda legion: rome.veterans[legion] == front.commander.id)
        count = min(len(veterans), max(army // 2, (army - regulars + 1) // 2))
        picked, veterans = tuple(sorted(veterans[:count])), veterans[count:]
        legions = max(0, min(regulars, army - 2 * count))
        regulars, spare = regulars - legions, spare - (legions + 2 * count - effort.army)
        name, ships = front.commander.id, effort.fleets
        if not front.stays:
            old = front.holding.commander if front.holding else None
            parts.append(
                Deploy(name, front.war, old, legions=legions, veterans=picked, fleets=ships)
            )
        elif legions or picked or ships:
            parts.append(Reinforce(name, legions=legions, veterans=picked, fleets=ships))
    return (*parts, *_errand(staff, plan, regulars, fleets))


def _errand(staff: Staff, plan: Plan, legions: int, fleets: int) -> Parts:
    """R13.75: a Field Consul with no war to fight fetches a bequest."""
    busy = [front.commander for front, _effort in plan.fronts]
    idle = [s.id for s in staff.free if s.office == "field_consul" and s not in busy]
    for bequest, status in staff.rome.bequests.items():
        card = OTHER_CARDS[bequest]
        if idle and status == "waiting" and 0 < card.legions <= legions and card.fleets <= fleets:
            return (Deploy(idle[0], bequest, legions=card.legions, fleets=card.fleets),)
    return ()
