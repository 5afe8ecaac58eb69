"""The Roman world as a picture: provinces, wars and the forces sent to them."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.republic.board import forces_on
from rostra.games.republic.page import board, floor, overview, wording
from rostra.games.republic.state import Force, Rome
from rostra.games.republic.view import View
from rostra.render.picture.canvas import Canvas, Easel, Signs
from rostra.render.picture.marks import (
    INK,
    PAPER,
    RED,
    Colours,
    Mark,
    column,
    counter,
    icon,
    plate,
    row,
    words,
)

WIDTH: Final = 2000
_ROME: Final = "#8c1d2a"
_ITALY: Final = "#c9a227"
_NOBODY: Final = Colours("#8f7d5c")
_WARS: Final = {"active": RED, "imminent": "#c8691c", "inactive": "#6b5e49"}


def paint(easel: Easel, view: View) -> Canvas:
    rome, drawn = view.rome, board.the_map()
    canvas = easel.canvas("terrain-light.svg", (0, 0, drawn.width, drawn.height), WIDTH)
    canvas.realm(drawn.italy.outline, _ITALY)
    for province in rome.provinces.values():
        hostile = province.ally or province.id in rome.wars
        colour = RED if hostile else _colours(easel, rome, province.governor).fill
        canvas.realm(drawn.provinces[province.id].outline, colour)
    canvas.put(drawn.rome, icon("star", 22, _ROME))
    canvas.put(drawn.rome, _name(easel.say(_("Rome"))), shift=(-48, 4))
    for war in overview.wars(rome):
        strengths = f"{war.land}/{war.fleet}/{war.support}"
        forces = [f for f in forces_on(rome, war.id) if f.commander or f.legions or f.fleets]
        marks = [
            _name(easel.say(war.name)),
            counter(Colours(_WARS[war.status]), strengths, "battle", size=20, round_=True),
            *(_force(easel, rome, force) for force in forces),
        ]
        canvas.put(board.site(war.id), column(marks, 1), reach=140, tether=INK)
    for province in rome.provinces.values():
        if province.id not in rome.wars:
            marks = [_name(easel.say(wording.name(province.id)))]
            marks += [_senator(easel, rome, province.governor)] if province.governor else []
            canvas.put(board.site(province.id), column(marks), reach=100, tether=INK)
    for bequest in rome.bequests:
        if bequest in drawn.bequests:
            mark = counter(_NOBODY, easel.say(wording.name(bequest)), "coin", size=18)
            canvas.put(board.site(bequest), mark, reach=100, tether=INK)
    canvas.legend = [_factions(easel, rome), _state(rome), _signs()]
    return canvas


def _name(text: str) -> Mark:
    return words(text, 22, "bold", halo=PAPER)


def _colours(easel: Easel, rome: Rome, senator: str | None) -> Colours:
    faction = senator and rome.senators[senator].faction
    return easel.colours(faction) if faction else _NOBODY


def _senator(easel: Easel, rome: Rome, senator: str) -> Mark:
    faction = rome.senators[senator].faction
    emblem = easel.presenter.seat(faction).emblem if faction else None
    name = easel.say(wording.name(senator))
    return counter(_colours(easel, rome, senator), name, emblem or "senator", size=18)


def _force(easel: Easel, rome: Rome, force: Force) -> Mark:
    units = _units(_colours(easel, rome, force.commander), len(force.legions), force.fleets)
    return row([_senator(easel, rome, force.commander), units], 0) if force.commander else units


def _units(colours: Colours, legions: int, fleets: int) -> Mark:
    parts = [
        part
        for symbol, count in (("eagle", legions), ("galley-large", fleets))
        for part in (icon(symbol, 18, colours.ink), words(str(count), 18, "bold", colours.ink))
    ]
    return plate(row(parts, 2), colours.fill)


def _factions(easel: Easel, rome: Rome) -> Signs:
    entries = []
    for faction, influence in floor.standings(rome):
        style = easel.presenter.seat(faction)
        text = _("%(faction)s, influence %(num)d", faction=style.name, num=influence)
        mark = counter(easel.colours(faction), symbol=style.emblem or "", size=20)
        entries.append((mark, text))
    return entries


def _state(rome: Rome) -> Signs:
    legions, fleets = overview.armed(rome)
    figures = [
        ("coin", _("Treasury %(num)d", num=rome.treasury)),
        ("torch", _("Unrest %(num)d", num=rome.unrest)),
        ("eagle", ngettext("%(num)d legion", "%(num)d legions", legions)),
        ("galley-large", ngettext("%(num)d fleet", "%(num)d fleets", fleets)),
    ]
    return [(icon(symbol, 22), text) for symbol, text in figures]


def _signs() -> Signs:
    signs = [
        (counter(Colours(colour), symbol="battle", round_=True), wording.STATUSES[status])
        for status, colour in _WARS.items()
    ]
    return [
        *signs,
        (words("10/5/5", 20, "bold"), _("A war’s land, fleet and support")),
        (_units(_NOBODY, 8, 5), _("Legions and fleets sent to it")),
    ]
