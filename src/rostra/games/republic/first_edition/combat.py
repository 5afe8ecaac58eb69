"""R12.31 to R12.35: the first edition's battles."""

from typing import Final

from rostra.games.republic import armies, board
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.play import Play
from rostra.games.republic.rows import Result
from rostra.games.republic.state import Rome, Units, War

_EVERY_ROLL: Final = range(3, 19)


def chance_of_scarcer(scarcer: int, total: int) -> int:
    """R12.31: in 36, with a half rounded up."""
    return (72 * scarcer + total) // (2 * total)


def roll_for_losses(play: Play, number: int, provincial: int, roman: int) -> tuple[int, int]:
    """R12.31: how many of the losses are armies, and how many legions."""
    if number >= provincial + roman:
        return provincial, roman
    left = {"legion": roman, "army": provincial}
    for _loss in range(number):
        scarcer, other = sorted(left, key=lambda kind: left[kind])
        lost = other
        if left[scarcer]:
            most = chance_of_scarcer(left[scarcer], sum(left.values()))
            black, white = play.die("kind of loss"), play.die("kind of loss")
            lost = scarcer if 6 * (black - 1) + white <= most else other
            play.log("loss-rolled", "R12.31", legion=lost == "legion")
        left[lost] -= 1
    return provincial - left["army"], roman - left["legion"]


def spent_by(result: Result) -> list[int]:
    """R12.32: the numbers that a battle puts out of use for the turn."""
    return list(_EVERY_ROLL) if result in ("stalemate", "standoff") else []


def was_prosecuted(rome: Rome, war: War) -> bool:
    """R12.33. Lucullus's setback still counts for nothing (R13.23)."""
    forces = [force for force in board.forces_on(rome, war.id) if not force.province]
    afloat = war.naval_victory or any(force.fleets for force in forces)
    on_land = any(force.legions and not force.setback for force in forces)
    return on_land or ("sea" in war.battles and afloat)


def stragglers(rome: Rome) -> list[tuple[Units, list[int]]]:
    """R12.35: the rebels' veterans who have yet to join them, by where they are."""
    revolt, rebels = rome.revolt, board.ids(board.rebels(rome))
    if not rome.settings.first_edition or not revolt or revolt.mustered:
        return []
    risen = [province for province in rome.provinces.values() if province.governor in rebels]
    own = (revolt, *risen) if rome.settings.rebel_governors else (revolt,)
    places = [units for units in board.raised(rome) if not any(units is each for each in own)]
    return [(at, [n for n in at.legions if rome.veterans.get(n) in rebels]) for at in places]


def muster(play: Play) -> None:
    """R12.35: the rebel is about to be attacked."""
    rome, revolt = play.rome, play.rome.revolt
    if not rome.settings.first_edition or not revolt:
        return
    joining, revolt.mustered = stragglers(rome), True
    for place, legions in joining:
        armies.move(place, rebel_lands.stronghold(rome) or revolt, legions)
    if number := sum(len(legions) for _place, legions in joining):
        play.log("veterans-muster", "R12.35", senator=revolt.rebel, legions=number)
