"""R13.42: Cleopatra, as an enemy or as an ally."""

from typing import Final

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards
from rostra.games.republic.actions import Pass, React
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.state import Force, Leader, Rome
from rostra.games.republic.tables import LEADERS

CARD: Final = "cleopatra"
DOWRY: Final = 50
SCANDAL: Final = 5


def cleopatra_round(rome: Rome, force: Force) -> list[Question]:
    if force.war not in LEADERS[CARD].wars or CARD in rome.leaders:
        return []
    asked = cards.reactors(rome, [CARD], board.table_order(rome))
    return [Question("cleopatra", asked, senator=force.commander or "", war=force.war)]


class Cleopatra(Decision[React | Pass], kind="cleopatra", rule="R13.42"):
    mode = "sealed"
    secret = True

    def offers(self) -> Offers:
        held = CARD in self.me.playable
        return [offer(Pass), *[offer(React, card=CARD, ally=OneOf((False, True)))] * held]

    def apply(self, play: Play, action: React | Pass) -> None:
        if isinstance(action, Pass) or CARD not in self.me.playable:
            return
        if action.ally:
            cards.use(play, self.faction, CARD, self.rule)
            self.senator.cleopatra = True
            play.earn(self.senator, DOWRY)
            play.log("cleopatra-allies", self.rule, senator=self.senator.id, talents=DOWRY)
            play.popularity(self.senator, -SCANDAL, self.rule)
        else:
            cards.take(play, self.faction, CARD)
            self.rome.leaders[CARD] = Leader("war")
            play.log("card-played", self.rule, faction=self.faction, card=CARD)
            play.log("leader-joins", self.rule, leader=CARD, war=self.question.war)
