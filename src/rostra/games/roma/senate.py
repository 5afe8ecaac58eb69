"""G4: phase 1, the session of the Senate."""

from typing import Any

from rostra.games.roma import motions
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.policy.votes import opposition_chance, persuasion
from rostra.games.roma.realms import sitting
from rostra.games.roma.state import Character
from rostra.games.roma.turn import Turn, numbers, plainly


def carries(influence: int, opposition: int) -> bool:
    """G4.5"""
    return 5 * influence > 3 * opposition


def is_against(order: Order, mover: str, motion: Motion) -> bool:
    """G4.4: an `oppose` order names the mover or the motion."""
    return order.mover == mover or order.motion == motion


def hold_session(turn: Turn) -> None:
    position = turn.position
    tabled, position.motions = position.motions, {}
    house = sitting(position) if tabled else []
    influence = {each.id: each.influence for each in house}  # G4.1
    voters = {
        mover: [_vote(turn, each, mover, motion) for each in house if each.id != mover]
        for mover, motion in tabled.items()
        if mover in influence
    }
    carried: set[tuple[str, str | None]] = set()
    for mover in sorted(tabled, key=lambda mover: (-influence.get(mover, -1), mover)):  # G4.3
        motion = tabled[mover]
        if mover not in influence:
            _lapse(turn, mover, motion, "mover_absent")
        elif (motion.kind, motion.subject) in carried:
            _lapse(turn, mover, motion, "already_carried")
        elif why := motions.obstacle(position, motion):
            _lapse(turn, mover, motion, why)
        elif _divide(turn, position.characters[mover], motion, influence[mover], voters[mover]):
            carried.add((motion.kind, motion.subject))
    for each in position.characters.values():
        each.persuaded = None


def _vote(turn: Turn, voter: Character, mover: str, motion: Motion) -> dict[str, Any]:
    luck = persuaded = None
    if (plan := turn.plans.get(voter.id)) is not None:
        opposes = any(is_against(order, mover, motion) for order in plan.of("oppose"))
    elif (persuaded := persuasion(voter, mover, motion)) is not None:
        opposes = persuaded
    else:
        chance = opposition_chance(turn.position, voter, motion)
        luck = turn.luck(chance, f"vote:{mover}:{voter.id}")
        opposes = bool(luck)
    return {
        "who": voter.id,
        "influence": voter.influence,
        "opposes": opposes,
        "persuaded": persuaded is not None,
        **numbers(luck),
    }


def _lapse(turn: Turn, mover: str, motion: Motion, why: str) -> None:
    turn.record(
        "vote",
        "G4.3",
        mover=mover,
        motion=plainly(motion),
        result="lapsed",
        why=why,
        influence=None,
        opposition=None,
        voters=[],
    )


def _divide(
    turn: Turn, mover: Character, motion: Motion, influence: int, voters: list[dict[str, Any]]
) -> bool:
    """G4.5, G4.6"""
    opposition = sum(voter["influence"] for voter in voters if voter["opposes"])
    carried = carries(influence, opposition)
    if not carried:
        turn.change(mover, "influence", -2)
    else:
        if opposition:
            turn.change(mover, "influence", 2)
            turn.change(mover, "renown", 2)
        motions.change_stats(turn, motion, mover)
    turn.record(
        "vote",
        motions.RULES[motion.kind] if carried else "G4.5",
        mover=mover.id,
        motion=plainly(motion),
        result="carried" if carried else "failed",
        why=None,
        influence=influence,
        opposition=opposition,
        voters=voters,
    )
    if carried:
        motions.follow_up(turn, motion)
    return carried
