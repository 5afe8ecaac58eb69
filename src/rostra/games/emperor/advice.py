"""What a seat's orders would bring, best first: for previews, the page's list and the bot."""

from collections import Counter
from functools import lru_cache
from typing import Final

from msgspec import Struct

from rostra.games.emperor.board import Extent, board_of
from rostra.games.emperor.conditions import is_peace
from rostra.games.emperor.judging import home_sites, lands_today, origins, standing_orders
from rostra.games.emperor.state import Accepted, Order, Position
from rostra.games.emperor.strength import Dispute, claims_on, dispute
from rostra.games.emperor.tables import ARMIES, FAVOURED, MARKS_TO_WIN, TERRITORIES_TO_WIN

A_TERRITORY: Final = 10.0
"""The worth of gaining one, against which all else is weighed."""
SURVEYED: Final = 3
"""How many steps from a home site count towards its room."""


class Prospect(Struct, frozen=True):
    order: Order
    fought: Dispute
    wins: bool
    worth: float


class Site(Struct, frozen=True):
    territory: int
    army: str
    worth: float


def preview(position: Position, seat: str, order: Order) -> Dispute:
    """E14.4: the dispute as it would be settled now, if the seat's order were in it."""
    target, origin = order.territory, order.origin
    claims = claims_on(position, target)
    if all(claim.seat != seat for claim in claims):
        if order.kind == "invade":
            origin = origin or origins(position, seat, target, by_sea=True)[0]
        mine = Accepted(seat, "claim", target, origin)
        claims = [*claims, mine] if lands_today(position, order) else [mine]
    return dispute(position, target, claims)


def prospects(position: Position, seat: str) -> list[Prospect]:
    held = {s: len(player.territories) for s, player in position.players.items()}
    marks = Counter(position.owners[number] for number in position.marks)
    progress = {s: max(held[s] / TERRITORIES_TO_WIN, marks[s] / MARKS_TO_WIN) for s in held}
    by_marks = marks[seat] / MARKS_TO_WIN
    battle = 1 + 8 * by_marks * (by_marks >= progress[seat])  # the worth of a battle mark
    found = []
    for plain in standing_orders(position, seat):
        order, fought = _from_best_port(position, seat, plain)
        wins, owner = fought.winner.seat == seat, position.owners.get(order.territory)
        if not wins:
            worth = float(fought.party(seat).total - fought.winner.total - 1)
        elif owner:
            worth = A_TERRITORY + battle + 2 * progress[owner] + _lie(position, seat, order) / 2
        else:
            worth = A_TERRITORY + 1.5 + battle * fought.is_battle + _lie(position, seat, order)
            worth -= _risk(position, seat, fought)
        if not lands_today(position, order):  # It takes two claims, and a day that may not come.
            worth = min(worth, worth / 2) if position.day < position.last_day else -A_TERRITORY
        found.append(Prospect(order, fought, wins, worth))
    return sorted(found, key=lambda each: -each.worth)


def _from_best_port(position: Position, seat: str, order: Order) -> tuple[Order, Dispute]:
    """The referee picks a claim's best origin, but a fleet's lowest (E4.3, E6.1)."""
    ports = origins(position, seat, order.territory, by_sea=True) if order.kind == "invade" else []
    orders = [order, *(Order("invade", order.territory, port) for port in ports[1:])]
    tries = ((each, preview(position, seat, each)) for each in orders)
    return max(tries, key=lambda each: each[1].party(seat).total)


def _lie(position: Position, seat: str, order: Order) -> float:
    """Land is better that opens free land, is easy to hold, or would soon be a rival's."""
    land, owners = position.board[order.territory], position.owners
    near = [owners.get(number) for number in land.touches]
    opened = sum(
        number not in owners and not origins(position, seat, number, by_sea=False)
        for number in land.touches
    )
    rivals = len(set(near) - {None, seat})
    favoured = land.terrain == FAVOURED[position.players[seat].army or ""]
    return 0.4 * min(opened, 4) + 0.3 * near.count(seat) + 0.3 * min(rivals, 2) + 0.4 * favoured


def _risk(position: Position, seat: str, fought: Dispute) -> float:
    """Of losing free land to a neighbour who has not claimed it yet."""
    if is_peace(position):
        return 0
    target = fought.territory
    near = {position.owners.get(number, seat) for number in position.board[target].touches}
    rivals = [Accepted(s, "claim", target) for s in sorted(near - {seat}) if position.is_playing(s)]
    mine = Accepted(seat, "claim", target, fought.party(seat).origin)
    return 2.0 * sum(dispute(position, target, [r, mine]).winner.seat != seat for r in rivals)


def sites(position: Position, seat: str) -> list[Site]:
    """Each free territory with the army that suits the land round it."""
    open_ = set(home_sites(position, seat))
    surveyed = _survey(position.extent, frozenset(position.owners)) if open_ else []
    return [site for site in surveyed if site.territory in open_]


@lru_cache(maxsize=8)
def _survey(extent: Extent, owned: frozenset[int]) -> list[Site]:
    board = board_of(extent)
    crowding = dict.fromkeys(board, 0.0)
    for each in sorted(owned):
        for number, nearness in board.surroundings(each, SURVEYED):
            crowding[number] += nearness
    roomy = {n: 0 if n in owned else 1 / (1 + 2 * crowding[n]) for n in board}
    found = []
    for site, army, suits in _armies(extent):
        if site not in owned:
            room = sum([near * roomy[n] for n, near in board.surroundings(site, SURVEYED)])
            found.append(Site(site, army, room + suits / 4))
    return sorted(found, key=lambda each: -each.worth)


@lru_cache(maxsize=8)
def _armies(extent: Extent) -> list[tuple[int, str, float]]:
    """For each territory, the army with the most favoured land round it, and how much that is."""
    board, found = board_of(extent), []
    for site in board:
        suits: dict[str, float] = dict.fromkeys(FAVOURED.values(), 0.0)
        for number, nearness in board.surroundings(site, SURVEYED):
            suits[board[number].terrain] += nearness
        army = max(ARMIES, key=lambda army: suits[FAVOURED[army]])
        found.append((site, army, suits[FAVOURED[army]]))
    return found
