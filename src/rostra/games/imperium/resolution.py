"""Section 4: a turn resolves."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from msgspec import Struct

from rostra.games.imperium.capitals import AppointCapital, appoint_missing_capitals
from rostra.games.imperium.orders import Attempt, Decree, Order, why_void
from rostra.games.imperium.realms import living_playable, region_counts
from rostra.games.imperium.rolls import Modifiers, move_modifiers, net, spend_mark
from rostra.games.imperium.tables import DOMAINS, MOVE_DOMAINS, Domain, year
from rostra.games.imperium.treaties import Accept
from rostra.games.imperium.turn import Turn
from rostra.games.imperium.upkeep import upkeep
from rostra.games.imperium.war import Breach
from rostra.games.imperium.withdrawal import withdraw


class Call(Struct, frozen=True, gc=False):
    """An order whose time has come. `place` is its index in the faction's list."""

    faction: str
    place: int
    order: Order
    round: int | None = None


def resolve_turn(turn: Turn, lists: Mapping[str, Sequence[Order]]) -> None:
    position = turn.position
    initiative = draw_initiative(turn)
    for faction in position.factions.values():
        faction.failed_orders = []
    in_order = {faction: lists[faction] for faction in initiative}
    for call in declarations(turn, in_order):
        carry_out(turn, call)
    for call in moves(in_order):
        carry_out(turn, call)
    upkeep(turn)
    record_standings(turn, position.turn)
    position.turn += 1


def draw_initiative(turn: Turn) -> list[str]:
    """I4.1: each place in turn goes to one of the remaining factions, counted by name."""
    rest = sorted(living_playable(turn.position))
    order: list[str] = []
    while len(rest) > 1:
        order.append(rest.pop(turn.roll(len(rest), key=f"initiative-{len(order) + 1}") - 1))
    number = turn.position.turn
    turn.record("initiative", "I4.1", turn=number, year=year(number), order=order + rest)
    return order + rest


def declarations(turn: Turn, lists: Mapping[str, Sequence[Order]]) -> Iterator[Call]:
    """I4.2, steps 1 to 3. The caller carries out each order before it asks for the next."""
    calls = [
        Call(faction, place, order)
        for faction, orders in lists.items()
        for place, order in enumerate(orders)
        if order.domain == "declaration"
    ]
    yield from (call for call in calls if isinstance(call.order, AppointCapital))
    appoint_missing_capitals(turn)
    yield from (call for call in calls if isinstance(call.order, Breach))
    yield from (call for call in calls if isinstance(call.order, Accept))
    withdraw(turn)


def moves(lists: Mapping[str, Sequence[Order]]) -> Iterator[Call]:
    """I4.2, steps 4 to 6, and I4.3: even rounds run against the initiative."""
    rounds: dict[tuple[Domain, int], list[Call]] = defaultdict(list)
    for faction, orders in lists.items():
        made = dict.fromkeys(DOMAINS, 0)
        for place, order in enumerate(orders):
            number = made[order.domain] = made[order.domain] + 1
            rounds[order.domain, number].append(Call(faction, place, order, number))
    for domain in MOVE_DOMAINS:
        for number in count(1):
            if not (due := rounds[domain, number]):
                break
            yield from due if number % 2 else reversed(due)


def record_standings(turn: Turn, after_turn: int) -> None:
    position = turn.position
    counts = region_counts(position)
    standings = {name: [counts[name], each.treasury] for name, each in position.factions.items()}
    turn.record("standings", turn=after_turn, factions=standings)


def carry_out(turn: Turn, call: Call) -> None:
    """I3.5"""
    faction, order = call.faction, call.order
    if reason := why_void(turn, faction, order):
        _report(turn, call, "void", reason.rule, reason=reason.code)
    elif isinstance(order, Attempt):
        _attempt(turn, call, order)
    else:
        assert isinstance(order, Decree)
        _report(turn, call, "done", order.rule)
        order.carry_out(turn, faction)


def _attempt(turn: Turn, call: Call, order: Attempt) -> None:
    """I5.1"""
    faction, subject, line = call.faction, order.subject(), str(order)
    modifiers = move_modifiers(turn, faction, subject)
    spend_mark(turn, faction, subject)
    total = turn.roll() + net(modifiers)
    failed = turn.position.factions[faction].failed_orders
    if line in failed:
        failed.remove(line)
    if order.succeeds_on(total):
        _report(turn, call, "done", order.rule, modifiers, total=total)
        order.succeed(turn, faction, total)
    else:
        _report(turn, call, "failed", order.rule, modifiers, total=total)
        failed.append(line)
        order.fail(turn, faction, total)


def _report(
    turn: Turn,
    call: Call,
    outcome: str,
    rule: str,
    modifiers: Modifiers = (),
    *,
    total: int | None = None,
    reason: str | None = None,
) -> None:
    """I1.9: the order comes before its consequences."""
    order = call.order
    course = order.course(turn.position, call.faction)
    turn.record(
        "order",
        rule,
        modifiers=modifiers,
        faction=call.faction,
        index=call.place,
        text=str(order),
        kind=order.kind,
        domain=order.domain,
        round=call.round,
        piece=course.piece,
        start=course.start,
        end=course.end,
        other=order.rival(),
        outcome=outcome,
        total=total,
        reason=reason,
    )
