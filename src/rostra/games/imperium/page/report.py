"""I1.9: a turn's report, by faction, and its dice."""

from msgspec import Struct, structs

from rostra.engine.events import Event, Roll
from rostra.games.imperium.page.lines import concerns, told
from rostra.render.presenter import Die, Line


class Entry(Struct):
    """An order and all that came of it, or one thing that happened by itself."""

    line: Line
    rule: str | None
    outcome: str | None = None
    sequel: list["Entry"] = []


class Throw(Struct):
    roll: Roll
    event: Event
    line: Line


class Report(Struct):
    initiative: list[str] = []
    headlines: list[Entry] = []
    by_faction: dict[str, list[Entry]] = {}
    dice: list[Throw] = []


def report(events: list[Event]) -> Report:
    """An order that strikes another faction stands in that faction's part too."""
    made = Report()
    order: Entry | None = None
    thrown: list[Die] = []
    told_to: set[str] = set()
    for event in events:
        line = told(event)
        if line is None:
            continue
        made.dice += [Throw(roll, event, line) for roll in event.rolls]
        entry = Entry(line, event.rule, event.values.get("outcome"))
        if event.kind == "initiative":
            made.initiative = event.values["order"]
        elif event.kind in ("order", "upkeep"):
            order, told_to = entry if event.kind == "order" else None, set()
        elif event.kind == "battle-roll":  # shown with its round
            thrown += line.dice
        elif event.kind == "battle-round" and order:
            order.sequel.append(Entry(structs.replace(line, dice=thrown), event.rule))
            thrown = []
        elif order:
            order.sequel.append(entry)
        if line.style == "strong" or event.kind == "victory":
            made.headlines.append(entry)
        factions = concerns(event)
        for faction in factions[:1] if event.kind == "treasury" else factions:
            if not (order and faction in told_to):
                made.by_faction.setdefault(faction, []).append(order or entry)
                told_to.add(faction)
    return made
