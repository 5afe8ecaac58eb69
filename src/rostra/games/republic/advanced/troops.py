"""R10.18, R10.19, R10.26: what provincial troops count for, and whose side they are on."""

from math import ceil

from rostra.engine.events import Modifier
from rostra.games.republic.board import side
from rostra.games.republic.state import Province, Revolt, Rome
from rostra.games.republic.tables import WARS

Host = Province | Revolt
"""Wherever provincial armies can be."""


def army_strength(host: Host) -> int:
    """R10.18: without a legion beside them, they count half."""
    return host.armies if host.legions else ceil(host.armies / 2)


def fleet_strength(province: Province) -> int:
    return side(province).fleet_base + province.navy


def is_loyal(rome: Rome, province: Province) -> bool:
    rebel = province.governor and rome.senators[province.governor].rebel
    return not (rebel or province.ally or province.id in rome.wars)


def prey(rome: Rome, war: str) -> list[Province]:
    """R10.19: the provinces that a war has under attack, in the order in which they fight."""
    if not rome.settings.provincial_wars or war not in WARS or rome.wars[war].status != "active":
        return []
    existing = [rome.provinces[name] for name in WARS[war].attacks if name in rome.provinces]
    return [province for province in existing if is_loyal(rome, province)]


def attackers(rome: Rome, province: Province) -> list[str]:
    return [war for war in rome.wars if province in prey(rome, war)]


def is_attacked(rome: Rome, province: Province) -> bool:
    return rome.settings.provincial_wars and bool(attackers(rome, province))


def allies(rome: Rome, war: str) -> list[Province]:
    """R10.26, R10.30: the provinces whose troops fight for a war, in order of joining."""
    joined = [each for each in rome.provinces.values() if war in (each.ally, each.id)]
    return sorted(joined, key=lambda province: province.joined)


def mutinous_fleets(rome: Rome, war: str) -> int:
    """R10.30: those of a province in revolt, which may have no other strength at sea."""
    return rome.provinces[war].navy if war in rome.provinces else 0


def ally_parts(rome: Rome, war: str, *, sea: bool) -> list[Modifier]:
    """R10.26, R10.30. The base strength of a province in revolt is that of the war itself."""
    parts = []
    for province in allies(rome, war) if rome.settings.provincial_wars else ():
        troops, up = province.navy if sea else province.armies, side(province)
        if province.ally:
            base = up.fleet_base if sea else up.land_base
            parts.append(Modifier(province.id, base + troops, "R10.26"))
        else:
            parts.append(Modifier("provincial-troops", troops, "R10.30"))
    return [part for part in parts if part.value]


def raid_parts(province: Province) -> list[Modifier]:
    """R10.30"""
    return [Modifier("provincial-troops", province.armies, "R10.30")] * bool(province.armies)
