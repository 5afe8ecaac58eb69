"""G13.3, G13.4: the dead leave play, and their heirs take over."""

from typing import Final

from rostra.games.roma.loyalty import DOWN, sway
from rostra.games.roma.movement import halt, relocate
from rostra.games.roma.realms import armies_in, cells_of, leader_of, members, player_of, wars_of
from rostra.games.roma.state import Character, Fate, Position
from rostra.games.roma.turn import Turn
from rostra.games.roma.wars import add_points

LEADERS_WORTH: Final = 20


def settle_deaths(turn: Turn, cause: Fate) -> None:
    for each in turn.position.cast():
        if each.health == "dead":
            _bury(turn, each, cause)


def heir_of(position: Position, dead: Character) -> Character | None:
    """A leader who has died in the same hour still inherits, and passes it on in his turn."""
    successor = position.characters.get(dead.facts.successor or "")
    if (
        successor
        and successor.fate in ("in_play", "reserve")
        and successor.health != "dead"
        and successor.faction == dead.faction
        and dead.faction not in position.broken
    ):
        return successor
    if dead.loyalty:
        return leader_of(position, dead.faction)
    living = [c for c in members(position, dead.faction) if c is not dead and c.health != "dead"]
    return max(living, key=lambda each: each.influence, default=None)


def leave_play(turn: Turn, character: Character, fate: Fate, heir: Character | None) -> None:
    position = turn.position
    character.fate, character.fell = fate, position.turn
    turn.set_men(character, 0)
    halt(character)
    for name in cells_of(position, character.id):
        position.cells[name].holder = heir.id if heir else None
    if player := player_of(position, character.id):
        player.heir = heir.id if heir else None


def _bury(turn: Turn, dead: Character, cause: Fate) -> None:
    position, men = turn.position, dead.men
    heir, cells = heir_of(position, dead), cells_of(position, dead.id)
    leave_play(turn, dead, cause, heir)
    succeeds = heir is not None and heir.id == dead.facts.successor
    entered = heir is not None and heir.fate == "reserve"
    if heir:
        if succeeds and (entered or (men and not heir.men)):
            heir.fate = "in_play"
            halt(heir)
            relocate(heir, dead.cell)
        if succeeds and dead.station == "proconsul":
            heir.station, heir.term = "proconsul", dead.term
        turn.change(heir, "wealth", dead.wealth // 2)
    general = _take_over_army(turn, dead, heir, men) if men else None
    turn.record(
        "died",
        "G13.3",
        who=dead.id,
        cell=dead.cell,
        faction=dead.faction,
        cause=cause,
        heir=heir.id if heir else None,
        men=men,
        men_to=general.id if general else None,
        cells=cells,
    )
    leads = dead.loyalty is None
    if heir and (succeeds or leads):
        turn.record(
            "succeeded",
            "G13.4" if leads else "G13.3",
            who=heir.id,
            former=dead.id,
            faction=heir.faction,
            cell=heir.cell,
            leads=leads,
            station=heir.station,
            entered=entered,
        )
    if leads:
        _change_leader(turn, dead.faction, heir)


def _take_over_army(
    turn: Turn, dead: Character, heir: Character | None, men: int
) -> Character | None:
    general = heir
    if heir is None or heir.cell != dead.cell:
        there = [
            army for army in armies_in(turn.position, dead.cell) if army.faction == dead.faction
        ]
        general = max(there, key=lambda army: army.men, default=None)
    if general is None:
        return None
    if not general.men:
        turn.change(general, "morale", dead.morale - general.morale)
        for marks in (turn.fought, turn.retreated):
            if dead.id in marks:
                marks.add(general.id)
    turn.set_men(general, general.men + men)
    return general


def _change_leader(turn: Turn, faction: str, heir: Character | None) -> None:
    """G13.4"""
    position = turn.position
    if heir:
        heir.loyalty = None
    for each in members(position, faction):
        if each.health != "dead":
            sway(turn, each, DOWN, "succession", "G13.4")
    for war in wars_of(position, faction):
        war.last_scored = position.turn
        foe = war.sides[faction in war.sides[0]][0]
        add_points(turn, war, foe, LEADERS_WORTH, "succession", "G13.4")
