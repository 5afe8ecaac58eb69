"""What the last turn leaves on the map: an arrow for each journey, with how it ended."""

from typing import Final, Literal

from msgspec import Struct

from rostra.atlas.board import Point
from rostra.engine.events import Event
from rostra.engine.text import Text
from rostra.games.imperium.page.board import the_map
from rostra.games.imperium.page.lines import told
from rostra.games.imperium.tables import AGENT_TYPES
from rostra.games.imperium.view import View
from rostra.render.arrows import bowed
from rostra.render.presenter import Scene

_WEIGHTIEST: Final = ("won", "lost", "arrived", "failed")


class Trail(Struct):
    faction: str
    path: str
    middle: Point
    covert: bool
    result: Literal["arrived", "failed", "won", "lost"]
    order: Text
    concerns_reader: bool
    """The reader made the journey, or it was aimed at the reader's land or fleet."""
    sequel: Text | None = None


def _last_turn(scene: Scene[View]) -> list[Event]:
    """Many lodgings, or a rollback, can take it out of the recent events."""
    if scene.view.turn == 1:
        return []
    for index in reversed(range(len(scene.recent))):
        if scene.recent[index].kind == "rolled-back":
            break
        if scene.recent[index].kind == "initiative":
            return scene.recent[index:]
    return scene.archive.ending(0)[1] if scene.archive else []


def _trail(event: Event, view: View) -> Trail | None:
    values = event.values
    faction, start, end = values["faction"], values["start"], values["end"]
    if values["outcome"] == "void" or not (start and end) or start == end:
        return None
    line, areas = told(event), the_map().areas
    assert line
    path, middle = bowed(areas[start].at, areas[end].at)
    covert, failed = values["piece"] in AGENT_TYPES, values["outcome"] == "failed"
    result: Literal["failed", "arrived"] = "failed" if failed else "arrived"
    region = view.position.regions.get(end)
    entered = region.owner if region and not covert else None
    concerns = view.seat is not None and view.seat in (faction, entered, values["other"])
    return Trail(faction, path, middle, covert, result, line.text, concerns)


def trails(scene: Scene[View]) -> list[Trail]:
    """Of a faction's journeys along one way, the one that mattered most."""
    found: dict[tuple[str, str, bool], list[Trail]] = {}
    reader, trail = scene.view.seat, None
    for event in _last_turn(scene):
        values = event.values
        if event.kind == "order":
            if trail := _trail(event, scene.view):
                found.setdefault((trail.faction, trail.path, trail.covert), []).append(trail)
        elif trail and event.kind in ("battle-ended", "conquered") and (line := told(event)):
            defenders = [values.get("other"), *(each["faction"] for each in values.get("line", ()))]
            trail.result = "won" if values.get("won", True) else "lost"
            trail.sequel = line.text
            trail.concerns_reader |= reader is not None and reader in defenders
    return [min(tries, key=lambda each: _WEIGHTIEST.index(each.result)) for tries in found.values()]
