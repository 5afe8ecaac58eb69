"""What a click or a button does. A click on the map opens the order's form."""

from collections.abc import Iterator
from typing import Final

from msgspec import Struct

from rostra.engine.actions import Action
from rostra.engine.text import Text, _
from rostra.games.emperor.actions import EndRound, Move, Pass, Withdraw, move_of
from rostra.games.emperor.advice import Prospect, Site, prospects, sites
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.judging import home_sites, lands_today, origins
from rostra.games.emperor.names import ARMY_NAMES, TERRAIN_NAMES
from rostra.games.emperor.page.wording import Who, order_label, place
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.tables import ARMIES
from rostra.games.emperor.view import View
from rostra.render.presenter import Button, Pick, Scene

SITES_LIT: Final = 5
SITES_APART: Final = 2
FALLBACKS: Final = 3


class Suggestion(Struct, frozen=True):
    order: Order
    label: Text
    note: Text
    wins: bool = True
    sends: Move | None = None
    """Where its note says all that a form would, its button sends it at once."""


def may_move(scene: Scene[View]) -> bool:
    return any(issubclass(offer.verb, Move) for offer in scene.offers)


def suggestions(scene: Scene[View], who: Who) -> list[Suggestion]:
    if not (scene.seat and may_move(scene)):
        return []
    return best_orders(scene.view.outlook, scene.seat, who)


def best_orders(position: Position, seat: str, who: Who) -> list[Suggestion]:
    """Best first: a few sites for a home, or else every order that stands."""
    if position.players[seat].army:
        ranked = prospects(position, seat)
        return [
            Suggestion(
                each.order,
                order_label(position, each.order),
                _note(position, seat, each, who),
                each.wins,
                _at_once(position, each, ranked),
            )
            for each in ranked
        ]
    found = []
    for site in best_sites(position, seat):
        land = position.board[site.territory]
        note = _("The land around suits a %(army)s", army=ARMY_NAMES[site.army])
        label = _("Settle in %(name)s", name=land.label)
        found.append(Suggestion(Order("home", land.number, army=site.army), label, note))
    return found


def _at_once(position: Position, prospect: Prospect, ranked: list[Prospect]) -> Move | None:
    """A daily order is final and public, and a fleet or a lost cause deserves a second look."""
    order = prospect.order
    if not (position.is_quick and prospect.wins and order.kind == "claim"):
        return None
    return move_of(order, tuple(next_best(position, order, ranked)))


def next_best(position: Position, order: Order, ranked: list[Prospect]) -> list[int]:
    """E4.5, E12.3: what to take if another claim gets there first, as it may in the peace."""
    if not (order.kind == "claim" and is_peace(position)):
        return []
    claims = (each.order for each in ranked if each.wins and each.order.kind == "claim")
    return [each.territory for each in claims if each.territory != order.territory][:FALLBACKS]


def best_sites(position: Position, seat: str) -> list[Site]:
    """The roomiest, no two of them near each other."""
    chosen: list[Site] = []
    near: set[int] = set()
    for site in sites(position, seat):
        if site.territory not in near and len(chosen) < SITES_LIT:
            chosen.append(site)
            near.update(n for n, _near in position.board.surroundings(site.territory, SITES_APART))
    return chosen


def _note(position: Position, seat: str, prospect: Prospect, who: Who) -> Text:
    fought = prospect.fought
    if fought.is_battle:
        rival = max((p for p in fought.parties if p.seat != seat), key=lambda party: party.total)
        sums = {"mine": fought.party(seat).total, "theirs": rival.total, "rival": who(rival.seat)}
        if prospect.wins:
            note = _("Beats %(rival)s, %(mine)d to %(theirs)d", **sums)
        elif sums["mine"] == sums["theirs"]:
            note = _("Loses a tie with %(rival)s, %(mine)d to %(theirs)d", **sums)
        else:
            note = _("Loses to %(rival)s, %(mine)d to %(theirs)d", **sums)
    else:
        terrain = TERRAIN_NAMES[position.board[fought.territory].terrain]
        note = _("Free %(terrain)s", terrain=terrain)
    return note if lands_today(position, prospect.order) else _("%(note)s · two days", note=note)


def picks(scene: Scene[View], lit: list[Suggestion]) -> list[Pick]:
    found = [
        Pick(
            {},
            place(each.order.territory),
            each.label,
            hints=[each.note],
            attack=not each.wins,
            opens=f"order-{each.order.territory}",
        )
        for each in lit
    ]
    return [*found, *_other_sites(scene, lit)] if lit else []


def _other_sites(scene: Scene[View], lit: list[Suggestion]) -> Iterator[Pick]:
    shown, label = {each.order.territory for each in lit}, _("Settle here")
    for number in home_sites(scene.view.outlook, scene.seat or ""):
        if number not in shown:
            yield Pick({}, place(number), label, bare=True, opens=f"order-{number}")


def buttons(scene: Scene[View]) -> list[Button]:
    verbs, view = {offer.verb for offer in scene.offers}, scene.view
    found = []
    if Withdraw in verbs:
        found.append(Button(_("Take back"), Withdraw(), icon="undo"))
    if Pass in verbs and scene.seat in scene.waiting_on:
        wasteful = view.position.is_quick and may_move(scene)
        asking = _("An unused claim is lost.") if wasteful else None
        found.append(
            Button(_("Finish the day") if view.lodged else _("Pass"), Pass(), confirm=asking)
        )
    if EndRound in verbs:
        asking = _("The standings become final, and nobody plays on for second place.")
        found.append(Button(_("End the round"), EndRound(), confirm=asking))
    return found


def order_for(position: Position, seat: str, territory: int) -> Order:
    """The one kind of order that the seat could aim at a territory."""
    if not position.players[seat].army:
        return Order("home", territory, army=ARMIES[0])
    by_land, by_sea = (origins(position, seat, territory, by_sea=sea) for sea in (False, True))
    return Order("invade" if by_sea and not by_land else "claim", territory)


def attempt(view: View, clicked: str) -> Action | None:
    numbers = {place(number): number for number in view.position.board}
    if view.seat is None or clicked not in numbers:
        return None
    return move_of(order_for(view.outlook, view.seat, numbers[clicked]))
