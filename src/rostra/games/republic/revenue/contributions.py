"""R3.18, R3.19: gifts to the State."""

from rostra.engine.fields import Number
from rostra.engine.offers import Offers
from rostra.games.republic import board
from rostra.games.republic.actions import Contribute, Pass
from rostra.games.republic.first_edition import revenue as pledges
from rostra.games.republic.first_edition.moves import PledgeGift
from rostra.games.republic.flow import Decision
from rostra.games.republic.forecast import bills
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.rows import row_for
from rostra.games.republic.solitaire.seats import note_gift
from rostra.games.republic.state import Rome, Senator
from rostra.games.republic.tables import CONTRIBUTIONS


def shortage(rome: Rome) -> int:
    """What the State lacks to meet its bills; negative if it has more."""
    return sum(bills(rome).values()) - rome.treasury


def donors(rome: Rome, faction: str) -> list[Senator]:
    return [s for s in board.earners(rome, faction) if s.talents and not s.gave]


@step
def open_contributions(play: Play) -> None:
    rome = play.rome
    rome.gifts = {}
    play.log("bills-due", "R3.18", treasury=rome.treasury, bills=bills(rome))
    play.then(Question("contribute", board.table_order(rome)))


def _give(play: Play, senator: Senator, talents: int) -> None:
    play.spend(senator, talents)
    senator.gave = True
    note_gift(play.rome, board.faction_of(play.rome, senator.id), talents)
    pledges.count_gift(play.rome, senator, talents)
    play.log("contribution", "R3.18", senator=senator.id, talents=talents)
    play.treasury(talents, "contribution", "R3.18")
    play.influence(senator, row_for(CONTRIBUTIONS, talents).influence, "R3.18")


class Contributions(Decision[Contribute | PledgeGift | Pass], kind="contribute", rule="R3.18"):
    mode = "open"

    def offers(self) -> Offers:
        offers: Offers = [offer(Pass)]
        for senator in donors(self.rome, self.faction):
            offers.append(offer(Contribute, senator=senator.id, talents=Number(1, senator.talents)))
        for senator in board.earners(self.rome, self.faction):
            if most := min(senator.talents, senator.shortfall):
                talents = Number(1, most)
                offers.append(
                    offer(Contribute, senator=senator.id, talents=talents, shortfall=True)
                )
        return offers + pledges.pledge_offers(
            self.rome, self.faction, donors(self.rome, self.faction)
        )

    def apply(self, play: Play, action: Contribute | PledgeGift | Pass) -> None:
        if isinstance(action, PledgeGift):
            pledges.pledge(play, self.question, action)
        if not isinstance(action, Contribute):
            return
        senator = self.rome.senators[action.senator]
        if action.shortfall:
            play.spend(senator, action.talents)
            senator.shortfall -= action.talents
            play.log("shortfall-covered", self.rule, senator=senator.id, talents=action.talents)
        else:
            _give(play, senator, action.talents)

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        rome = play.rome
        for senator, talents in pledges.settle_pledges(play):
            _give(play, senator, talents)
        means = {f: sum(s.talents for s in donors(rome, f)) for f in board.table_order(rome)}
        if not question.number and 0 < shortage(rome) <= sum(means.values()):
            play.log("bankruptcy-looms", "R3.19", short=shortage(rome))
            play.then(Question("contribute", [f for f in means if means[f]], number=1))
