"""R11.26, R11.29 to R11.31: choosing the military plan, and carrying it out."""

from typing import Any, Final, TypeVar

import msgspec
from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board, strength
from rostra.games.republic.actions import Answer, ChooseCard, ChooseSenator
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Amount, offer, shares
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Deploy, Disband, Parts, RaiseForces
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.session import Measure
from rostra.games.republic.solitaire import muster, plans
from rostra.games.republic.solitaire.actions import ShareUnits
from rostra.games.republic.solitaire.seats import decider, session
from rostra.games.republic.solitaire.state import Plan
from rostra.games.republic.state import Rome, Units
from rostra.games.republic.tables import MOST_UNITS, OTHER_CARDS

A = TypeVar("A")
PEACETIME: Final = plans.Count(10, 5)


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


def choose_plan(play: Play, commanders: int) -> bool:
    """Says whether it is chosen. If not, the dominant player has a tie to settle."""
    rome, sitting = play.rome, session(play.rome)
    tied = plans.best_plans(rome, commanders)
    for war in sitting.favoured:
        tied = [plan for plan in tied if war in plan.wars] or tied
    if len(tied) > 1:
        disputed = [war for war in rome.wars if 0 < sum(war in p.wars for p in tied) < len(tied)]
        play.then(Question("priority", [decider(rome)], choices=disputed))
        return False
    plan = sitting.plan = tied[0] if tied else None
    wars, might = (list(plan.wars), plan.strength) if plan else ([], None)
    play.log("plan", "R11.26", wars=wars, strength=might, peace=not rome.wars)
    return True


class Priority(Staffwork[ChooseCard], kind="priority", rule="R11.26"):
    fragile = True

    def offers(self) -> Offers:
        return [offer(ChooseCard, card=OneOf(self.question.choices))]

    def default(self) -> Answer:
        return ChooseCard(self.question.choices[0])

    def apply(self, play: Play, action: ChooseCard) -> None:
        session(self.rome).favoured.append(action.card)


def raise_forces(play: Play) -> None:
    rome, sitting = play.rome, session(play.rome)
    commanders = len(muster.generals(rome))
    impossible = sitting.plan and not plans.is_feasible(rome, sitting.plan, commanders)
    if impossible and not choose_plan(play, commanders):
        return
    for force in plans.recalled(rome, sitting.plan):
        armies.come_home(play, force, "R11.31")
    sitting.stage = "commands"
    if rome.wars:
        play.then(Question("levy", [decider(rome)]))
    else:
        _keep_the_peace(play)


def _keep_the_peace(play: Play) -> None:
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


def send_forces(play: Play) -> None:
    rome, sitting = play.rome, session(play.rome)
    if not sitting.plan:
        _finish(play)
    elif wars := [w for w in muster.postings(rome, sitting.plan)[0] if w not in sitting.commanders]:
        play.then(Question("commander", [decider(rome)], war=wars[0]))
    else:
        play.then(Question("shares", [decider(rome)]))


class Posting(Staffwork[ChooseSenator], kind="commander", rule="R11.27"):
    def _able(self) -> list[str]:
        ways = muster.postings(self.rome, self.plan)
        return list(dict.fromkeys(way[self.question.war] for way in ways))

    def offers(self) -> Offers:
        return [offer(ChooseSenator, senator=OneOf(self._able()))]

    def default(self) -> Answer:
        return ChooseSenator(self._able()[0])

    def apply(self, play: Play, action: ChooseSenator) -> None:
        session(self.rome).commanders[self.question.war] = action.senator


class Sharing(Staffwork[ShareUnits], kind="shares", rule="R11.27"):
    def is_forced(self) -> bool:
        ready, usual = muster.Muster(self.rome, self.plan), self._usual()
        if any(len(ready.fronts(sea=s)) > 1 and ready.extras(sea=s) for s in (False, True)):
            return False
        on_land = ready.fronts(sea=False)
        choices = [ShareUnits(usual.extras, {war: MOST_UNITS}) for war in on_land]
        sent = [muster.mustered(self.rome, self.plan, each) for each in (usual, *choices)]
        sent.append(muster.mustered(self.rome, self.plan, ShareUnits(usual.extras)))
        return all(forces == sent[0] for forces in sent)

    def _usual(self) -> ShareUnits:
        return muster.usual_shares(self.rome, self.plan)

    def offers(self) -> Offers:
        ready, usual = muster.Muster(self.rome, self.plan), self._usual()
        most = {war: ready.extras(sea=strength.at_sea(self.rome, war)) for war in self.plan.wars}
        veterans = dict.fromkeys(ready.fronts(sea=False), len(ready.unattached))

        def objection(action: ShareUnits) -> Refusal | None:
            for sea in (False, True):
                due = ready.extras(sea=sea)
                if sum(action.extras.get(war, 0) for war in ready.fronts(sea=sea)) != due:
                    return _unshared(due, sea=sea)
            if sum(action.veterans.values()) > len(ready.unattached):
                return Refusal(_("There are not so many veterans to share."), self.rule)
            return None

        fields: dict[str, Any] = {
            "extras": shares(most, usual.extras),
            "veterans": shares(veterans, usual.veterans),
        }
        return [offer(ShareUnits, objection, **fields)]

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: ShareUnits) -> None:
        if parts := muster.orders(self.rome, muster.mustered(self.rome, self.plan, action)):
            decree(play, parts, self.rule)
        _finish(play)


def _unshared(due: int, *, sea: bool) -> Refusal:
    if sea:
        return Refusal(_("The extra fleets must add up to %(num)d.", num=due), "R11.27")
    return Refusal(_("The extra legions must add up to %(num)d.", num=due), "R11.27")


def _finish(play: Play) -> None:
    session(play.rome).stage = "closing"
    if errand := _errand(play.rome):
        decree(play, (errand,), "R11.30")


def _errand(rome: Rome) -> Deploy | None:
    """R11.30: the Field Consul fetches a bequest, if he and the units are still at home."""
    consul = board.holder(rome, "field_consul")
    regulars, veterans = board.regulars(rome, rome.reserve), board.veterans(rome, rome.reserve)
    for bequest in rome.bequests if consul else ():
        escort = OTHER_CARDS[bequest]
        legions = min(escort.legions, len(regulars))
        errand = Deploy(
            consul.id if consul else "",
            bequest,
            legions=legions,
            veterans=tuple(veterans[: escort.legions - legions]),
            fleets=escort.fleets,
        )
        if not business_of(rome, (errand,)).objection():
            return errand
    return None
