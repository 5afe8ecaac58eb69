"""R12.19: a faction abandons one of two rival statesmen."""

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, flow, senators
from rostra.games.republic.first_edition.moves import Abandon
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.senate.bereavement import mourn
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import SENATORS


def feuding(rome: Rome, faction: str) -> list[Senator]:
    """Its statesmen who have a rival in it, or are one."""
    members = board.members(rome, faction)
    names = board.ids(members)
    pairs = [(name, rival) for name in names for rival in SENATORS[name].rivals if rival in names]
    return [senator for senator in members if any(senator.id in pair for pair in pairs)]


def abandon_offers(rome: Rome, me: Private) -> Offers:
    senate = rome.senate
    voting = senate and (senate.floor or senate.suspended)
    if not rome.settings.first_edition or rome.persuasion or voting:
        return []
    bound = [rome.factions[me.faction].leader, rome.consul_for_life]
    bound += [rome.auction.senator] if rome.auction else []
    bound += [*senate.elected, senate.disgraced] if senate else []
    free = [
        senator.id
        for senator in feuding(rome, me.faction)
        if senator.place == "rome" and not senator.office and senator.id not in bound
    ]
    return [offer(Abandon, senator=OneOf(free))] if free else []


def abandon(play: Play, faction: str, action: Abandon) -> None:
    rome, senator = play.rome, play.rome.senators[action.senator]
    senators.align(rome, senator, None)
    play.log("abandoned", "R12.19", faction=faction, senator=senator.id)
    if rome.senate:
        mourn(rome.senate, senator)
        flow.interrupt(play)
