"""What the board's templates draw: the map, the stacks on it, and the arrows of this turn."""

from collections.abc import Iterator, Sequence
from functools import cache
from math import ceil
from typing import Any, Final

from msgspec import Struct

from rostra.atlas.board import Board, Point
from rostra.atlas.files import read_map
from rostra.games.caesar import tables
from rostra.games.caesar.actions import Levy
from rostra.games.caesar.names import SIDE_NAMES, block_name, card_name
from rostra.games.caesar.page import summary, wording
from rostra.games.caesar.page.prompts import crowded_cities
from rostra.games.caesar.tables import BLOCKS, LAND_LINKS, PLACES, SIDES, TURNS, Side
from rostra.games.caesar.view import Piece, View
from rostra.games.caesar.winter import supply
from rostra.render.presenter import Reason, Scene

FACE_PITCH: Final = 38
BLANK_PITCH: Final = 27
_TRAILS: Final = frozenset({"moved", "sailed", "retreated", "regrouped"})
_ICONS: Final = {"legion": "eagle", "equitatus": "cavalry", "navis": "galley-large"}


class Stack(Struct):
    """One side's blocks in a place, laid out round (0, 0) in screen pixels."""

    side: Side
    place: str
    at: Point
    width: int
    height: int
    pieces: list[tuple[Piece, float, float]]
    crowded: bool


class Arrow(Struct):
    side: Side
    kind: str
    path: str


@cache
def the_map() -> Board:
    return read_map(tables.PACKAGE, Board)


def point(place: str) -> Point:
    spot = the_map().cities.get(place) or the_map().seas[place]
    return spot.x, spot.y


def path_data(points: Sequence[Point]) -> str:
    return "M" + " ".join(f"{x:g},{y:g}" for x, y in points)


@cache
def routes() -> list[tuple[str, str, str]]:
    """Each link's key, its kind if it is a land link, and its line."""
    return [
        (key, LAND_LINKS[a].get(b, "water"), path_data(points))
        for key, points in the_map().routes.items()
        for a, b in [key.split()]
    ]


def block_icon(block: str) -> str:
    face = BLOCKS[block]
    if face.type == "auxilia" and face.initiative_defending == "A":
        return "archer"
    return _ICONS.get(face.type, face.type)


def stacks(view: View) -> Iterator[Stack]:
    # Only in a year's last turn does crowding matter to the player's plans.
    last_turn = view.turn == TURNS and not view.outcome
    crowded = crowded_cities(view, view.seat) if view.seat and last_turn else []
    for place, everyone in view.places.items():
        for side in SIDES:
            pieces = [piece for piece in everyone if piece.side == side]
            if not pieces:
                continue
            pitch = FACE_PITCH if any(piece.strength for piece in pieces) else BLANK_PITCH
            rows = ceil(len(pieces) / (3 if len(pieces) < 10 else 4))
            columns = ceil(len(pieces) / rows)
            laid = []
            for index, piece in enumerate(pieces):
                row, column = divmod(index, columns)
                across = min(columns, len(pieces) - row * columns)
                x, y = column - (across - 1) / 2, row - (rows - 1) / 2
                laid.append((piece, x * pitch, y * pitch))
            over = side == view.seat and place in crowded
            yield Stack(side, place, point(place), columns * pitch, rows * pitch, laid, over)


def arrows(scene: Scene[View]) -> Iterator[Arrow]:
    """The ways into each contested place, and the moves since the last cards were shown."""
    trails: list[Arrow | None] = []
    for event in scene.recent:
        if event.kind in ("turn", "turn-cancelled"):
            trails = []
        elif event.kind == "undone":
            undone = min(len(trails), event.values["lines"])
            trails[len(trails) - undone :] = [None] * undone
        trail = event.kind in _TRAILS
        trails.append(
            _arrow(event.values["side"], "trail", event.values["path"]) if trail else None
        )
    if not scene.view.battle:
        yield from filter(None, trails)
    for place, contest in scene.view.contests.items():
        for side, entries in contest.entries.items():
            for entry in entries:
                main = side == contest.attacker and entry == contest.main_link
                yield _arrow(side, "attack" if main else "reserve", (entry, place))


def _arrow(side: Side, kind: str, places: Sequence[str]) -> Arrow:
    return Arrow(side, kind, _route_data(tuple(places)))


@cache
def _route_data(places: tuple[str, ...]) -> str:
    return path_data(the_map().route(*places))


def score_reasons(view: View, side: Side) -> list[Reason]:
    """C13.2."""
    cities = [
        Reason(PLACES[place].name, PLACES[place].vp)
        for place, pieces in view.places.items()
        if PLACES[place].vp and all(piece.side == side for piece in pieces)
    ]
    fallen = [b for b in view.dead if b in tables.LEADERS and b not in tables.OWN_BLOCKS[side]]
    leaders = [Reason(wording.is_dead(block), 1, "C12.2") for block in fallen]
    return [*cities, *leaders, Reason(SIDE_NAMES[side], view.sides[side].vp, "C13.2", total=True)]


def levy_order(scene: Scene[View]) -> list[str]:
    """The reader's pool, with the blocks that can be raised now first."""
    pool = scene.view.seat and scene.view.sides[scene.view.seat].pool
    ready = {offer.arguments["block"] for offer in scene.offers if offer.verb is Levy}
    return sorted(pool or (), key=lambda block: block not in ready)


def context(scene: Scene[View]) -> dict[str, Any]:
    view = scene.view
    return {
        "stacks": list(stacks(view)),
        "arrows": list(arrows(scene)),
        "levy_order": levy_order(scene),
        "winter": summary.is_winter(view),
        "scores": {side: score_reasons(view, side) for side in SIDES},
    }


TOOLS: Final = {
    "tables": tables,
    "wording": wording,
    "the_map": the_map,
    "routes": routes,
    "block_icon": block_icon,
    "block_name": block_name,
    "card_name": card_name,
    "supply": supply,
}
