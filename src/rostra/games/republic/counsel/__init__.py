"""Sensible measures for the faction that has the floor, from public facts alone."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import SenateStep
from rostra.games.republic.counsel import forces, home, offices
from rostra.games.republic.proposals import NominateConsuls, Parts
from rostra.games.republic.state import Rome
from rostra.games.republic.view import View

MOST: Final = 5
_HAS_FLOOR: Final = (
    *("consuls", "pontifex", "dictator", "censor", "prosecute", "governors", "business"),
    *("tribune", "deciding_vote"),
)


def fresh(rome: Rome, measures: Iterable[Parts], most: int = MOST) -> list[Parts]:
    """The first few that may be put."""
    senate = board.sitting(rome)
    gone = [set(parts) for parts in (*senate.rejected, *senate.refused)]
    gone += [
        {NominateConsuls(part.second, part.first)}
        for parts in senate.rejected
        for part in parts
        if isinstance(part, NominateConsuls)
    ]
    return list(islice((p for p in dict.fromkeys(measures) if set(p) not in gone), most))


def business(rome: Rome, faction: str) -> list[Parts]:
    """In the order in which to put them. Sending the chair closes the Senate, so that is last."""
    levies, sendings = forces.military(rome)
    first = [
        *fresh(rome, home.consul_for_life(rome, faction), 1),
        *fresh(rome, home.concessions(rome, faction), 1),
        *fresh(rome, home.land_bills(rome, faction), 1),
        *fresh(rome, levies, 1),
    ]
    return [*first, *fresh(rome, sendings, MOST - len(first))]


BY_STEP: Final[dict[SenateStep, Callable[[Rome, str], list[Parts]]]] = {
    "consuls": offices.consuls,
    "dictator": offices.dictators,
    "censor": offices.censors,
    "prosecutions": home.prosecutions,
    "governors": offices.governors,
    "business": business,
}


def ready_made(view: View) -> list[Parts]:
    """The best first. Empty unless the reader is asked for a measure."""
    rome, faction = view.rome, view.acting_for
    if not (faction and rome.senate and view.question and view.question.kind in _HAS_FLOOR):
        return []
    advise = BY_STEP.get(rome.senate.step)
    return fresh(rome, advise(rome, faction)) if advise else []
