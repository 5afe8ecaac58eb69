"""The tabs that are rendered when looked at: the report, the factions, the Senate, the chart."""

from typing import Any

from msgspec import Struct

from rostra.engine.text import Text
from rostra.games.imperium.assignments import due_turn
from rostra.games.imperium.choices import working
from rostra.games.imperium.forecast import outlook
from rostra.games.imperium.language import parsed
from rostra.games.imperium.page.figures import Figures, figures_of
from rostra.games.imperium.page.orders_in_words import cost_rows, label, price
from rostra.games.imperium.page.report import report
from rostra.games.imperium.realms import living, living_houses, republic_stands
from rostra.games.imperium.ruptures import Diplomacy, diplomacy
from rostra.games.imperium.tables import OFFICES
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.view import View
from rostra.render.chart import plot, round_step
from rostra.render.presenter import Archive


class Rival(Struct):
    """A faction as the diplomacy view shows it to the reader."""

    name: str
    figures: Figures
    lodged: list[Text]
    dealings: Diplomacy | None = None
    orders: list[Accept | OfferTreaty] = []
    """The answers and the offers that the reader could give it now."""


def _lodged(view: View, faction: str) -> list[Text]:
    lines = view.seats[faction].orders if faction in view.seats else None
    return [label(order) for order in parsed(view.position, lines or ())]


def _rivals(view: View) -> list[Rival]:
    rivals = [
        Rival(name, figures_of(view, name), _lodged(view, name)) for name in living(view.position)
    ]
    seat = view.seat if view.seat in living(view.position) else None
    if seat:
        turn = outlook(view, moved=True)
        possible = working(outlook(view), seat, "declaration") + working(turn, seat, "agents")
        treaties = [order for order in possible if isinstance(order, Accept | OfferTreaty)]
        for rival in rivals:
            if rival.name != seat:
                rival.dealings = diplomacy(view, seat, rival.name)
                theirs = (order for order in treaties if order.other == rival.name)
                rival.orders = list(
                    {(type(order), order.treaty): order for order in theirs}.values()
                )
    return sorted(
        rivals, key=lambda rival: (rival.name != seat, -rival.figures.regions, rival.name)
    )


def sheet(name: str, view: View, archive: Archive, page: int | None) -> dict[str, Any] | None:
    position = view.position
    match name:
        case "report":
            last = view.turn - 1
            turn = min(page or last, last)
            before, events = archive.ending(last - turn) if turn else (0, [])
            return {"turn": turn, "last": last, "before": before, "report": report(events)}
        case "factions":
            words = {"label": label, "price": price, "cost_rows": cost_rows}
            return {"rivals": _rivals(view), **words}
        case "senate":
            houses = {house: figures_of(view, house) for house in living_houses(position)}
            stands = republic_stands(position)
            return {
                "houses": houses,
                "stands": stands,
                "due": due_turn(position),
                "offices": OFFICES,
            }
        case "chart":
            rows = [event.values["factions"] for event in archive.all_of("standings")]
            turns = {n: str(n) for n in range(0, len(rows), round_step(len(rows) - 1))}
            columns = ([{f: each[n] for f, each in row.items()} for row in rows] for n in (0, 1))
            return {"plots": [plot(column, turns, view.seat, 290) for column in columns]}
    return None
