"""A resolved turn as waves on the map: one for each round of each domain (I4.3)."""

from collections.abc import Iterator
from typing import Final

from rostra.engine.events import Event
from rostra.engine.text import Text, _
from rostra.games.imperium.page.lines import log_line
from rostra.games.imperium.page.wording import DOMAINS, piece_thing, place
from rostra.render.presenter import Line, Stroke, Wave

MOST_TOLD: Final = 5
_TOLD: Final = frozenset(
    {
        *("order", "conquered", "destroyed", "rebellion", "leader-killed", "developed", "mishap"),
        *("war", "signed", "offered", "outbreak", "eliminated", "assigned", "assignment-ended"),
    }
)


def _title(event: Event) -> Text | None:
    """Of the wave that this event belongs to, if it says so."""
    if event.kind == "upkeep":
        return _("Upkeep")
    if event.kind != "order":
        return None
    domain, number = DOMAINS[event.values["domain"]], event.values["round"]
    return _("%(domain)s, round %(round)d", domain=domain, round=number) if number else domain


def _strokes(event: Event) -> Iterator[Stroke]:
    values = event.values
    faction = values.get("faction")
    piece = piece_thing(faction, values["piece"]) if faction and values.get("piece") else None
    match event.kind:
        case "order" if values["end"] and values["outcome"] == "failed":
            yield Stroke(
                "falter", faction, place(values["end"]), values["start"] and place(values["start"])
            )
        case "moved" | "withdrew":
            yield Stroke("move", faction, place(values["end"]), place(values["start"]), piece)
        case "battle":
            yield Stroke("clash", faction, place(values["at"]))
        case "conquered":
            yield Stroke("paint", faction, place(values["region"]))
        case "region-given":
            yield Stroke("paint", values["other"], place(values["region"]))
        case "rebellion":
            yield Stroke("paint", None, place(values["region"]))
        case "destroyed":
            yield Stroke("remove", faction, place(values["at"]), piece=piece)
        case "recruited" | "developed":
            yield Stroke("appear", faction, place(values.get("at") or values["region"]))


def telling(event: Event, seat: str | None) -> Line | None:
    """The event in words, if it is the reader's business or everybody's."""
    involved = seat and seat in (event.values.get("faction"), event.values.get("other"))
    if event.kind == "order" and event.values["outcome"] == "done" and not event.rolls:
        return None  # the event after it says the same
    matters = event.kind in _TOLD and (involved or event.kind in ("outbreak", "eliminated"))
    line = log_line(event) if matters else None
    return line if line and line.is_for(seat) else None


def waves(events: list[Event], seat: str | None) -> list[Wave]:
    if not any(event.kind == "initiative" for event in events):
        return []
    found = [Wave(DOMAINS["declaration"])]
    for event in events:
        if (title := _title(event)) and title != found[-1].title:
            found.append(Wave(title))
        wave = found[-1]
        wave.strokes += _strokes(event)
        if len(wave.lines) < MOST_TOLD and (line := telling(event, seat)):
            wave.lines.append(line)
    return [wave for wave in found if wave.strokes or wave.lines]
