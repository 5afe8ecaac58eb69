"""The orders by which each character pursues its deeds and ambition, the most pressing first.

G16 plays a part in history and never looks at G15.3. These are what a player would try instead.
"""

from collections.abc import Callable, Iterator
from typing import Final

from msgspec import Struct

from rostra.games.roma import conditions, motions
from rostra.games.roma.bot.search.conquest import can_besiege, champion, easiest_land, quarry
from rostra.games.roma.bot.search.guesses import Guesses, carrying, turns_left
from rostra.games.roma.bot.search.hopes import LULL
from rostra.games.roma.orders import Motion, Order
from rostra.games.roma.policy.marches import is_busy
from rostra.games.roma.realms import cells_of, enemies_of, player_of, sits, sitting, standing
from rostra.games.roma.state import Character, Position
from rostra.games.roma.tables import FAITHFUL, NEUTRAL, ROMA, ROMAN_FACTIONS
from rostra.games.roma.turn import Turn

FIRST_DEED, SECOND_DEED, AMBITION = range(3)
WORTH_A_VOTE: Final = 0.2
"""The least chance to carry for which a motion is brought."""
LEFT_TO_THE_REFEREE: Final = 0.4
"""The chance that a seat which is on `auto` stays so."""


class Step(Struct, frozen=True):
    order: Order
    goal: int | None = None
    """Which of the character's three it serves."""


Steps = Iterator[Step]


def designs(position: Position, who: Character) -> list[Step]:
    """Some may be blocked. None serves a deed that is done."""
    steps = _DESIGNS[who.id](position, who) if who.id in _DESIGNS else iter(())
    return [step for step in steps if step.goal is None or step.goal + 1 not in who.deeds]


def bring(position: Position, who: Character, motion: Motion, goal: int | None) -> Steps:
    """G4.2, G9.13: in person, or through the senator who would best carry it."""
    earned = goal is not None and goal + 1 in who.deeds
    if earned or motion in position.motions.values() or motions.obstacle(position, motion):
        return
    if turns_left(position) < 2:  # The vote would come too late.
        return
    ways = [(who, Order("propose", motion=motion))]
    if not sits(position, who):
        ways = [(each, Order("lobby", each.id, motion=motion)) for each in sitting(position)]
    hopeful = [
        (chance * _willing(position, who, mover), order)
        for mover, order in ways
        if not conditions.obstacle(Turn(position), who, order)
        and (chance := carrying(position, mover, motion)) >= WORTH_A_VOTE
    ]
    if hopeful:
        yield Step(max(hopeful, key=lambda each: each[0])[1], goal)


def _willing(position: Position, who: Character, mover: Character) -> float:
    """G9.13: a seat that gives its own orders this turn cannot be lobbied."""
    return LEFT_TO_THE_REFEREE if mover is not who and player_of(position, mover.id) else 1


def _honours(position: Position, who: Character, goal: int) -> Steps:
    for kind in ("triumph", "consul"):
        yield from bring(position, who, Motion(kind, who.id), goal)


def _battles(position: Position, who: Character, goal: int) -> Steps:
    if who.men and (prey := quarry(position, who)):
        yield Step(Order("follow", prey.id), goal)
    elif who.men and is_busy(position, who) and (friend := champion(position, who)):
        yield Step(Order("follow", friend.id), goal)


def _land(position: Position, who: Character, goal: int) -> Steps:
    if land := easiest_land(position, who):
        yield Step(Order("march", cell=land[0]), goal)
        if position.cells[land[0]].allegiance == NEUTRAL:
            yield Step(Order("conquer"), goal)


def _capital(position: Position, who: Character, goal: int) -> Steps:
    """G14.3: Roma scores in every turn of a civil war."""
    if can_besiege(position, who, ROMA):
        yield Step(Order("march", cell=ROMA), goal)


def _breakaway(who: Character, way_out: Order, goal: int) -> Steps:
    """G11.5"""
    if who.loyalty:
        yield Step(way_out if who.loyalty == "rebellious" else Order("waver"), goal)


def _caesar(position: Position, who: Character) -> Steps:
    yield from _honours(position, who, AMBITION if 2 in who.deeds else SECOND_DEED)
    if not position.had_civil_war:
        yield from bring(position, who, Motion("extend", who.id), AMBITION)
    yield from _capital(position, who, AMBITION if 2 in who.deeds else SECOND_DEED)


def _pompey(position: Position, who: Character) -> Steps:
    yield from bring(position, who, Motion("recall", "caesar"), FIRST_DEED)
    yield from bring(position, who, Motion("extend", who.id), SECOND_DEED)
    yield from _honours(position, who, AMBITION)
    yield from _capital(position, who, AMBITION)
    yield from _battles(position, who, SECOND_DEED)
    if standing(position.characters["caesar"]) + 20 > standing(who):
        yield Step(Order("denounce", "caesar"), AMBITION)


def _cato(position: Position, who: Character) -> Steps:
    for dynast in ("caesar", "pompey"):
        yield from bring(position, who, Motion("recall", dynast), FIRST_DEED)
    yield from bring(position, who, Motion("public_enemy", "caesar"), SECOND_DEED)
    yield from bring(position, who, Motion("prosecute", "caesar"), AMBITION)
    yield from bring(position, who, Motion("consul", who.id), None)
    yield from bring(position, who, Motion("censure", "caesar"), AMBITION)
    yield Step(Order("denounce", "caesar"), AMBITION)


def _cicero(position: Position, who: Character) -> Steps:
    yield from bring(position, who, Motion("amnesty"), AMBITION)
    yield from _honours(position, who, SECOND_DEED)
    yield Step(Order("games"), FIRST_DEED)
    if not position.had_civil_war:
        yield from bring(position, who, Motion("extend", "caesar"), AMBITION)


def _curio(position: Position, who: Character) -> Steps:
    yield from bring(position, who, Motion("consul", who.id), SECOND_DEED)
    yield from bring(position, who, Motion("funds", who.id), FIRST_DEED)
    yield from _battles(position, who, SECOND_DEED)
    if 1 in who.deeds and who.influence < 65:
        yield Step(Order("games"), AMBITION)
    if turns_left(position) <= 6 or position.had_civil_war:
        rising = max(ROMAN_FACTIONS, key=Guesses(position).first_faction)
        if rising != who.faction:
            yield from _breakaway(who, Order("defect", faction=rising), AMBITION)


def _labienus(position: Position, who: Character) -> Steps:
    goal = AMBITION if 2 in who.deeds else SECOND_DEED
    yield from bring(position, who, Motion("triumph", who.id), goal)
    yield from _battles(position, who, AMBITION if 1 in who.deeds else FIRST_DEED)


def _cassius(position: Position, who: Character) -> Steps:
    yield from bring(position, who, Motion("triumph", who.id), AMBITION)
    yield from _battles(position, who, AMBITION if 2 in who.deeds else SECOND_DEED)


def _vercingetorix(position: Position, who: Character) -> Steps:
    for chief in ("commius", "eporedorix"):
        if position.characters[chief].faction != who.faction:
            yield from (Step(Order(kind, chief), SECOND_DEED) for kind in ("court", "bribe"))
    yield from _battles(position, who, FIRST_DEED)


def _commius(position: Position, who: Character) -> Steps:
    if position.cells["nemetocenna"].allegiance in enemies_of(position, who.faction):
        yield Step(Order("march", cell="nemetocenna"), AMBITION)
    if 1 not in who.deeds and (prey := who.men and quarry(position, who)):
        yield Step(Order("follow", prey.id), FIRST_DEED)
    if len(cells_of(position, who.id)) < 14:
        yield from _land(position, who, AMBITION if 2 in who.deeds else SECOND_DEED)
    else:
        yield from _battles(position, who, FIRST_DEED)


def _juba(position: Position, who: Character) -> Steps:
    yield from bring(position, who, Motion("grant", who.id, "utica"), SECOND_DEED)
    if position.cells["utica"].allegiance in enemies_of(position, who.faction):
        yield Step(Order("march", cell="utica"), SECOND_DEED)
    if len(cells_of(position, who.id)) < 10:
        yield from _land(position, who, AMBITION if 1 in who.deeds else FIRST_DEED)


def _cleopatra(position: Position, who: Character) -> Steps:
    """Once free she can no longer be granted Cyprus, and her war needs time to die down."""
    left, cells = turns_left(position), position.cells
    yield from bring(position, who, Motion("grant", who.id, "cyprus"), SECOND_DEED)
    if left > LULL and cells["alexandria"].holder == who.id and (2 in who.deeds or left < LULL + 4):
        yield from _breakaway(who, Order("revolt"), AMBITION)
    elif left <= LULL and who.loyalty and who.loyalty not in FAITHFUL:
        yield Step(Order("pledge"), AMBITION)


def _pharnaces(position: Position, who: Character) -> Steps:
    yield from _breakaway(who, Order("revolt"), FIRST_DEED)
    for name in ("sinope", "zela") if who.faction == "pontus" else ():
        cell, goal = position.cells[name], AMBITION if 2 in who.deeds else SECOND_DEED
        if cell.allegiance in enemies_of(position, who.faction):
            yield Step(Order("march", cell=name), goal if name == "sinope" else AMBITION)
        elif cell.holder != who.id:
            yield Step(Order("declare_war", faction=cell.allegiance), AMBITION)
            return


_DESIGNS: Final[dict[str, Callable[[Position, Character], Steps]]] = {
    "caesar": _caesar,
    "pompey": _pompey,
    "cato": _cato,
    "cicero": _cicero,
    "curio": _curio,
    "labienus": _labienus,
    "cassius": _cassius,
    "vercingetorix": _vercingetorix,
    "commius": _commius,
    "juba": _juba,
    "cleopatra": _cleopatra,
    "pharnaces": _pharnaces,
}
