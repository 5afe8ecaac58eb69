"""R3.7, R3.8: the rebel pays his army."""

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Answer, PayArmy
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Amount, Several, offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome
from rostra.games.republic.tables import UPKEEP


def hired(rome: Rome) -> list[int]:
    """The legions that must be paid, in the order in which they are released by default."""
    army, rebels = rome.revolt.legions if rome.revolt else [], board.ids(board.rebels(rome))
    paid = [legion for legion in army if rome.veterans.get(legion) not in rebels]
    return sorted(paid, key=lambda legion: (legion in rome.veterans, -legion))


@step
def bill_rebel(play: Play) -> None:
    rome = play.rome
    if rome.revolt and (legions := hired(rome)):
        rebel, bill = rome.revolt.rebel, UPKEEP * len(legions)
        faction = board.faction_of(rome, rebel)
        play.then(Question("rebel_upkeep", [faction], senator=rebel, number=bill))


class RebelUpkeep(Decision[PayArmy], kind="rebel_upkeep", rule="R3.7"):
    secret = True

    def _purses(self) -> dict[str, int]:
        rebels = sorted(board.rebels(self.rome), key=lambda rebel: rebel is not self.senator)
        return {rebel.id: rebel.talents for rebel in rebels if rebel.place != "captive"}

    def offers(self) -> Offers:
        usual, legions = self._usual(), hired(self.rome)
        return [
            offer(
                PayArmy,
                self._objection,
                payers=shares(self._purses(), usual.payers),
                treasury=Amount(0, self.me.talents, usual.treasury),
                release=Several(legions, len(legions), 0, usual.release),
            )
        ]

    def _objection(self, action: PayArmy) -> Refusal | None:
        paid, due = sum(action.payers.values()), len(hired(self.rome)) - len(action.release)
        if paid + action.treasury != UPKEEP * due:
            return Refusal(_("The legions kept cost %(due)d talents.", due=UPKEEP * due), self.rule)
        if action.release and sum(self._purses().values()) - paid >= UPKEEP:
            return Refusal(_("The rebels can still pay for another legion."), self.rule)
        return None

    def _usual(self) -> PayArmy:
        legions, purses = hired(self.rome), self._purses()
        kept = min(len(legions), (sum(purses.values()) + self.me.talents) // UPKEEP)
        due, payers = UPKEEP * kept, {}
        for rebel, talents in purses.items():
            payers[rebel] = min(due, talents)
            due -= payers[rebel]
        return PayArmy(payers, due, tuple(legions[: len(legions) - kept]))

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: PayArmy) -> None:
        rome = self.rome
        assert rome.revolt
        for rebel, talents in action.payers.items():
            play.spend(rome.senators[rebel], talents)
        play.spend(self.me, action.treasury)
        rome.released = sorted(action.release)
        armies.move(rome.revolt, rome.reserve, action.release)
        play.log(
            "rebel-upkeep",
            self.rule,
            payers=dict(action.payers),
            treasury=action.treasury,
            released=sorted(action.release),
        )
