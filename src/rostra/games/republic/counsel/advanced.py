"""Measures that only an advanced rule allows."""

from rostra.games.republic import board
from rostra.games.republic.counsel import offices, standing
from rostra.games.republic.proposals import Nominate, Parts, RecallPontifex, Reenlist
from rostra.games.republic.state import Rome


def pontiffs(rome: Rome, faction: str) -> list[Parts]:
    """The office is for life, so an able general is better kept for the consulship."""
    merits = offices.Merits(rome)
    able = offices.unencumbered(rome)
    able.sort(key=lambda s: merits.generalship(s) / 2 - merits.to_faction(s, faction, 5))
    return [(Nominate("pontifex_maximus", senator.id),) for senator in able]


def deposition(rome: Rome, faction: str) -> list[Parts]:
    """R10.9: against a faction that is running away with the game."""
    pontifex = board.holder(rome, "pontifex_maximus")
    feared = pontifex and faction != pontifex.faction == standing.runaway(rome)
    return [(RecallPontifex(),)] if feared else []


def reenlistment(rome: Rome, faction: str) -> list[Parts]:
    """R10.63: when the pool is empty and the wars press."""
    settled = rome.settled.legions
    return [(Reenlist((settled[0],)),)] if settled and standing.peril(rome) >= 0.5 else []
