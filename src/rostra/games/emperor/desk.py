"""A seat's side of a day: what it may send, and what becomes of that at either pace."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, Final

import msgspec

from rostra.engine.actions import Action, Resign
from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf, Words
from rostra.engine.offers import Each, Offer, Offers
from rostra.engine.orders import AddOrder
from rostra.engine.text import _, quoted
from rostra.games.emperor import day
from rostra.games.emperor.actions import Claim, Home, Invade, Move, Pass, Withdraw
from rostra.games.emperor.judging import (
    claims_left,
    home_sites,
    kept,
    objection,
    origins,
    outlook,
    rehearsed,
    standing_orders,
    within_reach,
)
from rostra.games.emperor.language import MOST_FALLBACKS, spelled, too_many_fallbacks
from rostra.games.emperor.minutes import Minutes
from rostra.games.emperor.reading import read_orders
from rostra.games.emperor.reasons import not_playing, refusal
from rostra.games.emperor.settlement import remove
from rostra.games.emperor.state import Order, State, Wish
from rostra.games.emperor.tables import ARMIES

LONGEST_TEXT: Final = 2000


class _Judged(Each, kw_only=True):
    """Lists the plain orders that stand. A fallback, or any typed line, is judged when it comes."""

    obstacle: Callable[[Any], Refusal | None]

    def admits(self, action: Action) -> bool:
        return type(action) is self.verb and self.obstacle(action) is None


def offers(state: State, seat: str) -> Offers:
    if not state.position.is_playing(seat):
        return []
    position, lodged = state.position, state.desks[seat].lodged
    ahead = outlook(position, seat, lodged)
    sites = home_sites(ahead, seat)
    by_land, by_sea = within_reach(ahead, seat) if claims_left(ahead, seat) else ((), ())

    def judged(verb: type[Action], argument: str, values: Sequence[Any], build: Any) -> _Judged:
        return _Judged(verb, argument, values, build, obstacle=lambda a: _obstacle(state, seat, a))

    def founding(army: str) -> list[Offer]:
        return [Offer(Home, {"territory": OneOf(sites), "army": army})]

    def setting_out(verb: type[Claim | Invade], targets: Sequence[int]) -> _Judged:
        def build(target: int) -> list[Offer]:
            if objection(ahead, seat, Order("invade" if verb is Invade else "claim", target)):
                return []
            bases = OneOf([None, *origins(ahead, seat, target, by_sea=verb is Invade)])
            return [Offer(verb, {"territory": target, "origin": bases})]

        return judged(verb, "territory", targets, build)

    def improvised(rng: Random) -> Action:
        homes = [Order("home", rng.choice(sites), army=rng.choice(ARMIES))] if sites else []
        orders = homes or standing_orders(ahead, seat)
        return AddOrder(spelled((rng.choice(orders),)) if orders else "pass")

    typed = [Offer(AddOrder, {"order": Words(LONGEST_TEXT, "pass")}, improvised)]
    found: Offers = [
        judged(Home, "army", ARMIES if sites else (), founding),
        setting_out(Claim, by_land),
        setting_out(Invade, by_sea),
    ]
    player = position.players[seat]
    if lodged or (not player.done and claims_left(position, seat)):
        found.append(Offer(Pass))
    found.append(judged(AddOrder, "order", ("",), lambda _value: typed))
    if position.is_quick and (lodged or player.done):
        found.append(Offer(Withdraw))
    return [*found, Offer(Resign)]


def explain(state: State, seat: str, action: Action) -> Refusal:
    if not state.position.is_playing(seat):
        return not_playing(state.position, seat)
    if isinstance(action, Move | AddOrder) and (found := _obstacle(state, seat, action)):
        return found
    if isinstance(action, Pass):
        return Refusal(_("You have nothing left to pass today."), "E4.1")
    if isinstance(action, Withdraw) and not state.position.is_quick:
        return Refusal(_("An accepted order is final."), "E4.4")
    if isinstance(action, Withdraw):
        return Refusal(_("You have sent nothing today."), "E12.2")
    return Refusal(_("Only the host can do this."))


def _obstacle(state: State, seat: str, action: Move | AddOrder) -> Refusal | None:
    position, lodged = state.position, state.desks[seat].lodged
    if isinstance(action, AddOrder):
        if len(action.order) > LONGEST_TEXT:
            return Refusal(_("Send at most %(most)d characters at a time.", most=LONGEST_TEXT))
        return read_orders(position, seat, lodged, action.order).obstacle
    if isinstance(action, Home) and action.army not in ARMIES:
        wrong = _(
            "%(army)s is not an army type. Choose from: %(known)s.",
            army=quoted(action.army),
            known=", ".join(ARMIES),
        )
        return Refusal(wrong, "E3.1")
    if len(action.fallbacks) > MOST_FALLBACKS:
        return Refusal(too_many_fallbacks(), "E12.3")
    return refusal(outlook(position, seat, lodged), seat, action.wish())


def apply(minutes: Minutes, seat: str, action: Action) -> None:
    position, desk = minutes.position, minutes.state.desks[seat]
    desk.seen = len(desk.digest)
    match action:
        case Home() | Claim() | Invade():
            _send(minutes, seat, [action.wish()])
        case AddOrder(text):
            read = read_orders(position, seat, desk.lodged, text)
            if read.wishes:
                _send(minutes, seat, read.wishes, whole=read.is_list)
            if read.refused:
                lines = msgspec.json.decode(msgspec.json.encode(read.refused))
                minutes.record("lines-refused", "E14.3", only_for=seat, seat=seat, lines=lines)
            if read.passes:
                _pass(minutes, seat, keep=bool(read.wishes))
            if read.resigns:
                _resign(minutes, seat)
        case Pass():
            _pass(minutes, seat)
        case Withdraw():
            desk.lodged, position.players[seat].done = (), False
            minutes.record("withdrawn", "E12.2", seat=seat)
        case Resign():
            _resign(minutes, seat)


def _send(minutes: Minutes, seat: str, wishes: list[Wish], *, whole: bool = False) -> None:
    """E4.4 at the daily pace. At the quick one the order joins the list, or replaces its last."""
    position, desk = minutes.position, minutes.state.desks[seat]
    if not position.is_quick:
        for wish in wishes:
            day.judge(minutes, seat, wish)
        return
    desk.lodged = (*(() if whole else kept(position, seat, desk.lodged)), *wishes)
    full = not claims_left(rehearsed(position, seat, desk.lodged), seat)
    _tell_lodged(minutes, seat, done=whole or full)


def _pass(minutes: Minutes, seat: str, *, keep: bool = False) -> None:
    """At the quick pace it ends a list that has room, and replaces one that was finished."""
    position, player = minutes.position, minutes.position.players[seat]
    if position.is_quick:
        if player.done and not keep:
            minutes.state.desks[seat].lodged = ()
        _tell_lodged(minutes, seat, done=True)
    else:
        idle = player.done or not claims_left(position, seat)
        minutes.record("passed", "E4.1", only_for=seat if idle else None, seat=seat)
        player.done = True


def _tell_lodged(minutes: Minutes, seat: str, *, done: bool) -> None:
    """E12.2: the others learn that the seat has finished, and not even that it changed its mind."""
    player, lodged = minutes.position.players[seat], minutes.state.desks[seat].lodged
    orders = [spelled(wish) for wish in lodged]
    minutes.record("lodged", "E12.2", only_for=seat, seat=seat, orders=orders)
    if done and not player.done:
        player.done = True
        minutes.record("sent", "E12.1", seat=seat)


def _resign(minutes: Minutes, seat: str) -> None:
    """E1.8"""
    remove(minutes.position, seat, "resigned")
    minutes.state.desks[seat].lodged = ()
    minutes.record("resigned", "E1.8", seat=seat)
