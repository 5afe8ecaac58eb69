"""R11.29: raising and disbanding units."""

from typing import Final

from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, strength
from rostra.games.republic.actions import Answer
from rostra.games.republic.offering import Amount, offer
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Disband, RaiseForces
from rostra.games.republic.solitaire import muster, plans
from rostra.games.republic.solitaire.seats import session
from rostra.games.republic.solitaire.staffwork import Staffwork, decree
from rostra.games.republic.state import Units
from rostra.games.republic.tables import MOST_UNITS

PEACETIME: Final = plans.Count(10, 5)


def keep_the_peace(play: Play) -> None:
    """R11.29"""
    rome, means = play.rome, plans.means(play.rome)
    legions = PEACETIME.legions - (MOST_UNITS - len(rome.pool.legions))
    fleets = PEACETIME.fleets - (MOST_UNITS - rome.pool.fleets)
    regulars, veterans = board.regulars(rome, rome.reserve), board.veterans(rome, rome.reserve)
    going = (regulars + veterans)[: max(0, -legions)]
    down = Disband(
        legions=min(len(going), len(regulars)),
        veterans=tuple(going[len(regulars) :]),
        fleets=min(max(0, -fleets), rome.reserve.fleets),
    )
    legions = min(max(0, legions), means)
    up = RaiseForces(legions, min(max(0, fleets), means - legions))
    if parts := tuple(part for part in (up, down) if part != type(part)()):
        decree(play, parts, "R11.29")


class Levying(Staffwork[RaiseForces], kind="levy", rule="R11.29"):
    def _least(self) -> plans.Count:
        plan = session(self.rome).plan
        return plans.shortfall(self.rome, plan) if plan else plans.Count()

    def _usual(self) -> RaiseForces:
        rome, plan, least = self.rome, session(self.rome).plan, self._least()
        if not plan or plan.strength == "adequate":
            return RaiseForces(least.legions, least.fleets)
        raised = {False: least.legions, True: least.fleets}  # By whether they are for the sea.
        pool = {False: len(rome.pool.legions), True: rome.pool.fleets}
        useful = {strength.at_sea(rome, war) for war in plan.wars}
        while sum(raised.values()) < plans.means(rome):
            left = [sea for sea in raised if raised[sea] < pool[sea]]
            wanted = [sea for sea in left if sea in useful]
            if plan.strength == "fitting" and not (wanted and self._has_room(*raised.values())):
                break
            if not left:
                break
            raised[min(wanted or left, key=raised.__getitem__)] += 1
        return RaiseForces(*raised.values())

    def _has_room(self, legions: int, fleets: int) -> bool:
        """Whether the plan's one force could use more than these new units."""
        rome, plan = self.rome, self.plan
        reserve = Units(rome.reserve.legions + rome.pool.legions[:legions], rome.reserve.fleets)
        reserve.fleets += fleets
        ready, war = muster.Muster(structs.replace(rome, reserve=reserve), plan), plan.wars[0]
        for _unit in range(ready.extras(sea=strength.at_sea(rome, war))):
            ready.add(war)
        return ready.has_room(war)

    def _most(self) -> RaiseForces:
        rome, plan, means = self.rome, session(self.rome).plan, plans.means(self.rome)
        if plan and plan.strength != "all":
            return self._usual()
        return RaiseForces(min(means, len(rome.pool.legions)), min(means, rome.pool.fleets))

    def offers(self) -> Offers:
        least, usual, most = self._least(), self._usual(), self._most()
        legions = Amount(least.legions, most.legions, usual.legions)
        fleets = Amount(least.fleets, most.fleets, usual.fleets)
        return [offer(RaiseForces, self._objection, legions=legions, fleets=fleets)]

    def _objection(self, action: RaiseForces) -> Refusal | None:
        if action.legions + action.fleets <= (means := plans.means(self.rome)):
            return None
        return Refusal(_("The State can pay for no more units than %(num)d.", num=means), self.rule)

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: RaiseForces) -> None:
        if action.legions or action.fleets:
            decree(play, (action,), self.rule)
