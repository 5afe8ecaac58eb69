"""G12: phase 8, the pull of a great name and the doubts of followers; and the year's end."""

from typing import Final

from rostra.games.roma.domains import hand_over, holder_for
from rostra.games.roma.loyalty import DOWN, sway
from rostra.games.roma.realms import lead_of, leader_of, wars_of
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import (
    CELLS,
    EVEN,
    FAMOUS,
    NEUTRAL,
    OBSCURE,
    RISK,
    ROMAN_FACTIONS,
    SEAS,
    year,
)
from rostra.games.roma.turn import Stat, Turn, numbers

WON_OVER: Final = 2
HOPELESS: Final = 40
_FADING: Final[tuple[Stat, ...]] = ("renown", "influence")


def pullers(position: Position) -> dict[str, Character]:
    """G12.1: each neutral cell in reach of a great name, and whose it answers to."""
    famous = [c for c in position.cast() if c.renown >= FAMOUS and c.faction not in position.broken]
    reach: dict[str, Character] = {}
    for each in sorted(famous, key=lambda each: -each.renown):
        for name in (each.cell, *CELLS[each.cell].neighbours):
            if name not in SEAS and position.cells[name].allegiance == NEUTRAL:
                reach.setdefault(name, each)
    return reach


def pull(turn: Turn) -> None:
    """G12.1"""
    position = turn.position
    for name, each in sorted(pullers(position).items()):
        if not (luck := turn.luck(EVEN, f"pull:{name}")):
            continue
        cell, faction = position.cells[name], each.faction
        cell.pull = 1 + (cell.pull if cell.pulled_by == faction else 0)
        cell.pulled_by = faction
        turn.record(
            "pull",
            "G12.1",
            cell=name,
            who=each.id,
            faction=faction,
            pull=cell.pull,
            **numbers(luck),
        )
        if cell.pull >= WON_OVER:
            holder = holder_for(position, faction, each)
            hand_over(turn, [name], faction, holder, "pull", "G12.1", each.id)


def cause_for_doubt(position: Position, follower: Character) -> str | None:
    """The rule under which a follower risks dropping a band."""
    faction = follower.faction
    leader = leader_of(position, faction) if follower.loyalty == "wavering" else None
    if leader and leader.renown <= OBSCURE:
        return "G12.2"
    counted = ("civil", "gallic") if follower.facts.native_faction == "gauls" else ("civil",)
    for war in wars_of(position, faction):
        matters = faction not in ROMAN_FACTIONS or war.kind in counted
        if matters and lead_of(war, faction) <= -HOPELESS:
            return "G12.3"
    return None


def doubt(turn: Turn) -> None:
    for each in turn.position.cast():
        rule = cause_for_doubt(turn.position, each) if each.loyalty else None
        if rule and (luck := turn.luck(RISK, f"doubt:{each.id}")):
            sway(turn, each, DOWN, "doubt", rule, luck=luck)


def end_year(turn: Turn) -> None:
    """G12.4"""
    for each in turn.position.cast():
        each.age += 1
        for stat in _FADING:
            turn.change(each, stat, -(max(0, getattr(each, stat) - 50) // 5))
    turn.record("year", "G12.4", year=year(turn.position.turn))
