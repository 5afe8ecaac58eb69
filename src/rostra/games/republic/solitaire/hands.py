"""R11.5, R11.14, R11.45, R11.49, R11.53: what a neutral does with its cards."""

from typing import Any, Final

from rostra.engine.offers import allows
from rostra.games.republic import board, cards, senators
from rostra.games.republic.actions import (
    Answer,
    AnswerTrade,
    ChooseCard,
    Pass,
    Peddle,
    PlayCard,
    PlayLaw,
    TakeCommission,
)
from rostra.games.republic.flow import CardChoice, Decision
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.revolution import trading
from rostra.games.republic.revolution.playing import may_enter
from rostra.games.republic.senate import concessions, laws
from rostra.games.republic.solitaire.actions import PlayConcession
from rostra.games.republic.solitaire.guidelines import best, follow, for_a_concession, foremost
from rostra.games.republic.solitaire.seats import is_neutral, solo
from rostra.games.republic.state import Private, Rome, Senator, Trade
from rostra.games.republic.tables import CONCESSIONS, HAND_LIMIT, INTRIGUE, LAWS, STATESMEN

PRICE: Final = 2
"""R11.45: of a statesman, in intrigue cards."""


def _statesmen(hand: list[str]) -> list[str]:
    held = [STATESMEN[card] for card in hand if card in STATESMEN]
    return [card.id for card in sorted(held, key=lambda card: (card.number, card.code))]


def _intrigue(hand: list[str] | tuple[str, ...]) -> list[str]:
    return [card for card in hand if card in INTRIGUE]


def holders(rome: Rome, faction: str) -> list[Senator]:
    """R8.6: those who can be given a concession from the hand."""
    return [senator for senator in board.members(rome, faction) if not senator.rebel]


def playable_concessions(rome: Rome, me: Private) -> list[str]:
    held = [card for card in me.playable if card in CONCESSIONS and board.can_be_held(rome, card)]
    return held if held and holders(rome, me.faction) else []


def play_concession(play: Play, faction: str, action: PlayConcession) -> None:
    cards.take(play, faction, action.card)
    play.log("card-played", "R11.14", faction=faction, card=action.card)
    senators.grant_concession(play, play.rome.senators[action.senator], action.card, "R11.14")


def play_cards(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.5, R11.45"""
    for card in _statesmen(decision.me.hand):
        if allows(decision.offers(), PlayCard(card)):
            follow(play, decision.faction, "card", "R11.45" if play.rome.turn else "R11.5")
            return PlayCard(card)
    return None if _play_one(play, decision.me, "R11.5") else Pass()


def play_what_is_due(play: Play) -> None:
    """R11.14, R11.53: between any two steps after set-up."""
    senate = play.rome.senate
    if not (play.rome.solitaire and play.rome.turn) or (senate and senate.reacting):
        return
    for faction in solo(play.rome).neutrals:
        me = play.state.private[faction]
        while me.hand and (_play_one(play, me, "R11.14") or _peddle(play, me)):
            pass
        if concessions.commission_offers(play.rome, me):
            concessions.take_commission(play, faction, TakeCommission())


def _play_one(play: Play, me: Private, rule: str) -> bool:
    """A concession or else a law, if there is one to play."""
    rome, faction = play.rome, me.faction
    if playable := playable_concessions(rome, me):
        holder = best(play, holders(rome, faction), for_a_concession)
        follow(play, faction, "card", rule)
        play_concession(play, faction, PlayConcession(playable[0], holder.id))
    elif timely := [card for card in me.hand if card in LAWS and laws.is_timely(rome, card)]:
        follow(play, faction, "card", rule)
        laws.play_law(play, faction, PlayLaw(timely[0]))
    else:
        return False
    return True


def _peddle(play: Play, me: Private) -> bool:
    rome = play.rome
    if not (offers := trading.peddling_offers(rome, me)):
        return False

    def lure(faction: str) -> tuple[int, int]:
        hand = play.state.private[faction].hand
        seen = _intrigue(hand) if is_neutral(rome, faction) else hand
        return len(seen), board.influence(rome, faction)

    open_to = [faction for faction in board.table_order(rome) if allows(offers, Peddle(faction))]
    victim = play.dice_off(foremost(open_to, lure))[0]
    follow(play, me.faction, "peddling", "R11.53", to=victim)
    trading.peddle(play, me.faction, Peddle(victim))
    return True


def trade(play: Play, decision: Decision[Any]) -> Answer | None:
    """R11.45: it answers the players' offers, and then looks to the other neutrals."""
    rome, faction, private = play.rome, decision.faction, play.state.private
    spare = [card for card in _statesmen(decision.me.hand) if not may_enter(rome, card, faction)]
    if maker := next((by for by, to in rome.trades if to == faction), None):
        offered, theirs = private[maker].trades[faction], private[maker]
        price: tuple[str, ...] = ()
        if len(offered.ask) == 1 and offered.ask[0] in spare and cards.holds(theirs, offered.give):
            if len(offered.give) == 1:
                price = _kinsman(rome, faction, list(offered.give))
            elif len(offered.give) == len(_intrigue(offered.give)) == PRICE:
                price = _two_at_random(play, theirs)
        if price:
            theirs.trades[faction] = Trade(price, offered.ask)
            follow(play, faction, "trade", "R11.45", card=offered.ask[0], cards=list(price))
        else:
            follow(play, faction, "no-trade", "R11.45")
        return AnswerTrade(maker, bool(price))
    others = [f for f in board.table_order(rome) if is_neutral(rome, f) and f != faction]
    for card in spare:
        takers = [other for other in others if may_enter(rome, card, other)]
        if deal := _first_deal(play, faction, takers):
            taker, price = deal
            follow(play, faction, "trade", "R11.45", card=card, cards=list(price))
            trading.pass_cards(play, faction, taker, (card,), "R11.45")
            trading.pass_cards(play, taker, faction, price, "R11.45")
            return None
    return Pass()


def _first_deal(play: Play, faction: str, takers: list[str]) -> tuple[str, tuple[str, ...]] | None:
    private = play.state.private
    whose = {card: taker for taker in takers for card in private[taker].hand}
    if kinsman := _kinsman(play.rome, faction, list(whose)):
        return whose[kinsman[0]], kinsman
    able = [taker for taker in takers if len(_intrigue(private[taker].hand)) >= PRICE]
    return (able[0], _two_at_random(play, private[able[0]])) if able else None


def _kinsman(rome: Rome, faction: str, hand: list[str]) -> tuple[str, ...]:
    """The first of the statesmen there whose family the faction holds, if there is one."""
    families = board.ids(board.members(rome, faction))
    return tuple(card for card in _statesmen(hand) if STATESMEN[card].family in families)[:1]


def _two_at_random(play: Play, giver: Private) -> tuple[str, ...]:
    return tuple(play.referee.deal(_intrigue(giver.hand), PRICE))


def keep_intrigue(play: Play, decision: Decision[Any]) -> None:
    """R11.49: only its other cards count towards the limit."""
    counted = [card for card in decision.me.hand if card not in INTRIGUE]
    if len(counted) > HAND_LIMIT:
        play.then(Question("surplus", [decision.faction], choices=counted))
    else:
        decision.question.factions.remove(decision.faction)


class Surplus(CardChoice, kind="surplus", rule="R11.49"):
    def default(self) -> Answer:
        return Pass()

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        """A law among them has come into force meanwhile, or a concession has been played."""
        held = [card for senator in rome.senators.values() for card in senator.concessions]
        return not set(question.choices).isdisjoint((*rome.laws, *held))

    def apply(self, play: Play, action: ChooseCard | Pass) -> None:
        choices = self.question.choices
        card = play.referee.pick(choices) if isinstance(action, Pass) else action.card
        cards.take(play, self.faction, card)
        self.rome.discards.append(card)
        play.log("discarded", self.rule, faction=self.faction, cards=[card])
