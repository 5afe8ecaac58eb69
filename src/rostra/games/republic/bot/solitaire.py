"""The player's seat among neutrals: the spoils, and the State's purse."""

from typing import Final

from rostra.games.republic import board, strength
from rostra.games.republic.actions import Pass
from rostra.games.republic.bot.mind import Mind, Wishes, answers, unasked
from rostra.games.republic.counsel import forces, standing
from rostra.games.republic.proposals import RaiseForces, Together
from rostra.games.republic.solitaire import hands, plans, spoils
from rostra.games.republic.solitaire.actions import Intercede, PickSpoil, PlayConcession, Strike
from rostra.games.republic.solitaire.seats import session, solo
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import UPKEEP

_CUSHION: Final = 20
"""Talents to leave the State after its next bills."""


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


@answers("strike")
def strike(mind: Mind) -> Wishes:
    if isinstance(usual := mind.view.default, Strike):
        yield Strike(usual.assassin, mind.spare_cards().count("assassin"))


@answers("levy")
def levy(mind: Mind) -> Wishes:
    """What the plan can use, and no more than leaves the next bills paid."""
    rome, usual, plan = mind.rome, mind.view.default, session(mind.rome).plan
    if not plan or not isinstance(usual, RaiseForces):
        return
    least = plans.shortfall(rome, plan)
    spare = (standing.next_balance(rome) - _CUSHION) // (board.unit_price(rome) + UPKEEP)
    spare = max(0, spare - least.legions - least.fleets)
    at_sea = {strength.at_sea(rome, war) for war in plan.wars}
    legions = min(spare, usual.legions - least.legions) * (False in at_sea)
    fleets = min(spare - legions, usual.fleets - least.fleets) * (True in at_sea)
    yield RaiseForces(least.legions + legions, least.fleets + fleets)


@answers("war_orders")
def war_orders(mind: Mind) -> Wishes:
    levies, sendings = forces.military(mind.rome)
    yield from (Together(parts) if parts[1:] else parts[0] for parts in (*levies[:1], *sendings))
    yield Pass()
