"""C9.2 to C9.5: who is engaged in a battle, and whose turn it is."""

from typing import Final

from rostra.games.caesar.forces import blocks_in
from rostra.games.caesar.state import Battle, State
from rostra.games.caesar.tables import BLOCKS, SIDES, Side

LAST_ROUND: Final = 4


def current_battle(state: State) -> Battle:
    assert state.battle is not None, "no battle is being fought"
    return state.battle


def is_attacker(state: State, side: Side) -> bool:
    return state.contests[current_battle(state).place].attacker == side


def must_retreat(state: State, side: Side) -> bool:
    """C9.9."""
    return current_battle(state).round == LAST_ROUND and is_attacker(state, side)


def engaged(state: State, side: Side) -> list[str]:
    """C9.2: a block stops being a reserve when round 1 ends."""
    place = current_battle(state).place
    reserves = state.contests[place].reserves
    blocks = blocks_in(state, side, place)
    return [block for block in blocks if block not in reserves] if reserves else blocks.copy()


def letter(block: str, attacking: bool) -> str:
    """C9.5."""
    return BLOCKS[block].initiative_attacking if attacking else BLOCKS[block].initiative_defending


def next_slot(state: State) -> tuple[Side, list[str]] | None:
    """C9.3, C9.4: the side and the blocks of the earliest slot that has yet to act."""
    battle = current_battle(state)
    contest = state.contests[battle.place]
    surprised = contest.surprise and battle.round == 1
    slots: dict[tuple[bool, str, bool], tuple[Side, list[str]]] = {}
    for side in SIDES:
        attacking = side == contest.attacker
        for block in engaged(state, side):
            if block not in battle.acted:
                slot = (surprised and not attacking, letter(block, attacking), attacking)
                slots.setdefault(slot, (side, []))[1].append(block)
    return slots[min(slots)] if slots else None
