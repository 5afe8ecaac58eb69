"""R6.15, R6.25, R6.27: putting a measure, and taking it as far as its vote."""

from typing import Any, Literal

import msgspec

from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers, has_choice
from rostra.games.republic import board, flow
from rostra.games.republic.actions import Answer, ChooseSenators, OfferConsent, Pass
from rostra.games.republic.advanced import advocates
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import any_of, offer
from rostra.games.republic.play import Play, step
from rostra.games.republic.proposals import Parts, Prosecute
from rostra.games.republic.questions import Kind, Question
from rostra.games.republic.remote.performance import await_verdicts
from rostra.games.republic.remote.triggers import measure_triggers
from rostra.games.republic.senate import legality, verdict
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.senate.reactions import answer_tribune
from rostra.games.republic.session import Claimed, Measure
from rostra.games.republic.state import Private, Rome


def on_floor(rome: Rome, number: int | None = None) -> Measure | None:
    measure = rome.senate.floor if rome.senate else None
    return measure if measure and number in (None, measure.number) else None


def put(
    play: Play,
    parts: Parts,
    means: Literal["chair", "tribune", "law", "special"],
    by: str | None,
    claim: Claimed | None = None,
) -> Measure:
    rome, senate = play.rome, board.sitting(play.rome)
    chair = board.chair(rome)
    censor = board.holder(rome, "censor")
    if means == "special" and censor and censor.place == "rome":  # R6.116
        chair = censor
    measure = senate.floor = Measure(play.serial(), parts, means, by, chair.id if chair else None)
    measure.order = _call_order(play, chair.faction if chair and chair.faction else None)
    measure.dictated = means == "chair" and chair is not None and chair.office == "dictator"
    if claim:
        measure.using, measure.substitute = claim.using, claim.substitute
        measure.stage = "consent" if claim.substitute else "tribune"
    senate.last_call = False
    senate.proposals += means == "chair" and not business_of(rome, parts).election()
    play.log(
        "measure",
        "R6.25",
        measure=measure.number,
        parts=msgspec.to_builtins(list(parts)),
        means=means,
        faction=by,
        chair=measure.chair,
    )
    play.then(run_floor(measure.number))
    return measure


def _call_order(play: Play, chair: str | None) -> list[str]:
    """R6.27"""
    chair = chair or board.hrao_faction(play.rome)
    first, *others = board.clockwise(play.rome, chair)
    wanted = play.state.private[flow.runner(play.rome, chair)].orders.call_order
    if wanted:
        play.referee.reveal()
    return list(dict.fromkeys([f for f in wanted if f in (first, *others)] + others + [first]))


@step
def run_floor(play: Play, number: int) -> None:
    """Take the measure's next stage, until it has left the floor."""
    rome, measure = play.rome, on_floor(play.rome, number)
    if not measure:
        return
    business = business_of(rome, measure.parts)
    if business.has_lapsed(measure):
        verdict.fail(play, measure, "lapsed", "R6.113")
    elif measure.stage == "tribune":
        play.then(answer_tribune(measure.by or ""), tribune_proposes())
    elif measure.stage == "consent":
        _seek_consent(play, measure)
    elif measure.stage == "advocate":
        advocates.choose(play, measure)
    elif not measure.opened:
        measure.opened = True
        business.open(play, measure)
        play.then(await_verdicts("pledge"), measure_triggers())
    else:
        play.then(Question("vote", list(measure.order), number=number))
    play.then(run_floor(number))


@step
def tribune_proposes(play: Play) -> None:
    """R6.44"""
    senate = board.sitting(play.rome)
    if senate.floor and senate.cancelled:
        verdict.fail(play, senate.floor, "cancelled", "R6.44")
    elif senate.floor:
        senate.floor.stage = "consent"


def consent_question(rome: Rome, names: list[str], number: int) -> Question:
    factions = {rome.senators[name].faction for name in names}
    asked = [faction for faction in board.table_order(rome) if faction in factions]
    return Question("consent", asked, number=number, choices=names)


def _seek_consent(play: Play, measure: Measure) -> None:
    rome, charge = play.rome, measure.parts[0]
    if isinstance(charge, Prosecute):
        names = [name for name in charge.prosecutors if name not in measure.dead]
        sure = [name for name in names if _consents_unasked(rome, measure, name)]
        names = names[: names.index(sure[0])] if sure else names
    else:
        names = [
            n for n in legality.unwilling(rome, measure.parts, measure.by) if n not in measure.dead
        ]
    play.then(consent_question(rome, names, measure.number))


def _consents_unasked(rome: Rome, measure: Measure, name: str) -> bool:
    return rome.senators[name].faction == measure.by or name in board.sitting(rome).willing


class Consent(Decision[Any], kind="consent", rule="R6.15"):
    mode = "sealed"
    fragile = True

    def offers(self) -> Offers:
        ours = [n for n in self.question.choices if self.rome.senators[n].faction == self.faction]
        return [offer(ChooseSenators, senators=any_of(ours))]

    def default(self) -> Answer:
        return ChooseSenators()

    @classmethod
    def close(cls, play: Play, question: Question) -> None:
        rome, senate = play.rome, board.sitting(play.rome)
        measure = on_floor(rome, question.number)
        assert measure
        answers = [a for a in question.answers.values() if isinstance(a, ChooseSenators)]
        agreed = [name for answer in answers for name in answer.senators]
        refused = [name for name in question.choices if name not in agreed]
        if question.choices:
            play.log("consent", cls.rule, given=agreed, refused=refused)
        charge = measure.parts[0]
        if measure.stage == "advocate":
            advocates.appoint(play, measure, agreed[0] if agreed else None)
        elif isinstance(charge, Prosecute) and measure.means != "special":
            living = [name for name in charge.prosecutors if name not in measure.dead]
            serving = [n for n in living if n in agreed or _consents_unasked(rome, measure, n)]
            _begin_trial(play, measure, charge, serving)
        elif refused:
            verdict.fail(play, measure, "withdrawn", cls.rule)
        else:
            needed = business_of(rome, measure.parts).consents() if not measure.dead else []
            senate.willing = [name for name in senate.willing if name not in needed]
            measure.stage = "vote"


def _begin_trial(play: Play, measure: Measure, charge: Prosecute, serving: list[str]) -> None:
    """R6.62, R6.64"""
    senate = board.sitting(play.rome)
    if not serving:
        verdict.fail(play, measure, "withdrawn", "R6.64")
        return
    measure.prosecutor, measure.stage = serving[0], "advocate"
    senate.willing = [name for name in senate.willing if name != serving[0]]
    senate.trials.append((charge.accused, charge.ground, charge.major))
    play.log("prosecutor", "R6.64", senator=serving[0], accused=charge.accused)


def consent_offers(rome: Rome, me: Private) -> Offers:
    if not rome.senate:
        return []
    willing = rome.senate.willing
    ours = board.ids(board.earners(rome, me.faction))
    groups = {yes: [name for name in ours if (name in willing) != yes] for yes in (True, False)}
    return [offer(OfferConsent, senator=OneOf(who), yes=yes) for yes, who in groups.items() if who]


def offer_consent(play: Play, faction: str, action: OfferConsent) -> None:
    willing = board.sitting(play.rome).willing
    (willing.append if action.yes else willing.remove)(action.senator)
    play.log("consent-offered", "R6.15", senator=action.senator, yes=action.yes)


class Presiding(Decision[Any]):
    """A decision of the chair while the floor is free."""

    fragile = True

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        return question.factions != [board.chair_faction(rome)]

    def is_forced(self) -> bool:
        return False

    def offers(self) -> Offers:
        return legality.proposal_offers(self.rome, self.faction)

    def apply(self, play: Play, action: Any) -> None:
        put(play, legality.parts_of(action), "chair", self.faction)


class MayMoveOn(Presiding):
    """The chair may also pass, and is not asked if there is nothing else to do."""

    def offers(self) -> Offers:
        return [*super().offers(), offer(Pass)]

    def is_forced(self) -> bool:
        return not has_choice(self.offers())

    def apply(self, play: Play, action: Any) -> None:
        if isinstance(action, Pass):
            self.move_on(play)
        else:
            super().apply(play, action)

    def move_on(self, play: Play) -> None:
        raise NotImplementedError


def ask_chair(play: Play, kind: Kind) -> None:
    play.then(Question(kind, [board.chair_faction(play.rome)]))
