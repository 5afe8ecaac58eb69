"""R6.120: keeping eight senators in Rome."""

from typing import Final

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, senators
from rostra.games.republic.actions import Answer, ChooseSenator
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Rome

QUORUM: Final = 8


def is_due(rome: Rome) -> bool:
    thin = len(board.present(rome)) < QUORUM
    return thin and bool(senators.next_in_curia(rome) or board.unaligned(rome))


@step
def repopulate(play: Play) -> None:
    rome = play.rome
    if not is_due(rome):
        return

    def size(faction: str) -> tuple[int, int]:
        return len(board.members(rome, faction)), sum(
            s.influence for s in board.present(rome, faction)
        )

    order = board.table_order(rome)
    faction = play.dice_off([each for each in order if size(each) == min(map(size, order))])[0]
    if family := senators.next_in_curia(rome):
        rome.curia.remove(family)
        senators.enter(rome, family, faction)
        play.log("senator-gained", "R6.120", senator=family, faction=faction)
    else:
        play.then(Question("repopulate", [faction]))
    play.then(repopulate())


class Repopulating(Decision[ChooseSenator], kind="repopulate", rule="R6.120"):
    fragile = True

    def offers(self) -> Offers:
        return [offer(ChooseSenator, senator=OneOf(board.ids(board.unaligned(self.rome))))]

    def default(self) -> Answer:
        return ChooseSenator(max(board.unaligned(self.rome), key=lambda s: s.oratory).id)

    def apply(self, play: Play, action: ChooseSenator) -> None:
        senators.align(self.rome, self.rome.senators[action.senator], self.faction)
        play.log("senator-gained", self.rule, senator=action.senator, faction=self.faction)
