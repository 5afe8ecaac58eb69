"""G7.5 to G7.12: phase 4, and what any battle or storm does to those in it."""

from collections.abc import Sequence
from typing import Any, Final

from rostra.games.roma.health import hurt, strike_down
from rostra.games.roma.loyalty import DOWN, sway
from rostra.games.roma.movement import relocate
from rostra.games.roma.power import Encounter, Result, encounter, has_walls, refuge
from rostra.games.roma.realms import armies, is_spared
from rostra.games.roma.state import Character
from rostra.games.roma.succession import settle_deaths
from rostra.games.roma.tables import EVEN
from rostra.games.roma.turn import Turn, numbers
from rostra.games.roma.wars import MOST_POINTS, score_success

SIDES: Final = ("attacker", "defender")
# G7.12: the draws below which a character dies, and is hurt.
LOSERS_PERIL: Final = (30, 250)
COMMON_PERIL: Final = (5, 50)


def fight_in_the_field(turn: Turn) -> None:
    cells = [army.cell for army in armies(turn.position)]
    for cell in sorted({cell for cell in cells if cells.count(cell) > 1}):
        if meeting := encounter(turn, cell):
            _meet(turn, meeting)


def _meet(turn: Turn, meeting: Encounter) -> None:
    """G7.5, G7.6"""
    position, cell, declined = turn.position, meeting.cell, meeting.declining()
    if not declined:
        turn.fields[cell] = fight(turn, meeting)
        return
    camp, before = meeting.camp(declined[0]), meeting.described()
    to = draw = None
    if len(declined) == 2:
        result = "neither"
    elif has_walls(position, camp, cell):
        result = "walls"
    else:
        luck = turn.luck(EVEN, f"escape:{cell}")
        to, draw, result = refuge(position, camp.faction, cell), luck.draw, "escaped"
        if not (luck and to):
            turn.fields[cell] = fight(turn, meeting, {"side": declined[0], "draw": draw})
            return
        for army in camp.armies:
            turn.change(army, "morale", -5)
        _retreat(turn, camp.armies, to)
    turn.record("standoff", "G7.6", **before, declined=declined, result=result, to=to, draw=draw)


def fight(turn: Turn, battle: Encounter, cornered: dict[str, Any] | None = None) -> Result:
    """G7.7 to G7.12"""
    cell, chances, before = battle.cell, battle.chances(), battle.described()
    draw = turn.draw(f"outcome:{cell}")
    result = [each for each, per_cent in chances.items() for _ in range(per_cent)][draw // 10]
    losses, lost = {}, {}
    for side in SIDES:
        losses[side], lost[side] = _suffer(turn, battle, side, result)
    turn.record(
        "battle",
        "G8.3" if battle.storm else "G7.7",
        **before,
        storm=battle.storm,
        cornered=cornered,
        chances=chances,
        draw=draw,
        result=result,
        losses=losses,
    )
    losers: list[Character] = []
    trapped = False
    if result != "indecisive":
        side = "defender" if result == "attacker" else "attacker"
        beaten, losers = battle.camp(side), battle.camp(side).armies
        if losers:
            points = min(MOST_POINTS, 3 + lost[side] // 1000)
            score_success(turn, battle.camp(result).faction, beaten.faction, points, "battle")
            inside = battle.storm and side == "defender"
            to = None if inside else refuge(turn.position, beaten.faction, cell)
            if to:
                _retreat(turn, losers, to)
                turn.record("routed", "G7.10", cell=cell, characters=_ids(losers), to=to)
            else:
                trapped = True
                destroy(turn, losers, cell, "stormed" if inside else "cornered")
    _count_the_wounded(turn, [*battle.attacker.armies, *battle.defender.armies], losers)
    if trapped:
        capture(turn, losers)
    return result


def _suffer(turn: Turn, battle: Encounter, side: str, result: Result) -> tuple[int, int]:
    """G7.8, G7.9. Gives the per cent of the side's men that fall, and how many that is."""
    cell, camp = battle.cell, battle.camp(side).armies
    if not camp:
        return 0, 0
    loss_key, morale_key = f"loss:{cell}:{side}", f"morale:{cell}:{side}"
    if result == "indecisive":
        loss, morale, renown = turn.between(10, 20, loss_key), -5, 0
    elif result == side:
        loss, morale = turn.between(2, 6, loss_key), turn.between(5, 10, morale_key)
        renown = turn.between(5, 15, f"renown:{cell}")
    else:
        loss, morale, renown = turn.between(25, 50, loss_key), -turn.between(15, 30, morale_key), -5
    lost = 0
    for army in camp:
        turn.fought.add(army.id)
        lost += turn.lose(army, loss)
        turn.change(army, "morale", morale)
        turn.change(army, "renown", renown)
        if result == side and not battle.storm:
            army.victories += 1
            army.battles_won += 1
    return loss, lost


def _ids(camp: Sequence[Character]) -> list[str]:
    return [each.id for each in camp]


def _retreat(turn: Turn, camp: Sequence[Character], to: str) -> None:
    for army in camp:
        relocate(army, to)
        turn.retreated.add(army.id)


def destroy(turn: Turn, camp: Sequence[Character], cell: str, cause: str) -> None:
    """G7.11"""
    for army in camp:
        turn.set_men(army, 0)
    turn.record("destroyed", "G7.11", cell=cell, characters=_ids(camp), cause=cause)


def _count_the_wounded(turn: Turn, present: list[Character], losers: list[Character]) -> None:
    """G7.12"""
    beaten = _ids(losers)
    for each in sorted(present, key=lambda each: each.id):
        fatal, harmful = LOSERS_PERIL if each.id in beaten else COMMON_PERIL
        draw = turn.draw(f"wound:{each.id}")
        if draw < fatal:
            strike_down(turn, each, "battle", "G7.12", fatal, draw)
        elif draw < harmful:
            hurt(turn, each, harmful, draw)
    settle_deaths(turn, "battle")


def capture(turn: Turn, camp: Sequence[Character]) -> None:
    """G7.11"""
    for each in camp:
        if not each.in_play:
            continue
        luck = None if each.loyalty else turn.luck(EVEN, f"flight:{each.id}")
        if luck is None or luck:
            result = "released" if luck is None else "fled"
        else:
            result = "spared" if is_spared(turn.position, each.id) else "executed"
        turn.record(
            "captured", "G7.11", who=each.id, cell=each.cell, result=result, **numbers(luck)
        )
        if luck is None:
            sway(turn, each, DOWN, "captured", "G7.11")
        elif not luck:
            strike_down(turn, each, "captivity", "G7.11", None, luck.draw)
            settle_deaths(turn, "captivity")
