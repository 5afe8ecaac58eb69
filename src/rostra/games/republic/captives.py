"""R7.24, R7.25: ransoms."""

from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Pass, Ransom
from rostra.games.republic.armies import return_to_rome
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Private, Rome, Senator


def last_chances(rome: Rome, captor: str) -> list[Question]:
    captives = [s for s in rome.senators.values() if s.captor == captor]
    return [Question("ransom", [s.faction], senator=s.id) for s in captives if s.faction]


def cheapest(captive: Senator) -> Ransom:
    """The payment that takes least from the faction treasury."""
    return Ransom(captive.id, max(0, board.ransom(captive) - captive.talents))


def ransom_offers(captive: Senator, me: Private) -> Offers:
    least, most = cheapest(captive).treasury, min(me.talents, board.ransom(captive))
    return [offer(Ransom, senator=captive.id, treasury=Number(least, most))] * (least <= most)


def pay_ransom(play: Play, faction: str, action: Ransom) -> None:
    captive = play.rome.senators[action.senator]
    price = board.ransom(captive)
    play.spend(play.state.private[faction], action.treasury)
    play.spend(captive, price - action.treasury)
    captive.place, captive.captor = "war", None
    return_to_rome(captive)
    play.log("ransomed", "R7.24", senator=captive.id, talents=price, treasury=action.treasury)


class LastChance(Decision[Ransom | Pass], kind="ransom", rule="R7.25"):
    secret = personal = True

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        captive = rome.senators.get(question.senator)
        return not captive or not captive.captor

    def offers(self) -> Offers:
        return [*ransom_offers(self.senator, self.me), offer(Pass)]

    def default(self) -> Answer:
        return Pass() if cheapest(self.senator).treasury else cheapest(self.senator)

    def ordered(self, orders: Orders) -> Answer | None:
        return Pass() if orders.ransom == "never" else None

    def apply(self, play: Play, action: Ransom | Pass) -> None:
        if isinstance(action, Ransom):
            pay_ransom(play, self.faction, action)
