"""The player's seat among neutrals: the spoils, and the State's purse."""

from collections.abc import Sequence
from typing import Final

from rostra.games.republic import board, strength
from rostra.games.republic.actions import Pass
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.counsel import forces, standing
from rostra.games.republic.proposals import RaiseForces, Together
from rostra.games.republic.solitaire import hands, plans, spoils
from rostra.games.republic.solitaire.actions import (
    CallCheck,
    Intercede,
    PickSpoil,
    PlayConcession,
    Strike,
)
from rostra.games.republic.solitaire.intrigue import plotters
from rostra.games.republic.solitaire.seats import session, solo
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import UPKEEP, WAR_COST, WARS_TO_LOSE

_CUSHION: Final = 20
"""Talents to leave the State after its next bills."""
_DANGEROUS: Final = 0.4
_EDGE: Final = 4
"""Units beyond a war's strength. Its commander adds as much again."""


@unasked
def play_concessions(mind: Mind) -> Wishes:
    """With no prosecutions they are safe on anybody, and safest on the leader."""
    if mind.rome.solitaire:
        leader = mind.rome.factions[mind.seat].leader
        for card in hands.playable_concessions(mind.rome, mind.me):
            if leader and card in mind.spare_cards():
                yield PlayConcession(card, leader)


@answers("pick")
def pick(mind: Mind) -> Wishes:
    """Offices and concessions are for its own men, and provinces take a rival's votes away."""
    rome, at_war = mind.rome, bool(mind.rome.wars)

    def merit(senator: Senator) -> tuple[int, int]:
        return senator.military * at_war, senator.influence

    for item in spoils.ranked(rome, ("field_consul", "rome_consul", "censor", "concession")):
        for senator in sorted(spoils.own(rome, item, mind.faction), key=merit, reverse=True):
            yield PickSpoil(item, senator.id)
    for item in spoils.ranked(rome, ("governor",)):
        rivals = [s for s in spoils.eligible(rome, item, mind.faction) if not mind.owns(s.id)]
        for senator in sorted(rivals, key=lambda s: -s.oratory - s.knights):
            yield PickSpoil(item, senator.id)


@answers("intercede")
def intercede(mind: Mind) -> Wishes:
    """It undoes a pick of an office that it can then take itself."""
    rome, coalition = mind.rome, solo(mind.rome).coalition
    announced = session(rome).announced
    if announced and announced.item in spoils.OFFICES:
        following = coalition[(coalition.index(announced.faction) + 1) % len(coalition)]
        if following == mind.seat and spoils.own(rome, announced.item, mind.seat):
            yield from (Intercede(using) for using in (*board.ids(mind.here), "tribune"))


@answers("final_call")
def call_check(mind: Mind) -> Wishes:
    """Against a man who is nearly Consul for Life. A neutral will most likely draw the dagger."""
    greatest = max(mind.rome.senators.values(), key=lambda senator: senator.influence)
    feared = not mind.owns(greatest.id) and standing.ambition(mind.rome, greatest) >= _DANGEROUS
    if feared and len(plotters(mind.rome, greatest)) > 2:
        yield CallCheck(greatest.id)


@answers("strike")
def strike(mind: Mind) -> Wishes:
    if isinstance(usual := mind.view.default, Strike):
        yield Strike(usual.assassin, mind.spare_cards().count("assassin"))


@answers("levy")
def levy(mind: Mind) -> Wishes:
    """Enough for good odds and no more, since every unit must be paid for years.

    With no plan, it builds up for the weakest war. A victory will pay for a small deficit.
    """
    rome, usual, plan = mind.rome, mind.view.default, session(mind.rome).plan
    weakest = sorted(standing.looming(rome), key=lambda war: strength.danger(rome, war))[:1]
    if not isinstance(usual, RaiseForces):
        return
    least = plans.shortfall(rome, plan) if plan else plans.Count()
    legions, fleets = _lacking(rome, plan.wars if plan else weakest)
    funds = standing.next_balance(rome) + (WAR_COST if plan else -_CUSHION)
    if len(strength.active_wars(rome)) >= WARS_TO_LOSE:
        funds += 2 * WAR_COST
    spare = min(funds // (board.unit_price(rome) + UPKEEP), plans.means(rome))
    spare = max(0, spare - least.legions - least.fleets)
    capped = plan and plan.strength != "all"
    most = usual if capped else RaiseForces(len(rome.pool.legions), rome.pool.fleets)
    more_fleets = max(0, min(spare, min(fleets, most.fleets) - least.fleets))
    more_legions = max(0, min(spare - more_fleets, min(legions, most.legions) - least.legions))
    yield RaiseForces(least.legions + more_legions, least.fleets + more_fleets)


def _lacking(rome: Rome, wars: Sequence[str]) -> tuple[int, int]:
    """The legions and the fleets that Rome lacks for the next battle of each war."""
    army = navy = 0
    for war in wars:
        if strength.at_sea(rome, war):
            navy += strength.fleet_strength(rome, war) + _EDGE
        else:
            army += strength.land_strength(rome, war) + _EDGE
            navy += strength.war_card(rome, war).fleet_support
    raised = (rome.reserve, *rome.forces)
    army -= sum(strength.army_strength(rome, units) for units in raised)
    return army, navy - sum(units.fleets for units in raised)


@answers("war_orders")
def war_orders(mind: Mind) -> Wishes:
    levies, sendings = forces.military(mind.rome)
    yield from (Together(parts) if parts[1:] else parts[0] for parts in (*levies[:1], *sendings))
    yield Pass()
