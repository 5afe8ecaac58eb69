"""R0.26, R6.13, R6.14: answering by a faction's standing orders and its agenda."""

from collections.abc import Iterator
from typing import Any, Final

from msgspec import structs

from rostra.engine.offers import allows, has_choice
from rostra.games.republic import captives, flow
from rostra.games.republic.actions import Answer, Contribute, Give, Pass
from rostra.games.republic.flow import DECISIONS, Decision
from rostra.games.republic.orders import Advance, Entry
from rostra.games.republic.play import Play
from rostra.games.republic.proposals import Together
from rostra.games.republic.remote.usual import usual_answer
from rostra.games.republic.senate.floor import Presiding, on_floor
from rostra.games.republic.senate.legality import fits
from rostra.games.republic.state import Private

_SENATE_RULES: Final = ("R6.", "R10.2", "R10.70", "R13.57", "R13.59", "R13.61", "R13.68")
_REACTIONS: Final = ("counter_tribune", "mob")


def _owner(play: Play, decision: Decision[Any]) -> Private:
    """Whose orders count: under a Consul for Life, his (R6.108)."""
    return play.state.private[flow.answerer(play.rome, decision.question, decision.faction)]


def never_asked(play: Play, decision: Decision[Any]) -> bool:
    """It holds even when a faction would be asked a second time."""
    question = decision.question
    never = (
        question.consulted and _owner(play, decision).orders.asking.get(question.kind) == "never"
    )
    if never:
        play.referee.reveal()
    return never


def answers(play: Play, decision: Decision[Any], *, again: bool) -> Iterator[Answer]:
    """The legal answers that the orders give, the most particular first.

    When they are consulted `again` in the same step, a lasting order does not pay twice.
    """
    me, kind = _owner(play, decision), decision.question.kind
    orders, asking = me.orders, me.orders.asking.get(kind)

    def is_legal(action: Answer | None) -> bool:
        return action is not None and allows(decision.offers(), action)

    own, measure = decision.me, on_floor(play.rome)
    if own.interrupted and own.interrupted[0] == decision.question.topic:
        earlier, own.interrupted = own.interrupted[1], None
        if is_legal(earlier):
            yield earlier
    ballot = me.ballots.get(measure.number) if measure and kind in _REACTIONS else None
    if ballot and ballot.reactions_against in (None, decision.question.faction):
        yield from filter(is_legal, ballot.reactions)
    if isinstance(decision, Presiding):
        for index, action in _agenda(play, me, adjourning=kind == "business"):
            if is_legal(action):
                me.agenda_put[index] = 0 if isinstance(action, Pass) else play.rome.serial + 1
                yield action
    for advance in orders.answers:
        repeats = again and advance.lasting and isinstance(advance.action, Give | Contribute)
        if not repeats and _applies(advance, decision) and is_legal(advance.action):
            if not advance.lasting:
                left = list(me.orders.answers)
                left.remove(advance)
                me.orders = structs.replace(me.orders, answers=tuple(left))
            yield advance.action
    for rule in orders.votes if kind == "vote" else ():
        if measure and fits(play.rome, rule.pattern, measure) and is_legal(rule.ballot):
            yield rule.ballot
    if (ordered := decision.ordered(orders)) and is_legal(ordered):
        yield ordered
    if (
        asking == "unless_idle"
        and not has_choice(decision.offers())
        and not _could_act(play, decision)
    ):
        yield decision.default()
    if orders.usual and not asking and (usual := usual_answer(decision)) and is_legal(usual):
        yield usual


def _could_act(play: Play, decision: Decision[Any]) -> bool:
    """In a last call the answers are the free actions that are moves."""
    if decision.question.kind != "last_call":
        return False
    moves = [free for verb, free in flow.FREE_ACTIONS.items() if not verb.aside]
    return any(flow.free_offers(play.state, decision.faction, free) for free in moves)


def _applies(advance: Advance, decision: Decision[Any]) -> bool:
    question, measure = decision.question, on_floor(decision.rome)
    if advance.pattern and not (measure and fits(decision.rome, advance.pattern, measure)):
        return False
    return advance.kind == question.kind and advance.against in (None, question.faction)


def _agenda(play: Play, me: Private, *, adjourning: bool) -> Iterator[tuple[int, Answer]]:
    """The unused entries whose conditions hold."""
    results = play.rome.senate.results if play.rome.senate else {}

    def holds(entry: Entry) -> bool:
        wanted = ((entry.if_passed, True), (entry.if_failed, False))
        return all(n is None or results.get(me.agenda_put.get(n, 0)) is how for n, how in wanted)

    for index, entry in enumerate(me.agenda):
        if index not in me.agenda_put and holds(entry):
            if entry.parts:
                yield index, Together(entry.parts) if len(entry.parts) > 1 else entry.parts[0]
            elif adjourning:
                yield index, Pass()


def pay_ransoms(play: Play) -> None:
    """R7.25: for those who pay as soon as they can."""
    for captive in play.rome.senators.values():
        if captive.captor and captive.faction:
            me, payment = play.state.private[captive.faction], captives.cheapest(captive)
            if me.orders.ransom == "at_once" and flow.act_freely(play, me.faction, payment):
                play.referee.reveal()


def expire_orders(me: Private) -> None:
    """R6.13: the Senate has closed."""
    orders = me.orders
    kept = [
        a
        for a in orders.answers
        if a.lasting or not DECISIONS[a.kind].rule.startswith(_SENATE_RULES)
    ]
    me.agenda, me.agenda_put, me.ballots, me.interrupted = (), {}, {}, None
    me.orders = structs.replace(
        orders,
        answers=tuple(kept),
        votes=tuple(rule for rule in orders.votes if rule.lasting),
        triggers=tuple(trigger for trigger in orders.triggers if trigger.lasting),
    )
