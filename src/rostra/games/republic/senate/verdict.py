"""R6.33, R6.34: how a measure ends."""

from typing import Literal

import msgspec
from msgspec import structs

from rostra.games.republic import board
from rostra.games.republic.actions import Answer, Decide, Pass
from rostra.games.republic.flow import YesOrNo
from rostra.games.republic.orders import Advance
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.performance import note_passed
from rostra.games.republic.senate import tally
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.session import Claimed, Measure
from rostra.games.republic.state import Rome

How = Literal[
    "passed", "defeated", "vetoed", "withdrawn", "cancelled", "lapsed", "appealed", "fled"
]
_LAST_CALL_PASS = Advance("last_call", Pass())


def clear_floor(play: Play, measure: Measure, how: How, rule: str, *, passed: bool) -> None:
    senate = board.sitting(play.rome)
    senate.floor, senate.results[measure.number] = None, passed
    for private in play.state.private.values():
        ballot, orders = private.ballots.pop(measure.number, None), private.orders
        if ballot and ballot.pass_last_call and _LAST_CALL_PASS not in orders.answers:
            private.orders = structs.replace(orders, answers=(*orders.answers, _LAST_CALL_PASS))
    play.log(
        "measure-ended",
        rule,
        measure=measure.number,
        parts=msgspec.to_builtins(list(measure.parts)),
        how=how,
        ayes=measure.ayes,
        noes=measure.noes,
    )


def count_votes(play: Play, measure: Measure) -> None:
    rome, business = play.rome, business_of(play.rome, measure.parts)
    business.before_count(play, measure)
    if business.carries(measure.ayes, measure.noes):
        clear_floor(play, measure, "passed", "R6.33", passed=True)
        note_passed(rome, measure)
        business.enact(play, measure)
        return
    disgraced = tally.is_unanimous_defeat(rome, measure)
    fail(play, measure, "defeated", "R6.33")
    if disgraced and measure.by and measure.chair and measure.chair not in measure.dead:
        play.log("unanimous-defeat", "R6.34", senator=measure.chair)
        board.sitting(rome).disgraced = measure.chair
        play.then(Question("step_down", [measure.by], senator=measure.chair))


def fail(play: Play, measure: Measure, how: How, rule: str) -> None:
    senate, business = board.sitting(play.rome), business_of(play.rome, measure.parts)
    clear_floor(play, measure, how, rule, passed=False)
    election = business.election()
    if election != "prosecutions" or how == "withdrawn":
        if how in ("defeated", "vetoed"):
            senate.rejected.append(measure.parts)
        if election and measure.means == "chair" and how != "lapsed":  # R6.18
            senate.failures[election] = senate.failures.get(election, 0) + 1
    if how == "withdrawn":  # R6.15
        senate.refused.append(measure.parts)
        if measure.by and measure.using and not measure.substitute:
            senate.claims.insert(0, Claimed(measure.by, measure.using, substitute=True))
    business.fail(play, measure, how)


class SteppingDown(YesOrNo, kind="step_down", rule="R6.34"):
    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return board.sitting(rome).disgraced != question.senator

    def _is_last(self) -> bool:
        gone = (*board.sitting(self.rome).stepped_down, self.senator.id)
        return all(senator.id in gone for senator in board.present(self.rome))

    def is_forced(self) -> bool:
        return self._is_last() or not self.senator.influence

    def default(self) -> Answer:
        return Decide(not self.senator.influence and not self._is_last())

    def apply(self, play: Play, action: Decide) -> None:
        senate = board.sitting(self.rome)
        senate.disgraced = None
        if not action.yes:
            play.influence(self.senator, -1, self.rule)
            return
        senate.stepped_down.append(self.senator.id)
        play.log("stepped-down", self.rule, senator=self.senator.id)
        if senate.step == "prosecutions":  # R6.71
            senate.used.append("prosecutions")
