"""R13.60: Proscription."""

from typing import Final

from rostra.engine.offers import Offers
from rostra.games.republic import board, cards
from rostra.games.republic.actions import Decide, Pass, React
from rostra.games.republic.flow import Decision, YesOrNo
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question

CARD: Final = "proscription"


@step
def proscription_round(play: Play) -> None:
    play.then(Question(CARD, cards.reactors(play.rome, [CARD], board.table_order(play.rome))))


class Proscription(Decision[React | Pass], kind="proscription", rule="R13.60"):
    mode = "sealed"
    secret = True

    def offers(self) -> Offers:
        return [offer(Pass), *[offer(React, card=CARD)] * (CARD in self.me.playable)]

    def apply(self, play: Play, action: React | Pass) -> None:
        if isinstance(action, Pass) or CARD not in self.me.playable:
            return
        rome = self.rome
        cards.use(play, self.faction, CARD, self.rule)
        victors = [rome.senators[f.commander] for f in rome.forces if f.victorious and f.commander]
        first = min(board.present(rome) + victors, key=board.by_rank, default=board.hrao(rome))
        if first and first.faction:
            play.then(Question("proscribe", [first.faction], senator=first.id))


class Proscribing(YesOrNo, kind="proscribe", rule="R13.60"):
    def apply(self, play: Play, action: Decide) -> None:
        if not action.yes:
            return
        knights = sum(senator.knights for senator in self.rome.senators.values())
        talents = sum(play.amount(CARD) for _ in range(knights))
        play.earn(self.senator, talents)
        for senator in self.rome.senators.values():
            senator.knights = 0
        for name, faction in self.rome.factions.items():
            faction.proscriber = name == self.faction
            faction.knight_bonus += name != self.faction
        play.log("proscribed", self.rule, senator=self.senator.id, knights=knights, talents=talents)
