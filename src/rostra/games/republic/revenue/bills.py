"""R3.20 to R3.22: the State pays its bills."""

from rostra.engine.offers import Offers
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Answer, ChooseLegions
from rostra.games.republic.ending import charge
from rostra.games.republic.flow import Decision
from rostra.games.republic.forecast import bills, maintained
from rostra.games.republic.offering import Several, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.tables import LAND_BILLS, UPKEEP


@step
def pay_bills(play: Play) -> None:
    rome = play.rome
    owed = bills(rome)
    total = sum(owed.values())
    play.log("bills", "R3.20", bills=owed)
    if total > rome.treasury and rome.revolt:
        _lose_unpaid(play, max(0, rome.treasury - total + owed["units"]) // UPKEEP)
    rome.deficit = 0
    for senator in rome.senators.values():
        senator.shortfall = 0
    rome.land_bills = [bill for bill in rome.land_bills if LAND_BILLS[bill].yearly]
    charge(play, total, "bills", "R3.20")
    if rome.released:
        play.then(Question("keep_released", [board.hrao_faction(rome)]))


def _lose_unpaid(play: Play, affordable: int) -> None:
    """R3.22"""
    rome = play.rome
    lost, fleets = rome.released, 0
    armies.eliminate(rome, rome.reserve, lost)
    rome.released = []
    billed = [(at, unit) for at in maintained(rome) for unit in at.legions + [0] * at.fleets]
    while len(billed) > affordable:
        place, legion = billed.pop(play.pick("unpaid", range(len(billed))))
        armies.eliminate(rome, place, [legion] if legion else [], 0 if legion else 1)
        lost += [legion] if legion else []
        fleets += not legion
    play.log("losses", "R3.22", place="reserve", legions=sorted(lost), fleets=fleets)


class KeepReleased(Decision[ChooseLegions], kind="keep_released", rule="R3.21"):
    def _most(self) -> tuple[int, ...]:
        best = sorted(self.rome.released, key=lambda legion: legion not in self.rome.veterans)
        return tuple(best[: self.rome.treasury // UPKEEP])

    def is_forced(self) -> bool:
        return not self._most()

    def offers(self) -> Offers:
        most = self._most()
        return [offer(ChooseLegions, legions=Several(self.rome.released, len(most), 0, most))]

    def default(self) -> Answer:
        return ChooseLegions(self._most())

    def apply(self, play: Play, action: ChooseLegions) -> None:
        rome = self.rome
        play.treasury(-UPKEEP * len(action.legions), "units", self.rule)
        if lost := [legion for legion in rome.released if legion not in action.legions]:
            armies.eliminate(rome, rome.reserve, lost)
            play.log("losses", self.rule, place="reserve", legions=lost, fleets=0)
        rome.released = []
