"""R3.7, R3.8: the rebel pays his army."""

from collections.abc import Iterable

from rostra.engine.errors import Refusal
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import armies, board
from rostra.games.republic.actions import Answer, PayArmy
from rostra.games.republic.advanced.moves import PayTroops
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Amount, Several, offer, shares
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Private, Rome, Senator
from rostra.games.republic.tables import UPKEEP


def hired(rome: Rome, legions: Iterable[int]) -> list[int]:
    """Those that must be paid, in the order in which they are released by default."""
    rebels = board.ids(board.rebels(rome))
    paid = [legion for legion in legions if rome.veterans.get(legion) not in rebels]
    return sorted(paid, key=lambda legion: (legion in rome.veterans, -legion))


def _army(rome: Rome) -> list[int]:
    return hired(rome, rome.revolt.legions if rome.revolt else [])


def purses_of(rome: Rome, leader: Senator) -> dict[str, int]:
    """The talents of each rebel who can pay, the leader's first."""
    rebels = sorted(board.rebels(rome), key=lambda rebel: rebel is not leader)
    return {rebel.id: rebel.talents for rebel in rebels if rebel.place != "captive"}


def in_turn(limits: dict[str, int], wanted: int) -> dict[str, int]:
    """As much as is wanted, taken from each in turn."""
    taken = {}
    for name, limit in limits.items():
        taken[name] = min(limit, wanted)
        wanted -= taken[name]
    return taken


def pay(play: Play, faction: Private, action: PayArmy | PayTroops, rule: str) -> None:
    for rebel, talents in action.payers.items():
        play.spend(play.rome.senators[rebel], talents)
    play.spend(faction, action.treasury)
    play.rome.released = sorted(action.release)
    play.log(
        "rebel-upkeep",
        rule,
        payers=dict(action.payers),
        treasury=action.treasury,
        released=sorted(action.release),
    )


@step
def bill_rebel(play: Play) -> None:
    rome = play.rome
    if rome.revolt and (legions := _army(rome)):
        rebel, bill = rome.revolt.rebel, UPKEEP * len(legions)
        faction = board.faction_of(rome, rebel)
        play.then(Question("rebel_upkeep", [faction], senator=rebel, number=bill))


class RebelUpkeep(Decision[PayArmy], kind="rebel_upkeep", rule="R3.7"):
    secret = True

    def offers(self) -> Offers:
        usual, legions = self._usual(), _army(self.rome)
        return [
            offer(
                PayArmy,
                self._objection,
                payers=shares(purses_of(self.rome, self.senator), usual.payers),
                treasury=Amount(0, self.me.talents, usual.treasury),
                release=Several(legions, len(legions), 0, usual.release),
            )
        ]

    def _objection(self, action: PayArmy) -> Refusal | None:
        paid, due = sum(action.payers.values()), len(_army(self.rome)) - len(action.release)
        if paid + action.treasury != UPKEEP * due:
            return Refusal(_("The legions kept cost %(due)d talents.", due=UPKEEP * due), self.rule)
        if action.release and sum(purses_of(self.rome, self.senator).values()) - paid >= UPKEEP:
            return Refusal(_("The rebels can still pay for another legion."), self.rule)
        return None

    def _usual(self) -> PayArmy:
        legions, purses = _army(self.rome), purses_of(self.rome, self.senator)
        kept = min(len(legions), (sum(purses.values()) + self.me.talents) // UPKEEP)
        payers = in_turn(purses, UPKEEP * kept)
        rest = UPKEEP * kept - sum(payers.values())
        return PayArmy(payers, rest, tuple(legions[: len(legions) - kept]))

    def default(self) -> Answer:
        return self._usual()

    def apply(self, play: Play, action: PayArmy) -> None:
        assert self.rome.revolt
        pay(play, self.me, action, self.rule)
        armies.move(self.rome.revolt, self.rome.reserve, action.release)
