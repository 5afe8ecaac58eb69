"""R11.27: sharing the reserve among the forces of a plan."""

from itertools import permutations
from typing import Final

from msgspec import structs

from rostra.games.republic import armies, board, strength
from rostra.games.republic.proposals import Deploy, Parts, Reinforce
from rostra.games.republic.senate.dispositions import COMMANDING
from rostra.games.republic.solitaire import plans
from rostra.games.republic.solitaire.actions import ShareUnits
from rostra.games.republic.solitaire.seats import session
from rostra.games.republic.solitaire.state import Plan
from rostra.games.republic.state import Force, Rome, Senator

AMPLE: Final = 15
"""The battle modifier at which a force takes no more units."""


def generals(rome: Rome) -> list[Senator]:
    return [senator for senator in board.present(rome) if senator.office in COMMANDING]


def postings(rome: Rome, plan: Plan) -> list[dict[str, str]]:
    """Each way to command the wars that have no proconsul (R6.95), the default first."""
    wars = [war for war in plan.wars if not plans.proconsuls(rome, war)]
    here, chosen = generals(rome), session(rome).commanders.items()
    field_consul = any(senator.office == "field_consul" for senator in here)

    def is_allowed(sent: tuple[Senator, ...]) -> bool:
        offices = [senator.office for senator in sent]
        return "rome_consul" not in offices or "field_consul" in offices or not field_consul

    ways = sorted(
        filter(is_allowed, permutations(here, len(wars))),
        key=lambda sent: [(-senator.military, senator.office != "dictator") for senator in sent],
    )
    posted = (dict(zip(wars, board.ids(sent), strict=True)) for sent in ways)
    return [each for each in posted if chosen <= each.items()]


class Muster:
    """The forces, on paper, once each has what it needs."""

    def __init__(self, rome: Rome, plan: Plan, veterans: dict[str, int] | None = None) -> None:
        """`veterans` limits the unattached veterans of each force, while regulars last."""
        self.rome, self.plan = plans.attacked(rome, plan.wars), plan
        self.reserve = structs.replace(rome.reserve)
        self.needs = {war: plans.need(rome, plan, war) for war in plan.wars}
        posted = postings(rome, plan)[0]
        self.forces = {war: self._force(war, posted.get(war)) for war in plan.wars}
        self.enlisted = dict.fromkeys(plan.wars, 0)
        """How many legions each has taken, besides the veterans attached to it."""
        self._attach_veterans()
        self.unattached = board.veterans(rome, self.reserve)
        everyone = dict.fromkeys(plan.wars, len(self.unattached))
        self._veterans = everyone if veterans is None else dict(veterans)
        for war, force in self.forces.items():
            short = max(0, self.needs[war].fleets - force.fleets)
            armies.move(self.reserve, force, fleets=short)
            for _legion in range(self._short(war)):
                self._add_legion(war)

    def _force(self, war: str, commander: str | None) -> Force:
        if not commander:
            return structs.replace(plans.proconsuls(self.rome, war)[0])
        master = board.holder(self.rome, "master_of_horse")
        along = self.rome.senators[commander].office == "dictator"
        aide = master.id if along and master and master.place == "rome" else None
        return Force(war=war, commander=commander, master=aide)

    def _short(self, war: str) -> int:
        return max(0, self.needs[war].legions - len(self.forces[war].legions))

    def _attach_veterans(self) -> None:
        """Those loyal to a commander's faction, unless another force cannot do without them."""
        rome = self.rome
        for legion in board.veterans(rome, self.reserve):
            holder = rome.senators.get(rome.veterans[legion] or "")
            spare = len(self.reserve.legions) > sum(map(self._short, self.forces))
            theirs = [
                force
                for war, force in self.forces.items()
                if holder and holder.faction == rome.senators[force.commander or ""].faction
                if spare or self._short(war)
            ]
            if holder and theirs:
                force = next((each for each in theirs if each.commander == holder.id), theirs[0])
                armies.move(self.reserve, force, [legion])

    def _add_legion(self, war: str) -> None:
        veterans = board.veterans(self.rome, self.reserve)
        regulars = board.regulars(self.rome, self.reserve)
        wanted = self._veterans.get(war, 0) > 0
        legion = (veterans + regulars if wanted else regulars + veterans)[0]
        self._veterans[war] = self._veterans.get(war, 0) - (legion in veterans)
        self.enlisted[war] += 1
        armies.move(self.reserve, self.forces[war], [legion])

    def fronts(self, *, sea: bool) -> list[str]:
        return [war for war in self.forces if strength.at_sea(self.rome, war) == sea]

    def extras(self, *, sea: bool) -> int:
        """How many fleets, or legions, are to be shared among the forces that fight with them."""
        fronts = self.fronts(sea=sea)
        idle = self.reserve.fleets if sea else len(self.reserve.legions)
        if not fronts or self.plan.strength != "adequate":
            return idle if fronts else 0
        forces, needs = [self.forces[war] for war in fronts], [self.needs[war] for war in fronts]
        had = sum(force.fleets if sea else len(force.legions) for force in forces)
        over = had - sum(need.fleets if sea else need.legions for need in needs)
        return max(0, (idle + over) // 2 - over)

    def has_room(self, war: str) -> bool:
        ahead = strength.battle(self.rome, self.forces[war])
        return self.plan.strength == "all" or ahead.roman - ahead.enemy < AMPLE

    def add(self, war: str) -> None:
        """One extra unit, which stays at home if the force is strong enough."""
        if self.has_room(war) and strength.at_sea(self.rome, war):
            armies.move(self.reserve, self.forces[war], fleets=1)
        elif self.has_room(war):
            self._add_legion(war)


def usual_shares(rome: Rome, plan: Plan) -> ShareUnits:
    """Equal shares, with any odd unit and the veterans against the strongest war."""
    muster, extras = Muster(rome, plan), dict.fromkeys(plan.wars, 0)
    for sea in (False, True):
        fronts = muster.fronts(sea=sea)
        for _unit in range(muster.extras(sea=sea)):
            war = min(list(filter(muster.has_room, fronts)) or fronts, key=extras.__getitem__)
            extras[war] += 1
            muster.add(war)
    veterans, left = {}, len(muster.unattached)
    for war in muster.fronts(sea=False):
        veterans[war] = min(left, muster.enlisted[war])
        left -= veterans[war]
    return ShareUnits(extras, veterans)


def mustered(rome: Rome, plan: Plan, shares: ShareUnits) -> list[Force]:
    """The forces as they will fight."""
    muster = Muster(rome, plan, shares.veterans)
    for war in plan.wars:
        for _unit in range(shares.extras.get(war, 0)):
            muster.add(war)
    if plan.strength == "all":
        armies.move_all(muster.reserve, muster.forces[plan.wars[0]])
    return list(muster.forces.values())


def orders(rome: Rome, forces: list[Force]) -> Parts:
    """The deployment that makes those forces."""
    parts: list[Deploy | Reinforce] = []
    for force in forces:
        name = force.commander or ""
        there = board.force_of(rome, name)
        new = [legion for legion in force.legions if legion in rome.reserve.legions]
        veterans = tuple(legion for legion in new if legion in rome.veterans)
        legions, fleets = len(new) - len(veterans), force.fleets - (there.fleets if there else 0)
        if not there:
            parts.append(Deploy(name, force.war, legions=legions, veterans=veterans, fleets=fleets))
        elif new or fleets:
            parts.append(Reinforce(name, legions=legions, veterans=veterans, fleets=fleets))
    return tuple(parts)
