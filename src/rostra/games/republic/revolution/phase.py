"""The steps of the Revolution Phase, in order."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards, wars
from rostra.games.republic.actions import Discard, Pass
from rostra.games.republic.advanced import passing_laws
from rostra.games.republic.advanced.rebel_marches import reinforce_rebel
from rostra.games.republic.ending import crown_consul_for_life, end_era
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Cards, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution.playing import ask_to_play
from rostra.games.republic.revolution.trading import open_trading
from rostra.games.republic.revolution.victors import victors_choose
from rostra.games.republic.tables import HAND_LIMIT


@step
def revolution_phase(play: Play) -> None:
    rome = play.rome
    held = [war for war in rome.wars.values() if war.held_back]
    freed = [war for war in held if not wars.lacks_province(rome, war.id)]
    for war in freed:
        war.held_back = False
    wars.stir(play, [war.id for war in freed], "R13.30")
    play.then(reinforce_rebel())
    play.then(open_trading(), ask_to_play(), limit_hands(), victors_choose(), close_turn())


@step
def limit_hands(play: Play) -> None:
    rome = play.rome
    over = [f for f in board.table_order(rome) if rome.factions[f].cards > HAND_LIMIT]
    play.then(Question("discard", over))


class HandLimit(Decision[Discard | Pass], kind="discard", rule="R8.7"):
    mode = "sealed"
    secret = True

    def _excess(self) -> int:
        return len(self.me.hand) - HAND_LIMIT

    def offers(self) -> Offers:
        excess, hand = self._excess(), self.me.hand
        first = tuple(passing_laws.discardable(self.rome, hand, excess)[:excess])
        named = Cards(OneOf(sorted(set(hand))), excess, excess, first)
        return [offer(Discard, self._objection, cards=named)]

    def _objection(self, action: Discard) -> Refusal | None:
        if not cards.holds(self.me, action.cards):
            return Refusal(_("You do not hold all those cards."), self.rule)
        return passing_laws.discard_objection(self.rome, self.me.hand, action.cards)

    def apply(self, play: Play, action: Discard | Pass) -> None:
        discarded = []
        for index in range(self._excess()):
            if isinstance(action, Discard):
                card = action.cards[index]
            else:
                card = play.referee.pick(passing_laws.discardable(self.rome, self.me.hand, 1))
            cards.take(play, self.faction, card)
            discarded.append(card)
        self.rome.discards += discarded
        play.log("discarded", self.rule, faction=self.faction, cards=discarded)


@step
def close_turn(play: Play) -> None:
    """R8.21"""
    crown_consul_for_life(play, "R9.8")
    if play.rome.last_turn:  # R12.11
        end_era(play)
    play.rome.no_recruitment = False
    play.rome.qualified = []
