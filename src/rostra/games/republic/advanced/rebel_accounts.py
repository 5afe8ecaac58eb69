"""R10.42, R10.43: what rebel governors earn, and what the rebels' troops cost."""

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Answer
from rostra.games.republic.advanced import casualties, rebel_lands
from rostra.games.republic.advanced.moves import KeepFleets, PayTroops
from rostra.games.republic.advanced.troops import Host
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Amount, Several, offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.revenue.income import formula
from rostra.games.republic.revenue.rebel_upkeep import hired, in_turn, pay, purses_of
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import UPKEEP


def hosts(rome: Rome) -> list[Host]:
    return [*rebel_lands.provinces(rome), *([rome.revolt] if rome.revolt else [])]


def payroll(rome: Rome) -> PayTroops:
    """Every unit that must be paid for, as if all were let go. The legions that go first lead."""
    places = hosts(rome)
    return PayTroops(
        release=tuple(hired(rome, (legion for host in places for legion in host.legions))),
        release_fleets=sum(host.fleets for host in places),
        armies={casualties.place_of(host): host.armies for host in places if host.armies},
        fleets={each.id: each.navy for each in rebel_lands.provinces(rome) if each.navy},
    )


def _roman(units: PayTroops) -> int:
    return len(units.release) + units.release_fleets


def _provincial(units: PayTroops) -> int:
    return sum(units.armies.values()) + sum(units.fleets.values())


def bill(rome: Rome, let_go: PayTroops) -> int:
    """What is due, once these units have been let go."""
    bases = [board.side(province) for province in rebel_lands.provinces(rome)]
    points, paid = sum(up.land_base + up.fleet_base for up in bases), payroll(rome)
    units = _roman(paid) + _provincial(paid) - _roman(let_go) - _provincial(let_go)
    return UPKEEP * (points + units)


def _first(limits: dict[str, int], wanted: int) -> dict[str, int]:
    return {name: share for name, share in in_turn(limits, wanted).items() if share}


@step
def rebel_accounts(play: Play) -> None:
    rome = play.rome
    for province in rebel_lands.provinces(rome):
        up, governor = board.side(province), rome.senators[province.governor or ""]
        spoils = formula(play, f"spoils {province.id}", up.spoils_dice, up.spoils_add)
        income = formula(play, f"income {province.id}", up.income_dice, up.income_add)
        talents = max(0, spoils) + max(0, income) + up.local_taxes
        play.earn(governor, talents)
        play.log(
            "rebel-income", "R10.42", senator=governor.id, province=province.id, talents=talents
        )
    if rome.revolt and (due := bill(rome, PayTroops())):
        faction = board.faction_of(rome, rome.revolt.rebel)
        play.then(Question("rebel_troops", [faction], senator=rome.revolt.rebel, number=due))


class TroopUpkeep(Decision[PayTroops], kind="rebel_troops", rule="R10.43"):
    """As in R3.7, the faction treasury need not be used."""

    secret = True

    def _usual(self) -> PayTroops:
        units, purses = payroll(self.rome), purses_of(self.rome, self.senator)
        means = sum(purses.values()) + self.me.talents
        short = max(0, self.question.number // UPKEEP - means // UPKEEP)
        roman = _first({"legions": len(units.release), "fleets": units.release_fleets}, short)
        short -= sum(roman.values())
        fleets = _first(units.fleets, short)
        dismissed = _first(units.armies, short - sum(fleets.values()))
        gone = units.release[: roman.get("legions", 0)], roman.get("fleets", 0), dismissed, fleets
        due = min(means, bill(self.rome, PayTroops({}, 0, *gone)))
        payers = _first(purses, due)
        return PayTroops(payers, due - sum(payers.values()), *gone)

    def offers(self) -> Offers:
        units, usual = payroll(self.rome), self._usual()
        return [
            offer(
                PayTroops,
                self._objection,
                payers=shares(purses_of(self.rome, self.senator), usual.payers),
                treasury=Amount(0, self.me.talents, usual.treasury),
                release=Several(units.release, len(units.release), 0, usual.release),
                release_fleets=Amount(0, units.release_fleets, usual.release_fleets),
                armies=shares(units.armies, usual.armies),
                fleets=shares(units.fleets, usual.fleets),
            )
        ]

    def _objection(self, action: PayTroops) -> Refusal | None:
        units, due = payroll(self.rome), bill(self.rome, action)
        own = sum(action.payers.values())
        paid, left = own + action.treasury, sum(purses_of(self.rome, self.senator).values()) - own
        let_go = _roman(action) + _provincial(action)
        if _provincial(action) and _roman(action) < _roman(units):
            reason = _("Roman units are released before any provincial one is dismissed.")
            return Refusal(reason, self.rule)
        ruined = not left and let_go == _roman(units) + _provincial(units)
        if paid > due or (paid < due and not ruined):
            return Refusal(_("The troops kept cost %(due)d talents.", due=due), self.rule)
        if let_go and left >= UPKEEP:
            return Refusal(_("The rebels can still pay for another unit."), self.rule)
        return None

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: PayTroops) -> None:
        rome = self.rome
        assert rome.revolt
        pay(play, self.me, action, self.rule)
        rome.released_fleets = action.release_fleets
        if action.release_fleets:  # They wait in the pool, where the State is not billed for them.
            armies.eliminate(rome, rome.revolt, fleets=action.release_fleets)
            play.log("fleets-released", self.rule, fleets=action.release_fleets)
        for host in hosts(rome):
            armies.move(host, rome.reserve, set(host.legions) & set(action.release))
            place = casualties.place_of(host)
            lost, sunk = action.armies.get(place, 0), action.fleets.get(place, 0)
            casualties.remove(play, host, lost, sunk, self.rule)


@step
def offer_released_fleets(play: Play) -> None:
    if play.rome.released_fleets:
        play.then(Question("keep_fleets", [board.hrao_faction(play.rome)]))


class KeepingFleets(Decision[KeepFleets], kind="keep_fleets", rule="R10.43"):
    """R3.21, for fleets."""

    def _most(self) -> int:
        return min(self.rome.released_fleets, self.rome.treasury // UPKEEP)

    def is_forced(self) -> bool:
        return not self._most()

    def offers(self) -> Offers:
        return [offer(KeepFleets, fleets=Amount(0, self._most(), self._most()))]

    def default(self) -> Answer:
        return KeepFleets(self._most())

    def apply(self, play: Play, action: KeepFleets) -> None:
        rome = self.rome
        play.treasury(-UPKEEP * action.fleets, "units", "R3.21")
        armies.move(rome.pool, rome.reserve, fleets=action.fleets)
        if lost := rome.released_fleets - action.fleets:
            play.log("losses", "R3.21", place="reserve", legions=[], fleets=lost)
        rome.released_fleets = 0
