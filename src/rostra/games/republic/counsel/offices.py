"""Candidates for office and for the provinces, the best first."""

from functools import cached_property
from itertools import combinations
from typing import Final

from rostra.games.republic import board, strength
from rostra.games.republic.counsel import standing
from rostra.games.republic.proposals import Nominate, NominateConsuls, NominateGovernor, Parts
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import SENATORS

_SHORT_LIST: Final = 7

Election = NominateConsuls | Nominate | NominateGovernor


class Merits:
    """What each senator would be worth in office: to Rome, and to one faction."""

    def __init__(self, rome: Rome) -> None:
        self.rome, self.peril = rome, standing.peril(rome)
        self.wars, self.runaway = standing.looming(rome), standing.runaway(rome)
        self.pretenders = board.ids(standing.pretenders(rome))
        self.unrest = standing.coming_unrest(rome)

    @cached_property
    def usurpers(self) -> list[str]:
        """The factions that could carry a Consul for Life, and so must not be given the chair."""
        return [faction for faction, spare in standing.usurpers(self.rome).items() if spare > 0]

    def generalship(self, senator: Senator) -> float:
        card = SENATORS[senator.id]
        knows_enemy = any(war in card.nullifies for war in self.wars)
        return senator.military + 1.5 * knows_enemy + 2.5 * ("rolled_military" in card.abilities)

    def to_rome(self, senator: Senator) -> float:
        command = (0.2 + 1.6 * self.peril) * self.generalship(senator)
        return command + min(self.unrest, 6) * senator.popularity / 10

    def to_faction(self, senator: Senator, faction: str, gain: int) -> float:
        """`gain` is the influence that the office may bring him."""
        nearness = standing.ambition(self.rome, senator, gain) + 0.3 * (
            senator.id in self.pretenders
        )
        if senator.faction == faction:
            return 2.5 + 2 * nearness
        feared = 2.5 * (senator.faction == self.runaway) + 9 * (senator.faction in self.usurpers)
        return -11 * nearness - feared - senator.influence / 20

    def ranked(self, senators: list[Senator], faction: str, gain: int) -> list[Senator]:
        return sorted(senators, key=lambda s: -self.to_rome(s) - self.to_faction(s, faction, gain))


def consular(rome: Rome) -> list[Senator]:
    """R6.50, R6.51"""
    here = [s for s in board.present(rome) if s.office != "pontifex_maximus"]
    fresh = [s for s in here if s.office not in ("rome_consul", "field_consul", "dictator")]
    return here if "tradition_erodes" in rome.laws or len(fresh) < 2 else fresh


def unencumbered(rome: Rome) -> list[Senator]:
    """R6.55, R6.58, R6.60: those with no major office but Censor."""
    return [s for s in board.present(rome) if s.office in (None, "censor")]


def consuls(rome: Rome, faction: str) -> list[Parts]:
    """A pair from two factions finds more votes than a pair from one."""
    merits = Merits(rome)
    ranked = merits.ranked(consular(rome), faction, 9)[:_SHORT_LIST]
    worth = {s.id: merits.to_rome(s) + merits.to_faction(s, faction, 9) for s in ranked}
    pairs = sorted(
        combinations(ranked, 2),
        key=lambda p: 4 * (p[0].faction == p[1].faction) - worth[p[0].id] - worth[p[1].id],
    )
    return [(NominateConsuls(first.id, second.id),) for first, second in pairs]


def needs_dictator(rome: Rome) -> bool:
    wars = strength.active_wars(rome)
    return len(wars) > 1 or any(strength.land_strength(rome, war) >= 14 for war in wars)


def dictatorship(senator: Senator) -> Parts:
    return (Nominate("dictator", senator.id),)


def dictators(rome: Rome, faction: str) -> list[Parts]:
    ranked = Merits(rome).ranked(unencumbered(rome), faction, 13)
    return list(map(dictatorship, ranked))


def censors(rome: Rome, faction: str) -> list[Parts]:
    merits, free = Merits(rome), unencumbered(rome)
    able = [senator for senator in free if senator.prior_consul] or free
    able.sort(key=lambda senator: -merits.to_faction(senator, faction, 5))
    return [(Nominate("censor", senator.id),) for senator in able]


def governors(rome: Rome, faction: str) -> list[Parts]:
    """Slates for all the vacant provinces. Able generals and many votes are better kept at home."""
    free = [s for s in board.in_rome(rome) if not s.office]
    merits, provinces, pretenders = Merits(rome), board.vacant(rome), standing.pretenders(rome)

    def missed(senator: Senator) -> float:
        own = senator.oratory + senator.knights - 5 if senator.faction == faction else 0
        greatness = standing.ambition(rome, senator, 7) + (senator in pretenders)
        exile = greatness * (-6 if senator.faction == faction else 6)
        return merits.generalship(senator) + own - exile - (not senator.faction)

    ranked = sorted([s for s in free if not s.returned] or free, key=missed)
    richest = sorted(provinces, key=lambda name: -board.side(rome.provinces[name]).spoils_add)
    slates: list[Parts] = []
    for skipped in range(len(ranked) if provinces else 0):
        men = [*ranked[skipped:], *ranked[:skipped]][: len(provinces)]
        men.sort(key=lambda senator: senator.faction != faction)
        slates.append(tuple(map(NominateGovernor, richest, board.ids(men))))
    return slates
