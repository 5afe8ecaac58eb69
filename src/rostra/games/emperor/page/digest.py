"""What has befallen the reader since they last played, told to them."""

from typing import Any, Literal

from msgspec import Struct

from rostra.engine.events import Event
from rostra.engine.text import Text, _, series
from rostra.games.emperor.names import printed
from rostra.games.emperor.page.lines import log_line
from rostra.games.emperor.page.wording import Who
from rostra.games.emperor.view import View
from rostra.render.presenter import Line

Tone = Literal["good", "bad", "plain"]


class Note(Struct, frozen=True):
    day: int
    text: Text
    tone: Tone
    line: Line
    """The log's line, with its place and its arithmetic."""


def digest(view: View, who: Who) -> list[Note]:
    notes = []
    for event in view.digest:
        if line := log_line(event, who):
            text, tone = _told(event, view.seat or "", who) or (line.text, "plain")
            notes.append(Note(event.values["day"], text, tone, line))
    return notes


def _told(event: Event, me: str, who: Who) -> tuple[Text, Tone] | None:
    values = event.values
    match event.kind:
        case "founded":
            return _("You founded your home in %(name)s", name=printed(values["name"])), "good"
        case "annexed":
            return _("You took %(name)s", name=printed(values["name"])), "good"
        case "refused" if values["code"] == "taken":
            return _("Another player got to %(name)s first", name=printed(values["name"])), "bad"
        case "home-moved":
            return _("Your new home is %(name)s", name=printed(values["name"])), "plain"
        case "eliminated":
            return _("You lost your last territory"), "bad"
        case "dispute":
            return _battle(values, me, who)
    return None


def _battle(values: dict[str, Any], me: str, who: Who) -> tuple[Text, Tone]:
    totals = {party["seat"]: party["total"] for party in values["parties"]}
    mine, winner, owner = totals.pop(me), values["winner"], values["owner"]
    names = {
        "name": printed(values["name"]),
        "others": series(map(who, totals)) if winner == me else who(winner),
        "mine": mine,
        "theirs": max(totals.values()),
    }
    if winner == me == owner:
        return _("You held %(name)s against %(others)s, %(mine)d to %(theirs)d", **names), "good"
    if winner == me:
        return _("You won %(name)s against %(others)s, %(mine)d to %(theirs)d", **names), "good"
    if owner == me:
        return _("You lost %(name)s to %(others)s, %(mine)d to %(theirs)d", **names), "bad"
    return _("%(others)s beat you at %(name)s, %(theirs)d to %(mine)d", **names), "bad"
