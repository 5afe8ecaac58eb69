"""G2.4, G8.5: cells change hands."""

from collections.abc import Iterable

from rostra.games.roma.realms import is_roman, leader_of
from rostra.games.roma.state import Character, Position
from rostra.games.roma.turn import Turn


def hand_over(
    turn: Turn,
    cells: Iterable[str],
    faction: str,
    holder: str | None,
    cause: str,
    rule: str,
    who: str | None = None,
) -> None:
    by_former: dict[str, list[str]] = {}
    for name in sorted(cells):
        cell = turn.position.cells[name]
        by_former.setdefault(cell.allegiance, []).append(name)
        if cell.allegiance != faction:
            cell.siege, cell.pull, cell.pulled_by = 0, 0, None
        cell.allegiance, cell.holder = faction, holder
    for former, names in by_former.items():
        turn.record(
            "cells",
            rule,
            cells=names,
            former=former,
            faction=faction,
            holder=holder,
            cause=cause,
            who=who,
        )


def holder_for(position: Position, faction: str, winner: Character | None = None) -> str | None:
    """G8.5: who holds a cell that this faction gains."""
    if winner and winner.in_play and not is_roman(winner):
        return winner.id
    leader = leader_of(position, faction)
    return leader.id if leader and faction != "senate" else None
