"""Sensible measures for the faction that has the floor, from public facts alone."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Final

from rostra.games.republic import board
from rostra.games.republic.actions import SenateStep
from rostra.games.republic.counsel import advanced, exiles, forces, home, offices
from rostra.games.republic.proposals import Parts
from rostra.games.republic.senate import legality
from rostra.games.republic.state import Rome
from rostra.games.republic.view import View

MOST: Final = 5
_HAS_FLOOR: Final = (
    *("consuls", "pontifex", "dictator", "censor", "prosecute", "governors", "business"),
    *("tribune", "deciding_vote"),
)
_KEPT_FOR_WAR: Final = 3
"""R6.18: of the chair's proposals, enough to raise, recall and send."""

Adviser = Callable[[Rome, str], list[Parts]]

BY_STEP: Final[dict[SenateStep, Adviser]] = {
    "consuls": offices.consuls,
    "pontifex": advanced.pontiffs,
    "dictator": offices.dictators,
    "censor": offices.censors,
    "prosecutions": home.prosecutions,
    "governors": offices.governors,
}
CIVIL: Final[list[Adviser]] = [
    home.consul_for_life,
    home.concessions,
    home.land_bills,
    exiles.recalls,
    advanced.deposition,
    advanced.reenlistment,
]


class Counsel:
    """For the chair or, with `using`, for a Tribune or a deciding vote."""

    def __init__(self, rome: Rome, faction: str, using: str | None = None) -> None:
        self.rome, self.faction, self.using = rome, faction, using
        self.senate = board.sitting(rome)

    def legal(self, measures: Iterable[Parts], most: int = MOST) -> list[Parts]:
        return list(islice(filter(self._may_put, dict.fromkeys(measures)), most))

    def _may_put(self, parts: Parts) -> bool:
        alone = [(part,) for part in parts] if self.using == "deciding_vote" else []
        tried = (parts, *alone)
        return not any(legality.objection(self.rome, p, self.faction, self.using) for p in tried)

    def civil(self) -> list[list[Parts]]:
        """The choices for each kind of business at home."""
        left = 3 * self.rome.settings.senate_limit - self.senate.proposals
        pressed = bool(self.rome.wars) and left <= _KEPT_FOR_WAR and not self.using
        advisers = CIVIL[:1] if pressed else CIVIL
        return [self.legal(advise(self.rome, self.faction)) for advise in advisers]

    def measures(self, most: int = MOST) -> list[Parts]:
        """Other business comes in the order to put it: sending the chair closes the Senate."""
        if self.senate.step != "business":
            advise = BY_STEP.get(self.senate.step)
            return self.legal(advise(self.rome, self.faction), most) if advise else []
        levies, sendings = forces.military(self.rome)
        first = [choices[0] for choices in (*self.civil(), self.legal(levies, 1)) if choices]
        return first + self.legal(sendings, max(1, most - len(first)))


def for_view(view: View) -> Counsel | None:
    """None unless the reader is asked for a measure."""
    rome, asked = view.rome, view.question
    if not (view.seat and view.acting_for and rome.senate and asked and asked.kind in _HAS_FLOOR):
        return None
    if asked.kind == "tribune":
        return Counsel(rome, view.seat, asked.card)
    return Counsel(rome, view.seat, asked.kind if asked.kind == "deciding_vote" else None)


def ready_made(view: View) -> list[Parts]:
    """The best first."""
    counsel = for_view(view)
    return counsel.measures() if counsel else []
