"""How two factions stand, and what each way of breaking with the other would cost."""

from msgspec import Struct

from rostra.games.imperium.orders import why_void
from rostra.games.imperium.realms import neighbours, relation
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Relation, TreatyOffer
from rostra.games.imperium.treasury import Cost
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View
from rostra.games.imperium.war import Breach, BreakAlliance, BreakTrade, DeclareWar, attack_costs


class Rupture(Struct, frozen=True):
    """One way to end the present relation."""

    order: Breach
    text: str
    obstacle: Reason | None
    costs: tuple[Cost, ...]
    attack_costs: tuple[Cost, ...]
    """What a first attack in the same turn would add."""


class Diplomacy(Struct, frozen=True):
    relation: Relation
    bordering: bool
    """I6.7: whether trade pays."""
    offers_made: tuple[TreatyOffer, ...]
    offers_received: tuple[TreatyOffer, ...]
    ruptures: tuple[Rupture, ...]
    """Declaring war, unless they are at war, and breaking each treaty that they have."""
    attack_costs: tuple[Cost, ...]
    """Of a first attack in this turn, with no treaty broken."""


def diplomacy(view: View, faction: str, other: str) -> Diplomacy:
    """How two factions stand, and what each rupture would cost the first."""
    position = view.position
    between = relation(position, faction, other)
    breaches: list[Breach] = [] if between.stance == "war" else [DeclareWar(other)]
    if between.stance == "alliance":
        breaches.append(BreakAlliance(other))
    if between.trade:
        breaches.append(BreakTrade(other))
    return Diplomacy(
        relation=between,
        bordering=other in neighbours(position, faction),
        offers_made=tuple(o for o in position.offers if (o.maker, o.to) == (faction, other)),
        offers_received=tuple(o for o in position.offers if (o.maker, o.to) == (other, faction)),
        ruptures=tuple(_rupture(Turn(position), faction, breach) for breach in breaches),
        attack_costs=tuple(attack_costs(Turn(position), faction, other)),
    )


def _rupture(turn: Turn, faction: str, breach: Breach) -> Rupture:
    if breach.betrays(turn, faction):
        turn.betrayals.add((faction, breach.other))
    return Rupture(
        order=breach,
        text=str(breach),
        obstacle=why_void(turn, faction, breach),
        costs=tuple(breach.costs(turn, faction)),
        attack_costs=tuple(attack_costs(turn, faction, breach.other)),
    )
