"""G16.1, G16.2, G16.9: the referee's characters in the Senate."""

from collections.abc import Iterator

from rostra.games.roma import motions
from rostra.games.roma.orders import HOSTILE, Motion
from rostra.games.roma.realms import leader_of, members, standing, war_in_progress
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import DISAFFECTED
from rostra.games.roma.turn import Turn


def is_hawk(character: Character) -> bool:
    return character.facts.boldness >= 50


def watch_rivalry(turn: Turn) -> None:
    """G16.1"""
    position = turn.position
    caesar, pompey = leader_of(position, "caesar"), leader_of(position, "pompey")
    if not position.rivalry and caesar and pompey and standing(caesar) >= standing(pompey):
        position.rivalry = True
        turn.record(
            "rivalry",
            "G16.1",
            who=caesar.id,
            standing=standing(caesar),
            target=pompey.id,
            target_standing=standing(pompey),
        )


def persuasion(voter: Character, mover: str, motion: Motion) -> bool | None:
    """G9.12: whether the voter has been talked into opposing this motion, or out of it."""
    if voter.persuaded and voter.persuaded[0] == mover and motion.subject != voter.id:
        return voter.persuaded[1]
    return None


def opposition_chance(position: Position, voter: Character, motion: Motion) -> int:
    """G16.2"""
    hawk = is_hawk(voter)
    if motion.subject is None:
        return 90 if hawk else 0
    subject = position.characters[motion.subject]
    kin = subject.faction == voter.faction
    if motion.kind in HOSTILE:
        if subject is voter:
            return 100
        if kin:
            return 50 if voter.loyalty in DISAFFECTED else 90
        if "senate" not in (voter.faction, subject.faction) and not position.rivalry:
            return 90
        return 0 if hawk else 50
    if subject is voter:
        return 0
    if kin or war_in_progress(position, "civil"):
        return 25 if motion.kind == "consul" else 0
    if voter.faction == "senate":
        return 90 if hawk else 50
    return 90 if position.rivalry and subject.faction != "senate" else 50


def motion_of(turn: Turn, mover: Character) -> Motion | None:
    """G16.9"""
    for motion, chance in _agenda(turn.position, mover):
        key = f"ai:{mover.id}:{motion.kind}:{motion.subject or ''}"
        if motions.obstacle(turn.position, motion) is None and turn.luck(chance, key):
            return motion
    return None


def _agenda(position: Position, mover: Character) -> Iterator[tuple[Motion, int]]:
    faction, leader = mover.faction, leader_of(position, mover.faction)
    if is_hawk(mover) and (faction == "senate" or position.rivalry):
        others = (leader_of(position, each) for each in ("caesar", "pompey") if each != faction)
        rivals = sorted(filter(None, others), key=lambda rival: (-standing(rival), rival.id))
        for kind in ("public_enemy", "recall", "prosecute"):
            for rival in rivals:
                yield Motion(kind, rival.id), 70
    if mover.facts.boldness < 35:
        yield Motion("amnesty"), 50
    elif war_in_progress(position, "civil"):
        yield Motion("command", mover.id), 50
    if leader and faction != "senate":
        yield Motion("triumph", leader.id), 50
        yield Motion("consul", leader.id), 25
        yield Motion("extend", leader.id), 50
    for each in members(position, faction):
        if each.victories:
            yield Motion("triumph", each.id), 25
    yield Motion("consul", mover.id), 25
    if leader and leader.men and leader.wealth < 40:
        yield Motion("funds", leader.id), 25
