"""R10.60, R10.61: a victor settles his veterans."""

from rostra.engine.fields import SomeOf
from rostra.engine.offers import Offers
from rostra.games.republic import armies, board
from rostra.games.republic.advanced.moves import SettleVeterans
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.state import Rome, Senator, Units


def loyal_to(rome: Rome, senator: str, units: Units) -> list[int]:
    return [legion for legion in units.legions if rome.veterans.get(legion) == senator]


def offers(rome: Rome, faction: str) -> Offers:
    """R10.60"""
    if not rome.settings.legionary_disbandment:
        return []
    return [
        offer(SettleVeterans, commander=senator.id, legions=SomeOf(legions, len(legions)))
        for senator in board.earners(rome, faction)
        if (force := board.force_of(rome, senator.id)) and force.victorious
        if (legions := loyal_to(rome, senator.id, force))
    ]


def settle(play: Play, action: SettleVeterans) -> None:
    rome, force = play.rome, board.force_of(play.rome, action.commander)
    assert force
    commander, force.retiring = rome.senators[action.commander], True
    armies.move(force, rome.settled, action.legions)
    commander.oratory += len(action.legions)
    play.log("veterans-settled", "R10.60", senator=commander.id, legions=sorted(action.legions))
    play.influence(commander, len(action.legions), "R10.60")


def forget(rome: Rome, dead: Senator) -> None:
    """R10.61"""
    armies.eliminate(rome, rome.settled, loyal_to(rome, dead.id, rome.settled))
