"""Runs the sequence of play on, until somebody has a real decision."""

from collections.abc import Callable, Container, Sequence
from contextlib import suppress
from typing import Any

from rostra.engine.actions import Action
from rostra.games.republic import flow
from rostra.games.republic.actions import Pass, Resume, TakeDefault
from rostra.games.republic.flow import DECISIONS, FREE_ACTIONS, Decision
from rostra.games.republic.play import TASKS, Halt, Play
from rostra.games.republic.questions import Question, Task
from rostra.games.republic.remote import standing
from rostra.games.republic.senate.consul_for_life import appoint_if_due
from rostra.games.republic.solitaire import conduct, hands


def run(play: Play, first: Callable[[], object], pauses: Container[str] = ()) -> None:
    """Do one thing, and then all that follows unasked. A lookahead stops before its `pauses`."""
    state = play.state
    with suppress(Halt):
        first()
    going = True
    while going and not play.rome.outcome:
        play.flush()
        with suppress(Halt):
            going = _next_step(play, pauses)
    asked = flow.question(state)
    if asked and (not asked.serial or asked.serial != state.waits):
        state.waits = asked.serial = state.waits + 1


def _next_step(play: Play, pauses: Container[str]) -> bool:
    standing.pay_ransoms(play)
    appoint_if_due(play)
    hands.play_what_is_due(play)
    top = play.state.stack[-1]
    if isinstance(top, Task):
        if top.name in pauses:
            return False
        play.state.stack.pop()
        TASKS[top.name](play, *top.arguments)
        return True
    return _settle(play, top)


def _settle(play: Play, question: Question) -> bool:
    """Do what a question needs no person for, and say whether there was anything."""
    kind, state = DECISIONS[question.kind], play.state
    if kind.has_lapsed(play.rome, question):
        state.stack.pop()
        return True
    if kind.proceed(play, question) or conduct.step_in(play, question, answer):
        return True
    decisions = [kind(state, question, faction) for faction in kind.awaited(play.rome, question)]
    if not decisions:
        state.stack.pop()
        play.referee.reveal()
        kind.close(play, question)
        return True
    for decision in decisions:
        if decision.is_forced() or standing.never_asked(play, decision):
            answer(play, decision, decision.default())
            return True
    if question.consulted:
        return False
    question.consulted = True
    for decision in decisions:
        consult(play, decision)
    return True


def act(play: Play, seat: str, action: Action) -> None:
    """A seat's answer, or its free action."""
    state = play.state
    asked, decision = flow.question(state), flow.decision_for(state, seat)
    free = FREE_ACTIONS.get(type(action))
    assert asked
    if isinstance(action, Resume):
        asked.done.remove(seat)
    elif free and not (decision and free.answers == asked.kind):
        free.apply(play, seat, action)
        for faction in flow.awaited(state) if free.always else ():
            if flow.answerer(play.rome, asked, faction) == seat:  # New orders answer it at once.
                consult(play, DECISIONS[asked.kind](state, asked, faction), again=True)
    else:
        assert decision
        answer(play, decision, decision.default() if isinstance(action, TakeDefault) else action)


def consult(play: Play, decision: Decision[Any], *, again: bool = False) -> None:
    """R0.26: let a faction's standing orders answer."""
    for action in standing.answers(play, decision, again=again):
        play.referee.reveal()
        answer(play, decision, action)
        if decision.mode != "open" or decision.faction not in flow.awaited(play.state):
            return


def answer(play: Play, decision: Decision[Any], action: Any) -> None:
    question, faction = decision.question, decision.faction
    if decision.mode == "single":
        play.state.stack.pop()
    elif (decision.mode == "sealed" or isinstance(action, Pass)) and faction not in question.done:
        question.done.append(faction)
    if decision.mode == "sealed":
        question.answers[faction] = action
    else:
        decision.apply(play, action)


def time_out(play: Play, seats: Sequence[str]) -> None:
    """R0.21: the defaults of the seats that are late."""
    question = flow.question(play.state)
    for faction in flow.awaited(play.state):
        if question and flow.answerer(play.rome, question, faction) in seats:
            decision = DECISIONS[question.kind](play.state, question, faction)
            if not decision.time_out(play):
                answer(play, decision, decision.default())
