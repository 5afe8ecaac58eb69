"""Trying orders out, as things stand: on a copy, with no dice, and with nobody else stirring."""

from collections.abc import Sequence

from rostra.games.roma import conditions, declarations, movement
from rostra.games.roma.orders import ACTIONS, DECLARATIONS, MOVES, Order, plan_of
from rostra.games.roma.players import acting, why_not_continue
from rostra.games.roma.realms import sits
from rostra.games.roma.reasons import first
from rostra.games.roma.senate import is_against
from rostra.games.roma.settlement import peace_obstacle
from rostra.games.roma.state import Character, Position
from rostra.games.roma.turn import Turn


class Rehearsal:
    """A seat's lodged orders played up to each phase, so that each order is judged in its own."""

    def __init__(self, position: Position, seat: str, orders: Sequence[Order]) -> None:
        self.seat, self.plan = seat, plan_of(orders)
        self.who = acting(position, seat, orders).id
        self.opening = Turn(position)
        self.declared = self._after_declarations()
        self.marched = self._after_marching()

    def actor(self, turn: Turn) -> Character:
        return turn.position.characters[self.who]

    def _after_declarations(self) -> Turn:
        turn = Turn(self.opening.position.copy())
        actor = self.actor(turn)
        for order in self.plan.of(*DECLARATIONS):
            declarations.declare(turn, actor, order)
        actor.stance = self.plan.stance or actor.stance
        actor.conquering = bool(self.plan.of("conquer"))
        return turn

    def _after_marching(self) -> Turn:
        turn = Turn(self.declared.position.copy())
        turn.swayed = self.declared.swayed
        actor, move = self.actor(turn), self.plan.move
        for each in turn.position.cast():
            if each is not actor or (move and move.kind == "hold"):
                movement.halt(each)
            elif move:
                each.move = move
        movement.march(turn)
        return turn

    def obstacle(self, order: Order) -> str | None:
        """Why the order would come to nothing. Fallbacks are not looked at."""
        kind, now, later = order.kind, self.opening.position, self.marched.position
        if kind == "continue":
            return why_not_continue(now, self.seat, order.target or "")
        if not self.actor(self.opening).in_play:
            return None if kind == "retire" else "must_continue"
        if kind in ACTIONS:
            return conditions.obstacle(self.marched, self.actor(self.marched), order)
        if kind in MOVES:
            return movement.obstacle(self.declared.position, self.actor(self.declared), order)
        if kind in DECLARATIONS:
            return declarations.obstacle(self.opening, self.actor(self.opening), order)
        if kind in ("give_men", "take_men"):
            return movement.transfer_obstacle(later, self.actor(self.marched), order)
        if kind == "conquer":
            return movement.conquest_obstacle(later, self.actor(self.marched))
        if kind == "peace":
            return peace_obstacle(later, self.actor(self.marched), order)
        if kind == "oppose":
            others = (each for each in now.motions.items() if each[0] != self.who)
            return first(
                (sits(now, self.actor(self.opening)), "not_sitting"),
                (any(is_against(order, *each) for each in others), "no_such_motion"),
            )
        if kind == "accept":
            return first((self.actor(self.opening).loyalty, "not_follower"))
        return None
