"""The orders that would work, as things to pick on the map."""

from collections.abc import Iterator
from functools import cache
from typing import Final

from msgspec import structs

from rostra.engine.actions import Action
from rostra.engine.errors import Refusal
from rostra.engine.orders import AddOrder, Ready
from rostra.engine.text import Text, _
from rostra.games.imperium.agents import Travel
from rostra.games.imperium.armies import Board, March
from rostra.games.imperium.capitals import MoveCapital
from rostra.games.imperium.choices import working
from rostra.games.imperium.economy import Develop
from rostra.games.imperium.fleets import Intercept, Sail
from rostra.games.imperium.forecast import Forecast, forecast, foresee, outlook
from rostra.games.imperium.orders import Order
from rostra.games.imperium.page.orders_in_words import hint, label
from rostra.games.imperium.page.wording import piece_name, piece_thing, place, slug
from rostra.games.imperium.tables import AGENT_TYPES, DOMAINS, Domain
from rostra.games.imperium.treaties import OfferTreaty
from rostra.games.imperium.view import View
from rostra.render.desk import ready_buttons
from rostra.render.presenter import Button, Pick, Scene

CEASEFIRES_LISTED: Final = (None, 3, 5, 10)
_ASKING: Final = {
    "declaration": _("Choose a lit faction."),
    "agents": _("Pick a lit agent or place."),
    "military": _("Pick a lit army or fleet, or a lit place to recruit in."),
    "economy": _("Choose a region of yours."),
}


def buttons(scene: Scene[View]) -> list[Button]:
    return ready_buttons(scene.offers, confirm=_second_thought(scene.view))


def _second_thought(view: View) -> Text | None:
    """A host who is ready before any friend has come would start without them."""
    holders = [status.holder for status in view.seats.values()]
    if view.turn == 1 and holders.count("person") == 1 and "open" in holders:
        return _("Nobody else has sat down, so the turn resolves at once. Open seats do nothing.")
    return None


def _possible(view: View, seat: str, domain: Domain) -> Iterator[Forecast]:
    """As things stand after the list so far; and a march may be tried twice (I3.6)."""
    assert view.own
    earlier = [
        seen for seen in forecast(view) if DOMAINS.index(seen.domain) <= DOMAINS.index(domain)
    ]
    turns = [outlook(view, [seen.order for seen in earlier], moved=True)]
    if any(seen.domain == domain != "declaration" for seen in earlier):
        turns.append(outlook(view))
    found: set[Order] = set()
    for turn in turns:
        journeys: dict[str, Forecast] = {}
        for order in working(turn, seat, domain):
            if isinstance(order, OfferTreaty) and order.turns not in CEASEFIRES_LISTED:
                continue
            # One pick stands for all the gifts that could be typed.
            key = structs.replace(order, items=()) if isinstance(order, OfferTreaty) else order
            if key not in found:
                found.add(key)
                if not isinstance(order, Travel):
                    yield foresee(turn, seat, order)
                    continue
                # An agent has many places to go, and the same odds for each.
                if order.agent not in journeys:
                    journeys[order.agent] = foresee(turn, seat, order)
                yield structs.replace(
                    journeys[order.agent], order=order, text=str(order), end=order.region
                )


def picks(scene: Scene[View]) -> list[Pick]:
    view, seat = scene.view, scene.view.seat
    if not (seat and view.own and any(offer.verb is Ready for offer in scene.offers)):
        return []
    found = []
    for domain in DOMAINS:
        if domain == "declaration" or view.own.moves_left[domain]:
            possible = list(_possible(view, seat, domain))
            found += [pick for seen in possible for pick in _picks(seat, seen)]
            for piece in dict.fromkeys(
                seen.piece for seen in possible if seen.start and seen.piece
            ):
                choose = _("Give %(piece)s an order", piece=piece_name(piece))
                among, asking = [f"domain:{domain}"], _ASKING[domain]
                found.append(
                    Pick(
                        {},
                        piece_thing(seat, piece),
                        choose,
                        among=among,
                        asking=asking,
                        selects=True,
                    )
                )
    return found


@cache
def _asking(piece: str) -> Text:
    return _("Orders for %(piece)s: choose a lit place.", piece=piece_name(piece))


def _picks(seat: str, seen: Forecast) -> Iterator[Pick]:
    order, words = seen.order, hint(seen)
    gift = isinstance(order, OfferTreaty) and bool(order.items)

    def pick(target: str, selected: str, asking: Text, *, bare: bool = False) -> Pick:
        moves = seen.start and seen.end and seen.start != seen.end and not bare
        return Pick(
            {} if gift else {"verb": AddOrder.verb(), "order": seen.text},
            target,
            _("Offer a gift to %(other)s…", other=order.rival()) if gift else label(order),
            types=f"offer gift to {order.rival()}: " if gift else None,
            among=[selected],
            asking=asking,
            route=[slug(area or "") for area in (seen.start, seen.end)] if moves else (),
            hints=[words] if words else (),
            attack=seen.battle is not None,
            confirm=seen.civil_war
            or bool(seen.costs)
            or seen.domain == "declaration"
            or isinstance(order, MoveCapital),
            bare=bare,
        )

    area = seen.end or seen.start
    journey = isinstance(order, March | Board | Sail | Intercept | Travel)
    if seen.piece and seen.start and area and (journey or seen.piece in AGENT_TYPES):
        yield pick(place(area), piece_thing(seat, seen.piece), _asking(seen.piece))
    if isinstance(order, Board):
        yield pick(
            piece_thing(seat, order.fleet), piece_thing(seat, order.army), _asking(order.army)
        )
    if not journey:
        target = place(area) if area else f"seat:{order.rival()}"
        yield pick(target, f"domain:{seen.domain}", _ASKING[seen.domain], bare=True)


def attempt(view: View, selected: list[str], clicked: str) -> Action | None:
    geography = view.position.geography
    areas = {place(area): area for area in (*geography.regions, *geography.seas)}
    area, chosen = areas.get(clicked), selected[0] if selected else ""
    own = piece_thing(view.seat or "", "")
    if clicked.startswith(own) and not selected:  # a piece is unlit when its domain is spent
        chosen, area = clicked, view.position.factions[view.seat or ""].capital
        area = geography.seas[0] if clicked.removeprefix(own).startswith("F") else area
    if area is None:
        return None
    piece = chosen.removeprefix(own) if chosen.startswith(own) else None
    if piece is None:
        region = view.position.regions.get(area)
        mine = region and region.owner == view.seat
        return (
            AddOrder(str(Develop(area, "economic"))) if mine or chosen == "domain:economy" else None
        )
    if piece in AGENT_TYPES:
        return AddOrder(f"move {piece} to {area}")
    return AddOrder(
        f"sail {piece} to {area}" if piece.startswith("F") else f"march {piece} to {area}"
    )


def warning(view: View, action: Action) -> Refusal | None:
    if not (isinstance(action, AddOrder) and view.own):
        return None
    reason = forecast(view, [*view.own.orders, action.order])[-1].warning
    return Refusal(reason.text, reason.rule) if reason else None
