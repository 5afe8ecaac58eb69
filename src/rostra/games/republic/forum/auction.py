"""R4.3: the auction of an initiative."""

from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Bid, Pass
from rostra.games.republic.flow import Decision
from rostra.games.republic.forum.initiative import take_initiative
from rostra.games.republic.offering import offer
from rostra.games.republic.orders import Orders
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Auction


@step
def open_auction(play: Play) -> None:
    play.rome.auction = Auction()
    play.then(*(Question("bid", [f]) for f in board.table_order(play.rome)), close_auction())


class Bidding(Decision[Bid | Pass], kind="bid", rule="R4.3"):
    def _least(self) -> int:
        return 1 + (self.rome.auction.bid if self.rome.auction else 0)

    def offers(self) -> Offers:
        least = self._least()
        rich = [s for s in board.present(self.rome, self.faction) if s.talents >= least]
        bids = [offer(Bid, senator=s.id, talents=Number(least, s.talents)) for s in rich]
        return [offer(Pass), *bids]

    def ordered(self, orders: Orders) -> Answer | None:
        if not (order := orders.bidding):
            return None
        talents = order.talents if order.fixed else self._least()
        able = [s for s in board.present(self.rome, self.faction) if order.senator in (None, s.id)]
        richest = max(able, key=lambda senator: senator.talents, default=None)
        if richest and self._least() <= talents <= min(order.talents, richest.talents):
            return Bid(richest.id, talents)
        return Pass()

    def apply(self, play: Play, action: Bid | Pass) -> None:
        if isinstance(action, Bid):
            self.rome.auction = Auction(action.talents, action.senator)
            play.log("bid", self.rule, senator=action.senator, talents=action.talents)


@step
def close_auction(play: Play) -> None:
    rome, auction = play.rome, play.rome.auction
    assert auction
    rome.auction, faction = None, board.hrao_faction(rome)
    if auction.senator:
        faction = board.faction_of(rome, auction.senator)
        play.spend(rome.senators[auction.senator], auction.bid)
    play.log("auction-won", "R4.3", faction=faction, senator=auction.senator, talents=auction.bid)
    play.then(take_initiative(faction))
