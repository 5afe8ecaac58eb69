"""What a position is worth to a seat, in points of legacy."""

from typing import Final

from rostra.games.roma.ambitions import POINTS
from rostra.games.roma.bot.search.guesses import Guesses
from rostra.games.roma.bot.search.hopes import HOPES
from rostra.games.roma.ending import legacy
from rostra.games.roma.power import SCALE, is_wounded, power
from rostra.games.roma.state import Position

ENVY: Final = 0.3
"""What a point of the leading rival counts against one of the seat's own."""
AN_ARMY: Final = 1 / 4_000
"""The points that a unit of power may yet bring."""


def worth(position: Position, seat: str) -> float:
    now, who = Guesses(position), position.players[seat].character
    rival = max(expected_legacy(now, other) for other in HOPES if other != who)
    return expected_legacy(now, who) - ENVY * rival


def expected_legacy(now: Guesses, who: str) -> float:
    """G15.4, with goals counted by their hopes, and men and money by what they may yet do."""
    character = now.position.characters[who]
    if not (now.left and character.in_play):
        return legacy(now.position, who, final=True).total
    points = (character.renown + character.influence) / 5 + character.wealth / 10
    for number, hope in enumerate(HOPES.get(who, ()), 1):
        points += POINTS[number - 1] * (number in character.deeds or hope(now, character))
    means = AN_ARMY * power(character) / SCALE + 0.04 * character.wealth - is_wounded(character)
    return points + means * now.soon(10)
