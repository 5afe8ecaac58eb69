"""R11.46: whether a neutral's victor marches on Rome."""

from typing import Any, Final

from rostra.engine.offers import allows
from rostra.games.republic import board
from rostra.games.republic.actions import Answer, LayDown, Rebel, SoundOut
from rostra.games.republic.flow import Decision
from rostra.games.republic.play import Play
from rostra.games.republic.revolution.sounding import doubtful
from rostra.games.republic.revolution.victors import undecided
from rostra.games.republic.solitaire.guidelines import follow
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import FOLLOWS_ON, MOST_UNITS

WAR_CHEST: Final = 3
"""Talents for each legion under him."""
FOLLOWING: Final = 60
"""The percentage of all legions that he needs."""


def choose(play: Play, decision: Decision[Any]) -> Answer:
    rome, faction = play.rome, decision.faction
    name, force = next(iter(undecided(rome, faction).items()))
    commander, legions = rome.senators[name], MOST_UNITS - len(rome.pool.legions)
    if force.victorious and allows(decision.offers(), Rebel(name)):
        rich = commander.talents + decision.me.talents >= WAR_CHEST * len(force.legions)
        if force.sounded and 100 * len(force.legions) >= FOLLOWING * legions:
            follow(play, faction, "revolt", "R11.46", senator=name)
            return Rebel(name)
        if not force.sounded and rich and _expected_sixths(rome, force) > 3 * legions:
            paid = doubtful(rome, force)
            drawn = max(0, len(paid) - commander.talents)
            play.spend(decision.me, drawn)
            play.earn(commander, drawn)
            follow(play, faction, "sounding", "R11.46", senator=name)
            return SoundOut(name, tuple(paid))
    follow(play, faction, "loyal", "R11.46", senator=name)
    return LayDown(name)


def _expected_sixths(rome: Rome, force: Force) -> int:
    """Six times the number of legions expected to follow him, if each is paid."""
    faces = sum(die + 1 - board.omens(rome) >= FOLLOWS_ON[rome.era] for die in range(1, 7))
    rolling = len(doubtful(rome, force))
    return 6 * (len(force.legions) - rolling) + faces * rolling
