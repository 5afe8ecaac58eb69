"""R0.26, R6.14: setting standing orders and agendas. They are judged only when they fire."""

from typing import Final, get_args

import msgspec
from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic.actions import Vote
from rostra.games.republic.offering import Written, offer, too_long
from rostra.games.republic.orders import (
    LodgeAgenda,
    LodgeBallot,
    Orders,
    SetAsking,
    SetOrders,
    UsualOrders,
    VotingRule,
)
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Pattern
from rostra.games.republic.questions import Kind
from rostra.games.republic.state import Private, Rome

Lodging = SetOrders | UsualOrders | SetAsking | LodgeBallot

_KINDS: Final = OneOf(get_args(Kind))
_SWITCH: Final = OneOf((False, True))


def changed(orders: Orders, action: Lodging) -> Orders:
    match action:
        case SetOrders():
            return action.orders
        case UsualOrders():
            return structs.replace(orders, usual=action.on)
        case SetAsking():
            asking = orders.asking | {action.kind: action.asking}
            return structs.replace(
                orders, asking={kind: how for kind, how in asking.items() if how}
            )
    others = [rule for rule in orders.votes if rule.pattern != action.pattern]
    rule = VotingRule(action.pattern, action.ballot, action.lasting)
    return structs.replace(orders, votes=(rule, *others))


def order_offers(verb: type[Lodging], rome: Rome, me: Private) -> Offers:
    fields: dict[type, dict[str, object]] = {
        SetOrders: {"orders": Written(me.orders)},
        UsualOrders: {"on": OneOf((not me.orders.usual, me.orders.usual))},
        SetAsking: {"kind": _KINDS, "asking": OneOf((None, "ask", "unless_idle", "never"))},
        LodgeBallot: {"pattern": Written(Pattern()), "ballot": Written(Vote()), "lasting": _SWITCH},
    }
    return [
        offer(verb, lambda action: too_long(changed(me.orders, action), "R0.26"), **fields[verb])
    ]


def set_orders(play: Play, faction: str, action: Lodging) -> None:
    me = play.state.private[faction]
    me.orders = changed(me.orders, action)


def _agenda_objection(action: LodgeAgenda) -> Refusal | None:
    for index, entry in enumerate(action.entries):
        if any(n is not None and not 0 <= n < index for n in (entry.if_passed, entry.if_failed)):
            return Refusal(_("An entry can depend only on an earlier one."), "R6.14")
    return too_long(action, "R6.14")


def agenda_offers(rome: Rome, me: Private) -> Offers:
    return [offer(LodgeAgenda, _agenda_objection, entries=Written(me.agenda), publish=_SWITCH)]


def lodge_agenda(play: Play, faction: str, action: LodgeAgenda) -> None:
    me = play.state.private[faction]
    kept = dict(enumerate(action.entries))
    me.agenda_put = {n: put for n, put in me.agenda_put.items() if kept.get(n) == me.agenda[n]}
    me.agenda = action.entries
    play.rome.agendas.pop(faction, None)
    if action.publish and action.entries:
        play.rome.agendas[faction] = action.entries
        play.log(
            "agenda", "R6.14", faction=faction, entries=msgspec.to_builtins(list(action.entries))
        )
