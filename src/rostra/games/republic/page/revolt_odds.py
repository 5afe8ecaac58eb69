"""What a commander who thinks of revolt can expect of the Senate's first attack (R7.27)."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Final

from rostra.engine.text import Text, _
from rostra.games.republic import forecast, odds
from rostra.games.republic.board import omens, present
from rostra.games.republic.page import wording
from rostra.games.republic.page.chances import Chances, Share, Tone
from rostra.games.republic.revolution.sounding import doubtful
from rostra.games.republic.rows import Result, row_for
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.strength import army_strength
from rostra.games.republic.tables import COMBAT, FOLLOWS_ON, UNIT_COST, UPKEEP, WAR_COST

Sides = Mapping[tuple[int, int], float]
"""The chance of each pair: the rebel's strength, and that of the legions that leave him."""

_FATES: Final[dict[Result, tuple[Text, Tone]]] = {  # The results are the Senate's.
    "defeat": (_("He takes Rome"), "good"),
    "stalemate": (_("The war goes on"), "fair"),
    "victory": (_("He is beaten, and dies"), "bad"),
}


def follows(rome: Rome, *, paid: bool) -> float:
    """R8.12: the chance that one legion does."""
    return max(0, 7 + paid - FOLLOWS_ON[rome.era] - omens(rome)) / 6


def to_pay(rome: Rome, force: Force) -> list[int]:
    """The legions that have yet to roll, those most worth a talent first."""
    rolling = [] if force.sounded else doubtful(rome, force)
    return sorted(rolling, key=lambda legion: legion not in rome.veterans)


def sides(rome: Rome, force: Force, paid: int = 0) -> Sides:
    left = {0: 1.0}
    for place, legion in enumerate(to_pay(rome, force)):
        stays, after = follows(rome, paid=place < paid), defaultdict[int, float](float)
        for gone, chance in left.items():
            after[gone] += chance * stays
            after[gone + 1 + (legion in rome.veterans)] += chance * (1 - stays)
        left = after
    army, military = army_strength(rome, force), rome.senators[force.commander or ""].military
    return {(_led(army - gone, military), gone): chance for gone, chance in left.items()}


def _led(army: int, military: int) -> int:
    return army + min(army, military)


def _shares(armies: Sides, home: int, military: int) -> list[Share]:
    results = dict.fromkeys(_FATES, 0.0)
    for (rebel, gone), chance in armies.items():
        senate = _led(home + gone, military)
        for roll, share in odds.totals(3).items():
            result = row_for(COMBAT, roll + senate - rebel).result if senate else "defeat"  # R7.35
            results[result] += chance * share
    return [Share(label, results[result], tone) for result, (label, tone) in _FATES.items()]


def first_battle(rome: Rome, faction: str, armies: Sides, marching: int = 0) -> list[Chances]:
    """Against the legions at home, and with all that the State could add to them.

    `marching` counts the legions that the State would no longer pay for.
    """
    rivals = [man for man in present(rome) if man.faction != faction]
    military = max((man.military for man in rivals), default=0)
    home = army_strength(rome, rome.reserve)
    funds = forecast.next_revenue(rome).least - WAR_COST + UPKEEP * marching
    recruits = max(0, min(len(rome.pool.legions), funds // UNIT_COST))
    note = _("The first battle, if the Senate sends a general of military %(num)d.", num=military)
    fronts = [(0, _("Against the legions at home"))]
    if recruits:
        fronts.append((recruits, _("If Rome raises %(units)s more", units=wording.units(recruits))))
    return [
        Chances(
            _shares(armies, home + more, military), (), note if more == recruits else None, title
        )
        for more, title in fronts
    ]
