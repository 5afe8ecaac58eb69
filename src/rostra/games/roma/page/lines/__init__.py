"""Each event as a line of the log. Each module tells the events of one subject."""

from collections.abc import Sequence
from typing import Final

import msgspec

from rostra.engine.events import Event
from rostra.engine.orders import refusal_of, refused_lines
from rostra.engine.text import Text, _
from rostra.games.roma.geography import within as within
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.lines import actions, allegiances, battles, life, marches, senate
from rostra.games.roma.page.lines.tale import AGAIN as AGAIN
from rostra.games.roma.page.lines.tale import Tale, Weight, changes
from rostra.games.roma.page.wording import date, joined, place
from rostra.games.roma.state import Position as Position
from rostra.games.roma.tables import PLAYABLE
from rostra.render.presenter import Cue, Line

TELLERS: Final = (
    marches.TELLERS
    | battles.TELLERS
    | senate.TELLERS
    | allegiances.TELLERS
    | actions.TELLERS
    | life.TELLERS
)
_NOBODY: Final = ("",)


def tale_of(event: Event) -> Tale | None:
    teller = TELLERS.get(event.kind)
    tale = teller(event.values) if teller else None
    if tale:
        tale.why = [*tale.why, *changes(event.values)]
    return tale


def table_talk(event: Event) -> Line | None:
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


def log_line(event: Event, lives: Sequence[str]) -> Line | None:
    """`lives` are the reader's characters. A seat has the name of the first."""
    tale = tale_of(event)
    if tale is None:
        return table_talk(event)
    readers: Sequence[str] = ()
    if tale.weight < Weight.NEWS:
        seats = (lives[0] if each in lives else each for each in tale.people)
        readers = [seat for seat in seats if seat in PLAYABLE] or _NOBODY
    return Line(
        tale.text,
        tale.people[0] if tale.people else None,
        "strong" if tale.weight == Weight.GREAT else "plain",
        why=tale.why,
        thing=tale.cell and place(tale.cell),
        cues=[Cue("pause")] if event.kind == "ended" else (),
        only_for=_NOBODY if tale.weight == Weight.ROUTINE else readers,
    )
