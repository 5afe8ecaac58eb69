"""The board as a picture. A block shows no more than it does on the reader's page."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.caesar.names import SIDE_NAMES
from rostra.games.caesar.page import board, wording
from rostra.games.caesar.tables import PLACES, SIDES
from rostra.games.caesar.view import Piece, View
from rostra.render.picture.canvas import Canvas, Easel, Signs
from rostra.render.picture.marks import (
    PAPER,
    PLAIN,
    RED,
    SEA_INK,
    Colours,
    Mark,
    counter,
    grid,
    icon,
    plate,
    stroke,
    words,
)
from rostra.render.presenter import Scene

WIDTH: Final = 2200
_ROAD: Final = "#94502b"
_WATER: Final = "#17549c"
_WOOD: Final = {"tan": "#a57a42", "green": "#2f6b46", "blue": "#2b5ea8"}
_ROADS: Final = {"major": (_ROAD, 3, ()), "minor": (_ROAD, 2, (5, 4)), "strait": (_WATER, 6, ())}


def paint(easel: Easel, view: View) -> Canvas:
    drawn = board.the_map()
    canvas = easel.canvas("terrain-light.svg", drawn.focus, WIDTH)
    for _key, kind, line in board.routes():
        if kind in _ROADS:
            canvas.line(line, *_ROADS[kind])
    for arrow in board.arrows(Scene(view, view.seat, [], [])):
        canvas.arrow(arrow.path, easel.colours(arrow.side).fill, dashed=arrow.kind == "reserve")
    for place in drawn.cities:
        canvas.put(board.point(place), _town(easel, view, place))
    for place, city in drawn.cities.items():
        name = words(easel.say(PLACES[place].name), 17, "bold" if PLACES[place].vp else "text")
        side = {"start": 1, "middle": 0, "end": -1}[city.label.anchor]
        shift = city.label.dx + side * name.width / 2, city.label.dy - 4
        canvas.put((city.x, city.y), name, shift=shift, reach=24)
    for stack in board.stacks(view):
        blocks = [_block(easel, piece) for piece, _x, _y in stack.pieces]
        mark = grid(blocks, 2 if len(blocks) < 5 else 3 if len(blocks) < 10 else 4)
        canvas.put(stack.at, mark, reach=120, tether=easel.colours(stack.side).fill)
    for place, sea in drawn.seas.items():
        name = words(easel.say(PLACES[place].name), 20, "italic", SEA_INK)
        canvas.put(sea.label_at, name, reach=60)
    canvas.legend = [_sides(easel, view), _signs()]
    return canvas


def _town(easel: Easel, view: View, place: str) -> Mark:
    facts, pieces = PLACES[place], view.places.get(place)
    if place in view.contests:
        return counter(Colours(RED), symbol="battle", size=18, round_=True)
    if facts.vp:
        colours = easel.colours(pieces[0].side) if pieces else PLAIN
        return _victory_city(colours, facts.vp, port=facts.kind != "inland")
    if facts.kind == "major-port":
        return counter(Colours(_WATER), symbol="anchor", round_=True)
    return _dot(PLAIN if facts.kind == "inland" else Colours(_WATER, PAPER))


def _victory_city(colours: Colours, points: int, port: bool = False) -> Mark:
    worth = words(str(points), 18, "bold", colours.ink)
    return plate(worth, colours.fill, radius=99, rim=_WATER if port else colours.ink)


def _dot(colours: Colours) -> Mark:
    return plate(Mark("", 4, 6), colours.fill, radius=99, rim=colours.ink)


def _block(easel: Easel, piece: Piece) -> Mark:
    wood, side = _WOOD[piece.colour], easel.colours(piece.side).fill
    if piece.id and piece.strength:
        face = f"{wording.rating(piece.id, False)}·{piece.strength}"
        return counter(Colours(PAPER, side), face, board.block_icon(piece.id), size=16, rim=side)
    emblem = "cleopatra" if piece.colour == "blue" else easel.presenter.seat(piece.side).emblem
    return plate(icon(emblem or "eagle", 16, "#fff"), wood, padding=2, rim=side)


def _sides(easel: Easel, view: View) -> Signs:
    return [
        (
            counter(easel.colours(side), symbol=easel.presenter.seat(side).emblem or "", size=20),
            ngettext(
                "%(side)s, %(num)d victory point",
                "%(side)s, %(num)d victory points",
                view.sides[side].vp,
                side=SIDE_NAMES[side],
            ),
        )
        for side in SIDES
    ]


def _signs() -> Signs:
    return [
        (stroke(_ROAD, 3), _("Major road: 4")),
        (stroke(_ROAD, 2, "5 4"), _("Minor: 2")),
        (stroke(_WATER, 6), _("Strait: 2")),
        (_victory_city(PLAIN, 1), _("Victory city")),
        (_dot(Colours(_WATER, PAPER)), _("Port")),
        (counter(Colours(_WATER), symbol="anchor", round_=True), _("Major port")),
        (counter(Colours(RED), symbol="battle", round_=True), _("Contested")),
        (plate(icon("eagle", 16, "#fff"), _WOOD["tan"], padding=2), _("A hidden block")),
        (counter(PLAIN, "C2·4", "eagle", size=16), _("Rating and strength")),
    ]
