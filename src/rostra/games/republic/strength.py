"""The strengths of wars and forces, and what a battle's dice come to."""

from collections.abc import Sequence
from math import ceil

from msgspec import Struct

from rostra.engine.events import Modifier
from rostra.games.republic.advanced import rebel_lands, troops
from rostra.games.republic.board import able_to, forces_on, level, omens, side, veterans
from rostra.games.republic.rows import Result, WarCard, row_for
from rostra.games.republic.state import Force, Rome, Senator, Units
from rostra.games.republic.tables import (
    CIVIL_WAR,
    COMBAT,
    LEADERS,
    MOST_UNITS,
    OUTCOMES,
    SENATORS,
    WARS,
)


def war_card(rome: Rome, war: str) -> WarCard:
    """The printed values, made up for a civil war and for a province in revolt (R4.36)."""
    if war in WARS:
        return WARS[war]
    if war == CIVIL_WAR:
        fleet = rebel_lands.home_fleet(rome)
        return WarCard(war, "Civil War", None, 1, rebel_strength(rome), fleet, fleet_support=fleet)
    up = side(rome.provinces[war])
    return WarCard(war, up.name, None, 1, up.land_base, up.fleet_base, lon=up.lon, lat=up.lat)


def active_wars(rome: Rome) -> list[str]:
    return [war.id for war in rome.wars.values() if war.status == "active"]


def is_revolt(rome: Rome, war: str) -> bool:
    """R4.33: it yields no spoils."""
    card = war_card(rome, war)
    series = [each for each in WARS.values() if card.series and each.series == card.series]
    last = max(series, key=lambda each: each.order, default=None)
    return card.revolt or rome.wars[war].revolt or (last is not None and last.id in rome.defeated)


def matching(rome: Rome, war: str) -> list[str]:
    """R4.27: the other wars of its series that are in the Forum, the earliest first."""
    series = WARS[war].series if war in WARS else None
    found = [w for w in rome.wars if series and w != war and w in WARS and WARS[w].series == series]
    return sorted(found, key=lambda other: WARS[other].order)


def earlier_wars(rome: Rome, war: str) -> list[str]:
    """R4.32: the active wars that must be attacked if this one is."""
    earlier = [other for other in matching(rome, war) if WARS[other].order < WARS[war].order]
    return [other for other in earlier if rome.wars[other].status == "active"]


def aiding(rome: Rome, war: str, *, attacked: bool = False) -> list[str]:
    """R4.38: the leaders who aid a war, or who would once it is `attacked`."""
    if not attacked and rome.wars[war].status != "active":
        return []
    return [
        name
        for name, leader in rome.leaders.items()
        if (attacked or leader.place != "curia")
        and (war in LEADERS[name].wars or war in leader.shelters)
    ]


def enemy_parts(rome: Rome, war: str, *, sea: bool, attacked: bool = False) -> list[Modifier]:
    """R4.31: what a war's strength is made of."""
    card = war_card(rome, war)
    printed = card.fleet if sea else card.land
    if sea and (not (printed or troops.mutinous_fleets(rome, war)) or rome.wars[war].naval_victory):
        return []
    if war == "social" and "plautian_papirian" in rome.laws:  # R13.70
        printed //= 2
    parts = [Modifier("war", printed, "R4.31")]
    allies = sum(rome.wars[other].status == "active" for other in matching(rome, war))
    if allies and (attacked or rome.wars[war].status == "active"):
        parts.append(Modifier("matching-wars", printed * allies, "R4.31"))
    parts += troops.ally_parts(rome, war, sea=sea)
    leaders = aiding(rome, war, attacked=attacked)
    return parts + [Modifier(name, LEADERS[name].strength, "R4.38") for name in leaders]


def land_strength(rome: Rome, war: str) -> int:
    return sum(part.value for part in enemy_parts(rome, war, sea=False))


def fleet_strength(rome: Rome, war: str) -> int:
    """0 after a naval victory."""
    return sum(part.value for part in enemy_parts(rome, war, sea=True))


def danger(rome: Rome, war: str) -> int:
    """R6.55: land and fleet strength together."""
    return land_strength(rome, war) + fleet_strength(rome, war)


def at_sea(rome: Rome, war: str) -> bool:
    """R7.4: whether the next battle is a naval one."""
    if war == CIVIL_WAR:
        return rebel_lands.at_sea(rome, rebel_lands.stronghold(rome))
    fleet = war_card(rome, war).fleet + troops.mutinous_fleets(rome, war)
    return fleet > 0 and not rome.wars[war].naval_victory


def is_able(rome: Rome, units: Units, war: str) -> bool:
    """R6.96"""
    if isinstance(units, Force) and units.province:
        return not rebel_lands.objection(rome, units, units.province)
    if at_sea(rome, war):
        return units.fleets > 0
    return bool(units.legions) and units.fleets >= war_card(rome, war).fleet_support


def is_faced(rome: Rome, war: str) -> bool:
    """R6.99: a commander with an able force is on it."""
    return any(force.commander and is_able(rome, force, war) for force in forces_on(rome, war))


def army_strength(rome: Rome, units: Units) -> int:
    """R7.7: `U` on land."""
    return len(units.legions) + len(veterans(rome, units))


def military(senator: Senator, war: str) -> int:
    """His rating, with Cleopatra's help (R13.42)."""
    return senator.military + (3 if senator.cleopatra and war == "alexandrine" else 0)


def generals(rome: Rome, force: Force) -> list[Senator]:
    return [rome.senators[name] for name in (force.commander, force.master) if name]


def rebel_generals(rome: Rome) -> list[Senator]:
    """R7.27"""
    if not rome.revolt:
        return []
    both = [rome.senators[name] for name in (rome.revolt.rebel, rome.revolt.master) if name]
    return both[:1] if any(senator.place == "captive" for senator in both) else both


def rebel_strength(rome: Rome, rolled: int = 0) -> int:
    """R7.27. `rolled` is what Pompey's die adds to his rating."""
    if home := rebel_lands.stronghold(rome):
        return rebel_lands.land_strength(rome, home, rolled)
    revolt = rome.revolt
    army = army_strength(rome, revolt) + troops.army_strength(revolt) if revolt else 0
    return army + min(army, sum(senator.military for senator in rebel_generals(rome)) + rolled)


class Battle(Struct, frozen=True):
    """R7.7 to R7.9: all that a battle's result depends on, apart from the dice."""

    sea: bool
    modifiers: tuple[Modifier, ...]
    """The units, the military rating, the enemy's strength (negative) and the omens."""
    roman: int
    enemy: int
    disasters: tuple[int, ...] = ()
    standoffs: tuple[int, ...] = ()
    ally_deserts: int = 0
    enemy_ally_deserts: int = 0

    @property
    def modifier(self) -> int:
        return sum(part.value for part in self.modifiers)

    def desertion(self, dice: Sequence[int]) -> int:
        """R13.83: the change in the enemy's strength."""
        odd = sum(dice) % 2
        event = self.enemy_ally_deserts if odd else self.ally_deserts
        change = (0, dice[0], dice[1] + dice[2])[event]
        return -min(change, self.enemy) if odd else change

    def result(self, dice: Sequence[int]) -> tuple[Result, int]:
        """R7.8: the result, and the combat table's number of losses."""
        natural = sum(dice)
        if natural in self.disasters:
            return "disaster", 0
        if natural in self.standoffs:
            return "standoff", 0
        row = row_for(COMBAT, natural + self.modifier - self.desertion(dice))
        return row.result, MOST_UNITS if row.losses == "all" else row.losses


def battle(
    rome: Rome, force: Force, *, sea: bool | None = None, rolled: int = 0, rebel_rolled: int = 0
) -> Battle:
    """A force's next battle, or the one that `sea` names. The force may be only proposed."""
    war, front = force.war, rebel_lands.front(rome, force)
    if sea is None:
        sea = rebel_lands.at_sea(rome, front) if front else at_sea(rome, war)
    units = force.fleets if sea else army_strength(rome, force)
    skill = min(units, sum(military(senator, war) for senator in generals(rome, force)) + rolled)
    if front:
        defence = rebel_lands.strength(rome, front, sea=sea, rolled=rebel_rolled)
        enemy = [Modifier("rebel", defence, "R10.50")]
    elif war == CIVIL_WAR:
        enemy = [Modifier("rebel", rebel_strength(rome, rebel_rolled), "R7.27")]
    else:
        enemy = enemy_parts(rome, war, sea=sea, attacked=True)
    modifiers = (
        Modifier("fleets" if sea else "legions", units, "R7.7"),
        Modifier("military", skill, "R7.7"),
        *(Modifier(part.cause, -part.value, part.rule) for part in enemy),
        *bad_omens(rome),
    )
    total = sum(part.value for part in enemy)
    if war == CIVIL_WAR:
        return Battle(sea, modifiers, units + skill, total)
    card, spent = war_card(rome, war), rome.wars[war].spent
    own = not force.commander or war not in SENATORS[force.commander].nullifies  # R13.12
    leaders = [LEADERS[name] for name in aiding(rome, war, attacked=True)]
    disasters = {*(card.disaster if own else ()), *(leader.disaster for leader in leaders)}
    standoffs = {*(card.standoff if own else ()), *(leader.standoff for leader in leaders)}
    return Battle(
        sea,
        modifiers,
        units + skill,
        total,
        tuple(sorted(disasters.difference(spent))),
        tuple(sorted(standoffs.difference(spent, disasters))),
        level(rome, "ally_deserts"),
        level(rome, "enemy_ally_deserts"),
    )


def bad_omens(rome: Rome) -> tuple[Modifier, ...]:
    """R0.16"""
    return (Modifier("evil_omens", -omens(rome), "R0.16"),) if omens(rome) else ()


def is_adequate(rome: Rome, force: Force) -> bool:
    """R6.97"""
    ahead = battle(rome, force)
    return ahead.roman >= ahead.enemy


def losses(commander: Senator | None, result: Result, number: int, units: int) -> int:
    """R7.10, R7.11: how many of one kind of unit are lost."""
    divisor = OUTCOMES[result].loss_divisor
    if commander and divisor and able_to(commander, "no_setback_losses"):  # R13.23
        return 0
    lost = ceil(units / divisor) if divisor else min(number, units)
    return ceil(lost / 2) if commander and able_to(commander, "half_losses") else lost  # R13.13
