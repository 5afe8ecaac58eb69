"""R11.26, R11.29 to R11.31: choosing the military plan, and carrying it out."""

from typing import Any

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board, strength
from rostra.games.republic.actions import Answer, ChooseCard, ChooseSenator
from rostra.games.republic.offering import offer, shares
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Deploy
from rostra.games.republic.questions import Question
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.solitaire import muster, plans
from rostra.games.republic.solitaire.actions import ShareUnits
from rostra.games.republic.solitaire.levy import keep_the_peace
from rostra.games.republic.solitaire.seats import decider, session
from rostra.games.republic.solitaire.staffwork import Staffwork, decree
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import MOST_UNITS, OTHER_CARDS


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
        keep_the_peace(play)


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
