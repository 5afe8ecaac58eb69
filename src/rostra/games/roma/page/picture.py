"""The board as a picture."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.page import chart, wording
from rostra.games.roma.page.board import Board, Company, board
from rostra.games.roma.page.grammar import cell_name, faction_name, person
from rostra.games.roma.tables import CELLS
from rostra.games.roma.view import View
from rostra.render.picture.canvas import Canvas, Easel, Signs
from rostra.render.picture.marks import (
    INK,
    PLAIN,
    RED,
    SAMPLE,
    SEA_INK,
    Colours,
    Face,
    Mark,
    column,
    counter,
    grid,
    icon,
    row,
    stroke,
    words,
)

WIDTH: Final = 3100
"""Gaul's cells are small."""
MARGIN_KM: Final = 100
_LINK: Final = "#14508f"


def paint(easel: Easel, view: View) -> Canvas:
    drawn = chart.the_map()
    shown = board(view.position, (), Forecast.of(view) if view.own else None)
    left, top, across, down = drawn.focus
    focus = left, top + MARGIN_KM, across, down - 1.5 * MARGIN_KM
    canvas = easel.canvas("terrain-light.svg", focus, WIDTH)
    for faction, cells in shown.realms.items():
        canvas.realm(drawn.outline(cells), _colours(easel, faction).fill)
    for barrier in drawn.barriers:
        canvas.line(chart.line(barrier.line), INK, 4)
    for link in drawn.straits:
        canvas.line(chart.line(link.line), _LINK, 4)
    for arrow in shown.arrows:
        canvas.arrow(
            arrow.path, _colours(easel, arrow.faction).fill, dashed="reserve" in arrow.kind
        )
    for cell in sorted(CELLS, key=lambda cell: drawn.areas[cell].room):
        canvas.put(chart.point(cell), _name(easel, shown, cell), reach=12)
    for company in sorted(shown.companies, key=lambda each: len(each.figures)):
        mark, way = _company(easel, company), -1 if chart.stacks_upwards(company.cell) else 1
        shift = 0, way * (10 + mark.height / 2)
        canvas.put(chart.point(company.cell), mark, shift=shift, reach=160, tether=INK)
    canvas.legend = [_factions(easel, shown), _signs(easel)]
    return canvas


def _colours(easel: Easel, faction: str) -> Colours:
    return easel.colours(wording.colours(faction))


def _name(easel: Easel, shown: Board, cell: str) -> Mark:
    kind, name = CELLS[cell].kind, easel.say(cell_name(cell))
    if kind == "sea":
        return words(name, 16, "italic", SEA_INK)
    face: Face = "bold" if kind in chart.SIGNS else "text"
    lines = [words(line, 14, face) for line in (name.rsplit(" ", 1) if len(name) > 10 else [name])]
    signs = [icon(chart.SIGNS[kind], 13)] if kind in chart.SIGNS else []
    for trouble in shown.troubles:
        if trouble.cell == cell:
            signs.append(_alarm(f"{trouble.left}/{trouble.stores}" if trouble.stores else ""))
    return column([row(signs), *lines] if signs else lines, -1)


def _alarm(stores: str) -> Mark:
    return counter(Colours(RED), stores, "hourglass" if stores else "battle", size=12, round_=True)


def _company(easel: Easel, company: Company) -> Mark:
    armies, others = [], []
    for figure in company.figures:
        who = figure.character
        colours, name = _colours(easel, who.faction), easel.say(person(who.id))
        if who.men:
            men = easel.say(wording.thousands(who.men))
            armies.append(counter(colours, f"{name} {men}{' !' * figure.hungry}"))
        else:
            others.append(counter(PLAIN, name, size=12, round_=True, rim=colours.fill))
    return column([*armies, grid(others, 2 if len(others) > 3 else 1)])


def _factions(easel: Easel, shown: Board) -> Signs:
    return [
        (
            counter(_colours(easel, faction), easel.say(faction_name(faction)), size=18),
            ngettext("%(num)d cell", "%(num)d cells", len(cells)),
        )
        for faction, cells in sorted(shown.realms.items(), key=lambda each: -len(each[1]))
    ]


def _signs(easel: Easel) -> Signs:
    signs = [(icon(symbol, 18), wording.KINDS[kind]) for kind, symbol in chart.SIGNS.items()]
    return [
        *signs,
        (_alarm(""), wording.STATUSES["contested"]),
        (_alarm("2/3"), wording.STATUSES["besieged"]),
        (stroke(INK, 4), _("no way through")),
        (counter(SAMPLE, easel.say(wording.thousands(20_000))), _("an army and its men")),
        (counter(SAMPLE, "!"), _("unsupplied")),
    ]
