"""E4.8 in plain words."""

from typing import assert_never

from rostra.engine.errors import Refusal
from rostra.engine.text import Text, _
from rostra.games.emperor.conditions import conditions
from rostra.games.emperor.judging import Code, objection, origins
from rostra.games.emperor.state import Order, Position, Wish


class RefusedOrder(Refusal):
    def __init__(self, code: Code, reason: Text, rule: str) -> None:
        super().__init__(reason, rule)
        self.code = code


def refusal(position: Position, seat: str, wish: Wish) -> RefusedOrder | None:
    """Why the order is refused, unless it or one of its fallbacks stands."""
    codes = [objection(position, seat, order) for order in wish]
    if None in codes or not codes[0]:
        return None
    return RefusedOrder(codes[0], *_worded(position, seat, wish[0], codes[0]))


def not_playing(position: Position, seat: str) -> RefusedOrder:
    player = position.players.get(seat)
    if position.outcome:
        reason, rule = _("The round is over."), "E8.6"
    elif seat == position.emperor:
        reason, rule = _("You are the emperor, and give no more orders."), "E8.4"
    elif player is None or player.status == "playing":
        reason, rule = _("You have no seat in this round."), "E4.8"
    else:
        reason, rule = {
            "eliminated": (_("You have been eliminated from this round."), "E5.15"),
            "resigned": (_("You have resigned from this round."), "E1.8"),
            "expelled": (_("You have been expelled from this round."), "E9.3"),
        }[player.status]
    return RefusedOrder("not_playing", reason, rule)


def _worded(position: Position, seat: str, order: Order, code: Code) -> tuple[Text, str]:
    board, target = position.board, order.territory
    name = board[target].label if target in board else ""
    match code:
        case "not_playing":
            out = not_playing(position, seat)
            return out.reason, out.rule or "E4.8"
        case "unknown_territory":
            missing = order.origin if target in board else target
            return _("There is no territory %(number)d on this board.", number=missing), "E4.8"
        case "has_home":
            return _("You already have a home, and your army type is fixed."), "E3.1"
        case "no_home":
            return _("Found a home first: name a free territory and an army type."), "E3.2"
        case "event" if "no_claims" in conditions(position).effects:
            return _("It is a Holy Day: nobody may claim or invade until it ends."), "E7.3"
        case "event":
            return _("Storms keep every fleet in port until they end."), "E7.3"
        case "no_claims_left":
            return _no_claims_left(position, seat)
        case "frozen":
            return _("%(name)s is the emperor’s, and nobody may touch it.", name=name), "E8.5"
        case "own_territory":
            return _("%(name)s is already yours.", name=name), "E4.8"
        case "duplicate":
            return _("You already have an order or a fleet aimed at %(name)s.", name=name), "E4.8"
        case "not_connected":
            return _not_connected(position, seat, order)
        case "taken" if target in position.owners:
            return _("%(name)s has an owner. A home needs a free territory.", name=name), "E3.2"
        case "taken":
            rule = "E3.2" if order.kind == "home" else "E4.5"
            return _("%(name)s is taken: another player claimed it first today.", name=name), rule
        case "peace":
            return _("%(name)s has an owner, and the peace lasts until day 6.", name=name), "E4.5"
        case "truce":
            return _("%(name)s has an owner, and there is a truce.", name=name), "E7.3"
        case "home_protected" if len(position.territories_of(position.owners[target])) == 1:
            return _("%(name)s is a home founded today, safe until tomorrow.", name=name), "E3.1"
        case "home_protected":
            return _("%(name)s is a home, safe while its owner has other land.", name=name), "E4.7"
        case _:
            assert_never(code)


def _no_claims_left(position: Position, seat: str) -> tuple[Text, str]:
    if not conditions(position).allowance:
        return _("An event leaves everybody without a claim for now."), "E7.5"
    if any(each.seat == seat and each.kind == "landing" for each in position.accepted):
        return _("You have no claim left today: your fleet’s landing used one."), "E6.2"
    return _("You have no claim left today."), "E4.1"


def _not_connected(position: Position, seat: str, order: Order) -> tuple[Text, str]:
    board, sailing = position.board, order.kind == "invade"
    name, rule = board[order.territory].label, "E6.1" if sailing else "E4.2"
    if (
        not sailing
        and order.origin is None
        and origins(position, seat, order.territory, by_sea=True)
    ):
        hint = _(
            "You can reach %(name)s only by sea, which takes a day longer. Say: invade %(number)d.",
            name=name,
            number=order.territory,
        )
        return hint, "E14.2"
    if order.origin is None:
        if sailing:
            return _("None of your territories has a sea link to %(name)s.", name=name), rule
        return _("None of your territories touches %(name)s.", name=name), rule
    names = {"origin": board[order.origin].label, "name": name}
    if position.owners.get(order.origin) != seat:
        return _("%(origin)s is not yours, so no army can set out from it.", **names), rule
    if order.origin in board[order.territory].sea_links:
        return _("%(name)s lies over the sea from %(origin)s: invade it instead.", **names), "E14.2"
    if sailing:
        return _("%(origin)s has no sea link to %(name)s.", **names), rule
    return _("%(origin)s does not touch %(name)s.", **names), rule
