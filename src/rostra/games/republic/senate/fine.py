"""R13.61, R13.62: the fine of the Calpurnian Law."""

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import ChooseSenator, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome


def liable(rome: Rome) -> list[str]:
    return [senator.id for senator in board.present(rome) if senator.corrupt and senator.returned]


def offer_fine(play: Play) -> None:
    rome, senate = play.rome, board.sitting(play.rome)
    censor = board.holder(rome, "censor")
    finer = censor.faction if censor and censor.place == "rome" else None
    if "calpurnian" not in rome.laws or "fine" in senate.used or not liable(rome):
        finer = None
    elif "acilian" in rome.laws:
        knights = {
            f: sum(s.knights for s in board.members(rome, f)) for f in board.table_order(rome)
        }
        finer = play.dice_off([f for f in knights if knights[f] == max(knights.values())])[0]
    senate.fining = finer is not None
    if finer:
        play.then(Question("fine", [finer]))


class Fining(Decision[ChooseSenator | Pass], kind="fine", rule="R13.61"):
    fragile = True

    def offers(self) -> Offers:
        return [offer(Pass), offer(ChooseSenator, senator=OneOf(liable(self.rome)))]

    def apply(self, play: Play, action: ChooseSenator | Pass) -> None:
        senate = board.sitting(self.rome)
        senate.fining = False
        if isinstance(action, Pass):
            return
        senate.used.append("fine")
        senator, fine = self.rome.senators[action.senator], play.amount("fine")
        unpaid = fine
        for purse in (senator, play.state.private[senator.faction or ""]):
            paid = min(unpaid, purse.talents)
            play.spend(purse, paid)
            unpaid -= paid
        play.log("fined", self.rule, senator=senator.id, talents=fine, unpaid=unpaid)
        play.influence(senator, -unpaid, self.rule)
        play.popularity(senator, -unpaid, self.rule)
