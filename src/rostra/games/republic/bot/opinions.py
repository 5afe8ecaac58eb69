"""What a measure is worth to a faction. Only public facts count, so a vote can be foreseen.

Above 0 a faction votes for. A point is about a talent's worth of bought votes.
"""

from collections.abc import Callable
from functools import cached_property
from typing import Any, Final, TypeVar

from rostra.games.republic import board, odds, strength
from rostra.games.republic import proposals as p
from rostra.games.republic.counsel import forces, home, offices, standing
from rostra.games.republic.state import Force, Rome, Senator
from rostra.games.republic.tables import CIVIL_WAR, LAND_BILLS, UPKEEP

VITAL: Final = 100.0
GOODWILL: Final = 3.0
"""What it is worth to get on with the business. Each failure adds to it."""
_ARMING: Final = p.RaiseForces | p.Disband | p.Deployment

P = TypeVar("P")
Judge = Callable[["Opinions", str, P], float]
_JUDGES: Final[dict[type, Judge[Any]]] = {}


def judges(kind: type[P]) -> Callable[[Judge[P]], Judge[P]]:
    def register(judge: Judge[P]) -> Judge[P]:
        _JUDGES[kind] = judge
        return judge

    return register


def failures(rome: Rome) -> int:
    """R6.18: in the step that the Senate has reached."""
    return rome.senate.failures.get(rome.senate.step, 0) if rome.senate else 0


class Opinions:
    def __init__(self, rome: Rome, proposer: str | None) -> None:
        self.rome, self.proposer, self.merits = rome, proposer, offices.Merits(rome)
        self.leads, self.balance = standing.leads(rome), standing.next_balance(rome)
        self.goodwill = GOODWILL + 2 * failures(rome)

    def of(self, faction: str, parts: p.Parts) -> float:
        if any(name not in self.rome.senators for name in p.named(parts)):
            return 0
        each = [_JUDGES[type(it)](self, faction, it) if type(it) in _JUDGES else 1 for it in parts]
        if isinstance(parts[0], p.GrantConcession) and parts[1:]:
            takers = {self.man(name).faction for name in p.named(parts)}
            return sum(each) - GOODWILL * len(parts) * (len(takers) == 1 and faction not in takers)
        if not isinstance(parts[0], _ARMING):
            return sum(each)
        rebel = self.rome.revolt and board.faction_of(self.rome, self.rome.revolt.rebel)
        if faction == rebel:
            return -GOODWILL
        worth = GOODWILL if min(each) <= 0 and parts in self.advised else min(each)
        return VITAL if rebel and worth > 0 else worth

    @cached_property
    def advised(self) -> list[p.Parts]:
        """A poor prospect is no objection where Rome has no better."""
        levies, sendings = forces.military(self.rome)
        return levies + sendings

    def man(self, name: str) -> Senator:
        return self.rome.senators[name]

    def command(self, senators: list[Senator]) -> float:
        """Rome's second general matters half as much as her first."""
        first, second = [*sorted(map(self.merits.to_rome, senators), reverse=True), 0, 0][:2]
        return first + second / 2

    @cached_property
    def for_dictator(self) -> float:
        """What a Dictator is worth, less the merits of the best man for it."""
        need = self.goodwill + 2 * self.merits.peril if offices.needs_dictator(self.rome) else -1
        return need - max(map(self.merits.to_rome, offices.unencumbered(self.rome)), default=0)

    @cached_property
    def best_command(self) -> float:
        safe = [s for s in offices.consular(self.rome) if standing.ambition(self.rome, s, 9) < 0.5]
        return self.command(safe)


@judges(p.NominateConsuls)
def _consuls(o: Opinions, faction: str, part: p.NominateConsuls) -> float:
    pair = [o.man(part.first), o.man(part.second)]
    greedy = pair[0].faction == pair[1].faction != faction
    interest = sum(o.merits.to_faction(senator, faction, 9) for senator in pair)
    return o.goodwill + 1 + o.command(pair) - o.best_command + interest - 3.5 * greedy


@judges(p.Nominate)
def _official(o: Opinions, faction: str, part: p.Nominate) -> float:
    nominee = o.man(part.senator)
    if part.office != "dictator":
        return o.goodwill + o.merits.to_faction(nominee, faction, 5)
    return o.for_dictator + o.merits.to_rome(nominee) + o.merits.to_faction(nominee, faction, 13)


@judges(p.NominateGovernor)
def _governor(o: Opinions, faction: str, part: p.NominateGovernor) -> float:
    nominee, sitting = o.man(part.senator), o.rome.provinces[part.province].governor
    ours = nominee.faction == faction
    worth = 1 - 10 * standing.ambition(o.rome, nominee, 7) if ours else 0
    if sitting:
        return worth - (2 * GOODWILL if o.man(sitting).faction == faction else 0.5)
    return worth + o.goodwill - 3 * o.merits.peril * max(0, o.merits.generalship(nominee) - 4)


@judges(p.Prosecute)
def _charge(o: Opinions, faction: str, part: p.Prosecute) -> float:
    """It convicts those who are ahead of it, and kills only a would-be tyrant or a murderer."""
    accused = o.man(part.accused)
    if accused.faction == faction:
        return -(15 + 2 * accused.influence) if part.major else -6 - 3 * len(accused.concessions)
    nearness = standing.ambition(o.rome, accused) + 0.3 * (accused.id in o.merits.pretenders)
    ahead = o.leads[accused.faction or faction]
    if part.major and part.prosecutors:
        return 24 * nearness - 10 + 3 * (accused.faction == o.merits.runaway)
    envy = min(3, (ahead - o.leads[faction]) / 4) + 2 * (accused.faction == o.merits.runaway)
    lawyers = [o.man(name).faction for name in part.prosecutors[:1] if name in o.rome.senators]
    fee = 2 * (faction in lawyers) - 3 * (o.merits.runaway in lawyers and faction not in lawyers)
    return envy + 10 * nearness + fee + (-1 if part.prosecutors else 2)


@judges(p.GrantConcession)
def _concession(o: Opinions, faction: str, part: p.GrantConcession) -> float:
    worth, taker = home.concession_worth(part.concession), o.man(part.senator).faction
    if taker == faction:
        return 2 * worth
    return -worth if taker == o.merits.runaway else 1 - worth / 8 if taker == o.proposer else 1


@judges(p.LandBill)
def _land_bill(o: Opinions, faction: str, part: p.LandBill) -> float:
    """A vote against costs popularity, so it takes a real objection."""
    bill, unrest = LAND_BILLS[part.bill], standing.coming_unrest(o.rome)
    relief = min(o.rome.unrest, -bill.unrest) * unrest / 2
    burden = bill.cost * (3 if bill.yearly else 1) / (4 if o.balance < standing.CUSHION else 12)
    return 2 + relief - burden + (o.man(part.sponsor).faction == faction)


@judges(p.Repeal)
def _repeal(o: Opinions, faction: str, part: p.Repeal) -> float:
    return 1 if o.balance < 0 and o.rome.unrest < home.DANGEROUS_UNREST - 1 else -1


@judges(p.ConsulForLife)
def _crown(o: Opinions, faction: str, part: p.ConsulForLife) -> float:
    return VITAL if o.man(part.senator).faction == faction else -VITAL


@judges(p.RaiseForces)
def _levy(o: Opinions, faction: str, part: p.RaiseForces) -> float:
    cost = (part.legions + part.fleets) * (board.unit_price(o.rome) + UPKEEP)
    return GOODWILL if o.balance - cost >= (0 if o.merits.wars else standing.CUSHION) else -GOODWILL


@judges(p.Disband)
def _disband(o: Opinions, faction: str, part: p.Disband) -> float:
    cards = [strength.war_card(o.rome, war) for war in o.merits.wars]
    ships = max((card.fleet_support + card.fleet for card in cards), default=0)
    idle = not (cards and (part.legions or part.veterans))
    return 1 if idle and o.rome.reserve.fleets - part.fleets >= ships * bool(part.fleets) else -1


def prospect(rome: Rome, force: Force) -> float:
    """The chance of victory in the next battle, less that of defeat."""
    results = odds.battle_odds(rome, force).results
    return results["victory"] - results["defeat"]


@judges(p.Deploy)
def _sending(o: Opinions, faction: str, part: p.Deploy) -> float:
    rome, commander = o.rome, o.man(part.commander)
    if part.war not in rome.wars:
        return GOODWILL
    force = odds.proposed_force(
        rome, commander.id, part.war, part.legions, part.veterans, part.fleets
    )
    if old := board.force_of(rome, part.replacing) if part.replacing else None:
        force.legions += old.legions
        force.fleets += old.fleets
    glory = 0 if part.war == CIVIL_WAR else (strength.war_card(rome, part.war).land + 1) // 2
    crowns = commander.faction != faction and standing.ambition(rome, commander, glory) >= 1
    provokes = part.war not in o.merits.wars and len(o.merits.wars) > 2
    return 10 * prospect(rome, force) - 1 - 12 * crowns - 8 * provokes


@judges(p.Recall)
def _recall(o: Opinions, faction: str, part: p.Recall) -> float:
    force = board.force_of(o.rome, part.commander)
    return 4 - 10 * prospect(o.rome, force) if force else 0


@judges(p.Withdraw)
def _withdraw(o: Opinions, faction: str, part: p.Withdraw) -> float:
    force = board.force_of(o.rome, part.commander) if part.commander else None
    if not force:
        return 1
    gone = {*board.regulars(o.rome, force)[: part.legions], *part.veterans}
    left = [legion for legion in force.legions if legion not in gone]
    rest = Force(left, force.fleets - part.fleets, war=force.war, commander=force.commander)
    return 10 * prospect(o.rome, rest) - 5


@judges(p.Garrison)
def _garrison(o: Opinions, faction: str, part: p.Garrison) -> float:
    return 1 if part.legions + len(part.veterans) <= 2 or not o.merits.wars else -1


@judges(p.RejectRhodes)
def _rhodes(o: Opinions, faction: str, part: p.RejectRhodes) -> float:
    return 1 if o.balance < 0 else -1
