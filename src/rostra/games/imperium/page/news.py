"""The few lines over the map that tell a reader what the last turn brought them."""

from typing import Final

from rostra.engine.events import Event
from rostra.engine.text import _
from rostra.games.imperium.page.lines import told
from rostra.games.imperium.page.playback import MOST_TOLD, telling
from rostra.games.imperium.tables import AGENT_TYPES
from rostra.render.presenter import Line

_OWN_RESULTS: Final = frozenset({"recruited", "project", "moved"})


def _is_spare(order: Event, turn: list[Event]) -> bool:
    """I3.6: a second try, which the first made needless."""
    done = {"faction": order.values["faction"], "text": order.values["text"], "outcome": "done"}
    return order.values["outcome"] == "void" and any(
        event.kind == "order" and done.items() <= event.values.items() for event in turn
    )


def _result(event: Event, seat: str | None) -> Line | None:
    own = event.values.get("faction") == seat
    defenders = (each["faction"] for each in event.values.get("line", ()))
    held = event.kind == "battle-ended" and not event.values["won"] and seat in defenders
    if seat and (held or (own and event.kind in _OWN_RESULTS)):
        return told(event)
    return telling(event, seat)


def _matter(event: Event, line: Line) -> str:
    """The same for two lines of which the later makes the earlier old news."""
    if event.kind in ("project", "developed"):
        return f"works {line.thing}"
    if event.kind in ("moved", "conquered") and event.values.get("piece") not in AGENT_TYPES:
        return f"entry {line.thing}"
    return str(line.text)


def digest(events: list[Event], seat: str | None) -> list[Line]:
    """What the latest of these turns brought the reader, the weightiest if there is much."""
    starts = [index for index, event in enumerate(events) if event.kind == "initiative"]
    if not starts:
        return []
    latest = events[starts[-1] :]
    matters: dict[tuple[str | None, str], Line] = {}
    for event in latest:
        order = event.values["text"] if event.kind == "order" else None
        if order and event.values["outcome"] == "done":  # told by what came of it
            matters.pop((event.values["faction"], order), None)
        elif (line := _result(event, seat)) and not (order and _is_spare(event, latest)):
            matters[line.seat, order or _matter(event, line)] = line
    lines = list(matters.values())
    weightiest = sorted(lines, key=lambda line: (line.style == "plain", bool(line.dice)))
    heading = Line(_("Turn %(turn)d", turn=latest[0].values["turn"]), style="heading")
    return [heading, *(line for line in lines if line in weightiest[:MOST_TOLD])] if lines else []
