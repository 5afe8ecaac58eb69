"""I6.14 to I6.16: gifts."""

from collections import Counter
from typing import Final

from rostra.games.imperium import reasons
from rostra.games.imperium.pieces import (
    cargo,
    find_agent,
    find_piece,
    fleets_in,
    forget,
    is_aboard,
    take_id,
    the_piece,
)
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.state import Agent, Position, TreatyOffer
from rostra.games.imperium.tables import MOST_FLEETS
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.war import amend

MOST_ITEMS: Final = 3
GIFT_TURNS: Final = 5


def gift_obstacle(position: Position, gift: TreatyOffer) -> Reason | None:
    """I6.14"""
    giver = position.factions[gift.maker]
    if giver.last_gift is not None and position.turn < giver.last_gift + GIFT_TURNS:
        return reasons.GIFT_TOO_SOON
    arriving: Counter[str] = Counter()
    for item in gift.items:
        if item in position.regions:
            if position.regions[item].owner != gift.maker:
                return reasons.GIFT_MISSING
            if item == giver.capital:
                return reasons.GIFT_CAPITAL
        elif (piece := find_piece(position, gift.maker, item)) is None:
            return reasons.GIFT_MISSING
        elif isinstance(piece, Agent):
            if find_agent(position, gift.to, item):
                return reasons.GIFT_AGENT_HELD
        elif is_aboard(position, piece) or (piece.is_fleet and cargo(position, piece)):
            return reasons.GIFT_EMBARKED
        elif piece.is_fleet:
            arriving[piece.at] += 1
            if len(fleets_in(position, gift.to, piece.at)) + arriving[piece.at] > MOST_FLEETS:
                return reasons.GIFT_SEA_FULL
    return None


def give(turn: Turn, gift: TreatyOffer) -> None:
    """I6.15, I6.16"""
    position, giver, receiver = turn.position, gift.maker, gift.to
    position.factions[giver].last_gift = position.turn
    amend(position, giver, receiver, gift_until=position.turn + GIFT_TURNS - 1)
    for item in gift.items:
        if region := position.regions.get(item):
            region.owner, region.project = receiver, None
            turn.record("region-given", "I6.15", faction=giver, other=receiver, region=item)
        else:
            _give_piece(turn, giver, receiver, item)


def _give_piece(turn: Turn, giver: str, receiver: str, name: str) -> None:
    position = turn.position
    piece = the_piece(position, giver, name)
    forget(position, giver, name)
    piece.faction = receiver
    if isinstance(piece, Agent):
        piece.supported = False
    else:
        piece.id = take_id(position, receiver, fleet=piece.is_fleet)
    turn.record(
        "piece-given",
        "I6.15",
        faction=giver,
        other=receiver,
        piece=name,
        becomes=piece.id,
        at=piece.at,
    )
