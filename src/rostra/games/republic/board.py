"""Who is where, who ranks first and who votes: the sets that the rules name, each defined once."""

from collections.abc import Iterable
from typing import Final

from rostra.games.republic.rows import ProvinceSide
from rostra.games.republic.session import Senate
from rostra.games.republic.state import Force, Province, Rome, Senator, Units
from rostra.games.republic.tables import (
    CONCESSIONS,
    DEVELOPED,
    EVENTS,
    OFFICES,
    PROVINCES,
    SENATORS,
    UNIT_COST,
    WARS,
)

_ID_ORDER: Final = {card.id: (card.number, card.code) for card in SENATORS.values()}
_RANKS: Final[dict[str | None, int]] = {o.id: o.hrao_rank for o in OFFICES.values() if o.hrao_rank}


def by_id(senator: Senator) -> tuple[int, str]:
    """R0.5: a sort key."""
    return _ID_ORDER[senator.id]


def by_rank(senator: Senator) -> tuple[int, int, int, tuple[int, str]]:
    """R0.8: a sort key, the highest first."""
    return _RANKS.get(senator.office, 9), -senator.influence, -senator.oratory, by_id(senator)


def ids(senators: Iterable[Senator]) -> list[str]:
    return [senator.id for senator in senators]


def able_to(senator: Senator, ability: str) -> bool:
    return ability in SENATORS[senator.id].abilities


def members(rome: Rome, faction: str) -> list[Senator]:
    """In order of ID, as `rome.senators` always is."""
    return [s for s in rome.senators.values() if s.faction == faction]


def present(rome: Rome, faction: str | None = None) -> list[Senator]:
    """R6.1: the aligned senators in Rome, or those of one faction."""
    if faction:
        return [s for s in rome.senators.values() if s.faction == faction and s.place == "rome"]
    return [s for s in rome.senators.values() if s.faction and s.place == "rome"]


def is_present(rome: Rome, name: str | None) -> bool:
    senator = rome.senators.get(name or "")
    return senator is not None and senator.faction is not None and senator.place == "rome"


def in_rome(rome: Rome) -> list[Senator]:
    """R0.7: the unaligned too."""
    return [s for s in rome.senators.values() if s.place == "rome"]


def unaligned(rome: Rome) -> list[Senator]:
    """Those in the Forum."""
    return [s for s in in_rome(rome) if not s.faction]


def earners(rome: Rome, faction: str) -> list[Senator]:
    """R3.3"""
    return [s for s in members(rome, faction) if not s.rebel and s.place != "captive"]


def rebels(rome: Rome) -> list[Senator]:
    return [s for s in rome.senators.values() if s.rebel]


def holder(rome: Rome, office: str) -> Senator | None:
    return next((s for s in rome.senators.values() if s.office == office), None)


def faction_of(rome: Rome, name: str) -> str:
    faction = rome.senators[name].faction
    assert faction, f"{name} is unaligned"
    return faction


def playing(rome: Rome) -> list[str]:
    return [name for name, faction in rome.factions.items() if not faction.eliminated]


def hrao(rome: Rome) -> Senator | None:
    """R0.8: the highest ranking available official."""
    available = present(rome) or [s for f in rome.factions for s in earners(rome, f)]
    return min(available, key=by_rank, default=None)


def hrao_faction(rome: Rome) -> str:
    first = hrao(rome)
    return first.faction if first and first.faction else playing(rome)[0]


def clockwise(rome: Rome, first: str) -> list[str]:
    seats = list(rome.factions)
    start = seats.index(first)
    return [f for f in seats[start:] + seats[:start] if not rome.factions[f].eliminated]


def table_order(rome: Rome) -> list[str]:
    """R0.9"""
    return clockwise(rome, hrao_faction(rome))


def sitting(rome: Rome) -> Senate:
    assert rome.senate, "the Senate is not sitting"
    return rome.senate


def chair(rome: Rome) -> Senator | None:
    """R6.3: the presiding magistrate."""
    senate, here = rome.senate, present(rome)
    if senate:
        censor = holder(rome, "censor") if senate.step == "prosecutions" else None
        fixed = censor.id if censor else senate.old_chair
        if fixed and is_present(rome, fixed):
            return rome.senators[fixed]
        standing = [s for s in here if s.id not in senate.stepped_down] or here
        here = [s for s in standing if s.faction not in senate.absent] or standing
    return min(here, key=by_rank, default=None)


def chair_faction(rome: Rome) -> str:
    presiding = chair(rome)
    return presiding.faction if presiding and presiding.faction else hrao_faction(rome)


def votes(rome: Rome, faction: str) -> int:
    """R0.11: a faction's vote total."""
    return sum(s.oratory + s.knights for s in present(rome, faction))


def influence(rome: Rome, faction: str) -> int:
    """R9.7: what counts at the end of the era."""
    return sum(s.influence for s in earners(rome, faction))


def level(rome: Rome, event: str) -> int:
    return rome.events.get(event, 0)


def event_value(rome: Rome, event: str) -> int:
    """R13.2: the figure on the side of the event's card that is up; 0 if it is not in play."""
    card = EVENTS[event]
    return (0, card.first_value, card.second_value)[min(level(rome, event), 2)]


def omens(rome: Rome) -> int:
    """R0.16: `E`."""
    return rome.events.get("evil_omens", 0)


def droughts(rome: Rome) -> int:
    """R5.2"""
    return level(rome, "drought") + sum(war in WARS and WARS[war].drought for war in rome.wars)


def unit_price(rome: Rome) -> int:
    """R13.89"""
    return UNIT_COST * (1 + level(rome, "manpower_shortage"))


def ransom(senator: Senator) -> int:
    """R7.24"""
    return max(10, 2 * senator.influence)


def can_be_held(rome: Rome, concession: str) -> bool:
    """R13.47"""
    return bool(rome.land_bills) or not CONCESSIONS[concession].needs_land_bill


def side(province: Province) -> ProvinceSide:
    return (DEVELOPED if province.developed else PROVINCES)[province.id]


def governed(rome: Rome) -> list[tuple[Province, Senator]]:
    """The provinces that have a loyal governor, alphabetically, each with him."""
    pairs = [(p, rome.senators[p.governor]) for p in rome.provinces.values() if p.governor]
    return sorted((pair for pair in pairs if not pair[1].rebel), key=lambda pair: pair[0].id)


def vacant(rome: Rome) -> list[str]:
    """R6.75: in the order of the provinces' table."""
    existing = rome.provinces
    free = [
        p for p in PROVINCES if p in existing and not (existing[p].governor or existing[p].ally)
    ]
    return [province for province in free if province not in rome.wars]


def force_of(rome: Rome, commander: str) -> Force | None:
    return next((force for force in rome.forces if force.commander == commander), None)


def forces_on(rome: Rome, war: str) -> list[Force]:
    return [force for force in rome.forces if force.war == war and not force.victorious]


def raised(rome: Rome) -> list[Units]:
    """Every place where raised units are."""
    army = [rome.revolt] if rome.revolt else []
    return [rome.reserve, *rome.forces, *rome.provinces.values(), *army]


def regulars(rome: Rome, units: Units) -> list[int]:
    return [legion for legion in units.legions if legion not in rome.veterans]


def veterans(rome: Rome, units: Units) -> list[int]:
    return [legion for legion in units.legions if legion in rome.veterans]
