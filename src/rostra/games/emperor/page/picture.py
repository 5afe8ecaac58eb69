"""The board as a picture. Orders name territories by number, so every number is on it."""

from typing import Final

from rostra.engine.text import _
from rostra.games.emperor.crown import standings
from rostra.games.emperor.names import TERRAIN_NAMES
from rostra.games.emperor.page import board
from rostra.games.emperor.view import View
from rostra.render.picture.canvas import Canvas, Easel, Signs
from rostra.render.picture.marks import (
    BORDER,
    INK,
    PLAIN,
    RED,
    SAMPLE,
    Mark,
    counter,
    icon,
    plate,
    row,
    stroke,
    words,
)

WIDTHS: Final = (1400, 2800)
AREA: Final = 3_300_000
"""In pixels: about what fits the file."""
LONGEST_NAME: Final = 20
_TINTS: Final = {
    "plains": "#f8f1d6",
    "hills": "#ecd9a8",
    "forest": "#ccdbac",
    "mountains": "#d8cdc2",
}
_SIGNS: Final = {
    "hills": '<path d="M-5 4Q-2-5 1 1q2-4 4 3z" fill="#b0682a"/>',
    "forest": '<path d="M0-6 4 2H1v3h-2V2h-3z" fill="#1f6b34"/>',
    "mountains": '<path d="M-5 4-1-5 1 0 3-2 5 4z" fill="#4d4a57"/>',
}


def paint(easel: Easel, view: View) -> Canvas:
    position = view.position
    sheet = board.sheet(position.extent)
    drawn, (_left, _top, across, down) = sheet.map, sheet.focus
    width = min(across * sheet.readable * 1.3, (AREA * across / down) ** 0.5)
    canvas = easel.canvas(
        f"{position.extent.map}-light.svg",
        sheet.focus,
        round(min(max(width, WIDTHS[0]), WIDTHS[1])),
    )
    realms = list(board.realms(position))
    for realm in realms:
        canvas.shade(realm.outline, PLAIN.fill)
        canvas.realm(realm.outline, easel.colours(realm.seat).fill)
    canvas.line(drawn.drawing.land_borders(), BORDER, 1)
    if sheet.veil:
        canvas.shade(sheet.veil, "#cfcabb")
    for arrow in board.arrows(view):
        canvas.arrow(arrow.path, easel.colours(arrow.seat).fill, dashed=arrow.kind == "reserve")
    homes = {realm.home: realm.seat for realm in realms}
    lands = sorted(sheet.board.lands, key=lambda land: drawn.room(land.number))
    for land in lands:
        number, owner = str(land.number), position.owners.get(land.number)
        if land.number in homes:
            sign = "laurel" if owner == position.emperor else "temple"
            marks = [counter(easel.colours(homes[land.number]), number, sign, size=16)]
        else:
            marks = [words(number, 17, "bold")]
        # A realm's colour hides the tint that tells the terrain.
        marks += [Mark(_SIGNS[land.terrain], 10, 12)] if owner and land.terrain in _SIGNS else []
        marks += [icon("battle", 12, RED)] if land.number in position.marks else []
        canvas.put(drawn.at(land.number), row(marks, 0), reach=16, tether=INK)
    for realm in realms:
        name = words(_called(easel, realm.seat), 16, "display", halo=PLAIN.fill)
        canvas.put(drawn.at(realm.home), name, shift=(0, -20), reach=28, optional=True)
    for land in lands:
        label = easel.say(land.label)
        if drawn.room(land.number) * canvas.scale > max(24, 2.2 * len(label)):
            canvas.put(drawn.at(land.number), words(label, 13), shift=(0, 17), optional=True)
    canvas.legend = [_players(easel, view), _signs()]
    return canvas


def _called(easel: Easel, seat: str) -> str:
    name = easel.say(easel.presenter.seat(seat).name)
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


def _players(easel: Easel, view: View) -> Signs:
    return [
        (
            counter(easel.colours(each.seat), str(home), "temple", size=18),
            f"{_called(easel, each.seat)}: {each.territories}",
        )
        for each in standings(view.position)
        if (home := view.position.players[each.seat].home)
    ]


def _signs() -> Signs:
    signs = [
        (plate(Mark(_SIGNS.get(terrain, ""), 18, 16), tint, rim=INK), TERRAIN_NAMES[terrain])
        for terrain, tint in _TINTS.items()
    ]
    return [
        *signs,
        (counter(SAMPLE, symbol="temple"), _("home, and territories held")),
        (icon("battle", 18, RED), _("battle mark")),
        (stroke("#14508f", 3), _("sea link")),
    ]
