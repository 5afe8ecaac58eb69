"""Events as lines: for the log, and as one reader's chronicle of a turn."""

from collections.abc import Sequence
from typing import Final

import msgspec
from msgspec import Struct

from rostra.engine.events import Event
from rostra.engine.orders import refusal_of, refused_lines
from rostra.engine.text import Text, _
from rostra.games.roma.page import life_tales, state_tales, war_tales
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.tale import Tale, Weight, changes
from rostra.games.roma.page.wording import date, joined, place
from rostra.games.roma.state import Position
from rostra.games.roma.tables import PLAYABLE
from rostra.render.presenter import Cue, Line

TELLERS: Final = war_tales.TELLERS | state_tales.TELLERS | life_tales.TELLERS
MOST_IN_DIGEST: Final = 4
_NOBODY: Final = ("",)


class Entry(Struct):
    tale: Tale
    rule: str | None
    kind: str


class Chronicle(Struct):
    headline: Entry | None
    mine: list[Entry] = []
    """What my character did and suffered."""
    near: list[Entry] = []
    """What happened to my faction or where I stand, and the Senate's business if I am there."""
    elsewhere: list[Entry] = []
    lesser: list[Entry] = []


def tale_of(event: Event) -> Tale | None:
    teller = TELLERS.get(event.kind)
    tale = teller(event.values) if teller else None
    if tale:
        tale.why = [*tale.why, *changes(event.values)]
    return tale


def _table_talk(event: Event) -> Line | None:
    """What happens between turns."""
    values = event.values
    seat = values.get("seat")
    match event.kind:
        case "turn":
            text = _("Turn %(turn)d: %(date)s", turn=values["turn"], date=date(values["turn"]))
            return Line(text, style="heading", cues=[Cue("pause")])
        case "ready" if values["ready"]:
            return Line(_("%(who)s is ready", who=person(values["seat"])), seat)
        case "lines-refused":
            reasons = (refusal_of(line).reason for line in refused_lines(values))
            return Line(joined(reasons, " "), seat)
        case "answered":
            return Line(joined(msgspec.convert(values["answers"], list[Text]), " "), seat)
    return None


def log_line(event: Event) -> Line | None:
    tale = tale_of(event)
    if tale is None:
        return _table_talk(event)
    readers: Sequence[str] = ()
    if tale.weight < Weight.NEWS:
        readers = [each for each in tale.people if each in PLAYABLE] or _NOBODY
    return Line(
        tale.text,
        tale.people[0] if tale.people else None,
        "strong" if tale.weight == Weight.GREAT else "plain",
        why=tale.why,
        thing=tale.cell and place(tale.cell),
        cues=[Cue("pause")] if event.kind == "ended" else (),
        only_for=_NOBODY if tale.weight == Weight.ROUTINE else readers,
    )


def entries(events: Sequence[Event]) -> list[Entry]:
    return [Entry(tale, event.rule, event.kind) for event in events if (tale := tale_of(event))]


def chronicle(events: Sequence[Event], position: Position, who: str | None) -> Chronicle:
    """Every line of the turn, each under one heading, in the order of events."""
    me = position.characters[who] if who else None
    fellows = {each.id for each in position.cast() if me and each.faction == me.faction}
    made, all_told = Chronicle(None), entries(events)

    def interest(entry: Entry) -> float:
        return entry.tale.weight + 1.5 * (who in entry.tale.people)

    for entry in all_told:
        tale = entry.tale
        close = bool(me and (tale.cell == me.cell or fellows.intersection(tale.people)))
        if tale.weight == Weight.ROUTINE:
            made.lesser.append(entry)
        elif who in tale.people:
            made.mine.append(entry)
        elif close and (tale.weight > Weight.PERSONAL or entry.kind not in ("moved", "action")):
            made.near.append(entry)
        else:
            (made.elsewhere if tale.weight >= Weight.NEWS else made.lesser).append(entry)
    made.headline = max(
        (each for each in all_told if each.tale.weight >= Weight.NEWS), key=interest, default=None
    )
    return made


def latest_turn(events: Sequence[Event]) -> Sequence[Event]:
    """The events of the last turn that resolved among these."""
    turns = [(event.values["turn"], n) for n, event in enumerate(events) if event.kind == "phase"]
    return events[min(n for turn, n in turns if turn == turns[-1][0]) :] if turns else ()


def digest(events: Sequence[Event], seat: str | None) -> list[Line]:
    """The few lines of the latest turn that matter most to the reader, or the referee's answers."""
    if events and (answer := events[-1].kind == "answered" and _table_talk(events[-1])):
        return [answer]
    told = [each.tale for each in entries(latest_turn(events))]
    interest = [tale.weight and tale.weight + 1.5 * (seat in tale.people) for tale in told]
    best = sorted(range(len(told)), key=lambda n: -interest[n])[:MOST_IN_DIGEST]
    return [caption(told[n]) for n in sorted(best) if interest[n] >= Weight.NEWS]


def caption(tale: Tale, thing: str | None = None) -> Line:
    who = tale.people[0] if tale.people else None
    return Line(tale.text, who, "strong" if tale.weight == Weight.GREAT else "plain", thing=thing)
