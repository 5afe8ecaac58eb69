"""G9, G11: phase 6, what each action does."""

from collections.abc import Mapping, Sequence
from typing import Final

from rostra.games.roma.conditions import RULES, chance, obstacle
from rostra.games.roma.loyalty import DOWN, UP, defect, sway
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.realms import is_persons, is_roman, referee_plays
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import RISK, STRONGHOLDS
from rostra.games.roma.turn import Luck, Turn, numbers, plainly

COSTS: Final = {"levy": 15, "reinforce": 5, "resupply": 5, "games": 15, "lobby": 15, "bribe": 20}
TRIBUTE: Final = 10
TOLL: Final = 5


def act(turn: Turn, chosen: Mapping[str, Sequence[Order]]) -> None:
    """G9.1: each character's action, and then its fallbacks until one is not blocked."""
    for actor in sorted(turn.position.cast(), key=lambda each: -each.influence):
        for fallback, order in enumerate(chosen.get(actor.id, ())):
            if order.kind == "rest" or _attempt(turn, actor, order, fallback):
                break


def recruits(actor: Character, kind: str) -> int:
    """G9.2, G9.3"""
    if kind == "reinforce":
        return min(4_000, actor.full_strength - actor.men)
    return 8_000 if is_roman(actor) else 10_000 if actor.station == "chieftain" else 6_000


def spoils(turn: Turn, cell: str) -> int:
    """G9.5"""
    return 15 if cell in turn.captured and cell in STRONGHOLDS else 5


def acclaim(actor: Character) -> int:
    """G9.9"""
    return 3 if actor.influence >= 70 else 5


def consents(position: Position, target: Character, faction: str) -> bool:
    """G11.2"""
    own_mind = is_persons(position, target.id) or not referee_plays(position, target.id)
    return not own_mind or faction in target.accepts


def _attempt(turn: Turn, actor: Character, order: Order, fallback: int) -> bool:
    position = turn.position
    target = position.characters[order.target or actor.id]
    why, luck, note, succeeds = obstacle(turn, actor, order), None, None, False
    if not why:
        odds = chance(position, actor, order)
        luck = turn.luck(*odds) if odds else None
        succeeds = luck is None or bool(luck)
        if order.kind == "tribute":
            luck = turn.luck(RISK, f"resent:{target.id}")
        note = _note(position, actor, target, order, luck) if succeeds else None
        _change_stats(turn, actor, target, order, succeeds)
    turn.record(
        "action",
        RULES[order.kind],
        who=actor.id,
        cell=actor.cell,
        order=plainly(order),
        fallback=fallback,
        result="blocked" if why else "done" if succeeds else "failed",
        why=why,
        note=note,
        **numbers(luck),
    )
    if succeeds and note in (None, "resented"):
        _follow_up(turn, actor, target, order, luck)
    return not why


def _note(
    position: Position, actor: Character, target: Character, order: Order, luck: Luck | None
) -> str | None:
    match order.kind:
        case "tribute" if luck:
            return "resented"
        case "court" if target.loyalty == "rebellious":
            return None if consents(position, target, actor.faction) else "declined"
        case "lobby" if target.id in position.motions:
            return "too_late"
        case "persuade_oppose" | "persuade_abstain" if target.persuaded:
            return "too_late"
    return None


def _change_stats(
    turn: Turn, actor: Character, target: Character, order: Order, succeeds: bool
) -> None:
    turn.change(actor, "wealth", -COSTS.get(order.kind, 0))
    match order.kind:
        case "levy" | "reinforce":
            turn.enlist(actor, recruits(actor, order.kind))
        case "resupply":
            turn.fed.add(actor.id)
            turn.change(actor, "morale", 5)
        case "plunder":
            _plunder(turn, actor)
        case "tribute":
            _pay(turn, target, actor, TRIBUTE)
        case "blockade":
            _blockade(turn, actor, order.cell or "")
        case "gift":
            _pay(turn, actor, target, order.amount)
        case "games":
            turn.change(actor, "influence", acclaim(actor))
        case "sacrifice" if succeeds:
            turn.change(actor, "morale", 10)
        case "denounce" if succeeds:
            turn.change(target, "influence", -5)
            turn.change(actor, "renown", 2)
        case "denounce":
            turn.change(actor, "influence", -3)
        case "lobby" | "bribe":
            turn.change(target, "wealth", COSTS[order.kind])


def _pay(turn: Turn, payer: Character, payee: Character, most: int) -> None:
    amount = min(most, payer.wealth)
    turn.change(payer, "wealth", -amount)
    turn.change(payee, "wealth", amount)


def _plunder(turn: Turn, actor: Character) -> None:
    position, cell = turn.position, turn.position.cells[actor.cell]
    turn.change(actor, "wealth", spoils(turn, actor.cell))
    if cell.holder and actor.cell not in turn.captured:
        turn.change(position.characters[cell.holder], "wealth", -5)
    cell.plundered, cell.pull, cell.pulled_by = position.turn, 0, None
    turn.fed.add(actor.id)


def _blockade(turn: Turn, actor: Character, port: str) -> None:
    position, cell = turn.position, turn.position.cells[port]
    cell.blockaded = True
    if cell.holder:
        _pay(turn, position.characters[cell.holder], actor, TOLL)
    else:
        amount = min(TOLL, position.treasury)
        turn.change_treasury(-amount)
        turn.change(actor, "wealth", amount)


def _follow_up(
    turn: Turn, actor: Character, target: Character, order: Order, luck: Luck | None
) -> None:
    """What an action that is done does beyond the stats."""
    kind, rule = order.kind, RULES[order.kind]
    match kind:
        case "tribute" if luck:
            sway(turn, target, DOWN, kind, rule, actor.id, luck)
        case "waver" | "pledge":
            sway(turn, actor, DOWN if kind == "waver" else UP, kind, rule)
        case "bribe":
            sway(
                turn, target, UP if target.faction == actor.faction else DOWN, kind, rule, actor.id
            )
        case "court" if target.loyalty == "wavering":
            sway(turn, target, DOWN, kind, rule, actor.id, luck)
        case "court":
            defect(turn, target, actor.faction, kind, rule, actor.id)
        case "persuade_oppose" | "persuade_abstain":
            target.persuaded = (order.mover or "", kind == "persuade_oppose")
        case "propose" | "lobby" if order.motion:
            _table(turn, target, order.motion, actor.id if kind == "lobby" else None, rule)


def _table(turn: Turn, mover: Character, motion: Motion, lobbyist: str | None, rule: str) -> None:
    turn.position.motions[mover.id] = motion
    turn.record("tabled", rule, mover=mover.id, motion=plainly(motion), lobbyist=lobbyist)
