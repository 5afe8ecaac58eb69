"""What the board's templates draw: realms, troubled cells, characters, marches and supply."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from math import dist
from typing import Final

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.engine.events import Event
from rostra.engine.text import Text, _, number
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.geography import days_from, travel_days
from rostra.games.roma.movement import stops
from rostra.games.roma.odds import Journey, journey
from rostra.games.roma.orders import Order
from rostra.games.roma.page import chart
from rostra.games.roma.page.chronicle import latest_turn
from rostra.games.roma.page.grammar import faction_name
from rostra.games.roma.page.placing import ROW, Box, best_spot
from rostra.games.roma.page.wording import joined, term
from rostra.games.roma.power import STORES
from rostra.games.roma.realms import armies, enemies_of, is_hostile, is_safe, status
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, NEUTRAL, ROMA, SEAS
from rostra.games.roma.upkeep import feeds

IN_A_ROW: Final = 4
NAMED_REALM: Final = 5
THEATRE_KM: Final = 800


class Figure(Struct):
    character: Character
    x: int
    y: int
    detail: Text
    hungry: bool


class Company(Struct):
    cell: str
    figures: list[Figure]
    shift: int


class Trouble(Struct):
    cell: str
    status: str
    stores: int
    left: int


class Arrow(Struct):
    kind: str
    faction: str
    path: str
    middle: Point = (0, 0)
    days: int = 0


class Board(Struct):
    home: str
    realms: dict[str, frozenset[str]]
    realm_names: list[tuple[float, float, str]]
    troubles: list[Trouble]
    companies: list[Company]
    arrows: list[Arrow]
    supply: dict[str, list[str]]
    reach: list[str]


def _provinces(cells: frozenset[str]) -> Iterator[list[str]]:
    """The realm's connected parts."""
    left = set(cells)
    while left:
        part = [min(left)]
        left.remove(part[0])
        for cell in part:
            joining = [other for other in CELLS[cell].neighbours if other in left]
            left.difference_update(joining)
            part += joining
        yield part


def _realm_names(
    realms: dict[str, frozenset[str]], manned: set[str]
) -> Iterator[tuple[float, float, str]]:
    for faction, cells in realms.items():
        parts = sorted(_provinces(cells), key=len, reverse=True)
        for part in parts[:1] + [each for each in parts[1:] if len(each) >= NAMED_REALM]:
            x, y = (sum(chart.point(cell)[axis] for cell in part) / len(part) for axis in (0, 1))

            def awkwardness(cell: str, middle: Point = (x, y)) -> float:
                near = min(
                    (dist(chart.point(cell), chart.point(other)) for other in manned), default=0
                )
                return dist(chart.point(cell), middle) - 3 * min(near, 420)

            yield *chart.point(min(part, key=awkwardness)), faction


def _detail(character: Character) -> Text:
    who = character.id
    parts = [faction_name(character.faction)]
    if character.men:
        parts += [_("%(men)s men", men=number(character.men)), term(who, character.martial)]
        parts.append(_("morale %(morale)d", morale=character.morale))
    else:
        parts.append(_("influence %(influence)d", influence=character.influence))
    parts += [term(who, character.loyalty)] if character.loyalty else []
    return joined([*parts, *[term(who, character.health)] * (character.health != "healthy")])


def _company(position: Position, cell: str, there: list[Character], taken: list[Box]) -> Company:
    """A row for each army, and then rows of those without men. It adds to `taken`."""
    civilians = [each for each in there if not each.men]
    rows = [[each] for each in sorted(there, key=lambda each: each.faction) if each.men]
    rows += [civilians[n : n + IN_A_ROW] for n in range(0, len(civilians), IN_A_ROW)]
    banners = tuple(chart.banner_width(row[0].id) for row in rows if row[0].men)
    medals = tuple(len(row) for row in rows if not row[0].men)
    spot = best_spot(cell, banners, medals, status(position, cell) != "held", taken)
    taken += spot.boxes
    figures = [
        Figure(
            each,
            ROW * column - ROW * (len(row) - 1) // 2,
            spot.first + spot.step * level,
            _detail(each),
            bool(each.men) and not feeds(position, each, cell),
        )
        for level, row in enumerate(rows)
        for column, each in enumerate(row)
    ]
    return Company(cell, figures, spot.shift)


def _planned(faction: str, way: Journey) -> Iterator[Arrow]:
    """Solid as far as this turn goes, and broken from there on."""
    path = list(way.path)
    done = len(path) - path[::-1].index(way.reach)
    (x1, y1), (x2, y2) = (chart.point(path[len(path) // 2 - n]) for n in (0, 1))
    parts = [("planned" if done == len(path) else "planned unfinished", path[:done])]
    parts.append(("planned reserve", path[done - 1 :]))
    for n, (kind, cells) in enumerate(each for each in parts if len(each[1]) > 1):
        yield Arrow(
            kind, faction, chart.road(cells), ((x1 + x2) / 2, (y1 + y2) / 2), 0 if n else way.days
        )


def _arrows(
    position: Position, recent: Sequence[Event], forecast: Forecast | None
) -> Iterator[Arrow]:
    for event in latest_turn(recent):
        if event.kind == "moved" and event.values["men"] and len(event.values["path"]) > 1:
            faction = position.characters[event.values["who"]].faction
            yield Arrow("trail", faction, chart.road(event.values["path"]))
    for each in position.cast():
        mine = forecast is not None and each.id == forecast.actor.id
        move = (forecast and mine and forecast.rehearsal.plan.move) or each.move
        if move and (ahead := stops(position, move)):
            way = journey(position, each, ahead)
            if len(way.path) > 1 and mine:
                yield from _planned(each.faction, way)
            elif len(way.path) > 1:
                yield Arrow("march reserve", each.faction, chart.road(list(way.path)))


def _supply(position: Position, character: Character) -> dict[str, list[str]]:
    """G10.2, for an army of this character's."""
    levels: dict[str, list[str]] = defaultdict(list)
    for cell in CELLS:
        if cell in SEAS:
            continue
        if not feeds(position, character, cell):
            levels["hungry"].append(cell)
        elif is_hostile(position, character, cell):
            levels["fringe"].append(cell)
        else:
            levels["safe" if is_safe(position, character.faction, cell) else "fed"].append(cell)
    return levels


def _reach(position: Position, forecast: Forecast) -> list[str]:
    me, days = forecast.actor, travel_days(position.turn)
    near = (c for c, far in days_from(me.cell, me.men > 0).items() if far <= days + me.days_paid)
    open_ways = (cell for cell in near if forecast.journey(cell).reach == cell)
    return [cell for cell in open_ways if not forecast.obstacle(Order("march", cell=cell))]


def _home(position: Position, me: Character | None) -> str:
    """Where the map opens: between an army and its nearest enemy, if both fit on a screen."""
    if me is None:
        return "genava"
    here, enemies = chart.point(me.cell), enemies_of(position, me.faction)
    foes = [chart.point(each.cell) for each in armies(position) if each.faction in enemies]
    nearest = min(foes, key=lambda foe: dist(here, foe), default=here)
    if not me.men or me.cell == ROMA or dist(here, nearest) > THEATRE_KM:
        return me.cell
    middle = [(a + b) / 2 for a, b in zip(here, nearest, strict=True)]
    return min(CELLS, key=lambda cell: dist(chart.point(cell), middle))


def board(position: Position, recent: Sequence[Event], forecast: Forecast | None) -> Board:
    held: dict[str, set[str]] = defaultdict(set)
    for name, cell in position.cells.items():
        if cell.allegiance != NEUTRAL:
            held[cell.allegiance].add(name)
    realms = {faction: frozenset(cells) for faction, cells in held.items()}
    present: dict[str, list[Character]] = defaultdict(list)
    for each in position.cast():
        present[each.cell].append(each)
    troubles = []
    for name in present:
        if (state := status(position, name)) != "held":
            stores = STORES.get(CELLS[name].kind, 0) if state == "besieged" else 0
            troubles.append(Trouble(name, state, stores, stores - position.cells[name].siege))
    me = forecast.actor if forecast else None
    order = sorted(present, key=lambda cell: bool(me and cell == me.cell))
    taken: list[Box] = []
    return Board(
        _home(position, me),
        realms,
        list(_realm_names(realms, set(present))),
        troubles,
        [_company(position, cell, present[cell], taken) for cell in order],
        list(_arrows(position, recent, forecast)),
        _supply(position, me or position.characters["caesar"]),
        _reach(position, forecast) if forecast else [],
    )
