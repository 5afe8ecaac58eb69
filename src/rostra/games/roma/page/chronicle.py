"""One reader's chronicle of a turn: its tales, sorted by how near they touch them."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Final

from msgspec import Struct, structs

from rostra.engine.events import Event
from rostra.games.roma.geography import within
from rostra.games.roma.page.lines import (
    table_talk,
    tale_of,
)
from rostra.games.roma.page.lines.tale import AGAIN, Tale, Weight
from rostra.games.roma.state import Position
from rostra.render.presenter import Line

MOST_IN_DIGEST: Final = 4
MOST_WORDINGS: Final = 4
NEARBY_KM: Final = 700


class Entry(Struct):
    tale: Tale
    rule: str | None
    kind: str
    factions: list[str]
    """Those that gain or lose by it."""


class Chronicle(Struct):
    headline: Entry | None
    mine: list[Entry] = []
    """What my character did and suffered."""
    near: list[Entry] = []
    """What happened to my faction or where I stand."""
    elsewhere: list[Entry] = []
    lesser: list[Entry] = []


class Reader(Struct):
    """A character's point of view."""

    who: str
    faction: str
    cell: str
    fellows: frozenset[str]

    def is_concerned(self, entry: Entry) -> bool:
        tale = entry.tale
        fellow = not self.fellows.isdisjoint(tale.people) or self.faction in entry.factions
        return fellow or tale.cell == self.cell

    def interest(self, entry: Entry) -> float:
        nearby = entry.tale.cell in within(self.cell, NEARBY_KM)
        return 1.5 * (self.who in entry.tale.people) + 0.6 * self.is_concerned(entry) + 0.3 * nearby


def _reader(position: Position, who: str | None) -> Reader | None:
    if who is None:
        return None
    me, cast = position.characters[who], position.characters.values()
    fellows = frozenset(each.id for each in cast if each.faction == me.faction)
    return Reader(who, me.faction, me.cell, fellows)


def _interest(entry: Entry, reader: Reader | None) -> float:
    weight = entry.tale.weight
    return weight and weight + (reader.interest(entry) if reader else 0)


def entries(events: Sequence[Event]) -> list[Entry]:
    """News is not told twice in the same words, where there are others."""
    found, used = [], set[str]()
    for event in events:
        if tale := tale_of(event):
            if tale.weight >= Weight.NEWS:
                tellings = chain([tale], _retellings(event))
                tale = next((each for each in tellings if each.text.singular not in used), tale)
                used.add(tale.text.singular)
            found.append(Entry(tale, event.rule, event.kind, _factions(event)))
    return found


def _retellings(event: Event) -> Iterator[Tale]:
    for again in range(1, MOST_WORDINGS):
        if tale := tale_of(structs.replace(event, values={**event.values, AGAIN: again})):
            yield tale


def _factions(event: Event) -> list[str]:
    if event.kind in ("cells", "defected"):
        return [event.values["former"], event.values["faction"]]
    return [faction for side in event.values.get("sides", ()) for faction in side]


def chronicle(events: Sequence[Event], position: Position, who: str | None) -> Chronicle:
    """Every line of the turn, each under one heading, in the order of events."""
    made, told, reader = Chronicle(None), entries(events), _reader(position, who)
    for entry in told:
        weight = entry.tale.weight
        everyday = weight < Weight.NEWS and entry.kind in ("moved", "action")
        if weight == Weight.ROUTINE:
            made.lesser.append(entry)
        elif who in entry.tale.people:
            made.mine.append(entry)
        elif reader and reader.is_concerned(entry) and not everyday:
            made.near.append(entry)
        else:
            (made.elsewhere if weight >= Weight.NEWS else made.lesser).append(entry)
    notable = (entry for entry in told if _interest(entry, reader) >= Weight.NEWS)
    made.headline = max(notable, key=lambda entry: _interest(entry, reader), default=None)
    return made


def of_turn(events: Sequence[Event], turn: int) -> list[Event]:
    """When every player has retired, many turns resolve at once (G15.1)."""
    found, within_it = [], False
    for event in events:
        if event.kind == "phase":
            within_it = event.values["turn"] == turn
        if within_it:
            found.append(event)
    return found


def latest_turn(events: Sequence[Event]) -> Sequence[Event]:
    """The events of the last turn that resolved among these."""
    turns = [(event.values["turn"], n) for n, event in enumerate(events) if event.kind == "phase"]
    return events[min(n for turn, n in turns if turn == turns[-1][0]) :] if turns else ()


def digest(events: Sequence[Event], position: Position, who: str | None) -> list[Line]:
    """The few lines of the latest turn that matter most to the reader, or the referee's answers."""
    if events and (answer := events[-1].kind == "answered" and table_talk(events[-1])):
        return [answer]
    told, reader = entries(latest_turn(events)), _reader(position, who)
    interest = [_interest(entry, reader) for entry in told]
    best = sorted(range(len(told)), key=lambda n: -interest[n])[:MOST_IN_DIGEST]
    return [caption(told[n].tale) for n in sorted(best) if interest[n] >= Weight.NEWS]


def caption(tale: Tale, thing: str | None = None) -> Line:
    who = tale.people[0] if tale.people else None
    return Line(tale.text, who, "strong" if tale.weight == Weight.GREAT else "plain", thing=thing)
