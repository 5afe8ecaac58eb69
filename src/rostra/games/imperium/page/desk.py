"""The Orders tab: what is lodged in each domain, and what is worth trying again."""

from typing import Final

from rostra.engine.text import _
from rostra.games.imperium.forecast import Forecast, forecast, foresee, outlook, proposals
from rostra.games.imperium.page.orders_in_words import label, note, why
from rostra.games.imperium.page.wording import DOMAINS, place
from rostra.games.imperium.treaties import Accept
from rostra.games.imperium.view import View
from rostra.render.desk import Desk, Heading, Item
from rostra.render.presenter import Scene

MOST_PROPOSED: Final = 3
_HEADINGS: Final = {
    "declaration": ("scroll", _("Add a declaration")),
    "agents": ("eye", _("Add an agent’s move")),
    "military": ("sword-long", _("Add a military move")),
    "economy": ("temple", _("Add an economy move")),
}


def _item(seen: Forecast, index: int = 0) -> Item:
    area = seen.end or seen.start
    return Item(
        text=seen.text,
        label=label(seen.order),
        note=note(seen),
        chance=seen.chance if seen.roll or seen.project else None,
        void=seen.warning is not None,
        why=why(seen),
        thing=area and place(area),
        index=index,
    )


def _proposed(view: View, seat: str) -> list[Forecast]:
    """Offers that await an answer, then unfinished work."""
    turn = outlook(view)
    answers = [
        Accept(offer.treaty, offer.maker) for offer in view.position.offers if offer.to == seat
    ]
    orders = [*answers, *(proposal.order for proposal in proposals(view))]
    return [seen for order in orders if not (seen := foresee(turn, seat, order)).warning]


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
    lodged = list(enumerate(forecast(view)))
    proposed = _proposed(view, view.seat) if editable else []
    headings = []
    for domain, (icon, add) in _HEADINGS.items():
        again = [_item(seen) for seen in proposed if seen.domain == domain]
        for item in again:
            free = domain == "declaration"
            item.note = _("Offered to you") if free else _("Unfinished: %(note)s", note=item.note)
        items = [_item(seen, index) for index, seen in lodged if seen.domain == domain]
        shown = again if domain == "declaration" else again[:MOST_PROPOSED]
        heading = Heading(DOMAINS[domain], icon, add, f"domain:{domain}", items, shown)
        for limited, left in own.moves_left.items():
            if limited == domain != "declaration":
                heading.left, heading.total = left, own.moves
        headings.append(heading)
    return Desk(
        own.orders, headings, own.refused, view.position.settings.orders == "sealed", editable
    )
