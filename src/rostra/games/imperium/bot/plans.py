"""Moves are scarce, so each subject proposes plans and the most valuable get them."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Final, NamedTuple

from rostra.games.imperium.armies import March, RecruitArmy
from rostra.games.imperium.bot.survey import Realm
from rostra.games.imperium.orders import Attempt, Order, why_void

MARK_WEIGHT: Final = 0.25
"""What a mark of +1 adds to a plan's value, as a share: the roll succeeds more often."""
WHIM: Final = 0.1
"""The most that chance adds to a plan's value, as a share, so that it cannot be read exactly."""


class Plan(NamedTuple):
    value: float
    order: Order
    needs: tuple[str, ...]
    """The pieces, or the purposes, that no other plan of the turn may then have."""


def best(realm: Realm, plans: Iterable[Plan], rng: Random) -> list[Order]:
    """The best plans of one domain that would work and do not get in each other's way."""
    survey = realm.survey
    chosen: list[Order] = []
    taken: set[str] = set()
    arrivals: Counter[str] = Counter()
    for plan in sorted(plans, key=lambda p: -_weighed(realm, p) * (1 + WHIM * rng.random())):
        order = plan.order
        if not taken.isdisjoint(plan.needs) or why_void(survey.turn, realm.name, order):
            continue
        if isinstance(order, March | RecruitArmy):
            invades = isinstance(order, March) and order.invades(realm.position, realm.name)
            if not invades and arrivals[order.region] >= survey.room(order.region):
                continue
            arrivals[order.region] += 1
        chosen.append(order)
        taken.update(plan.needs)
        if len(chosen) == realm.moves:
            break
    return chosen


def _weighed(realm: Realm, plan: Plan) -> float:
    subject = plan.order.subject() if isinstance(plan.order, Attempt) else None
    return plan.value * (1 + MARK_WEIGHT * realm.state.marks.get(subject or "", 0))
