"""G9, G11: what each action needs, and its chance. Nothing changes."""

from typing import Final

from rostra.games.roma import motions
from rostra.games.roma.loyalty import DOWN, UP, why_fixed
from rostra.games.roma.orders import Order
from rostra.games.roma.realms import (
    enemies_of,
    is_roman,
    is_safe,
    is_shut_in,
    may_join,
    referee_plays,
    sits,
    war_in_progress,
)
from rostra.games.roma.reasons import first
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import (
    CELLS,
    DISAFFECTED,
    EVEN,
    FAMOUS,
    LIKELY,
    NEUTRAL,
    PERSUASIVE,
    RICH,
    RISK,
    SEAS,
    SOLVENT,
)
from rostra.games.roma.turn import Turn

RULES: Final = {
    "rest": "G3.4",
    "propose": "G4.2",
    "levy": "G9.2",
    "reinforce": "G9.3",
    "resupply": "G9.4",
    "plunder": "G9.5",
    "tribute": "G9.6",
    "blockade": "G9.7",
    "gift": "G9.8",
    "games": "G9.9",
    "sacrifice": "G9.10",
    "denounce": "G9.11",
    "persuade_oppose": "G9.12",
    "persuade_abstain": "G9.12",
    "lobby": "G9.13",
    "waver": "G9.14",
    "pledge": "G9.14",
    "court": "G11.2",
    "bribe": "G11.3",
}
FALLOW_TURNS: Final = 6  # G9.5


def obstacle(turn: Turn, actor: Character, order: Order) -> str | None:
    """G9.1"""
    if order.kind == "rest":
        return None
    if actor.health == "incapacitated":
        return "incapacitated"
    if order.target is None:
        return _alone(turn, actor, order)
    target = turn.position.characters[order.target]
    if target is actor:
        return "target_self"
    return _towards(turn, actor, target, order) if target.in_play else "target_absent"


def _alone(turn: Turn, actor: Character, order: Order) -> str | None:
    position, here = turn.position, actor.cell
    solvent, army = (actor.wealth >= SOLVENT, "not_solvent"), (actor.men, "no_army")
    match order.kind:
        case "levy":
            may = actor.station != "senator" or war_in_progress(position, "civil")
            why = first((may, "senator_at_peace"), (actor.wealth >= RICH, "not_rich"))
            return why or _why_unsafe(position, actor)
        case "reinforce":
            why = first(
                (actor.full_strength, "no_army"),
                (actor.men < actor.full_strength, "full_strength"),
                solvent,
            )
            return why or _why_unsafe(position, actor)
        case "resupply":
            return first(army, solvent, (not is_shut_in(position, actor), "shut_in"))
        case "plunder":
            cell = position.cells[here]
            prey = cell.allegiance in {NEUTRAL, *enemies_of(position, actor.faction)}
            fresh = not cell.plundered or position.turn - cell.plundered >= FALLOW_TURNS
            spoils = here not in SEAS and (prey or here in turn.captured)
            return first(army, (spoils, "no_spoils"), (fresh, "plundered"))
        case "blockade":
            return first(army) or _why_no_blockade(position, actor, order.cell or "")
        case "games":
            return first(solvent)
        case "sacrifice":
            return first(army)
        case "waver" | "pledge":
            way = DOWN if order.kind == "waver" else UP
            return why_fixed(turn, actor, way) if actor.loyalty else "not_follower"
    assert order.motion
    return first(
        (sits(position, actor), "not_sitting"),
        (actor.id not in position.motions, "motion_pending"),
    ) or motions.obstacle(position, order.motion)


def _why_unsafe(position: Position, actor: Character) -> str | None:
    return None if is_safe(position, actor.faction, actor.cell) else "unsafe"


def _why_no_blockade(position: Position, actor: Character, port: str) -> str | None:
    here, cell = CELLS[actor.cell], position.cells[port]
    harboured = here.kind == "port" and is_safe(position, actor.faction, here.id)
    waters = {here.id} if here.id in SEAS else SEAS.intersection(here.neighbours)
    hostile = cell.allegiance in enemies_of(position, actor.faction)
    return first(
        (CELLS[port].kind == "port" and hostile, "not_enemy_port"),
        (here.id in SEAS or harboured, "not_afloat"),
        (waters.intersection(CELLS[port].neighbours), "port_far"),
        (not cell.blockaded, "blockaded"),
    )


def _towards(turn: Turn, actor: Character, target: Character, order: Order) -> str | None:
    position, kin = turn.position, target.faction == actor.faction
    match order.kind:
        case "tribute":
            owes = kin and not is_roman(target) and target.wealth
            return first((actor.loyalty is None, "not_leader"), (owes, "no_tribute"))
        case "gift":
            return first((0 < order.amount <= actor.wealth, "beyond_means"))
        case "denounce":
            return first(
                (sits(position, actor), "not_sitting"), (is_roman(target), "target_foreign")
            )
        case "bribe":
            why = first((actor.wealth >= RICH, "not_rich"))
            return why or why_fixed(turn, target, UP if kin else DOWN)
        case "court":
            return first(
                (actor.influence >= PERSUASIVE or actor.renown >= FAMOUS, "not_persuasive"),
                (not kin, "same_faction"),
                (target.loyalty, "target_leads"),
                (target.loyalty in DISAFFECTED, "target_faithful"),
                (target.id not in turn.swayed, "loyalty_moved"),
                (may_join(target, actor.faction), "may_not_join"),
                (actor.faction not in position.broken, "faction_gone"),
            )
    biddable = first(
        (sits(position, target), "target_not_sitting"),
        (referee_plays(position, target.id), "target_played"),
    )
    if order.motion:
        why = first((actor.wealth >= SOLVENT, "not_solvent")) or biddable
        return why or motions.obstacle(position, order.motion)
    why = first((sits(position, actor), "not_sitting"), (order.mover != target.id, "own_motion"))
    return why or biddable


def chance(position: Position, actor: Character, order: Order) -> tuple[int, str] | None:
    """The per cent with which an action succeeds and the key of its draw, if it has one."""
    outranks = order.target and actor.influence >= position.characters[order.target].influence
    match order.kind:
        case "sacrifice":
            return LIKELY, f"omen:{actor.id}"
        case "court" | "lobby":
            return LIKELY, f"{order.kind}:{actor.id}"
        case "denounce":
            return LIKELY if outranks else EVEN, f"denounce:{actor.id}"
        case "persuade_oppose" | "persuade_abstain":
            return LIKELY if outranks else RISK, f"persuade:{actor.id}"
    return None
