"""What blocks are worth in battle, and how battles tend to go.

Everything is measured in might: one step of an average legion is about 1.
"""

from collections.abc import Iterable
from typing import Final

from msgspec import Struct

from rostra.games.caesar.tables import BLOCKS, CLEOPATRA, LEADERS, NAVIS, SIDE_COLOUR, Side
from rostra.games.caesar.view import Piece, View

AVERAGE_FIREPOWER: Final = 2.5
INITIATIVE: Final = {"A": 1.2, "B": 1.1, "C": 1.0, "D": 0.9}
# An army's power goes with steps times hits, so the root of firepower lets might add up.
STEP_MIGHT: Final[dict[str, float]] = {
    block.id: (block.firepower / AVERAGE_FIREPOWER) ** 0.5 * INITIATIVE[block.initiative_attacking]
    for block in BLOCKS.values()
}
LEADER_STAKE: Final = 5.0
STAY_AT_HOME: Final = {"ballista": 0.5, "cleopatra": 0.0}
"""What counts on campaign: a ballista is best behind walls, and Cleopatra goes home (C13.1)."""

HIDDEN_NAVIS: Final = 1.7
HIDDEN_CLEOPATRA: Final = 2.3
FRESH_LEVY: Final = 1.8
YEARLY_WEAR: Final = (1.0, 0.93, 0.9, 0.9, 0.9)
"""The share of its full strength that a veteran block tends to have, year by year."""

EVEN_ODDS: Final = 1.3
"""The ratio of might at which half of all attacks take the place in their three rounds."""
ODDS_STEEPNESS: Final = 5
BLOODINESS: Final = 0.7
"""The share of its might that each of two equal armies loses."""
FIRST_FIRE: Final = 1.1

_VETERANS: Final = {
    side: {
        block.id: block.max_strength * STEP_MIGHT[block.id]
        for block in BLOCKS.values()
        if block.start and block.colour == colour
    }
    for side, colour in SIDE_COLOUR.items()
}


class Force(Struct, frozen=True, gc=False):
    """Some of our blocks, added up."""

    count: int = 0
    might: float = 0.0
    army: float = 0.0
    """The might of those that campaign by land."""
    fleet: float = 0.0
    leaders: int = 0

    def __add__(self, other: "Force") -> "Force":
        return Force(
            self.count + other.count,
            self.might + other.might,
            self.army + other.army,
            self.fleet + other.fleet,
            self.leaders + other.leaders,
        )

    def __sub__(self, other: "Force") -> "Force":
        return Force(
            self.count - other.count,
            self.might - other.might,
            self.army - other.army,
            self.fleet - other.fleet,
            self.leaders - other.leaders,
        )

    def stake(self) -> float:
        """What is lost if they all die."""
        return self.might + LEADER_STAKE * self.leaders


NOBODY: Final = Force()


def _force(block: str, strength: int) -> Force:
    might = strength * STEP_MIGHT[block]
    if block in NAVIS:
        return Force(1, might, fleet=might)
    army = might * STAY_AT_HOME.get(BLOCKS[block].type, 1.0)
    return Force(1, might, army, leaders=int(block in LEADERS))


FORCES: Final = {
    block.id: [_force(block.id, strength) for strength in range(block.max_strength + 1)]
    for block in BLOCKS.values()
}
"""Each block at each strength."""


def total(forces: Iterable[Force]) -> Force:
    return sum(forces, NOBODY)


def hidden_might(view: View, side: Side, on_map: int) -> float:
    """The likely might of a side's hidden block: a living veteran, or else a fresh levy."""
    veterans = [might for block, might in _VETERANS[side].items() if block not in view.dead]
    if not veterans:
        return FRESH_LEVY
    veteran = sum(veterans) / len(veterans) * YEARLY_WEAR[view.year - 1]
    share = len(veterans) / max(on_map, len(veterans))
    return share * veteran + (1 - share) * FRESH_LEVY


def likely_might(piece: Piece, hidden: float) -> float:
    if piece.id and piece.strength:
        return piece.strength * STEP_MIGHT[piece.id]
    return HIDDEN_CLEOPATRA if piece.id == CLEOPATRA else hidden


def storm_chance(attack: float, defence: float) -> float:
    """The chance that an attack takes the place."""
    if attack <= 0:
        return 0.0
    odds_against: float = (EVEN_ODDS * defence / attack) ** ODDS_STEEPNESS
    return 1 / (1 + odds_against)


def exchange(attack: float, defence: float) -> float:
    """The might that the defender is likely to lose, less what the attacker does."""
    if attack <= 0 or defence <= 0:
        return 0.0
    ratio = attack / (defence * FIRST_FIRE)
    if ratio > 1:
        return min(defence, BLOODINESS * defence * ratio) - BLOODINESS * defence / ratio
    return BLOODINESS * attack * ratio - min(attack, BLOODINESS * attack / ratio)
