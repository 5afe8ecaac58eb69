"""R12.20: trading cards at any time. What is received waits in `Private.fresh`."""

from collections.abc import Sequence

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, cards, flow
from rostra.games.republic.actions import AnswerTrade, OfferTrade
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution.phase import limit_hands
from rostra.games.republic.revolution.trading import Trading, proposal_offers
from rostra.games.republic.state import Private, Rome


def _is_open(rome: Rome) -> bool:
    return rome.settings.first_edition and rome.phase != "setup"


def offers(rome: Rome, me: Private) -> Offers:
    return proposal_offers(rome, me) if _is_open(rome) else []


def answer_offers(rome: Rome, me: Private) -> Offers:
    makers = [by for by, to in rome.trades if to == me.faction and by in board.playing(rome)]
    if not makers or not _is_open(rome):
        return []
    return [offer(AnswerTrade, faction=OneOf(makers), yes=OneOf((False, True)))]


def make_offer(play: Play, faction: str, action: OfferTrade) -> None:
    Trading(play.state, Question("trade", []), faction).apply(play, action)


def answer(play: Play, faction: str, action: AnswerTrade) -> None:
    """An offer that either side can no longer honour is declined."""
    mine, theirs = play.state.private[faction], play.state.private[action.faction]
    trade = theirs.trades[faction]
    struck = action.yes and cards.holds(mine, trade.ask) and cards.holds(theirs, trade.give)
    kept = _without(mine.fresh, trade.ask), _without(theirs.fresh, trade.give)
    dealing = Trading(play.state, Question("trade", []), faction)
    dealing.apply(play, AnswerTrade(action.faction, struck))
    if struck:
        mine.fresh, theirs.fresh = [*kept[0], *trade.give], [*kept[1], *trade.ask]
        _ask_afresh(play, (faction, action.faction))


def _without(fresh: Sequence[str], given: Sequence[str]) -> list[str]:
    """Of two copies, a faction parts with the one that it cannot play."""
    left = list(fresh)
    for card in given:
        if card in left:
            left.remove(card)
    return left


def _ask_afresh(play: Play, parties: Sequence[str]) -> None:
    """R0.24: a sealed answer may name a card that has gone."""
    asked = flow.question(play.state)
    if asked and asked.kind == "discard":
        play.state.stack.pop()
        play.then(limit_hands())
    elif asked and flow.DECISIONS[asked.kind].secret:
        for faction in parties:
            if asked.answers.pop(faction, None):
                asked.done.remove(faction)
