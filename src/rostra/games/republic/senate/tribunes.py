"""R6.40 to R6.45: claiming the floor, and the veto."""

from typing import Any, Final, get_args

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers
from rostra.engine.text import _
from rostra.games.republic import board, cards, flow
from rostra.games.republic.actions import Claim, Defer, Pass, SenateStep, Veto
from rostra.games.republic.advanced import pontifex
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Written, offer, too_long
from rostra.games.republic.play import Play, step
from rostra.games.republic.proposals import Deploy, LandBill, ProposeLaw, Prosecute
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.performance import pledges
from rostra.games.republic.senate import legality, verdict
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.senate.floor import on_floor, put
from rostra.games.republic.senate.reactions import answer_tribune
from rostra.games.republic.session import Claimed, Measure
from rostra.games.republic.state import Private, Rome

STEPS: Final[tuple[SenateStep, ...]] = get_args(SenateStep)
CARD: Final = "tribune"
_YIELDING: Final = (
    *("consuls", "pontifex", "dictator", "censor", "governors", "business"),
    *("deciding_vote", "last_call", "consent"),
)
"""The questions that give way to a claim. Any other is answered first, by its own deadline."""


def tribunes(rome: Rome, me: Private, *abilities: str) -> list[str]:
    """R6.40: a faction's unused statesmen with one of these abilities, and then the card."""
    used = board.sitting(rome).used
    able = [
        s for s in board.earners(rome, me.faction) if any(board.able_to(s, a) for a in abilities)
    ]
    return [s.id for s in able if s.id not in used] + [CARD] * (CARD in me.playable)


def _spend(play: Play, faction: str, using: str, rule: str) -> None:
    if using == CARD:
        cards.use(play, faction, CARD, rule)
    else:
        board.sitting(play.rome).used.append(using)


def sends_chair(rome: Rome, measure: Measure) -> bool:
    chair = board.chair(rome)
    going = [rome.senators.get(p.commander) for p in measure.parts if isinstance(p, Deploy)]
    along = (
        any(s and s.office == "dictator" for s in going)
        and chair
        and chair.office == "master_of_horse"
    )
    return bool(along) or any(senator is chair for senator in going)


def _later_steps(rome: Rome) -> list[SenateStep]:
    ahead = STEPS[STEPS.index(board.sitting(rome).step) + 1 :]
    return [each for each in ahead if each not in ("prosecutions", "closing")]


def claim_offers(rome: Rome, me: Private) -> Offers:
    if not rome.senate or rome.senate.step == "closing":
        return []
    measure = rome.senate.floor
    if measure and me.faction in measure.called and sends_chair(rome, measure):  # R6.45
        return []
    if not (using := tribunes(rome, me, "free_tribune", "propose_land_bill")):
        return []

    def objection(claim: Claim) -> Refusal | None:
        if len(claim.parts) > legality.MOST_PARTS or any(
            isinstance(part, Prosecute | ProposeLaw) for part in claim.parts
        ):
            return Refusal(_("A Tribune cannot propose that."), "R6.41")
        now = claim.parts and not (
            measure or claim.step or board.sitting(rome).step == "prosecutions"
        )
        if now:
            return legality.objection(rome, claim.parts, me.faction, claim.using)
        return too_long(claim, "R6.41")

    steps = OneOf([None, *_later_steps(rome)])
    return [offer(Claim, objection, using=OneOf(using), parts=Written(()), step=steps)]


def claim(play: Play, faction: str, action: Claim) -> None:
    rome, senate = play.rome, board.sitting(play.rome)
    _spend(play, faction, action.using, "R6.41")
    claimed = Claimed(faction, action.using, action.parts, action.step)
    if action.using != CARD and not board.able_to(rome.senators[action.using], "free_tribune"):
        claimed.step = "business"  # R13.18: a land bill has no other step.
    play.log("floor-claimed", "R6.41", faction=faction, using=action.using, step=claimed.step)
    senate.last_call = senate.last_call and not _is_due(rome, claimed)
    measure = senate.floor
    if measure and measure.means != "tribune" and sends_chair(rome, measure):
        claimed.suspends = True
        senate.claims.insert(0, claimed)
        senate.suspended.append(measure)
        senate.floor = None
        play.log("vote-suspended", "R6.45", measure=measure.number)
    else:
        senate.claims.append(claimed)
    asked = flow.question(play.state)
    if not senate.floor and next_claim(rome) is claimed and asked and asked.kind in _YIELDING:
        flow.interrupt(play)


def _is_due(rome: Rome, claimed: Claimed) -> bool:
    now = board.sitting(rome).step
    reached = STEPS.index(claimed.step or now) <= STEPS.index(now)
    return reached and now != "prosecutions" and not rome.factions[claimed.faction].eliminated


def next_claim(rome: Rome) -> Claimed | None:
    return next((each for each in board.sitting(rome).claims if _is_due(rome, each)), None)


def hear_claim(play: Play, claimed: Claimed) -> None:
    """A stated proposal that is no longer legal is asked for afresh."""
    if legality.objection(play.rome, claimed.parts, claimed.faction, claimed.using):
        play.then(Question("tribune", [claimed.faction], card=claimed.using))
    else:
        board.sitting(play.rome).claims.remove(claimed)
        put(play, claimed.parts, "tribune", claimed.faction, claimed)


class TribuneProposes(Decision[Any], kind="tribune", rule="R6.41"):
    fragile = True

    def offers(self) -> Offers:
        offers = legality.proposal_offers(self.rome, self.faction, self.question.card)
        later = _later_steps(self.rome)
        return [*offers, *[offer(Defer, step=OneOf(later))] * bool(later), offer(Pass)]

    def apply(self, play: Play, action: Any) -> None:
        claimed = next_claim(self.rome)
        assert claimed
        if isinstance(action, Defer):
            claimed.step = action.step
            play.log(
                "floor-claimed",
                self.rule,
                faction=self.faction,
                using=claimed.using,
                step=action.step,
            )
            return
        board.sitting(self.rome).claims.remove(claimed)
        if isinstance(action, Pass):
            play.log("claim-forfeited", self.rule, faction=self.faction)
        else:
            put(play, legality.parts_of(action), "tribune", self.faction, claimed)


def may_be_vetoed(rome: Rome, measure: Measure) -> bool:
    """R6.43"""
    immune = measure.dictated or measure.means in ("special", "law")
    return not immune and business_of(rome, measure.parts).may_be_vetoed()


def veto_offers(rome: Rome, me: Private, *, lodged: bool = False) -> Offers:
    """One that is `lodged` with a ballot may wait for the call to begin."""
    measure = on_floor(rome)
    if not measure or not (measure.opened or lodged) or me.faction in measure.called:
        return []
    abilities = ["free_tribune", *["veto_land_bill"] * isinstance(measure.parts[0], LandBill)]
    using = pontifex.vetoes(rome, measure, me.faction) + tribunes(rome, me, *abilities)
    if not using or not may_be_vetoed(rome, measure) or pledges(rome, measure, me.faction):
        return []
    return [offer(Veto, using=OneOf(using))]


def veto(play: Play, faction: str, action: Veto) -> None:
    measure = on_floor(play.rome)
    assert measure
    _spend(play, faction, action.using, "R6.43")
    play.log("veto", "R6.43", faction=faction, using=action.using, measure=measure.number)
    if action.using == pontifex.VETO:
        verdict.fail(play, measure, "vetoed", "R10.6")
    else:
        play.then(answer_tribune(faction), tribune_vetoes(faction))


@step
def tribune_vetoes(play: Play, faction: str) -> None:
    senate = board.sitting(play.rome)
    if senate.floor and not senate.cancelled:
        verdict.fail(play, senate.floor, "vetoed", "R6.43")
    elif senate.floor:
        senate.floor.lodged = []  # R6.29: every ballot is to be confirmed.
        flow.restart_wait(play)
