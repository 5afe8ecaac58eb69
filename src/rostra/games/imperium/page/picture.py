"""The board as a picture."""

from collections import Counter
from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.imperium.page import board
from rostra.games.imperium.page.wording import AGENTS, DEVELOPMENT_ICONS, SEATS
from rostra.games.imperium.state import Force
from rostra.games.imperium.tables import AGENT_TYPES
from rostra.games.imperium.view import View
from rostra.render.picture.canvas import Canvas, Easel, Signs
from rostra.render.picture.marks import (
    INK,
    PLAIN,
    SAMPLE,
    SEA_INK,
    Colours,
    Mark,
    column,
    counter,
    grid,
    icon,
    row,
    words,
)

WIDTH: Final = 2400
_UNFINISHED: Final = "#918778"


def paint(easel: Easel, view: View) -> Canvas:
    drawn, stands = board.the_map(), board.stands(view.position)
    canvas = easel.canvas("terrain-light.svg", drawn.focus, WIDTH)
    for realm in board.realms(view.position, stands):
        canvas.realm(realm.outline, easel.colours(realm.faction).fill)
    for arrow in board.arrows(view):
        canvas.arrow(arrow.path, easel.colours(arrow.faction).fill, dashed=arrow.covert)
    for name, area in sorted(drawn.areas.items(), key=lambda each: each[1].room):
        canvas.put(area.at, _name(name, area.sea, area.room * canvas.scale, stands), reach=12)
    for stand in sorted(stands.values(), key=lambda each: drawn.areas[each.area].room):
        pieces = [_force(easel.colours(piece.faction), piece) for piece in stand.forces]
        pieces += [
            _agent(
                easel.colours(each.faction), f"{SEATS[each.faction].letters} {each.type[0].upper()}"
            )
            for each in stand.agents
        ]
        if pieces:
            mark = grid(pieces, 1 if len(pieces) < 4 else 2)
            canvas.put(stand.at, mark, shift=(0, 8 + mark.height / 2), reach=72, tether=INK)
    canvas.legend = [_factions(easel, view), _signs(easel)]
    return canvas


def _name(name: str, sea: bool, room: float, stands: dict[str, board.Stand]) -> Mark:
    if sea:
        return words(name, 16, "italic", SEA_INK)
    lines = name.split(" ", 1) if 2.6 * len(name) > room else [name]
    marks = [words(line, 16 if room > 22 else 14, "bold") for line in lines]
    if (stand := stands.get(name)) and (region := stand.region):
        signs = [icon("star", 14)] if stand.capital else []
        if region.development:
            signs.append(icon(DEVELOPMENT_ICONS[region.development], 14))
        if region.project:
            signs.append(icon(DEVELOPMENT_ICONS[region.project.type], 14, _UNFINISHED))
        marks[:0] = [row(signs)] if signs else []
    return column(marks, -1)


def _force(colours: Colours, piece: Force) -> Mark:
    text = f"{SEATS[piece.faction].letters} {piece.id}·{piece.strength}{'+' * piece.veteran}"
    return counter(colours, text, round_=piece.is_fleet)


def _agent(colours: Colours, text: str) -> Mark:
    return counter(PLAIN, text, size=12, round_=True, rim=colours.fill)


def _factions(easel: Easel, view: View) -> Signs:
    held = Counter(region.owner for region in view.position.regions.values() if region.owner)
    return [
        (
            counter(easel.colours(name), str(SEATS[name].letters), size=18),
            f"{name}, {easel.say(ngettext('%(num)d region', '%(num)d regions', regions))}",
        )
        for name, regions in sorted(held.items(), key=lambda each: (-each[1], each[0]))
    ]


def _signs(easel: Easel) -> Signs:
    agents = ", ".join(f"{kind[0].upper()} {easel.say(AGENTS[kind])}" for kind in AGENT_TYPES)
    return [
        (icon("star", 18), _("Capital")),
        (icon("barracks", 18), _("Military")),
        (icon("temple", 18), _("Economic")),
        (icon("wall", 18), _("Fortified")),
        (icon("temple", 18, _UNFINISHED), _("Being built")),
        (counter(SAMPLE, "A1·6"), _("Army and its strength")),
        (counter(SAMPLE, "F1·6", round_=True), _("Fleet")),
        (counter(SAMPLE, "+"), _("Veteran")),
        (_agent(SAMPLE, "D"), agents),
    ]
