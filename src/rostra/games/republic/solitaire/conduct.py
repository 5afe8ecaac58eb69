"""R11.6: a neutral's question goes to its guideline, or else to the dominant player."""

from collections.abc import Callable
from typing import Any, Final

from rostra.engine.offers import has_choice
from rostra.games.republic.actions import Answer, Pass
from rostra.games.republic.flow import DECISIONS, Decision
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Kind, Question
from rostra.games.republic.solitaire import forum, hands, intrigue, revenue, revolt
from rostra.games.republic.solitaire.coalition import rank
from rostra.games.republic.solitaire.seats import dominant, is_neutral, players, solo

Conduct = Callable[[Play, Decision[Any]], Answer | None]
"""Gives a neutral's answer. None means that it has done or asked something else first."""


def _abstain(play: Play, decision: Decision[Any]) -> Answer:
    return Pass()


GUIDED: Final[dict[Kind, Conduct]] = {
    "leader": forum.first_leader,
    "first_governor": revenue.first_governor,
    "verdict": _abstain,  # R11.1
    "spoils": revenue.take_spoils,
    "redistribute": revenue.share_income,
    "contribute": _abstain,  # Until the players are done.
    "bid": forum.bid,
    "initiative": forum.initiative,
    "counter_bribe": forum.counter_bribe,
    "bribe": forum.top_up,
    "counter_tribune": _abstain,  # It answers only a Tribune that robs it: R11.54.
    "graft": lambda play, decision: decision.default(),
    "mob": intrigue.incite_mob,
    "bodyguards": intrigue.play_bodyguards,
    "strike": intrigue.strike,
    "proscription": _abstain,  # R11.49
    "trade": hands.trade,
    "play_cards": hands.play_cards,
    "discard": hands.keep_intrigue,
    "victor": revolt.choose,
}


def step_in(play: Play, question: Question, answer: Callable[[Play, Any, Any], None]) -> bool:
    """Do one thing for a neutral that is asked, and say whether there was anything."""
    rome, kind = play.rome, DECISIONS[question.kind]
    if not rome.solitaire:
        return False
    awaited = kind.awaited(rome, question)
    for faction in (each for each in awaited if is_neutral(rome, each)):
        decision = kind(play.state, question, faction)
        if conduct := GUIDED.get(question.kind):
            if action := conduct(play, decision):
                answer(play, decision, action)
            return True
        if _takes_default(play, decision):
            answer(play, decision, decision.default())
            return True
    if question.kind == "contribute" and not awaited:
        revenue.contribute(play, question)
    return False


def _takes_default(play: Play, decision: Decision[Any]) -> bool:
    """A neutral has no secrets, so nobody is asked on its behalf unless there is a choice."""
    rome, game = play.rome, solo(play.rome)
    if not players(rome) or decision.is_forced() or not has_choice(decision.offers()):
        return True
    if decision.question.kind == "ransom" and isinstance(decision.default(), Pass):
        return True  # R11.10: the faction treasury does not pay.
    if len(game.dominance) < len(rome.factions) and not decision.question.consulted:
        game.dominance = rank(play, game.players)
    return play.state.private[dominant(rome) or ""].orders.neutral_defaults
