"""What the panels show: the reader's realm and day, and the standings."""

from typing import Any, Final

from msgspec import Struct

from rostra.engine.text import Text, _, series
from rostra.games.emperor.actions import Cheat, GiveEvent
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.crown import standings
from rostra.games.emperor.page.digest import digest
from rostra.games.emperor.page.wording import Who, order_label
from rostra.games.emperor.state import Position
from rostra.games.emperor.strength import Dispute, claims_on, dispute
from rostra.games.emperor.tables import MARKS_TO_WIN, TERRITORIES_TO_WIN
from rostra.games.emperor.view import View
from rostra.render.presenter import Scene

GOALS: Final = {"territories_to_win": TERRITORIES_TO_WIN, "marks_to_win": MARKS_TO_WIN}


class Business(Struct, frozen=True):
    """Something of the reader's that the end of a day will settle."""

    territory: int
    label: Text
    note: Text
    fought: Dispute | None = None
    goes_badly: bool = False


def context(scene: Scene[View], who: Who) -> dict[str, Any]:
    view, verbs = scene.view, {offer.verb for offer in scene.offers}
    ranked = standings(view.position)
    return GOALS | {
        "standings": ranked,
        "rank": next((n for n, each in enumerate(ranked, 1) if each.seat == scene.seat), None),
        "peace": is_peace(view.position),
        "digest": digest(view, who),
        "business": business(view, who),
        "may_give_event": GiveEvent in verbs,
        "may_judge": Cheat in verbs,
    }


def business(view: View, who: Who) -> list[Business]:
    position, seat, board = view.position, view.seat, view.position.board
    found = []
    for first, *others in view.lodged:
        if spare := [board[o.territory].label for o in others if o.territory in board]:
            note = _("Secret. Failing that: %(names)s", names=series(spare, "or"))
        else:
            note = _("Secret until the day ends")
        if first.territory in board:
            found.append(Business(first.territory, order_label(position, first), note))
    for number in sorted({each.territory for each in position.accepted if each.kind != "home"}):
        claims = claims_on(position, number)
        if seat and seat in (position.owners.get(number), *(claim.seat for claim in claims)):
            found.append(_pending(position, seat, dispute(position, number, claims), who))
    for fleet in position.fleets:
        name = board[fleet.territory].label
        if fleet.seat == seat:
            label = _("Your fleet is bound for %(name)s", name=name)
        elif seat and position.owners.get(fleet.territory) == seat:
            label = _("%(seat)s is sailing to %(name)s", seat=who(fleet.seat), name=name)
        else:
            continue
        found.append(Business(fleet.territory, label, _("It lands tomorrow, if nothing stops it")))
    return found


def _pending(position: Position, seat: str, fought: Dispute, who: Who) -> Business:
    number, name = fought.territory, position.board[fought.territory].label
    if not fought.is_battle:
        return Business(number, _("You claim %(name)s", name=name), _("Unopposed so far"))
    rival = max((p for p in fought.parties if p.seat != seat), key=lambda party: party.total)
    if position.owners.get(number) == seat:
        label = _("%(seat)s attacks %(name)s", seat=who(rival.seat), name=name)
    else:
        label = _("You fight %(seat)s for %(name)s", seat=who(rival.seat), name=name)
    sums = {"mine": fought.party(seat).total, "theirs": rival.total}
    if fought.winner.seat == seat:
        return Business(number, label, _("You would win, %(mine)d to %(theirs)d", **sums), fought)
    return Business(
        number, label, _("You would lose, %(mine)d to %(theirs)d", **sums), fought, True
    )


def facts(position: Position) -> dict[int, dict[str, Any]]:
    """All that is public of each territory."""
    homes = {player.home for player in position.players.values()}
    return {
        land.number: {
            "touches": land.touches,
            "sea_links": land.sea_links,
            "owner": position.owners.get(land.number),
            "home": land.number in homes,
            "battle_mark": land.number in position.marks,
        }
        for land in position.board.lands
    }
