"""The replies to what is typed (E14)."""

from rostra.engine.errors import Refusal
from rostra.engine.orders import AddOrder, refusal_of
from rostra.engine.text import _, series
from rostra.games.emperor.actions import Cheat, GiveEvent
from rostra.games.emperor.advice import preview
from rostra.games.emperor.judging import origins
from rostra.games.emperor.language import Ask, Preview
from rostra.games.emperor.names import (
    TERM_NAMES,
)
from rostra.games.emperor.page.summary import atlas, position, status, today
from rostra.games.emperor.page.wording import Who, titled
from rostra.games.emperor.reading import read_orders
from rostra.games.emperor.state import Order, Position
from rostra.games.emperor.strength import Dispute, claims_on, dispute
from rostra.games.emperor.view import View
from rostra.render.presenter import Reply, Words


def reply(view: View, typed: str, who: Who) -> Reply:
    """A lone question is answered, and a lone host's line is the host's. The rest is sent whole."""
    read = read_orders(view.position, view.seat or "", view.lodged, typed, only_moves=False)
    match read.commands:
        case [] if read.refused:
            raise refusal_of(read.refused[0])
        case [(_line, Ask() | Preview() as question)] if not read.is_list:
            return Reply(answer(view, question, who))
        case [(_line, GiveEvent() | Cheat() as action)] if not read.is_list:
            return Reply([], action)
    return Reply([], AddOrder(typed))


def answer(view: View, question: Ask | Preview, who: Who) -> list[Words]:
    if isinstance(question, Preview):
        fought = previewed(view.outlook, view.seat or "", question)
        return [titled(view.position.board[question.territory]), *_strengths(fought, who)]
    if question.word == "map":
        return atlas(view.position, who)
    return today(view.position, who) + status(view, who) if view.seat else position(view, who)


def previewed(position: Position, seat: str, asked: Preview) -> Dispute:
    """E14.4: with the seat's claim if it could reach the territory, or else as things stand."""
    board, target = position.board, asked.territory
    for number in (target, asked.origin):
        if number is not None and number not in board:
            missing = _("There is no territory %(number)d on this board.", number=number)
            raise Refusal(missing, "E4.8")
    name, owner = board[target].label, position.owners.get(target)
    if position.is_frozen(target):
        raise Refusal(_("%(name)s is the emperor’s, and nobody may touch it.", name=name), "E8.5")
    for by_sea in (False, True) if owner != seat else ():
        bases = origins(position, seat, target, by_sea=by_sea)
        if bases and asked.origin in (None, *bases):
            return preview(
                position, seat, Order("invade" if by_sea else "claim", target, asked.origin)
            )
    claims = claims_on(position, target)
    if asked.origin or not (claims or owner):
        raise Refusal(_("No army of yours reaches %(name)s that way.", name=name), "E4.2")
    return dispute(position, target, claims)


def _strengths(fought: Dispute, who: Who) -> list[Words]:
    told: list[Words] = []
    for party in fought.parties:
        terms = [_("%(term)s %(num)d", term=TERM_NAMES[t], num=n) for t, n in party.terms.items()]
        words = {"seat": who(party.seat), "total": party.total, "terms": series(terms, ",")}
        if party.origin is None:
            told.append(_("%(seat)s defends with %(total)d: %(terms)s", **words))
        else:
            told.append(
                _("%(seat)s has %(total)d from %(origin)d: %(terms)s", origin=party.origin, **words)
            )
    return [*told, _("As things stand, it goes to %(seat)s.", seat=who(fought.winner.seat))]
