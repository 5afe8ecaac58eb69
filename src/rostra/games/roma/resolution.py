"""G3.6: the phases of a turn. A character does what their plan says, or without one follows G16."""

from collections.abc import Callable, Iterable, Sequence
from typing import Final

from rostra.games.roma import action_phase, declarations, movement, renown
from rostra.games.roma.ambitions import award_deeds
from rostra.games.roma.battle import fight_in_the_field
from rostra.games.roma.ending import conclude, final_turn
from rostra.games.roma.health import take_their_course
from rostra.games.roma.orders import DECLARATIONS, Order, Plan
from rostra.games.roma.policy.allegiance import declarations_of
from rostra.games.roma.policy.marches import drafts_of, move_of, stance_of
from rostra.games.roma.policy.pursuits import action_of
from rostra.games.roma.policy.votes import watch_rivalry
from rostra.games.roma.senate import hold_session
from rostra.games.roma.settlement import settle_wars
from rostra.games.roma.sieges import press_sieges
from rostra.games.roma.state import Character
from rostra.games.roma.tables import TURNS_A_YEAR
from rostra.games.roma.turn import Luck, Turn
from rostra.games.roma.upkeep import keep_up


def resolve_turn(turn: Turn) -> None:
    run_phases(turn, PHASES)
    if not turn.position.ending:
        turn.position.turn += 1


def run_phases(turn: Turn, names: Iterable[str]) -> None:
    for name in names:
        with turn.phase(name):
            PHASES[name](turn)


def _senate(turn: Turn) -> None:
    for each in turn.position.characters.values():
        each.conquering = False
    watch_rivalry(turn)
    hold_session(turn)


def _declarations(turn: Turn) -> None:
    declared: list[tuple[Character, Order, Luck | None]] = []
    for each in turn.position.cast():
        if (plan := turn.plans.get(each.id)) is None:
            declared += [(each, order, luck) for order, luck in declarations_of(turn, each)]
        else:
            _note_consents(turn, each, plan)
            declared += [(each, order, None) for order in _with_answer(turn, each, plan)]
    for each, order, luck in declared:
        declarations.declare(turn, each, order, luck)


def _with_answer(turn: Turn, character: Character, plan: Plan) -> list[Order]:
    """G14.4: a player who does not answer a recall defies it."""
    position = turn.position
    due = declarations.must_answer(position, character) and position.turn == character.recalled + 1
    silent = due and not plan.of("comply", "defy")
    return [Order("defy")] * silent + plan.of(*DECLARATIONS)


def _note_consents(turn: Turn, character: Character, plan: Plan) -> None:
    """G11.2"""
    for order in plan.of("accept", "refuse"):
        faction, accepts = order.faction or "", order.kind == "accept"
        if accepts != (faction in character.accepts):
            character.accepts = sorted({faction} ^ set(character.accepts))
            turn.record("consent", "G11.2", who=character.id, faction=faction, accepts=accepts)


def _movement(turn: Turn) -> None:
    position, cast = turn.position, turn.position.cast()
    for each in cast:
        _set_out(turn, each)
    movement.march(turn)
    for each in cast:
        plan = turn.plans.get(each.id)
        for order in drafts_of(position, each) if plan is None else plan.of("give_men", "take_men"):
            movement.transfer(turn, each, order)
    for each in cast:
        for order in turn.plans[each.id].of("conquer") if each.id in turn.plans else ():
            if why := movement.conquest_obstacle(position, each):
                declarations.void(turn, each, order, why)
            each.conquering = not why


def _set_out(turn: Turn, character: Character) -> None:
    """G3.4: a new move or stance replaces the standing one."""
    if (plan := turn.plans.get(character.id)) is None:
        chosen = move_of(turn.position, character)
        plan = Plan(chosen, stance_of(turn.position, character, chosen))
    if plan.move and plan.move.kind == "hold":
        movement.halt(character)
    elif plan.move:
        character.move = plan.move
    if plan.stance and plan.stance != character.stance:
        character.stance = plan.stance
        turn.record("stance", "G7.5", who=character.id, stance=plan.stance)


def _actions(turn: Turn) -> None:
    chosen: dict[str, Sequence[Order]] = {}
    for each in turn.position.cast():
        if each.id in turn.plans:
            chosen[each.id] = turn.plans[each.id].actions
        elif order := action_of(turn, each):
            chosen[each.id] = (order,)
    action_phase.act(turn, chosen)


def _renown(turn: Turn) -> None:
    renown.pull(turn)
    renown.doubt(turn)


def _year(turn: Turn) -> None:
    if turn.position.turn % TURNS_A_YEAR == 0:
        renown.end_year(turn)


def _deeds(turn: Turn) -> None:
    award_deeds(turn)
    if turn.position.turn >= final_turn(turn.position):
        conclude(turn)


PHASES: Final[dict[str, Callable[[Turn], None]]] = {
    "senate": _senate,
    "declarations": _declarations,
    "movement": _movement,
    "battles": fight_in_the_field,
    "sieges": press_sieges,
    "actions": _actions,
    "upkeep": keep_up,
    "renown": _renown,
    "health": take_their_course,
    "wars": settle_wars,
    "year": _year,
    "deeds": _deeds,
}
