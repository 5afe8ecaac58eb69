"""The tabs that are rendered only when they are looked at."""

from collections import defaultdict
from typing import Any

from rostra.engine.text import Text
from rostra.games.roma.choices import conceivable
from rostra.games.roma.forecast import Forecast
from rostra.games.roma.page import people, senate
from rostra.games.roma.page.chronicle import chronicle, of_turn
from rostra.games.roma.page.epilogue import fate
from rostra.games.roma.page.forms.order import KINDS, group_of
from rostra.games.roma.page.lives import protagonist
from rostra.games.roma.page.orders_in_words import label
from rostra.games.roma.page.orders_tab import may_order
from rostra.games.roma.view import View
from rostra.render.presenter import Archive


def _chronicle(view: View, archive: Archive, page: int | None) -> dict[str, Any]:
    """Page 1 is the prologue, and each turn has the next."""
    last = len(view.annals)
    turn = last if page is None else min(page - 1, last)
    before, events = archive.ending(last - turn) if turn else (0, [])
    events = of_turn(events, turn)
    return {
        "turn": turn,
        "page": turn + 1,
        "last": last,
        "before": before,
        "chronicle": chronicle(events, view.position, protagonist(view, events)),
        "rolls": [roll for event in events for roll in event.rolls],
    }


def _dealings(view: View) -> dict[str, list[tuple[str, Text]]]:
    """What the reader could do to each character now."""
    found: dict[str, list[tuple[str, Text]]] = defaultdict(list)
    if may_order(view):
        forecast = Forecast.of(view)
        for group in ("action", "senate", "free", "heirs"):
            for order in conceivable(view.position, forecast.actor, group):
                simple = order.target and not (order.mover or order.motion)
                if simple and not forecast.obstacle(order):
                    words = KINDS[order.kind] if order.amount else label(order)
                    found[order.target or ""].append((order.kind, words))
    return found


def sheet(name: str, view: View, archive: Archive, page: int | None) -> dict[str, Any] | None:
    match name:
        case "chronicle":
            return _chronicle(view, archive, page)
        case "senate":
            return {"house": senate.house(view)}
        case "people":
            return {
                "factions": people.by_faction(view.position),
                "fallen": people.fallen(view.position),
                "seats": {each.character: seat for seat, each in view.position.players.items()},
                "dealings": _dealings(view),
                "group_of": group_of,
                "fate": fate,
            }
    return None
