"""The Orders tab: what is lodged in each domain, and what is worth trying again."""

from math import prod
from typing import Final

from rostra.engine.text import Text, _, ngettext
from rostra.games.imperium.agents import Travel
from rostra.games.imperium.armies import Board
from rostra.games.imperium.capitals import AppointCapital, default_capital
from rostra.games.imperium.forecast import Forecast, forecast, foresee, outlook, proposals
from rostra.games.imperium.page.orders_in_words import label, note, why
from rostra.games.imperium.page.wording import DOMAINS, place
from rostra.games.imperium.pieces import agents_of, armies_of, find_force, fleets_of
from rostra.games.imperium.realms import developed, relation
from rostra.games.imperium.tables import Domain
from rostra.games.imperium.treaties import Accept, OfferTreaty
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View
from rostra.render.desk import Desk, Heading, Item
from rostra.render.odds import percent
from rostra.render.presenter import Reason, Scene

MOST_PROPOSED: Final = 3
_HEADINGS: Final[dict[Domain, tuple[str, Text]]] = {
    "declaration": ("scroll", _("Add a declaration")),
    "agents": ("eye", _("Add an agent’s move")),
    "military": ("sword-long", _("Add a military move")),
    "economy": ("temple", _("Add an economy move")),
}
_ABOUT: Final = {
    "declaration": _("Declare war, or break or accept a treaty. It takes no move."),
    "agents": _("Recruit an agent, send it somewhere, or have it act where it stands."),
    "military": _("Recruit, march, invade, board or sail."),
    "economy": _("Develop a region, or move your capital."),
}


def obstacle(view: View, domain: str) -> Text | None:
    """Why the reader has nothing to spend this domain's moves on."""
    position, seat = view.position, view.seat or ""
    if domain == "agents":
        if not (agents_of(position, seat) or developed(position, seat, "economic")):
            return _("You have no agent. Develop an economic region to recruit one.")
    elif domain == "military":
        forces = armies_of(position, seat) + fleets_of(position, seat)
        if not (forces or developed(position, seat, "military")):
            return _("You have no army or fleet. Develop a military region to recruit one.")
    return None


def _item(seen: Forecast, index: int = 0) -> Item:
    area = seen.end or seen.start
    return Item(
        text=seen.text,
        label=label(seen.order),
        note=note(seen),
        chance=seen.chance if seen.roll or (seen.project and seen.chance) else None,
        void=seen.warning is not None,
        why=why(seen),
        thing=area and place(area),
        index=index,
    )


def _leans_on(view: View, seen: Forecast, earlier: list[Forecast]) -> list[Forecast]:
    """The earlier orders that bring its piece, or the fleet that carries it, to its start."""
    if seen.piece is None:
        return []
    army = find_force(view.position, view.seat or "", seen.piece)
    boardings = [each.order for each in (*earlier, seen) if each.piece == seen.piece]
    carriers = {order.fleet for order in boardings if isinstance(order, Board)}
    pieces = {seen.piece, army.at if army else None, *carriers} - {None}
    moving = (each for each in earlier if each.roll and each.start != each.end)
    return [each for each in moving if each.piece in pieces]


def _lodged_item(view: View, index: int, lodged: list[Forecast]) -> Item:
    """An order's own chance holds once its time has come. Say so where that is in doubt."""
    seen = lodged[index]
    item = _item(seen, index)
    if isinstance(seen.order, Accept) and not seen.warning:
        item.note = _terms(view, seen.order)
    before = _leans_on(view, seen, lodged[:index]) if seen.roll and not seen.second_try else []
    if before:
        item.note = _("Only if the earlier move succeeds. %(note)s", note=item.note)
        # After a battle the strength is unknown, and after a failure the mark.
        if not any(each.battle or each.second_try for each in before):
            overall = percent(prod(each.chance for each in (*before, seen)))
            item.note = _("%(note)s. In all: %(chance)s", note=item.note, chance=overall)
            item.why = [*item.why, Reason(_("With the earlier moves too"), overall, "I3.6")]
    return item


def _terms(view: View, answer: Accept) -> Text:
    wanted = (answer.other, view.seat, answer.treaty)
    offer = next(o for o in view.position.offers if (o.maker, o.to, o.treaty) == wanted)
    if offer.turns:
        return ngettext("Offered for %(num)d turn", "Offered for %(num)d turns", offer.turns)
    return (
        _("Offered: %(items)s", items=", ".join(offer.items))
        if offer.items
        else _("Offered to you")
    )


def _proposed(view: View, seat: str) -> list[Forecast]:
    """Offers that await an answer, then unfinished work."""
    turn = outlook(view)
    answers = [
        Accept(offer.treaty, offer.maker) for offer in view.position.offers if offer.to == seat
    ]
    homeless = view.position.factions[seat].capital is None
    capitals = [AppointCapital(default_capital(view.position, seat))] if homeless else []
    chosen = any(isinstance(seen.order, AppointCapital) for seen in forecast(view))
    orders = [
        *([] if chosen else capitals),
        *answers,
        *(proposal.order for proposal in proposals(view)),
    ]
    today = Turn(view.position)  # the outlook has appointed the default capital already
    seen = (foresee(today if order in capitals else turn, seat, order) for order in orders)
    return [each for each in seen if not each.warning]


def _proposed_item(view: View, seen: Forecast) -> Item:
    item = _item(seen)
    if isinstance(seen.order, Accept):
        item.note = _terms(view, seen.order)
    elif isinstance(seen.order, AppointCapital):
        item.note = _("The default. Click another region of yours to choose that.")
    else:
        item.note = _("Unfinished. %(note)s", note=item.note)
    return item


def _follow_up(view: View, seat: str, last: Forecast) -> list[Item]:
    """What a domain's next move is most often spent on: the same again, or a diplomat's offer."""
    order, repeats = last.order, True
    if isinstance(order, Travel) and order.agent == "diplomat":
        host = view.position.regions[order.region].owner
        if host and host != seat and not relation(view.position, seat, host).trade:
            order, repeats = OfferTreaty("trade", host), False
    if last.warning or not (last.roll or last.project):
        return []
    seen = forecast(view, [*(view.seats[seat].orders or ()), order])[-1]
    if seen.warning:
        return []
    item = _item(seen)
    if not repeats:
        item.note = _("If your diplomat arrives")
    else:
        item.note = _("A second try, if the first fails") if seen.second_try else _("Once more")
    return [item]


def desk(scene: Scene[View]) -> Desk | None:
    view, own = scene.view, scene.view.own
    if (
        own is None
        or view.seat is None
        or view.position.outcome
        or not view.seats[view.seat].playing
    ):
        return None
    editable = bool(scene.offers) and view.seats[view.seat].holder == "person"
    lodged = forecast(view)
    proposed = _proposed(view, view.seat) if editable else []
    headings = []
    for domain, (icon, add) in _HEADINGS.items():
        again = [_proposed_item(view, seen) for seen in proposed if seen.domain == domain]
        places = [index for index, seen in enumerate(lodged) if seen.domain == domain]
        items = [_lodged_item(view, index, lodged) for index in places]
        if places and editable and domain != "declaration" and own.moves_left[domain]:
            again = _follow_up(view, view.seat, lodged[places[-1]]) + again
        shown = again if domain == "declaration" else again[:MOST_PROPOSED]
        heading = Heading(DOMAINS[domain], icon, add, f"domain:{domain}", items, shown)
        heading.about, heading.obstacle = _ABOUT[domain], obstacle(view, domain)
        if domain != "declaration":
            heading.left, heading.total = own.moves_left[domain], own.moves
        headings.append(heading)
    return Desk(
        own.orders, headings, own.refused, view.position.settings.orders == "sealed", editable
    )
