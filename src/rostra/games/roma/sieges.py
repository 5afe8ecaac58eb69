"""G8: phase 5, sieges and captures."""

from rostra.games.roma.battle import capture, destroy, fight
from rostra.games.roma.domains import hand_over, holder_for
from rostra.games.roma.loyalty import DOWN, sway
from rostra.games.roma.power import STORES, Encounter, investment, is_at_home, would_storm
from rostra.games.roma.realms import armies, armies_in
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import CELLS, FACTIONS, SIEGE_FORCE, STRONGHOLDS
from rostra.games.roma.turn import Turn
from rostra.games.roma.wars import MOST_POINTS, score_success


def press_sieges(turn: Turn) -> None:
    position = turn.position
    begun = {name for name, cell in position.cells.items() if cell.siege}
    for name in sorted(begun | {army.cell for army in armies(position)}):
        _press(turn, name)
    for cell in position.cells.values():
        cell.blockaded = False


def is_strong_enough(siege: Encounter) -> bool:
    """G8.2"""
    return sum(army.men for army in siege.attacker.armies) >= SIEGE_FORCE


def _press(turn: Turn, name: str) -> None:
    siege = investment(turn, name)
    if siege is None or not is_strong_enough(siege):
        _lift(turn, name)
        return
    if turn.fields.get(name) == "indecisive":
        return
    commander = siege.attacker.commander
    if name not in STRONGHOLDS:
        if not siege.defender.armies:
            _take(turn, name, commander, "routed")
    elif name not in turn.fields and would_storm(siege):
        turn.stormed.append(name)
        result = fight(turn, siege)
        if result == "attacker":
            _take(turn, name, commander, "stormed")
        elif result == "defender":
            _lift(turn, name)
    else:
        _starve(turn, siege)


def _lift(turn: Turn, name: str) -> None:
    cell = turn.position.cells[name]
    if cell.siege:
        cell.siege = 0
        turn.record("siege-lifted", "G8.2", cell=name)


def _starve(turn: Turn, siege: Encounter) -> None:
    """G8.4"""
    name, commander, inside = siege.cell, siege.attacker.commander, siege.defender.armies
    cell, stores = turn.position.cells[name], STORES[CELLS[name].kind]
    cell.siege += 2 if cell.blockaded else 1
    falls = cell.siege >= stores
    if falls:
        turn.change(commander, "renown", 10 if inside else 5)
    turn.record(
        "siege",
        "G8.4",
        cell=name,
        who=commander.id,
        count=cell.siege,
        stores=stores,
        blockaded=cell.blockaded,
        inside=[army.id for army in inside],
    )
    if not falls:
        return
    if inside:
        points = min(MOST_POINTS, sum(army.men for army in inside) // 1000)
        destroy(turn, inside, name, "starved")
        score_success(turn, commander.faction, cell.allegiance, points, "starved")
        capture(turn, inside)
    _take(turn, name, commander, "starved")


def _take(turn: Turn, name: str, commander: Character, cause: str) -> None:
    """G8.5, G8.6"""
    position, faction = turn.position, commander.faction
    former, loser = position.cells[name].allegiance, position.cells[name].holder
    holder = holder_for(position, faction, commander)
    hand_over(turn, [name], faction, holder, cause, "G8.5", commander.id)
    turn.captured.add(name)
    if name not in STRONGHOLDS:
        score_success(turn, faction, former, 1, "territory")
    elif name == FACTIONS[former].capital:
        score_success(turn, faction, former, 15, "capital")
    else:
        score_success(turn, faction, former, 5, "stronghold")
    if loser and position.characters[loser].facts.home == name:
        sway(turn, position.characters[loser], DOWN, "home_lost", "G8.5")
    if name in STRONGHOLDS:
        following = dependants(position, name, former)
        hand_over(turn, following, faction, holder, "followed", "G8.6", commander.id)


def dependants(position: Position, stronghold: str, allegiance: str) -> list[str]:
    """G8.6: the territories that defect when a stronghold of this allegiance falls."""

    def is_guarded(territory: str) -> bool:
        return any(
            is_at_home(position, army.faction, territory) for army in armies_in(position, territory)
        ) or any(
            other != stronghold and position.cells[other].allegiance == allegiance
            for other in STRONGHOLDS.intersection(CELLS[territory].neighbours)
        )

    return [
        name
        for name in CELLS[stronghold].neighbours
        if CELLS[name].kind == "territory"
        and position.cells[name].allegiance == allegiance
        and not is_guarded(name)
    ]
