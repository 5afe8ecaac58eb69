"""What the board's templates draw: realms, what stands in each area, and the planned moves."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from math import dist
from typing import Any, Final

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.atlas.files import read_map
from rostra.atlas.regions import RegionMap
from rostra.engine.text import Text
from rostra.games.imperium.economy import points_needed
from rostra.games.imperium.forecast import forecast
from rostra.games.imperium.language import parsed
from rostra.games.imperium.page.orders_in_words import hint, label
from rostra.games.imperium.pieces import area_of
from rostra.games.imperium.state import Agent, Force, Position, Region
from rostra.games.imperium.tables import AGENT_TYPES, FACTIONS, PACKAGE, ROMANS
from rostra.games.imperium.view import View
from rostra.render.arrows import bowed

READABLE: Final = 0.58
"""Pixels to the kilometre at which names and pieces are at their best."""
NAME_RISE_PX: Final = 41
ROOMY_KM: Final = 60
HATCH_ANGLES: Final = (45, 135, 0, 90, 20, 110, 70, 160)


class Realm(Struct):
    faction: str
    outline: str
    name_at: Point
    size: int
    cramped: bool
    """Its name would cover pieces, which carry its letters anyway."""


class Stand(Struct):
    """What is drawn at an area's point."""

    area: str
    at: Point
    region: Region | None
    capital: bool = False
    progress: float = 0
    forces: list[Force] = []
    agents: list[Agent] = []


class Arrow(Struct):
    faction: str
    path: str
    middle: Point
    covert: bool
    chance: float | None = None
    """Only the reader's own orders show their odds, and are put into words."""
    order: Text | None = None
    odds: Text | None = None


@cache
def the_map() -> RegionMap:
    return read_map(PACKAGE, RegionMap)


@cache
def hatching() -> dict[str, int]:
    """An angle for each faction, unlike those of the factions that start nearest to it."""
    homes = {name: the_map().areas[facts.capital].at for name, facts in FACTIONS.items()}
    angles: dict[str, int] = {}
    for name, home in homes.items():

        def nearest_twin(angle: int, home: Point = home) -> float:
            twins = (dist(home, homes[other]) for other in angles if angles[other] == angle)
            return min(twins, default=float("inf"))

        angles[name] = max(HATCH_ANGLES, key=nearest_twin)
    return angles


def stands(position: Position) -> dict[str, Stand]:
    areas, found = the_map().areas, dict[str, Stand]()

    def stand(area: str) -> Stand:
        if area not in found:
            found[area] = Stand(area, areas[area].at, position.regions.get(area))
        return found[area]

    for name, region in position.regions.items():
        if region.development or region.project:
            points = region.project.points if region.project else 0
            stand(name).progress = points / points_needed(region)
    for faction in position.factions.values():
        if faction.capital:
            stand(faction.capital).capital = True
    for fleet in position.fleets:
        aboard = [a for a in position.armies if (a.faction, a.at) == (fleet.faction, fleet.id)]
        stand(fleet.at).forces += [fleet, *aboard]
    for army in position.armies:
        if army.at == area_of(position, army):
            stand(army.at).forces.append(army)
    for agent in position.agents:
        stand(agent.at).agents.append(agent)
    return found


def is_small(area: str) -> bool:
    return the_map().areas[area].room < ROOMY_KM


@cache
def _name_collides(region: str, letters: int) -> bool:
    """Whether a realm's name, set above this region's, would lie where another area's things go."""
    areas = the_map().areas
    x, y = areas[region].at[0], areas[region].at[1] - NAME_RISE_PX / READABLE
    return any(
        abs(area.at[0] - x) * READABLE < 6.5 * letters + max(28, 3.3 * len(name))
        and -38 < (y - area.at[1]) * READABLE < 48
        for name, area in areas.items()
        if name != region
    )


def realms(position: Position, occupied: dict[str, Stand]) -> Iterator[Realm]:
    areas = the_map().areas
    held: dict[str, list[str]] = defaultdict(list)
    for name, region in position.regions.items():
        if region.owner:
            held[region.owner].append(name)
    for faction, names in sorted(held.items()):
        x, y = (sum(areas[name].at[axis] for name in names) / len(names) for axis in (0, 1))

        def awkwardness(name: str, centre: Point = (x, y), faction: str = faction) -> float:
            near = dist(areas[name].at, centre) - 2 * areas[name].room + 300 * (name in occupied)
            return near + 2000 * _name_collides(name, len(faction))

        seat = min(names, key=awkwardness)
        cramped = _name_collides(seat, len(faction))
        yield Realm(
            faction, the_map().outline(frozenset(names)), areas[seat].at, len(names), cramped
        )


def _arrow(faction: str, start: str, end: str, piece: str | None) -> Arrow:
    path, middle = bowed(the_map().areas[start].at, the_map().areas[end].at)
    return Arrow(faction, path, middle, piece in AGENT_TYPES)


def arrows(view: View) -> Iterator[Arrow]:
    """The reader's plan, and the first moves of those others' lists that the reader may see."""
    position = view.position
    for faction, status in view.seats.items():
        if faction != view.seat:
            for order in parsed(position, status.orders or ()):
                course = order.course(position, faction)
                if course.start and course.end and course.start != course.end:
                    yield _arrow(faction, course.start, course.end, course.piece)
    for seen in forecast(view) if view.seat else ():
        moves = seen.start and seen.end and seen.start != seen.end
        if moves and not (seen.warning or seen.second_try):
            arrow = _arrow(view.seat or "", seen.start or "", seen.end or "", seen.piece)
            arrow.chance, arrow.order, arrow.odds = seen.chance, label(seen.order), hint(seen)
            yield arrow


def context(view: View) -> dict[str, Any]:
    occupied = stands(view.position)
    return {
        "stands": list(occupied.values()),
        "realms": list(realms(view.position, occupied)),
        "arrows": list(arrows(view)),
    }


# The home page's picture, and the key to the pieces.
KEY_AGENT: Final = Agent("Julii", "diplomat", "Etruria", False)
COVER_REALMS: Final = {
    name: frozenset({facts.capital, facts.second_region or facts.capital})
    for name, facts in FACTIONS.items()
    if name in (*ROMANS, "Greeks", "Macedon", "Carthage", "Dacia")
}
COVER_FORCES: Final = (
    Force("Julii", "A1", True, 6, "Etruria"),
    Force("Macedon", "A2", False, 5, "Macedonia"),
    Force("Greeks", "F1", False, 6, "Mare Ionium"),
)
