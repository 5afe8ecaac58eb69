"""What the board's templates draw: the land in play, the realms, and the day's moves."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any, Final

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.games.emperor.advice import preview
from rostra.games.emperor.board import Board, Extent, board_of
from rostra.games.emperor.judging import origins
from rostra.games.emperor.maps import Map, load_map
from rostra.games.emperor.state import Accepted, Position
from rostra.games.emperor.strength import dispute
from rostra.games.emperor.view import View
from rostra.render.arrows import bowed

ROOM_PX: Final = 26
"""From a usual territory's label to its edge, at the scale where the map reads best."""
ZOOM_STEPS: Final = (0.3, 0.45, 0.6, 0.75, 0.95, 1.2, 1.6, 2.2)
"""As shares of that scale. The style sheet has the same."""
COVER_HOMES: Final = ("bavaria", "burgundy", "tuscany", "croatia", "silesia", "normandy")
HATCH_ANGLES: Final = (45, 135, 0, 90, 20, 110, 70)


class Sheet(Struct, frozen=True):
    """The fixed part of a round's board."""

    map: Map
    board: Board
    focus: tuple[int, int, int, int]
    readable: float
    veil: str
    """The outline of the land that is out of play."""
    closed_links: str


class Realm(Struct, frozen=True):
    seat: str
    outline: str
    home: int
    size: int


class Arrow(Struct, frozen=True):
    seat: str
    path: str
    kind: str
    target: int
    ship_at: Point | None = None


@lru_cache(maxsize=64)
def sheet(extent: Extent) -> Sheet:
    drawn, board = load_map(extent.map), board_of(extent)
    rooms = sorted(drawn.room(number) for number in board)
    room = rooms[len(rooms) // 2]
    left, top, width, height = drawn.drawing.focus
    if extent.size:
        xs, ys = zip(*(drawn.at(number) for number in board), strict=True)
        left, top = max(0, min(xs) - 3 * room), max(0, min(ys) - 3 * room)
        width, height = max(xs) + 3 * room - left, max(ys) + 3 * room - top
    focus = (round(left), round(top), round(width), round(height))
    veil = drawn.outline(each.number for each in drawn.territories if each.number not in board)
    closed = (link.path for link in drawn.sea_links if not (link.a in board and link.b in board))
    return Sheet(drawn, board, focus, round(ROOM_PX / room, 2), veil, "".join(closed))


@lru_cache(maxsize=1024)
def outline(map_name: str, numbers: frozenset[int]) -> str:
    return load_map(map_name).outline(numbers)


def legible_from(fixed: Sheet, number: int, pixels: float) -> int:
    """The step of zoom from which a territory has room for something so wide."""
    needed = pixels / (2.8 * fixed.map.room(number) * fixed.readable)
    return min(bisect(ZOOM_STEPS, needed), len(ZOOM_STEPS) - 1)


def hatch_angle(seat: str) -> int:
    return HATCH_ANGLES[int(seat) % len(HATCH_ANGLES)]


def realms(position: Position) -> Iterator[Realm]:
    held: dict[str, set[int]] = defaultdict(set)
    for number, seat in position.owners.items():
        held[seat].add(number)
    for seat, player in position.players.items():
        if player.home:
            shape = outline(position.extent.map, frozenset(held[seat]))
            yield Realm(seat, shape, player.home, len(held[seat]))


@cache
def _crossing(map_name: str, origin: int, target: int) -> tuple[str, Point]:
    """The course of a sea link from one end to the other, and a point on it for a ship."""
    drawn = load_map(map_name)
    link = next(each for each in drawn.sea_links if {each.a, each.b} == {origin, target})
    strokes = link.strokes if link.a == origin else [line[::-1] for line in link.strokes[::-1]]
    longest = max(strokes, key=len)
    (x1, y1), (x2, y2) = longest[(len(longest) - 1) // 2], longest[len(longest) // 2]
    path = "".join("M" + " ".join(f"{x:g},{y:g}" for x, y in line) for line in strokes)
    return path, ((x1 + x2) / 2, (y1 + y2) / 2)


@cache
def _march(map_name: str, origin: int, target: int) -> str:
    return bowed(load_map(map_name).at(origin), load_map(map_name).at(target))[0]


def _arrow(position: Position, seat: str, origin: int, target: int, kind: str) -> Arrow:
    name = position.extent.map
    if origin in position.board[target].sea_links:
        path, middle = _crossing(name, origin, target)
        return Arrow(seat, path, kind, target, middle)
    return Arrow(seat, _march(name, origin, target), kind, target)


def _origin(position: Position, claim: Accepted) -> int:
    """E4.3: as the referee would choose it now."""
    bases = origins(position, claim.seat, claim.territory, by_sea=False)
    if claim.origin or len(bases) == 1:
        return claim.origin or bases[0]
    return dispute(position, claim.territory, [claim]).party(claim.seat).origin or bases[0]


def arrows(view: View) -> Iterator[Arrow]:
    position = view.position
    for claim in position.accepted:
        if claim.kind != "home":
            yield _arrow(position, claim.seat, _origin(position, claim), claim.territory, "claim")
    for fleet in position.fleets:
        yield _arrow(position, fleet.seat, fleet.origin, fleet.territory, "reserve")
    for order, *_fallbacks in view.lodged:
        seat, target = view.seat or "", order.territory
        if order.kind != "home" and target in position.board:
            bases = origins(position, seat, target, by_sea=order.kind == "invade")
            if bases and order.origin in (None, *bases):
                origin = preview(position, seat, order).party(seat).origin
                yield _arrow(position, seat, origin or bases[0], target, "reserve")


def context(view: View) -> dict[str, Any]:
    return {
        "sheet": sheet(view.position.extent),
        "realms": list(realms(view.position)),
        "arrows": list(arrows(view)),
    }


@cache
def cover() -> tuple[Map, list[Realm]]:
    """For the home page: a few young realms round the Alps."""
    drawn, board = load_map("europe"), board_of(Extent("europe"))
    taken: set[int] = set()
    found = []
    for seat, name in enumerate(COVER_HOMES, 1):
        home = board.names[name]
        held = frozenset({home, *board[home].touches[:4]} - taken)
        taken |= held
        found.append(Realm(str(seat), outline("europe", held), home, len(held)))
    return drawn, found
