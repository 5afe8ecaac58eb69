"""The exact odds of a battle (I9.4), as a Markov chain over the strengths of both sides."""

from collections import Counter
from functools import cache, lru_cache
from typing import Final

from msgspec import Struct

from rostra.games.imperium.battle import Battle, spy_bonus
from rostra.games.imperium.rolls import net

FACES: Final = range(1, 7)
Line = tuple[tuple[int, int], ...]
"""Each defender's strength, and the attacker's net advantage over it."""


class BattleOdds(Struct, frozen=True):
    """Given that the move roll has succeeded, and before the spy rolls."""

    win: float
    crushing_victory: float
    crushing_defeat: float


def battle_odds(battle: Battle) -> BattleOdds:
    if not battle.line:
        return BattleOdds(1.0, 0.0, 0.0)
    attack = net(battle.attacker.modifiers)
    line = tuple((each.strength, attack - net(each.modifiers)) for each in battle.line)
    return _odds(battle.attacker.strength, line, net(battle.spy_modifiers) if battle.spy else None)


@lru_cache(maxsize=1 << 12)
def _odds(strength: int, line: Line, spy_modifier: int | None) -> BattleOdds:
    bonuses = [0] if spy_modifier is None else [spy_bonus(die + spy_modifier) for die in FACES]
    lines = [tuple((defence, edge + bonus) for defence, edge in line) for bonus in bonuses]
    return BattleOdds(
        win=sum(_win(strength, each) for each in lines) / len(lines),
        crushing_victory=sum(_sweep(each) for each in lines) / len(lines),
        crushing_defeat=sum(_sweep(((strength, -each[0][1]),)) for each in lines) / len(lines),
    )


@cache
def _margins(edge: int) -> tuple[tuple[int, float], ...]:
    """The chance of each margin in a round. Equal totals change nothing, so they are left out."""
    ways = Counter(attack + edge - defence for attack in FACES for defence in FACES)
    del ways[0]
    return tuple((margin, count / ways.total()) for margin, count in ways.items())


def _struck(line: Line, loss: int) -> Line:
    defence, edge = line[0]
    return line[1:] if loss >= defence else ((defence - loss, edge), *line[1:])


@lru_cache(maxsize=1 << 16)
def _win(strength: int, line: Line) -> float:
    if strength <= 0 or not line:
        return float(strength > 0)
    return sum(
        chance * (_win(strength, _struck(line, by)) if by > 0 else _win(strength + by, line))
        for by, chance in _margins(line[0][1])
    )


@lru_cache(maxsize=1 << 14)
def _sweep(line: Line) -> float:
    """The chance to destroy the whole line without losing a round."""
    if not line:
        return 1.0
    return sum(chance * _sweep(_struck(line, by)) for by, chance in _margins(line[0][1]) if by > 0)
