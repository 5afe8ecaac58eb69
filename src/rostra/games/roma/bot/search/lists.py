"""Whole lists of orders to try: the referee's way, the character's designs, and variations."""

from collections.abc import Iterator
from functools import cached_property
from typing import Final

from msgspec import Struct, structs

from rostra.engine.orders import Orders
from rostra.games.roma import conditions, declarations
from rostra.games.roma.bot.search.conquest import quarry
from rostra.games.roma.bot.search.designs import Step, Steps, bring, designs
from rostra.games.roma.forecast import Willing
from rostra.games.roma.movement import is_beyond_rubicon
from rostra.games.roma.orders import ACTIONS, DECLARATIONS, MOST_FALLBACKS, MOVES, Motion, Order
from rostra.games.roma.policy.allegiance import declarations_of
from rostra.games.roma.policy.marches import HOLD, drafts_of, is_busy, move_of, stance_of
from rostra.games.roma.policy.pursuits import action_of
from rostra.games.roma.policy.votes import opposition_chance
from rostra.games.roma.realms import is_roman, sits, war_in_progress
from rostra.games.roma.rehearsal import Rehearsal
from rostra.games.roma.spelling import line
from rostra.games.roma.state import Character, Position
from rostra.games.roma.turn import Turn

REST: Final = Step(Order("rest"))
SURE: Final = ("games", "denounce", "propose", "sacrifice", "waver", "pledge")
"""Actions that are hardly ever blocked if they are open now, and so need no fallback."""
TURNING: Final = ("rubicon", "comply", "revolt", "defect", "declare_war")
"""Declarations that change who is an enemy, or who has an army."""
RULES_OUT: Final = {
    "comply": ("defy",),
    **dict.fromkeys(("defect", "revolt"), ("defect", "revolt")),
}


class Draft(Struct, frozen=True):
    move: Step
    actions: tuple[Step, ...]
    """The action, and then its fallbacks."""
    free: tuple[Step, ...]

    def steps(self) -> list[Step]:
        """In the order of the lines, with the fallbacks joined to their action."""
        first, *others = self.actions[: 1 + MOST_FALLBACKS] or (REST,)
        action = structs.replace(first.order, fallbacks=tuple(each.order for each in others))
        before = [each for each in self.free if each.order.kind in DECLARATIONS]
        after = [each for each in self.free if each not in before]
        return [*before, self.move, Step(action, first.goal), *after]

    def written(self) -> Orders:
        return Orders("\n".join(line(step.order) for step in self.steps()))


class Drafter:
    """For one character in one position."""

    def __init__(self, position: Position, who: Character) -> None:
        self.position, self.who = position, who
        self.designs = [step for step in designs(position, who) if self._is_open(step.order)]
        self._turn = Turn(position, Willing())

    def usual(self) -> Draft:
        """G16, as nearly as a list that is written beforehand can follow it."""
        position, who = self.position, self.who
        move = move_of(position, who)
        action = action_of(self._turn, who)
        free = [order for order, _luck in declarations_of(self._turn, who) if order.kind == "defy"]
        free += [*drafts_of(position, who), *map(_opposing, self._disliked())]
        if (stance := stance_of(position, who, move)) != who.stance:
            free.append(Order("stance", stance=stance))
        actions = dict.fromkeys([*([action] if action else []), *self._soldiering()])
        return Draft(self._step(move), tuple(map(self._step, actions)), tuple(map(Step, free)))

    def designed(self) -> Draft:
        """The first design of each kind, and the usual orders where there is none."""
        return self._followed_through(self._outline)

    @cached_property
    def _outline(self) -> Draft:
        usual, steps = self.usual(), self.designs
        moves = [step for step in steps if step.order.kind in MOVES]
        actions = [step for step in steps if step.order.kind in ACTIONS]
        free = [step for step in steps if step not in moves + actions]
        thrifty = [step for step in usual.actions if step.order.kind not in ("games", "lobby")]
        return Draft((*moves, usual.move)[0], (*actions[:1], *thrifty), (*free, *usual.free))

    def _followed_through(self, draft: Draft) -> Draft:
        """With the move and the action that its declarations call for, as those come first."""
        orders = [step.order for step in draft.free if step.order.kind in TURNING]
        if not orders:
            return draft
        turn = Turn(self.position.copy())
        who = turn.position.characters[self.who.id]
        for order in orders:
            declarations.declare(turn, who, order)
        after = Drafter(turn.position, who)._outline
        # G6.6: Italy opens at once to a list that declares war, but not to one that disarms.
        may_go = Order("rubicon") in orders or self._is_open(after.move.order)
        return Draft(after.move if may_go else Step(HOLD), after.actions, draft.free)

    def turning_points(self) -> Iterator[Draft]:
        """The designed draft with another vote, or with or without a declaration."""
        position, who, draft = self.position, self.who, self._outline
        orders = [step.order for step in self.designs if step.order.kind in DECLARATIONS]
        orders += [order for order, _luck in declarations_of(self._turn, who)]
        if who.recalled and self._is_open(Order("comply")):
            orders += [Order("comply"), Order("rubicon")]
        if sits(position, who):
            orders += [_opposing(mover) for mover in position.motions if mover != who.id]
        for order in dict.fromkeys(each for each in orders if each.kind != "defy"):
            free = [step for step in draft.free if step.order != order]
            if len(free) == len(draft.free):
                kept = [s for s in free if s.order.kind not in RULES_OUT.get(order.kind, ())]
                free = [*kept, self._step(order)]
            yield self._followed_through(structs.replace(draft, free=tuple(free)))

    def variations(self, draft: Draft) -> Iterator[Draft]:
        """The draft with another move, or another action."""
        steps = [*self.designs, *self.usual().actions[:1]]
        if self.who.men and is_busy(self.position, self.who):
            steps.append(self._step(move_of(self.position, self.who)))
        # Caesar wins Gaul less often with these: their cost shows too late for a playout.
        if self.who.id != "caesar" or not war_in_progress(self.position, "gallic"):
            steps += self._diversions()
        for step in steps:
            if step.order.kind in MOVES and self._is_open(step.order):
                yield structs.replace(draft, move=step)
            elif step.order.kind in ACTIONS:
                fallbacks = map(Step, self._soldiering() if step is not REST else ())
                yield structs.replace(draft, actions=tuple(dict.fromkeys((step, *fallbacks))))

    def _diversions(self) -> Steps:
        position, who = self.position, self.who
        yield REST
        if who.men and is_busy(position, who):
            yield Step(HOLD)
            if prey := quarry(position, who):
                yield self._step(Order("follow", prey.id))
        if sits(position, who):
            yield from bring(position, who, Motion("funds", who.id), None)
        if who.wealth >= (70 if is_roman(who) else 95):
            yield self._step(Order("games"))

    def _step(self, order: Order) -> Step:
        return next((step for step in self.designs if step.order == order), Step(order))

    def _is_open(self, order: Order) -> bool:
        position, who = self.position, self.who
        if order.kind in ACTIONS:
            return not conditions.obstacle(Turn(position), who, order)
        if order.kind in DECLARATIONS:
            return not declarations.obstacle(Turn(position), who, order)
        return not is_beyond_rubicon(position, who, order)

    def _disliked(self) -> list[str]:
        position, who = self.position, self.who
        tabled = position.motions.items() if sits(position, who) else ()
        return [
            mover
            for mover, motion in tabled
            if mover != who.id and opposition_chance(position, who, motion) >= 50
        ]

    def _soldiering(self) -> list[Order]:
        """Which of these is open depends on where the march ends."""
        who = self.who
        orders = [Order("plunder")] if who.men else []
        if is_busy(self.position, who):
            orders.append(Order("levy"))
        if who.full_strength - who.men >= 2_000:
            orders.append(Order("reinforce"))
        return orders


def tidied(position: Position, seat: str, draft: Draft) -> Draft:
    """Without the orders that would come to nothing, as things stand."""
    rehearsal = Rehearsal(position, seat, [step.order for step in draft.steps()])
    move, here = draft.move, rehearsal.actor(rehearsal.opening).cell
    if move.order.cell == here or rehearsal.obstacle(move.order):
        move = Step(HOLD, move.goal if move.order.cell == here else None)
    actions: dict[Order, Step] = {}
    for step in draft.actions:
        if not rehearsal.obstacle(step.order):
            actions.setdefault(step.order, step)
            if step.order.kind in SURE:
                break
    free = [step for step in draft.free if not rehearsal.obstacle(step.order)]
    return Draft(move, tuple(actions.values()), tuple(free))


def _opposing(mover: str) -> Order:
    return Order("oppose", mover=mover)
