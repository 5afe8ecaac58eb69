"""R11.26 to R11.29: which wars a coalition with neutrals in it fights."""

from collections.abc import Iterator
from itertools import combinations

from msgspec import Struct, structs

from rostra.games.republic import board, strength
from rostra.games.republic.solitaire.guidelines import foremost
from rostra.games.republic.solitaire.seats import session
from rostra.games.republic.solitaire.state import Plan, Strength
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.tables import CIVIL_WAR, LEADERS, SETS, WARS, WARS_TO_LOSE


class Count(Struct, frozen=True):
    legions: int = 0
    fleets: int = 0


def attacked(rome: Rome, wars: tuple[str, ...]) -> Rome:
    """A copy in which those wars are active, as they will be."""
    roused = {war: structs.replace(rome.wars[war], status="active") for war in wars}
    return structs.replace(rome, wars=rome.wars | roused)


def need(rome: Rome, plan: Plan, war: str) -> Count:
    """R11.27: the least force for one war of a plan. It is adequate, or merely able."""
    sea = strength.at_sea(rome, war)
    parts = strength.enemy_parts(attacked(rome, plan.wars), war, sea=sea, attacked=True)
    units = max(1, sum(part.value for part in parts)) if plan.strength == "adequate" else 1
    return Count(0, units) if sea else Count(units, strength.war_card(rome, war).fleet_support)


def proconsuls(rome: Rome, war: str) -> list[Force]:
    """R11.31: those who stay on a war of the plan. The first is reinforced."""
    return [force for force in board.forces_on(rome, war) if force.commander and not force.setback]


def recalled(rome: Rome, plan: Plan | None) -> list[Force]:
    staying = [force for war in (plan.wars if plan else ()) for force in proconsuls(rome, war)]
    return [force for force in rome.forces if force.war in rome.wars and force not in staying]


def shortfall(rome: Rome, plan: Plan) -> Count:
    """What must be raised for it."""
    free = [rome.reserve, *recalled(rome, plan)]
    legions = -sum(len(units.legions) for units in free)
    fleets = -sum(units.fleets for units in free)
    for war in plan.wars:
        least, there = need(rome, plan, war), next(iter(proconsuls(rome, war)), Force(war=war))
        legions += max(0, least.legions - len(there.legions))
        fleets += max(0, least.fleets - there.fleets)
    return Count(max(0, legions), max(0, fleets))


def means(rome: Rome) -> int:
    """R11.29: how many units Rome may raise."""
    short_of_men = board.level(rome, "manpower_shortage") and not session(rome).crisis
    return 0 if rome.no_recruitment or short_of_men else rome.treasury // board.unit_price(rome)


def is_feasible(rome: Rome, plan: Plan, commanders: int) -> bool:
    if not set(plan.wars) <= rome.wars.keys():
        return False
    new = [war for war in plan.wars if not proconsuls(rome, war)]
    after, short = attacked(rome, plan.wars), shortfall(rome, plan)
    earlier = {each for war in new for each in strength.earlier_wars(after, war)}  # R6.99
    return (
        len(new) <= commanders
        and earlier <= set(plan.wars)
        and short.legions <= len(rome.pool.legions)
        and short.fleets <= rome.pool.fleets
        and short.legions + short.fleets <= means(rome)
    )


def danger(rome: Rome, war: str) -> int:
    """R11.28: 0 unless the war is dangerous."""
    if war not in WARS:
        return 0
    card, seen = WARS[war], {*rome.wars, *rome.defeated, *rome.leaders, *rome.discards}
    unseen = [each for each in SETS[rome.era] if each not in seen]
    wars = [w for w in unseen if w in WARS and card.series and WARS[w].series == card.series]
    leaders = [each for each in unseen if each in LEADERS and war in LEADERS[each].wars]
    if not wars and not leaders:
        return 0
    printed = card.fleet if strength.at_sea(rome, war) else card.land
    leaders += strength.aiding(rome, war, attacked=True)
    allies = len(wars) + len(strength.matching(rome, war))
    return printed * (1 + allies) + sum(LEADERS[leader].strength for leader in leaders)


def _urgency(rome: Rome, war: str) -> tuple[int, int]:
    """R11.26: dangerous wars by their danger, and then the rest by their strength."""
    return (1, danger(rome, war)) if danger(rome, war) else (0, strength.danger(rome, war))


def _rows(rome: Rome) -> Iterator[tuple[list[str], int, Strength]]:
    """R11.26: for each plan, the wars to choose among, how many, and with what."""
    active = strength.active_wars(rome)
    if not session(rome).crisis:
        yield active, 2, "adequate"
        yield [war for war in rome.wars if danger(rome, war)], 1, "adequate"
        yield active, 1, "adequate"
        yield [war.id for war in rome.wars.values() if war.status == "inactive"], 1, "adequate"
        return
    if len(active) >= WARS_TO_LOSE:
        yield active, len(active) - WARS_TO_LOSE + 1, "all"
    yield [war for war in active if war == CIVIL_WAR], 1, "all"
    yield active, 3, "adequate"
    yield active, 2, "adequate"
    yield foremost(active, lambda war: -strength.danger(rome, war)), 1, "fitting"


def best_plans(rome: Rome, commanders: int) -> list[Plan]:
    """The first plan that can be carried out. There are several only if wars tie."""

    def urgency(plan: Plan) -> list[tuple[int, int]]:
        return sorted((_urgency(rome, war) for war in plan.wars), reverse=True)

    for among, number, might in _rows(rome):
        plans = (_strongest_first(rome, wars, might) for wars in combinations(among, number))
        if feasible := [plan for plan in plans if is_feasible(rome, plan, commanders)]:
            return foremost(feasible, urgency)
    return []


def _strongest_first(rome: Rome, wars: tuple[str, ...], might: Strength) -> Plan:
    after = attacked(rome, wars)
    return Plan(tuple(sorted(wars, key=lambda war: -strength.danger(after, war))), might)
