"""The chance of holding a victory city, and of winning with such cities."""

from collections.abc import Sequence
from math import exp, sqrt
from typing import Final

from msgspec import Struct

from rostra.games.caesar.bot.search.odds import EVEN_ODDS, success
from rostra.games.caesar.cards import Choosing
from rostra.games.caesar.state import State
from rostra.games.caesar.tables import TURNS, YEARS

STRIKES: Final = (
    (0.0, 0.0, 0.0, 0.0),
    (0.55, 0.0, 0.0, 0.0),
    (0.38, 0.24, 0.0, 0.0),
    (0.30, 0.18, 0.12, 0.0),
    (0.25, 0.14, 0.10, 0.07),
)
"""By the turns left: the chance that an attack is made, when it needs one turn, two, and so on."""
WALKS: Final = ((0.0, 0.0), (0.5, 0.0), (0.4, 0.15), (0.35, 0.15), (0.33, 0.15))
"""The same for walking into an empty city, from near and from far."""
DASHES: Final = ((0.0, 0.0), (0.8, 0.0), (0.6, 0.3), (0.5, 0.4), (0.45, 0.45))
"""The same when the city would win the match in the coming winter."""
HORIZON: Final = len(STRIKES) - 1
RESPONSE: Final = 0.45
RELIEF: Final = 0.65
"""The share of the holder's might that joins a fight, from as far as the enemy and from nearer."""
LEVIES_A_TURN: Final = 0.35
"""The might by which a threatened garrison grows."""
FOOTHOLD: Final = 0.3
LOGISTIC: Final = 1.7
CERTAINTY: Final = 30.0


class Calendar(Struct, frozen=True):
    """The turns that have yet to begin."""

    left: int
    to_winter: int
    last_year: bool
    wintering: bool


def calendar(state: State) -> Calendar:
    begun = (state.year - 1) * TURNS + state.turn - isinstance(state.agenda[0], Choosing)
    left = YEARS * TURNS - begun
    to_winter = left % TURNS or (0 if state.first else TURNS)
    wintering = state.turn == TURNS and left % TURNS == 0
    return Calendar(left, to_winter, left == to_winter, wintering)


def storms(attack: Sequence[float], garrison: float, help_: Sequence[float]) -> list[float]:
    """The chance that a city falls to those who need one turn to attack it, two, three and four.

    `attack` and `help_` are each side's might in the rings around it.
    """
    near, friends = attack[0], help_[0]
    found = [success(near, garrison + RESPONSE * friends)]
    for turns, foes, more in (
        (1, attack[1] + attack[2], help_[1] + help_[2]),
        (2, attack[3], help_[3]),
        (3, attack[4], help_[4]),
    ):
        near += foes
        if near:
            defence = garrison + LEVIES_A_TURN * turns + RELIEF * friends + RESPONSE * more
            against = EVEN_ODDS * defence / near
            found.append(1 / (1 + against * against * against))
        else:
            found.append(0.0)
        friends += more
    return found


def fall(storm: Sequence[float], turns: int) -> float:
    """The chance that the city is lost within so many turns."""
    first, second, third, fourth = STRIKES[turns if turns < HORIZON else HORIZON]
    return first * storm[0] + second * storm[1] + third * storm[2] + fourth * storm[3]


def walk_in(
    ours: Sequence[float], theirs: Sequence[float], turns: int, dash: bool = False
) -> float:
    """The chance of being the one to take an empty city within so many turns."""
    soon, later = (DASHES if dash else WALKS)[min(turns, HORIZON)]
    near, rivals = ours[0] + ours[1], theirs[0] + theirs[1]
    far, far_rivals = near + ours[2] + ours[3], rivals + theirs[2] + theirs[3]
    return soon * near / (near + rivals + FOOTHOLD) + later * far / (far + far_rivals + FOOTHOLD)


def above_zero(mean: float, variance: float) -> float:
    return 1 / (1 + exp(min(CERTAINTY, -LOGISTIC * mean / sqrt(variance))))
