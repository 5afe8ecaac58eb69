"""G14.3, G14.7 to G14.11: phase 10, in which wars are won and the losers broken."""

from typing import Final

from rostra.games.roma.declarations import void
from rostra.games.roma.domains import hand_over, holder_for
from rostra.games.roma.loyalty import DOWN, defect, sway
from rostra.games.roma.orders import Order
from rostra.games.roma.policy.allegiance import wants_peace
from rostra.games.roma.realms import (
    cells_of,
    is_roman,
    is_spared,
    leader_of,
    war_between,
    wars_of,
)
from rostra.games.roma.reasons import first
from rostra.games.roma.state import Character, Position, War, WarEnd
from rostra.games.roma.succession import leave_play
from rostra.games.roma.tables import CELLS, FACTIONS, ROMA, ROMAN_FACTIONS, STRONGHOLDS
from rostra.games.roma.turn import Turn
from rostra.games.roma.wars import add_points, end_war

LIMITS: Final = {"gallic": 100, "civil": 80, "foreign": 50}
LULL: Final = 6


def settle_wars(turn: Turn) -> None:
    position = turn.position
    _score_capitals(turn)
    _make_peace(turn)
    for war in list(position.wars):
        if any(war is each for each in position.wars):
            _judge(turn, war)
    for each in position.cast():
        if each.faction in position.broken and each.id not in turn.swayed:
            _submit(turn, each)


def _score_capitals(turn: Turn) -> None:
    """G14.3"""
    cells = turn.position.cells
    for war in turn.position.wars:
        if war.kind == "gallic" and cells["gergovia"].allegiance == "gauls":
            add_points(turn, war, "gauls", 2, "gergovia", "G14.3")
        elif war.kind == "civil":
            side = war.sides[cells[ROMA].allegiance not in war.sides[0]]
            faction = cells[ROMA].allegiance if cells[ROMA].allegiance in side else side[-1]
            add_points(turn, war, faction, 3, "roma", "G14.3")


def peace_obstacle(position: Position, character: Character, order: Order) -> str | None:
    war = war_between(position, character.faction, order.faction or "")
    return first((character.loyalty is None, "not_leader"), (war, "not_at_war"))


def _make_peace(turn: Turn) -> None:
    """G14.7"""
    position, offered = turn.position, []
    for each in position.cast():
        for order in turn.plans[each.id].of("peace") if each.id in turn.plans else ():
            if why := peace_obstacle(position, each, order):
                void(turn, each, order, why)
            else:
                offered.append((each.id, war_between(position, each.faction, order.faction or "")))
                turn.record("peace-offered", "G14.7", who=each.id, faction=order.faction)

    def agrees(leader: Character, war: War) -> bool:
        return (leader.id, war) in offered if leader.id in turn.plans else wants_peace(leader, war)

    for war in [war for war in position.wars if any(war is each for _who, each in offered)]:
        leaders = [leader_of(position, faction) for side in war.sides for faction in side]
        if all(agrees(leader, war) for leader in leaders if leader):
            end_war(turn, war, "amnesty" if war.kind == "civil" else "peace", "G14.7")


def _judge(turn: Turn, war: War) -> None:
    """G14.8"""
    position = turn.position
    for side in (1, 0):
        factions = war.sides[side]
        if not any(leader_of(position, faction) for faction in factions):
            return _decide(turn, war, 1 - side, "no_leader")
        if not any(position.cells[name].allegiance in factions for name in STRONGHOLDS):
            return _decide(turn, war, 1 - side, "no_stronghold")
    ahead = int(war.score < 0)
    if abs(war.score) >= LIMITS[war.kind]:
        _decide(turn, war, ahead, "score")
    elif position.turn - war.last_scored >= LULL:
        if war.kind == "gallic":
            _decide(turn, war, ahead, "lull")
        elif war.kind == "foreign":
            end_war(turn, war, "lull", "G14.8")
    return None


def _decide(turn: Turn, war: War, winning: int, how: WarEnd) -> None:
    """G14.9, G14.10"""
    position, side = turn.position, war.sides[winning]
    last = [faction for faction in war.scorers if faction in side][-1:]
    leaders = (leader_of(position, f) for f in (*last, *FACTIONS) if f in side)
    victor = next(filter(None, leaders), None)
    if victor is None:
        end_war(turn, war, "dissolved", "G14.9")
        return
    turn.change(victor, "renown", 10)
    turn.change(victor, "influence", 10)
    turn.change(victor, "wealth", 20)
    if war.kind != "civil" and victor.faction != "senate":
        victor.victories += 3
    caesar = leader_of(position, "caesar")
    gaul_is_free = war.kind == "gallic" and victor.faction == "gauls"
    if gaul_is_free and caesar:
        turn.change(caesar, "renown", -20)
        turn.change(caesar, "influence", -10)
    end_war(turn, war, how, "G14.8", victor)
    if gaul_is_free:
        hand_over(turn, _roman_gaul(position), "gauls", victor.id, "gauls_won", "G14.9", victor.id)
    for faction in war.sides[1 - winning]:
        if faction != "parthia" and (war.kind == "civil" or faction not in ROMAN_FACTIONS):
            _break(turn, faction, victor)


def _roman_gaul(position: Position) -> list[str]:
    return [
        name
        for name, cell in position.cells.items()
        if CELLS[name].region == "gaul"
        and cell.allegiance in ROMAN_FACTIONS
        and (cell.holder is None or is_roman(position.characters[cell.holder]))
    ]


def _break(turn: Turn, faction: str, victor: Character) -> None:
    """G13.5, G14.10"""
    position, leader = turn.position, leader_of(turn.position, faction)
    position.broken[faction] = victor.faction
    spared = leader is not None and is_spared(position, leader.id)
    if leader and spared:
        turn.set_men(leader, 0)
        for name in cells_of(position, leader.id):
            position.cells[name].holder = None
    elif leader:
        leave_play(turn, leader, "overthrown", None)
    turn.record(
        "broken",
        "G14.10",
        faction=faction,
        victor=victor.faction,
        leader=leader.id if leader else None,
        spared=spared,
    )
    if leader and spared:
        defect(turn, leader, victor.faction, "spared", "G13.5")
    cells = [n for n, c in position.cells.items() if c.allegiance == faction and not c.holder]
    holder = holder_for(position, victor.faction)
    hand_over(turn, cells, victor.faction, holder, "broken", "G14.10", victor.id)
    for war in wars_of(position, faction):
        one, other = (tuple(f for f in side if f != faction) for side in war.sides)
        if one and other:
            war.sides = (one, other)
        else:
            end_war(turn, war, "dissolved", "G14.10")


def _submit(turn: Turn, member: Character) -> None:
    """G14.11"""
    position, victor = turn.position, member.faction
    while victor in position.broken:
        victor = position.broken[victor]
    if member.loyalty != "rebellious":
        sway(turn, member, DOWN, "broken", "G14.11")
    elif leader_of(position, victor):
        defect(turn, member, victor, "broken", "G14.11")
