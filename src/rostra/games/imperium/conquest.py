"""I7.7, I9.8, I9.9, I9.11: a region changes hands, and what its owner loses with it."""

from typing import Final

from rostra.games.imperium.assignments import end_assignment
from rostra.games.imperium.civil_war import end_republic
from rostra.games.imperium.elections import vacate_offices
from rostra.games.imperium.pieces import agents_of, armies_of, destroy, fleets_of, forget, move
from rostra.games.imperium.popularity import count_conquest, count_loss
from rostra.games.imperium.realms import STRANGERS, regions_of, relate
from rostra.games.imperium.state import Force, Piece
from rostra.games.imperium.tables import MILITIA, SPQR
from rostra.games.imperium.treasury import Cost, charge
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.withdrawal import withdraw

CAPITAL_RANSOM: Final = 1000


def conquer(turn: Turn, army: Force, name: str) -> None:
    """I9.8"""
    region = turn.position.regions[name]
    loser = region.owner
    move(turn, army, name, "I9.8")
    region.owner, region.project = army.faction, None
    turn.militias[name] = 0
    turn.record("conquered", "I9.8", faction=army.faction, region=name, other=loser, piece=army.id)
    count_conquest(turn, army.faction)
    if loser:
        _lose(turn, loser, name, army.faction)
        withdraw(turn)


def rebel(turn: Turn, name: str, inciter: str) -> None:
    """I7.7"""
    region = turn.position.regions[name]
    loser = region.owner
    assert loser
    region.owner, region.project = None, None
    turn.militias[name] = MILITIA
    turn.record("rebellion", "I7.7", faction=loser, region=name, other=inciter)
    _lose(turn, loser, name, None)
    withdraw(turn)


def _lose(turn: Turn, faction: str, region: str, conqueror: str | None) -> None:
    """I12.2, I9.9 and I9.11, in that order."""
    loser = turn.position.factions[faction]
    count_loss(turn, faction)
    if loser.capital == region:
        loser.capital = None
        turn.record("capital-lost", "I9.9", faction=faction, region=region, other=conqueror)
        if conqueror:
            turn.capitals_conquered.add(faction)
            ransom = Cost(CAPITAL_RANSOM, "capital-conquered", "I9.9", paid_to=conqueror)
            charge(turn, faction, ransom, conqueror)
    if not regions_of(turn.position, faction):
        eliminate(turn, faction)


def eliminate(turn: Turn, name: str) -> None:
    """I9.11"""
    position = turn.position
    faction = position.factions[name]
    faction.eliminated, faction.shaken, faction.capital = True, False, None
    turn.record("eliminated", "I9.11", faction=name)
    pieces: list[Piece] = [*armies_of(position, name), *fleets_of(position, name)]
    for piece in pieces + agents_of(position, name):
        destroy(turn, piece, "eliminated", "I9.11")
    forget(position, name, "leader")
    faction.marks.clear()
    faction.failed_orders.clear()
    for other in list(faction.relations):
        relate(position, name, other, STRANGERS)
    for offers in (position.offers, turn.offers):
        offers[:] = [offer for offer in offers if name not in (offer.maker, offer.to)]
    vacate_offices(turn, name, "I9.11")
    end_assignment(turn, name, "cancelled", "I9.11")
    if name == SPQR:
        end_republic(turn)
