"""A resolved turn as waves on the map, one for each phase with something to show (G3.6)."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Final

from rostra.engine.events import Event
from rostra.engine.text import _
from rostra.games.roma.page.chronicle import caption
from rostra.games.roma.page.lines import tale_of
from rostra.games.roma.page.lines.tale import Weight
from rostra.games.roma.page.wording import colours, piece, place
from rostra.render.presenter import Stroke, Wave

MOST_TOLD: Final = 4
_TITLES: Final = {
    "senate": _("The Senate meets"),
    "declarations": _("Declarations"),
    "movement": _("On the march"),
    "battles": _("Battles"),
    "sieges": _("Sieges"),
    "actions": _("Deeds and intrigues"),
    "wars": _("The course of the wars"),
}
_AFTERMATH: Final = _("The turn closes")


def _strokes(event: Event) -> Iterator[Stroke]:
    values = event.values
    match event.kind:
        case "moved":
            for start, end in pairwise(dict.fromkeys((values["path"][0], values["path"][-1]))):
                yield Stroke("move", values["who"], place(end), place(start), piece(values["who"]))
        case "routed":
            for who in values["characters"]:
                yield Stroke("move", who, place(values["to"]), place(values["cell"]), piece(who))
        case "battle":
            yield Stroke("clash", None, place(values["cell"]))
        case "cells":
            for cell in values["cells"]:
                yield Stroke("paint", colours(values["faction"]), place(cell))
        case "died":
            yield Stroke("remove", values["who"], place(values["cell"]), piece=piece(values["who"]))


def waves(events: list[Event], reader: str | None) -> list[Wave]:
    found: list[Wave] = []
    if len({event.values["turn"] for event in events if event.kind == "phase"}) > 1:
        return found  # G15.1: the rest of the campaign at once, which the ending's map replays
    for event in events:
        if event.kind == "phase":
            title = _TITLES.get(event.values["phase"], _AFTERMATH)
            if not found or found[-1].title != title:
                found.append(Wave(title))
        elif found:
            wave, tale = found[-1], tale_of(event)
            wave.strokes += _strokes(event)
            mine = bool(tale and tale.weight and reader in tale.people)
            if tale and (mine or tale.weight == Weight.GREAT) and len(wave.lines) < MOST_TOLD:
                # The camera follows the lines that name a place.
                follow = tale.cell and (mine or not reader) and event.kind in ("moved", "battle")
                wave.lines.append(caption(tale, place(tale.cell or "") if follow else None))
    return [wave for wave in found if wave.strokes or wave.lines]
