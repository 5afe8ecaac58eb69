"""E3, E4, E6.1: whether an order stands, and what its acceptance changes."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Literal

from rostra.games.emperor.board import Extent, board_of
from rostra.games.emperor.conditions import HOME_PROTECTION, conditions, is_peace
from rostra.games.emperor.state import Accepted, Fleet, Order, Position, Wish

Reach = tuple[tuple[int, ...], tuple[int, ...]]
Code = Literal[
    "not_playing",
    "unknown_territory",
    "has_home",
    "no_home",
    "event",
    "no_claims_left",
    "frozen",
    "own_territory",
    "duplicate",
    "not_connected",
    "taken",
    "peace",
    "truce",
    "home_protected",
]


def claims_left(position: Position, seat: str) -> int:
    return conditions(position).claims_left(position.players[seat])


def origins(position: Position, seat: str, territory: int, *, by_sea: bool) -> list[int]:
    """E4.2, E6.1: the seat's territories from which it reaches this one, lowest first."""
    land, owners = position.board[territory], position.owners
    return [n for n in (land.sea_links if by_sea else land.touches) if owners.get(n) == seat]


def is_aimed_at(position: Position, territory: int) -> bool:
    return territory in [each.territory for each in position.accepted]


def is_protected(position: Position, territory: int) -> bool:
    """E3.1, E4.7: a home that was founded today, or whose owner has other land."""
    owner = position.owners.get(territory)
    if owner is None or position.players[owner].home != territory:
        return False
    if HOME_PROTECTION in conditions(position).lifted:
        return False
    new = position.players[owner].founded_on == position.day
    return new or len(position.territories_of(owner)) > 1


def lands_today(position: Position, order: Order) -> bool:
    return order.kind != "invade" or "fair_winds" in conditions(position).effects


def objection(position: Position, seat: str, order: Order) -> Code | None:
    """E4.8: the first reason to refuse the order."""
    board, target, now = position.board, order.territory, conditions(position)
    if not position.is_playing(seat):
        return "not_playing"
    if target not in board or not (order.origin is None or order.origin in board):
        return "unknown_territory"
    player, owner = position.players[seat], position.owners.get(target)
    founding, sailing = order.kind == "home", order.kind == "invade"
    if founding and player.army:
        return "has_home"
    if not founding and not player.army:
        return "no_home"
    if (not founding and "no_claims" in now.effects) or (sailing and "storms" in now.effects):
        return "event"
    if player.used >= now.allowance:
        return "no_claims_left"
    if position.is_frozen(target):
        return "frozen"
    if founding:
        return "taken" if owner or is_aimed_at(position, target) else None
    if owner == seat:
        return "own_territory"
    if _has_aimed(position, seat, target):
        return "duplicate"
    bases = origins(position, seat, target, by_sea=sailing)
    if not bases or not (order.origin is None or order.origin in bases):
        return "not_connected"
    today = lands_today(position, order)
    if owner is None:
        return "taken" if today and is_peace(position) and is_aimed_at(position, target) else None
    if is_peace(position, 0 if today else 1):
        return "peace"
    if today and "truce" in now.effects:
        return "truce"
    return "home_protected" if is_protected(position, target) else None


def _has_aimed(position: Position, seat: str, target: int) -> bool:
    aims: list[Accepted | Fleet] = [*position.accepted, *position.fleets]
    return seat in [each.seat for each in aims if each.territory == target]


def first_standing(position: Position, seat: str, wish: Wish) -> Order | None:
    """E12.3"""
    return next((order for order in wish if objection(position, seat, order) is None), None)


def accept(position: Position, seat: str, order: Order) -> Accepted | Fleet:
    """Carry out an order that stands."""
    player, target = position.players[seat], order.territory
    player.used += 1
    if order.kind == "home":
        player.army, player.home, player.founded_on = order.army, target, position.day
        position.transfer(target, seat)
        made = Accepted(seat, "home", target)
    elif order.kind == "claim":
        made = Accepted(seat, "claim", target, order.origin)
    else:
        origin = order.origin or origins(position, seat, target, by_sea=True)[0]
        if not lands_today(position, order):
            position.fleets.append(Fleet(seat, target, origin))
            return position.fleets[-1]
        made = Accepted(seat, "landing", target, origin)
    position.accepted.append(made)
    return made


def rehearsed(position: Position, seat: str, wishes: Iterable[Wish]) -> Position:
    """The position as it would be after these orders, if nobody came between. Not to be changed."""
    after = position
    for wish in wishes:
        if order := first_standing(after, seat, wish):
            after = position.copy() if after is position else after
            accept(after, seat, order)
    return after


def kept(position: Position, seat: str, lodged: tuple[Wish, ...]) -> tuple[Wish, ...]:
    """E12.2: the secret orders that stay when one more is sent. It replaces a full list's last."""
    return lodged if len(lodged) < claims_left(position, seat) else lodged[:-1]


def outlook(position: Position, seat: str, lodged: tuple[Wish, ...]) -> Position:
    """The position that the seat's next order would meet. Not to be changed."""
    return rehearsed(position, seat, kept(position, seat, lodged)) if lodged else position


def within_reach(position: Position, seat: str) -> Reach:
    """The land beyond the seat's own: by a border, and by a sea link."""
    return _beyond(position.extent, position.players[seat].territories)


@lru_cache(maxsize=256)
def _beyond(extent: Extent, mine: tuple[int, ...]) -> Reach:
    board = board_of(extent)
    by_land = sorted({n for own in mine for n in board[own].touches}.difference(mine))
    by_sea = sorted({n for own in mine for n in board[own].sea_links}.difference(mine))
    return tuple(by_land), tuple(by_sea)


def standing_orders(position: Position, seat: str) -> list[Order]:
    """Those that would be accepted now. They name no origin, so a target has one (E14.2)."""
    by_land, by_sea = within_reach(position, seat)
    orders = [Order("claim", n) for n in by_land]
    orders += [Order("invade", n) for n in by_sea if n not in by_land]
    return [order for order in orders if objection(position, seat, order) is None]


def home_sites(position: Position, seat: str) -> list[int]:
    """E3.2: where the seat could found its home now."""
    if position.players[seat].army or not claims_left(position, seat):
        return []
    aimed = {each.territory for each in position.accepted}
    return [n for n in position.board if n not in position.owners and n not in aimed]
