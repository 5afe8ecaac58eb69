"""R8.1: giving and swapping cards. R0.19, R13.56: showing them, and Influence Peddling."""

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards
from rostra.games.republic.actions import AnswerTrade, OfferTrade, Pass, Peddle, Show
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Cards, any_of, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.remote import performance
from rostra.games.republic.state import Private, Rome, State, Trade
from rostra.games.republic.tables import FACTION_CARDS

Dealing = OfferTrade | AnswerTrade | Pass
_ANY_CARD = OneOf(sorted(FACTION_CARDS))


@step
def open_trading(play: Play) -> None:
    for private in play.state.private.values():
        private.fresh = []
    play.then(
        performance.await_verdicts("hand-over"),
        performance.hand_over_cards(),
        performance.close_terms("hand-over"),
        Question("trade", board.table_order(play.rome)),
    )


def _others(rome: Rome, faction: str) -> list[str]:
    return [other for other in board.playing(rome) if other != faction]


def _not_held(me: Private, named: tuple[str, ...], rule: str) -> Refusal | None:
    return None if cards.holds(me, named) else Refusal(_("You do not hold all those cards."), rule)


def proposal_offers(rome: Rome, me: Private) -> Offers:
    if not (others := _others(rome, me.faction)):
        return []
    return [
        offer(
            OfferTrade,
            lambda action: _not_held(me, action.give, "R8.1"),
            faction=OneOf(others),
            give=Cards(OneOf(sorted(set(me.hand))), len(me.hand)),
            ask=Cards(_ANY_CARD, max(rome.factions[other].cards for other in others)),
        )
    ]


class Trading(Decision[Dealing], kind="trade", rule="R8.1"):
    mode = "open"

    def __init__(self, state: State, question: Question, faction: str) -> None:
        super().__init__(state, question, faction)
        trades = state.rome.trades
        self._received = {by: state.private[by].trades[to] for by, to in trades if to == faction}

    def is_forced(self) -> bool:
        hands = [faction.cards for faction in self.rome.factions.values()]
        return not any(hands) or not _others(self.rome, self.faction)

    def offers(self) -> Offers:
        offers: Offers = [offer(Pass)]
        for maker, trade in self._received.items():
            answers = (True, False) if cards.holds(self.me, trade.ask) else (False,)
            offers.append(offer(AnswerTrade, faction=maker, yes=OneOf(answers)))
        return offers + proposal_offers(self.rome, self.me)

    def apply(self, play: Play, action: Dealing) -> None:
        if isinstance(action, OfferTrade):
            self._offer(play, action)
        elif isinstance(action, AnswerTrade):
            self._answer(play, action.faction, yes=action.yes)

    def _offer(self, play: Play, action: OfferTrade) -> None:
        pair = self.faction, action.faction
        if self.me.trades.pop(action.faction, None):
            self.rome.trades.remove(pair)
        if action.give or action.ask:
            self.me.trades[action.faction] = Trade(action.give, action.ask)
            self.rome.trades.append(pair)
            told = {seat: {"give": list(action.give), "ask": list(action.ask)} for seat in pair}
            play.log("trade-offered", self.rule, private=told, faction=pair[0], to=pair[1])
            if action.faction in self.question.done:
                self.question.done.remove(action.faction)

    def _answer(self, play: Play, maker: str, *, yes: bool) -> None:
        theirs = play.state.private[maker]
        trade = theirs.trades.pop(self.faction)
        self.rome.trades.remove((maker, self.faction))
        play.referee.reveal()
        if not yes or not cards.holds(theirs, trade.give):
            play.log("trade-declined", self.rule, faction=maker, to=self.faction)
            return
        pass_cards(play, maker, self.faction, trade.give, self.rule)
        pass_cards(play, self.faction, maker, trade.ask, self.rule)

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        play.rome.trades = []
        for private in play.state.private.values():
            private.trades, private.fresh = {}, []


def pass_cards(play: Play, giver: str, taker: str, named: tuple[str, ...], rule: str) -> None:
    for card in named:
        cards.take(play, giver, card)
        cards.give(play, taker, card)
    if named:
        told = {seat: {"cards": list(named)} for seat in (giver, taker)}
        play.log("cards-passed", rule, private=told, faction=giver, to=taker, number=len(named))


def show_offers(rome: Rome, me: Private) -> Offers:
    if not me.hand:
        return []
    named = Cards(OneOf(sorted(set(me.hand))), len(me.hand), 1, (me.hand[0],))
    to = any_of(_others(rome, me.faction))
    return [offer(Show, lambda show: _not_held(me, show.cards, "R0.19"), cards=named, factions=to)]


def show(play: Play, faction: str, action: Show) -> None:
    audience = (faction, *action.factions) if action.factions else None
    play.log(
        "cards-shown",
        "R0.19",
        audience=audience,
        faction=faction,
        cards=list(action.cards),
        to=list(action.factions),
    )


def peddling_offers(rome: Rome, me: Private) -> Offers:
    if "influence_peddling" not in me.playable or rome.phase in ("setup", "revolution"):
        return []
    holding = [other for other in _others(rome, me.faction) if rome.factions[other].cards]
    return [offer(Peddle, faction=OneOf(holding))] if holding else []


def peddle(play: Play, faction: str, action: Peddle) -> None:
    cards.use(play, faction, "influence_peddling", "R13.56")
    card = play.referee.pick(play.state.private[action.faction].hand)
    pass_cards(play, action.faction, faction, (card,), "R13.56")
