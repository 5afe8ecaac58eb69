"""What a list of orders would do, worked out from a view alone. It rolls no die."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, structs

from rostra.games.imperium.armies import March
from rostra.games.imperium.battle import Battle
from rostra.games.imperium.chances import ProjectOdds, Projects, RollOdds, roll_odds
from rostra.games.imperium.choices import after_declarations, assume, rehearsed, working
from rostra.games.imperium.economy import Develop, points_needed
from rostra.games.imperium.fleets import Intercept
from rostra.games.imperium.language import parse, parsed
from rostra.games.imperium.odds import BattleOdds, battle_odds
from rostra.games.imperium.orders import Attempt, Order, why_void
from rostra.games.imperium.reasons import Reason
from rostra.games.imperium.resolution import declarations, moves
from rostra.games.imperium.state import Position
from rostra.games.imperium.tables import DOMAINS, Domain
from rostra.games.imperium.treasury import Cost
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.view import View
from rostra.games.imperium.war import Breach, attack_costs

OrderList = Sequence[str | Order]
"""Orders, or accepted lines such as those of a `Reading`."""


class Forecast(Struct, frozen=True):
    order: Order
    text: str
    kind: str
    domain: Domain
    piece: str | None
    start: str | None
    end: str | None
    warning: Reason | None = None
    """Why it would be void. It then has no odds."""
    second_try: bool = False
    """I3.6: it counts only if an earlier, like order fails. Its odds leave out any new mark."""
    roll: RollOdds | None = None
    battle: Battle | None = None
    battle_odds: BattleOdds | None = None
    project: ProjectOdds | None = None
    costs: tuple[Cost, ...] = ()
    """Of the declaration, or of the attack that it would be."""
    civil_war: bool = False

    @property
    def chance(self) -> float:
        """That it achieves its aim: the roll and the battle, or the finished development."""
        if self.warning:
            return 0.0
        if self.project:
            return self.project.finish
        win = self.battle_odds.win if self.battle_odds else 1.0
        return win * self.roll.success if self.roll else 1.0


class Proposal(Struct, frozen=True):
    order: Order
    text: str
    cause: Literal["project", "failed"]
    mark: int = 0
    """The mark that its roll would spend (I5.4)."""


def forecast(
    view: View, orders: OrderList | None = None, seat: str | None = None
) -> list[Forecast]:
    """One for each order, as written. By default, of the reader's own lodged list.

    The list's earlier declarations, recruits and journeys are taken to succeed, and its
    invasions to win without loss. Other factions are taken to do nothing.
    """
    faction, listed = _list(view, orders, seat)
    turn, lists = Turn(view.position.copy()), {faction: listed}
    found: dict[int, Forecast] = {}
    tried: dict[Order, Forecast] = {}
    projects = Projects()
    for calls in (declarations(turn, lists), moves(lists)):
        for call in calls:
            order = call.order
            seen, aim = foresee(turn, faction, order), _aim(view.position, faction, order)
            if seen.warning is None:
                if isinstance(order, Develop):
                    seen = structs.replace(seen, project=projects.add(turn, faction, order))
                elif isinstance(order, Attempt):
                    tried[aim] = seen
                assume(turn, faction, order)
            elif first := tried.get(aim):
                seen = _second_try(turn, faction, order, first)
            found[call.place] = seen
    return [found[place] for place in range(len(listed))]


def foresee(turn: Turn, faction: str, order: Order) -> Forecast:
    """One order, as things stand in `turn`, which it leaves unchanged."""
    position = turn.position
    course = order.course(position, faction)
    plain = Forecast(
        order, str(order), order.kind, order.domain, course.piece, course.start, course.end
    )
    if warning := why_void(turn, faction, order):
        return structs.replace(plain, warning=warning)
    if isinstance(order, Breach):
        return structs.replace(plain, costs=tuple(order.costs(turn, faction)))
    if isinstance(order, Develop):
        return structs.replace(plain, project=Projects().add(turn, faction, order))
    if not isinstance(order, Attempt):
        return plain
    battle = order.battle(turn, faction) if isinstance(order, March | Intercept) else None
    victim = order.victim(position, faction)
    return structs.replace(
        plain,
        roll=roll_odds(turn, faction, order),
        civil_war=isinstance(order, March) and order.starts_civil_war(position, faction),
        battle=battle,
        battle_odds=battle_odds(battle) if battle else None,
        costs=tuple(attack_costs(turn, faction, victim)) if victim else (),
    )


def outlook(
    view: View, orders: OrderList | None = None, seat: str | None = None, *, moved: bool = False
) -> Turn:
    """The turn after the list's declarations or, if `moved`, after all of it has gone well."""
    faction, listed = _list(view, orders, seat)
    return (rehearsed if moved else after_declarations)(view.position, faction, listed)


def candidates(
    view: View, orders: OrderList | None = None, seat: str | None = None, *, moved: bool = False
) -> list[Order]:
    """Every order that would work in the `outlook`, whether or not a move is left for it.

    A gift is listed with one item at a time.
    """
    faction, listed = _list(view, orders, seat)
    found: list[Order] = []
    turn = after_declarations(view.position, faction, listed)
    for count, domain in enumerate(DOMAINS, 1):
        if moved and any(order.domain == domain != "declaration" for order in listed):
            earlier = [order for order in listed if order.domain in DOMAINS[:count]]
            turn = rehearsed(view.position, faction, earlier)
        found += working(turn, faction, domain)
    return found


def proposals(view: View, orders: OrderList | None = None) -> list[Proposal]:
    """Unfinished work that would work now and is not in the list, the most promising first."""
    faction, listed = _list(view, orders, None)
    turn = after_declarations(view.position, faction, listed)
    position = turn.position
    own = position.factions[faction]
    projects = sorted(
        (points_needed(region) - region.project.points, name, region.project.type)
        for name, region in position.regions.items()
        if region.owner == faction and region.project
    )
    work = [Develop(name, development) for _left, name, development in projects]
    found = [Proposal(order, str(order), "project") for order in work]
    for order in parsed(position, own.failed_orders):
        subject = order.subject() if isinstance(order, Attempt) else None
        found.append(Proposal(order, str(order), "failed", own.marks.get(subject or "", 0)))
    found.sort(key=lambda proposal: -proposal.mark)
    by_aim = {_aim(position, faction, proposal.order): proposal for proposal in found}
    for order in listed:
        by_aim.pop(_aim(position, faction, order), None)
    return [p for p in by_aim.values() if not why_void(turn, faction, p.order)]


def _list(view: View, orders: OrderList | None, seat: str | None) -> tuple[str, list[Order]]:
    faction = seat or view.seat
    assert faction, "a spectator must name a seat"
    if orders is None:
        orders = view.seats[faction].orders or ()
    geography = view.position.geography
    return faction, [parse(geography, o) if isinstance(o, str) else o for o in orders]


def _aim(position: Position, faction: str, order: Order) -> Order:
    """The same for all ways to write one march (I8.3). An attempt on Roma is not one (I12.10)."""
    if isinstance(order, March) and not order.starts_civil_war(position, faction):
        return March(order.army, order.region)
    return order


def _second_try(turn: Turn, faction: str, order: Order, first: Forecast) -> Forecast:
    assert isinstance(order, Attempt)
    roll = roll_odds(turn, faction, order)
    return structs.replace(
        first, order=order, text=str(order), kind=order.kind, second_try=True, roll=roll
    )
