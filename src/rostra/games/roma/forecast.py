"""What a seat's orders would come to, from its view alone. Nothing here draws or changes anything.

A `Forecast` assumes the seat's lodged orders, and that everybody else stays as they are.
"""

from collections.abc import Sequence
from typing import Any, Final

from msgspec import Struct

from rostra.engine.text import Text
from rostra.games.roma import conditions, motions, odds
from rostra.games.roma.choices import GROUPS, conceivable
from rostra.games.roma.effects import terms
from rostra.games.roma.language import parsed
from rostra.games.roma.movement import stops
from rostra.games.roma.odds import Clash, Journey, Siege, Vote
from rostra.games.roma.orders import ACTIONS, Motion, Order
from rostra.games.roma.policy.marches import move_of, stance_of
from rostra.games.roma.policy.pursuits import action_of
from rostra.games.roma.reasons import REASONS
from rostra.games.roma.rehearsal import Rehearsal
from rostra.games.roma.senate import is_against
from rostra.games.roma.state import Position
from rostra.games.roma.turn import Turn
from rostra.games.roma.view import View

RULES: Final = conditions.RULES | {
    **dict.fromkeys(("march", "follow", "hold"), "G6.3"),
    **dict.fromkeys(("give_men", "take_men"), "G6.7"),
    **dict.fromkeys(("accept", "refuse"), "G11.2"),
    **dict.fromkeys(("defect", "revolt"), "G11.5"),
    **dict.fromkeys(("comply", "defy"), "G14.4"),
    **dict.fromkeys(("declare_war", "peace"), "G14.7"),
    **dict.fromkeys(("continue", "retire"), "G13.5"),
    "stance": "G7.5",
    "oppose": "G4.4",
    "conquer": "G8.7",
    "rubicon": "G14.6",
    "auto": "G3.4",
}


class Outlook(Struct, kw_only=True):
    rule: str
    why: str | None = None
    """A key of `REASONS`, if the order would be blocked."""
    chance: float | None = None
    """Of an action's own draw, from 0 to 1."""
    terms: list[Text] = []
    journey: Journey | None = None
    clash: Clash | None = None
    """At the journey's goal, as is `siege`."""
    siege: Siege | None = None
    vote: Vote | None = None


class Forecast:
    """Make one for many questions: it plays the lodged orders out once."""

    def __init__(self, position: Position, seat: str, orders: Sequence[Order]) -> None:
        self.rehearsal = Rehearsal(position, seat, orders)
        self.position = position
        self.actor = self.rehearsal.actor(self.rehearsal.opening)
        self.obstacle = self.rehearsal.obstacle
        self._declared = self.rehearsal.declared.position

    @classmethod
    def of(cls, view: View) -> "Forecast":
        assert view.seat and view.own
        return cls(view.position, view.seat, parsed(view.own.orders))

    def candidates(self) -> list[Order]:
        """Every order but the moves that is worth showing, whether or not it is blocked."""
        heirless = self.position.characters[self.position.players[self.rehearsal.seat].character]
        groups = [g for g in GROUPS if g != "move" and (g != "heirs" or not heirless.in_play)]
        return [order for g in groups for order in conceivable(self.position, self.actor, g)]

    def outlook(self, order: Order) -> Outlook:
        later, why = self.rehearsal.marched, self.obstacle(order)
        actor = self.rehearsal.actor(later)
        rule = motions.RULES[order.motion.kind] if order.motion else RULES.get(order.kind, "G17.2")
        seen = Outlook(rule=REASONS[why][1] if why else rule, why=why)
        seen.terms = terms(later, actor, order)
        if order.kind in ACTIONS and (draw := conditions.chance(later.position, actor, order)):
            seen.chance = draw[0] / 100
        if order.kind in ("march", "follow"):
            *via, goal = stops(self.position, order)
            seen.journey = self.journey(goal, via)
            seen.clash, seen.siege = self.clash(goal), self.siege(goal)
        elif order.kind == "conquer":
            conquest = later.position.copy()
            conquest.characters[actor.id].conquering = True
            seen.siege = odds.siege(conquest, actor.id, actor.cell)
        elif order.kind == "oppose":
            for mover, motion in self.position.motions.items():
                if is_against(order, mover, motion):
                    seen.vote = odds.vote(self.position, mover, motion, {actor.id: True})
        elif order.motion:
            mover = order.target or actor.id
            seen.vote = odds.vote(later.position, mover, order.motion, {actor.id: False})
        return seen

    def journey(self, cell: str, via: Sequence[str] = ()) -> Journey:
        return odds.journey(self._declared, self._declared.characters[self.actor.id], (*via, cell))

    def clash(self, cell: str) -> Clash | None:
        return odds.clash(self._declared, self.actor.id, cell)

    def siege(self, cell: str) -> Siege | None:
        return odds.siege(self._declared, self.actor.id, cell)

    def vote(self, mover: str, motion: Motion) -> Vote:
        against = any(is_against(o, mover, motion) for o in self.rehearsal.plan.of("oppose"))
        return odds.vote(self.position, mover, motion, {self.actor.id: against})

    def counsel(self) -> list[Order]:
        """What the referee would do in this character's place, if every chance came off (G16)."""
        if not self.actor.in_play:
            return []
        move = move_of(self.position, self.actor)
        orders = [] if move.kind == "hold" or move.cell == self.actor.cell else [move]
        if (stance := stance_of(self.position, self.actor, move)) != self.actor.stance:
            orders.append(Order("stance", stance=stance))
        later = Rehearsal(self.position, self.rehearsal.seat, orders or [Order("hold")]).marched
        action = action_of(Turn(later.position, Willing()), self.rehearsal.actor(later))
        return [*orders, action] if action else orders


class Willing:
    """Stands in for the referee: every chance succeeds."""

    def record(self, kind: str, rule: str | None = None, /, **values: Any) -> None:
        return

    def roll(self, sides: int = 6, *, key: str | None = None) -> int:
        return 1


def candidates(view: View) -> list[Order]:
    return Forecast.of(view).candidates()


def outlook(view: View, order: Order) -> Outlook:
    return Forecast.of(view).outlook(order)


def journey(view: View, cell: str, via: Sequence[str] = ()) -> Journey:
    return Forecast.of(view).journey(cell, via)


def clash(view: View, cell: str) -> Clash | None:
    return Forecast.of(view).clash(cell)


def siege(view: View, cell: str) -> Siege | None:
    return Forecast.of(view).siege(cell)


def vote(view: View, mover: str, motion: Motion) -> Vote:
    """A spectator may ask too."""
    if view.own is None:
        return odds.vote(view.position, mover, motion, {})
    return Forecast.of(view).vote(mover, motion)


def counsel(view: View) -> list[Order]:
    return Forecast.of(view).counsel()
