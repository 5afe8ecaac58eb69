"""Economy lists to try. The economy comes last, so it can build in this turn's conquests (I4.2)."""

from collections.abc import Iterator, Sequence
from math import inf
from typing import Final

from rostra.games.imperium.armies import Invade
from rostra.games.imperium.bot.search.appraisal import Appraisal
from rostra.games.imperium.capitals import MoveCapital
from rostra.games.imperium.economy import Develop, points_needed, points_towards
from rostra.games.imperium.orders import Order
from rostra.games.imperium.state import Region
from rostra.games.imperium.tables import DEVELOPMENTS, Development

DIE: Final = 3.5
UNFINISHED: Final = 0.7
"""The worth of a project's points, as a share of their part in the finished work."""
CONQUEST: Final = 0.4
"""The chance that an invasion has taken its region."""
WORTH_CHANGING: Final[dict[Development | None, float]] = {
    None: 0,
    "economic": 0.08,
    "fortified": 0.45,
    "military": inf,
}
"""The least gain for which each is torn down, so that nothing is built to and fro."""


def built(appraisal: Appraisal, name: str, region: Region) -> float:
    """What has been gained by building in a region, since the turn opened and before."""
    old = appraisal.survey.development(name)
    if region.development != old:
        return appraisal.use(name, region.development) - appraisal.use(name, old)
    if region.project is None:
        return 0.0
    gain = max(0.0, appraisal.use(name, region.project.type) - appraisal.use(name, old))
    return UNFINISHED * gain * region.project.points / points_needed(region)


def building_lists(appraisal: Appraisal, orders: Sequence[Order]) -> Iterator[list[Order]]:
    """The best works of any kind, and the best of those that do not wait for a conquest."""
    realm = appraisal.realm
    refuge = [order for order in orders if isinstance(order, MoveCapital)]
    invaded = dict.fromkeys(order.region for order in orders if isinstance(order, Invade))
    at_home = [work for name in realm.regions for work in _works(appraisal, name, 1.0)]
    abroad = [work for name in invaded for work in _works(appraisal, name, CONQUEST)]
    for works in (at_home + abroad, at_home):
        best = sorted(works, key=lambda work: -work[0])
        yield [*refuge, *(order for _gain, order in best)][: realm.moves]


def _works(appraisal: Appraisal, name: str, chance: float) -> Iterator[tuple[float, Order]]:
    """The moves for a region's best use, each with its gain. A later one may not be needed."""
    region = appraisal.realm.position.regions[name]
    standing = appraisal.use(name, region.development)

    def left(development: Development) -> int:
        kept = points_towards(region, development) if region.owner == appraisal.realm.name else 0
        return points_needed(region) - kept

    def rate(development: Development) -> float:
        gain = appraisal.use(name, development) - standing
        if gain < WORTH_CHANGING[region.development]:
            return 0.0
        return gain * DIE / (left(development) + DIE / 2)

    use = max((each for each in DEVELOPMENTS if each != region.development), key=rate)
    if (gain := rate(use) * chance) > 0:
        for move in range(appraisal.realm.moves):
            needed = min(1.0, (left(use) - move * DIE + DIE - 1) / (DIE * 1.5)) if move else 1
            if needed > 0 and left(use) > move:
                yield gain * needed, Develop(name, use)
