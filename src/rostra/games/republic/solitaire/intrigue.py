"""R11.37, R11.50, R11.52, R11.54: assassination checks, and a neutral's intrigue cards."""

from typing import Any

from rostra.engine.fields import Number, OneOf
from rostra.engine.offers import Offers
from rostra.games.republic import board, flow
from rostra.games.republic.actions import Answer, Assassinate, Pass, PlayBodyguards, React
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.questions import Question
from rostra.games.republic.senate import assassination, reactions
from rostra.games.republic.senate.consul_for_life import TO_STAND
from rostra.games.republic.solitaire.actions import CallCheck, Strike
from rostra.games.republic.solitaire.guidelines import best, follow, foremost, richest
from rostra.games.republic.solitaire.seats import is_neutral, session, solo
from rostra.games.republic.state import Private, Rome, Senator

CARD = "assassin"


def plotters(rome: Rome, target: Senator, *, automatic: bool = False) -> list[str]:
    """R11.50: the factions that take part in a check."""
    senate = board.sitting(rome)
    if target.id == rome.consul_for_life or (target.faction in senate.attacked and not automatic):
        return []
    greatest = foremost(rome.senators.values(), lambda senator: senator.influence)
    feared = target.influence >= TO_STAND and greatest == [target]
    return [
        faction
        for faction in board.table_order(rome)
        if faction != target.faction and board.present(rome, faction)
        if automatic or faction not in senate.attackers
        if feared or not is_neutral(rome, faction)
    ]


def check_offers(rome: Rome, me: Private) -> Offers:
    sitting = rome.solitaire.session if rome.solitaire else None
    if not sitting or sitting.stage in ("levy", "commands", "closing"):
        return []
    marked = [senator.id for senator in board.present(rome) if plotters(rome, senator)]
    return [offer(CallCheck, target=OneOf(marked))] if marked else []


def call_check(play: Play, faction: str, action: CallCheck) -> None:
    flow.interrupt(play)
    play.log("check-called", "R11.50", faction=faction, target=action.target)
    _check(play, play.rome.senators[action.target], automatic=False)


def _check(play: Play, target: Senator, *, automatic: bool) -> None:
    rome, totals = play.rome, {}
    for faction in plotters(rome, target, automatic=automatic):
        held = play.state.private[faction].hand.count(CARD) if is_neutral(rome, faction) else 0
        totals[faction] = play.roll(f"check {faction}") + held
    if totals:
        play.log("check", "R11.50", target=target.id, totals=totals)
        faction = play.dice_off(foremost(totals, totals.__getitem__))[0]
        board.sitting(rome).reacting += 1
        play.then(Question("strike", [faction], senator=target.id))


class Striking(Decision[Strike], kind="strike", rule="R11.50"):
    secret = True

    def offers(self) -> Offers:
        ours = OneOf(board.ids(board.present(self.rome, self.faction)))
        return [offer(Strike, assassin=ours, cards=Number(0, self.me.playable.count(CARD)))]

    def default(self) -> Answer:
        return Strike(_expendable(self.rome, self.faction))

    def apply(self, play: Play, action: Strike) -> None:
        board.sitting(self.rome).reacting -= 1
        attempt = Assassinate(action.assassin, self.question.senator, action.cards)
        assassination.assassinate(play, self.faction, attempt)


def _expendable(rome: Rome, faction: str) -> str:
    leader = rome.factions[faction].leader
    return min(board.present(rome, faction), key=lambda s: (s.id == leader, s.influence)).id


def strike(play: Play, decision: Decision[Any]) -> Answer:
    assassin = _expendable(play.rome, decision.faction)
    follow(play, decision.faction, "strike", "R11.50", senator=assassin)
    return Strike(assassin, decision.me.hand.count(CARD))


def play_bodyguards(play: Play, decision: Decision[Any]) -> Answer:
    """R11.52"""
    if guards := decision.me.hand.count(assassination.GUARD):
        follow(play, decision.faction, "bodyguard", "R11.52", senator=decision.question.senator)
    return PlayBodyguards(guards)


@step
def name_for_life(play: Play) -> None:
    """R11.37"""
    rome, (faction, *partners) = play.rome, solo(play.rome).coalition
    great = [s for s in board.present(rome, faction) if s.influence >= TO_STAND]
    if great and not partners and not rome.consul_for_life:
        named = best(play, great, lambda senator: senator.influence)
        play.log("named-for-life", "R11.37", senator=named.id)
        _check(play, named, automatic=True)
        play.then(confer_title(named.id))


@step
def confer_title(play: Play, name: str) -> None:
    """If he has died, an heir may bear his name, but has none of his influence."""
    rome = play.rome
    if name in rome.senators and rome.senators[name].influence >= TO_STAND:
        rome.consul_for_life = name
        play.log("consul-for-life", "R11.37", senator=name)


@step
def resist_tribune(play: Play, faction: str, card: str) -> None:
    """R11.54: with Graft, or with Murder of a Tribune."""
    here = board.present(play.rome, faction)
    if board.sitting(play.rome).cancelled or card not in play.state.private[faction].hand:
        return
    popular = max(here, key=lambda senator: senator.popularity, default=None)
    if agent := richest(here) if card == "graft" else popular:
        follow(play, faction, "resistance", "R11.54", card=card)
        play.then(reactions.counter_tribune(faction, card, agent.id))


def incite_mob(play: Play, decision: Decision[Any]) -> Answer:
    """R11.54"""
    rome, faction = play.rome, decision.faction
    silenced = board.sitting(rome).cancelled and session(rome).tribune == faction
    if not silenced or "mob_incited" not in decision.me.hand:
        return Pass()
    follow(play, faction, "revenge", "R11.54")
    return React("mob_incited", max(board.present(rome, faction), key=lambda s: s.oratory).id)
