"""G14.7, G16.3, G16.4: whom the referee's characters obey, leave and make peace with."""

from collections.abc import Iterator

from rostra.games.roma.declarations import must_answer, obstacle
from rostra.games.roma.orders import Order
from rostra.games.roma.realms import lead_of, war_in_progress
from rostra.games.roma.state import Character, Position, War
from rostra.games.roma.tables import EVEN, ROMAN_FACTIONS
from rostra.games.roma.turn import Luck, Turn


def declarations_of(turn: Turn, character: Character) -> list[tuple[Order, Luck]]:
    position, who, boldness = turn.position, character.id, character.facts.boldness
    declared = []
    if must_answer(position, character) and position.turn > character.recalled:  # G16.3
        if position.turn == character.recalled + 1:
            defies = turn.luck(boldness, f"ai:{who}:defy")
            if not defies:
                return [(Order("comply"), defies)]
            declared.append((Order("defy"), defies))
        if luck := turn.luck(EVEN, f"ai:{who}:war"):
            declared.append((Order("rubicon"), luck))
    elif character.loyalty == "rebellious" and character.faction not in position.broken:  # G16.4
        ways = (way for way in _ways_out(position, character) if not obstacle(turn, character, way))
        if (way := next(ways, None)) and (luck := turn.luck(boldness // 2, f"ai:{who}:leave")):
            declared.append((way, luck))
    return declared


def _ways_out(position: Position, follower: Character) -> Iterator[Order]:
    if native := follower.facts.native_faction:
        yield Order("defect", faction=native)
    if war := war_in_progress(position, "civil"):
        yield Order("revolt")
        if follower.faction in ROMAN_FACTIONS:
            rebel = war.sides[0][0]
            yield Order("defect", faction="senate" if follower.faction == rebel else rebel)
    if follower.faction == "gauls":
        yield Order("defect", faction="caesar")


def wants_peace(leader: Character, war: War) -> bool:
    """G14.7"""
    return war.kind == "foreign" and lead_of(war, leader.faction) <= -20
