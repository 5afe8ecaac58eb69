"""R10.48 to R10.50: the rebels' provinces, their strengths, and where a Senate force fights."""

from rostra.engine.errors import Refusal
from rostra.engine.text import _
from rostra.games.republic import board
from rostra.games.republic.advanced import troops
from rostra.games.republic.state import Force, Province, Rome, Units
from rostra.games.republic.tables import CIVIL_WAR


def provinces(rome: Rome) -> list[Province]:
    """Alphabetically."""
    if not rome.settings.rebel_governors:
        return []
    held = [p for p in rome.provinces.values() if p.governor and rome.senators[p.governor].rebel]
    return sorted(held, key=lambda province: province.id)


def province_of(rome: Rome, rebel: str) -> Province | None:
    return next((province for province in provinces(rome) if province.governor == rebel), None)


def secondary(rome: Rome) -> list[Province]:
    return [p for p in provinces(rome) if rome.revolt and p.governor != rome.revolt.rebel]


def stronghold(rome: Rome) -> Province | None:
    """R10.48: the primary rebel's province, while he stays in it."""
    revolt = rome.revolt
    return province_of(rome, revolt.rebel) if revolt and not revolt.marching else None


def front(rome: Rome, force: Force) -> Province | None:
    """R10.49: the rebel province in which a force would fight, if it is not to fight in Italy."""
    if force.war != CIVIL_WAR:
        return None
    return rome.provinces[force.province] if force.province else stronghold(rome)


def targets(rome: Rome, war: str) -> list[str | None]:
    """R10.50: None is the war itself; in a civil war, the primary rebel wherever he is."""
    if war != CIVIL_WAR or not rome.revolt:
        return [None]
    sailing = rome.revolt.crossing.province if rome.revolt.crossing else None
    return [None, *(p.id for p in secondary(rome) if not p.committed and p.id != sailing)]


def _land_units(rome: Rome, province: Province) -> int:
    legions = len(province.legions) + len(board.veterans(rome, province))
    return board.side(province).land_base + troops.army_strength(province) + legions


def land_strength(rome: Rome, province: Province, rolled: int = 0) -> int:
    """R10.50. `rolled` is what Pompey's die adds to his rating."""
    units = _land_units(rome, province)
    return units + min(units, rome.senators[province.governor or ""].military + rolled)


def strength(rome: Rome, province: Province, *, sea: bool, rolled: int = 0) -> int:
    return troops.fleet_strength(province) if sea else land_strength(rome, province, rolled)


def home_fleet(rome: Rome) -> int:
    """R10.48: the fleet strength of the revolt as a war, which is also its fleet support."""
    home = stronghold(rome)
    return troops.fleet_strength(home) if home else 0


def at_sea(rome: Rome, province: Province | None) -> bool:
    """R10.50: a naval victory is needed first."""
    if not province or province.blockaded:
        return False
    return troops.fleet_strength(province) > _land_units(rome, province)


def objection(rome: Rome, units: Units, name: str) -> Refusal | None:
    """R6.96, R10.50: why these units cannot fight for a rebel province."""
    province = rome.provinces[name]
    if at_sea(rome, province):
        reason = _("The force needs a fleet, since that province must first be fought at sea.")
        return None if units.fleets else Refusal(reason, "R10.50")
    support = troops.fleet_strength(province)
    if units.legions and units.fleets >= support:
        return None
    return Refusal(_("The force needs a legion, and %(n)d fleets in support.", n=support), "R10.50")
