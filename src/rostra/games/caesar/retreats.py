"""C10: where a block may retreat."""

from typing import Final

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf, SomeOf
from rostra.engine.offers import Offer
from rostra.engine.referee import Referee
from rostra.engine.text import _, ngettext
from rostra.games.caesar.actions import Retreat, SeaRetreat
from rostra.games.caesar.forces import blocks_in, both_forces, is_friendly, shift
from rostra.games.caesar.initiative import current_battle, is_attacker
from rostra.games.caesar.names import place_name
from rostra.games.caesar.routes import ATTACK_LIMITS
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import (
    LAND_LINKS,
    NAVIS,
    OPPONENT,
    PORTS,
    SEAS,
    WATER_LINKS,
    Side,
    colours,
)

RETREAT_LIMITS: Final = ATTACK_LIMITS  # C10.2: 4, 2 and 1 across a strait


def retreat_rule(state: State, side: Side, navis: bool) -> str:
    return "C10.3" if is_attacker(state, side) else "C10.6" if navis else "C10.4"


def refuges(state: State, side: Side, navis: bool) -> dict[str, int]:
    """C10.1 to C10.4, C10.6: each place one link away, and how many blocks may still go."""
    battle = current_battle(state)
    contest = state.contests[battle.place]
    attack_links = contest.entries[contest.attacker]
    ours, enemy = both_forces(state, side)
    found = {}
    for place, kind in (WATER_LINKS if navis else LAND_LINKS)[battle.place].items():
        if side == contest.attacker:
            open_way = place in ours or place in attack_links
        elif navis:
            open_way = place in ours or (place in SEAS and place not in attack_links)
        else:
            open_way = place not in attack_links
        room = RETREAT_LIMITS[kind] - battle.retreats.get(side, []).count(place)
        if open_way and place not in enemy and room > 0:
            found[place] = room
    return found


def sea_refuges(state: State, side: Side) -> dict[str, str]:
    """C10.5: each port that a land block may reach, and a sea that leads there."""
    battle = current_battle(state)
    if battle.place not in PORTS or side in battle.sea_retreats:
        return {}
    return {
        port: sea
        for sea in WATER_LINKS[battle.place]
        if is_friendly(state, side, sea)
        for port in WATER_LINKS[sea]
        if port in PORTS and is_friendly(state, side, port)
    }


def retreat_offers(state: State, side: Side, slot: list[str]) -> tuple[list[Offer], list[str]]:
    """The retreats open to a slot's blocks, and the blocks that have none."""
    offers, trapped = [], []
    for navis in (False, True):
        blocks = [block for block in slot if (block in NAVIS) is navis]
        if not blocks:
            continue
        ways = [
            Offer(Retreat, {"to": place, "blocks": SomeOf(blocks, min(room, len(blocks)))})
            for place, room in refuges(state, side, navis).items()
        ]
        if not navis:
            ports = sorted(sea_refuges(state, side))
            ways += [Offer(SeaRetreat, {"to": port, "block": OneOf(blocks)}) for port in ports]
        offers += ways
        if not ways:
            trapped += blocks
    return offers, sorted(trapped)


def retreat(state: State, side: Side, action: Retreat | SeaRetreat, referee: Referee) -> None:
    battle = current_battle(state)
    if isinstance(action, Retreat):
        blocks, path = action.blocks, [battle.place, action.to]
        rule = retreat_rule(state, side, blocks[0] in NAVIS)
        battle.retreats.setdefault(side, []).extend([action.to] * len(blocks))
    else:
        blocks, rule = (action.block,), "C10.5"
        path = [battle.place, sea_refuges(state, side)[action.to], action.to]
        battle.sea_retreats.append(side)
    for block in blocks:
        shift(state, side, block, battle.place, action.to)
    referee.record("retreated", rule, side=side, blocks=blocks, path=path, colours=colours(blocks))


def why_not_retreat(state: State, side: Side, action: Retreat | SeaRetreat) -> Refusal:
    battle, to = current_battle(state), place_name(action.to)
    if battle.round == 1:
        return Refusal(_("Nobody retreats in round 1."), "C9.6")
    if blocks_in(state, OPPONENT[side], action.to):
        return Refusal(_("You cannot retreat to %(place)s: the enemy is there.", place=to), "C10.1")
    if isinstance(action, SeaRetreat):
        if side in battle.sea_retreats:
            return Refusal(_("Only one of your blocks a round may retreat by sea."), "C10.5")
        reason = _("A land block retreats by sea across one friendly sea to a friendly port.")
        return Refusal(reason, "C10.5")
    navis = action.blocks[0] in NAVIS
    links = (WATER_LINKS if navis else LAND_LINKS)[battle.place]
    if action.to not in links or any((block in NAVIS) is not navis for block in action.blocks):
        return Refusal(_("A retreat goes one link, of a kind that the block travels by."), "C10.1")
    limit = RETREAT_LIMITS[links[action.to]]
    if battle.retreats.get(side, []).count(action.to) + len(action.blocks) > limit:
        reason = ngettext(
            "Only %(num)d block a round may retreat to %(place)s.",
            "Only %(num)d blocks a round may retreat to %(place)s.",
            limit,
            place=to,
        )
        return Refusal(reason, "C10.2")
    if is_attacker(state, side):
        reason = _("An attacker retreats to a friendly place, or by a way that it came in.")
    elif navis and action.to not in SEAS:
        reason = _("A defending navis cannot retreat to a vacant port.")
    else:
        reason = _("A defender cannot retreat by a way that the attacker came in.")
    return Refusal(reason, retreat_rule(state, side, navis))
