"""The few lines over the map that tell a reader what the last turn brought them."""

from typing import Final

from rostra.engine.events import Event
from rostra.engine.text import _
from rostra.games.imperium.page.lines import told
from rostra.games.imperium.page.playback import MOST_TOLD, telling
from rostra.render.presenter import Line

_OWN_RESULTS: Final = frozenset({"recruited", "project", "moved"})
_RANKS: Final = {"conquered": 0, "destroyed": 1, "offered": 1, "order": 3, "moved": 4}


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
    if event.kind in ("mishap", "destroyed"):
        return f"fate {event.values['piece']}"
    return str(line.text)


def _rank(event: Event, line: Line) -> int:
    """0 for what matters most."""
    return _RANKS.get(event.kind, 2) if line.style == "plain" else 0


def digest(events: list[Event], seat: str | None) -> list[Line]:
    """What the latest of these turns brought the reader, the weightiest if there is much."""
    starts = [index for index, event in enumerate(events) if event.kind == "initiative"]
    if not starts:
        return []
    latest = events[starts[-1] :]
    found: dict[tuple[str | None, str], tuple[int, Line]] = {}
    entry = ""
    for event in latest:
        order = event.values["text"] if event.kind == "order" else None
        if order and event.values["outcome"] == "done":  # told by what came of it
            found.pop((event.values["faction"], order), None)
        elif (line := _result(event, seat)) and not (order and _is_spare(event, latest)):
            matter = order or _matter(event, line)
            if event.kind == "moved":
                entry = matter
            elif event.kind == "conquered" and line.seat == seat:  # it says that the army arrived
                found.pop((seat, entry), None)
            found[line.seat, matter] = _rank(event, line), line
    weightiest = sorted(found, key=lambda key: found[key][0])[:MOST_TOLD]
    lines = [line for key, (_place, line) in found.items() if key in weightiest]
    heading = Line(_("Turn %(turn)d", turn=latest[0].values["turn"]), style="heading")
    return [heading, *lines] if lines else []
