"""What the steps of the military plan share."""

from typing import TypeVar

import msgspec

from rostra.games.republic.actions import Answer
from rostra.games.republic.flow import Decision
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Parts
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.session import Measure
from rostra.games.republic.solitaire.seats import session
from rostra.games.republic.solitaire.state import Plan

A = TypeVar("A")


def decree(play: Play, parts: Parts, rule: str) -> None:
    """A measure takes effect with no vote."""
    play.log("decree", rule, parts=msgspec.to_builtins(list(parts)))
    business_of(play.rome, parts).enact(play, Measure(play.serial(), parts, "chair"))


class Staffwork(Decision[A]):
    """R11.6: a detail of the plan that falls to the dominant player."""

    @property
    def plan(self) -> Plan:
        plan = session(self.rome).plan
        assert plan
        return plan

    def ordered(self, orders: Orders) -> Answer | None:
        return self.default() if orders.neutral_defaults else None
