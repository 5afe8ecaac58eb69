"""R6.27 to R6.32: lodging ballots, and calling the factions."""

from functools import partial
from random import Random

from msgspec import structs

from rostra.engine.errors import Refusal
from rostra.engine.fields import OneOf
from rostra.engine.offers import Offers, allows, listed
from rostra.engine.text import _
from rostra.games.republic import board, flow
from rostra.games.republic.actions import Answer, Appeal, CallOrder, Side, Vote
from rostra.games.republic.first_edition import exile
from rostra.games.republic.flow import Decision
from rostra.games.republic.offering import Several, Shares, Written, offer, shares, too_long
from rostra.games.republic.play import Play
from rostra.games.republic.questions import Question
from rostra.games.republic.remote.performance import check_pledges, verdicts_due
from rostra.games.republic.senate import tally, verdict
from rostra.games.republic.senate.appeal import appeal, may_appeal
from rostra.games.republic.senate.assassination import attempt_offers
from rostra.games.republic.senate.business import business_of
from rostra.games.republic.senate.floor import on_floor
from rostra.games.republic.senate.tribunes import claim_offers, veto_offers
from rostra.games.republic.session import Measure
from rostra.games.republic.state import Private, Rome

_WHEN = OneOf(("always", "if_leading", "if_alive"))
MOST_OFFERED = 999  # R6.31: a ballot that offers more than he has pays what he has.


def ballot_offers(rome: Rome, me: Private) -> Offers:
    measure = on_floor(rome)
    if not measure or me.faction not in tally.uncalled(rome, measure):
        return []
    usual = tally.default_side(rome, measure, me.faction)
    sides = [usual, *(side for side in tally.sides(rome, measure, me.faction) if side != usual)]
    ours = board.present(rome, me.faction)
    ballot = offer(
        Vote,
        partial(_objection, rome, measure, me),
        side=OneOf([*sides, None]),
        split=Shares(dict.fromkeys(board.ids(ours), OneOf(sides))),
        buy=shares({senator.id: MOST_OFFERED for senator in ours}),
        buying=OneOf(("fixed", "to_lead", "to_secure")),
        follow=OneOf([None, *(faction for faction in measure.order if faction != me.faction)]),
        appeal=Written(),
        veto=Written(),
        veto_when=_WHEN,
        assassinate=Written(),
        assassinate_when=_WHEN,
        flee=OneOf((False, True)),
        flee_when=_WHEN,
        claim=Written(),
        ask_if_losing=OneOf((False, True)),
        reactions=Written(()),
        reactions_against=OneOf([None, *(f for f in measure.order if f != me.faction)]),
        pass_last_call=OneOf((False, True)),
    )
    ballot.sampler = partial(_some_ballot, rome, measure, me, sides)
    return [ballot]


def _objection(rome: Rome, measure: Measure, me: Private, ballot: Vote) -> Refusal | None:
    if ballot.appeal and not may_appeal(rome, measure, me.faction):
        return Refusal(_("Only the accused can appeal to the people, and only once."), "R6.67")
    if ballot.flee and (refusal := exile.objection(rome, measure, me.faction)):
        return refusal
    riders = (
        (ballot.veto, partial(veto_offers, lodged=True)),
        (ballot.assassinate, attempt_offers),
        (ballot.claim, claim_offers),
    )
    for rider, offers in riders:
        if rider and (
            flow.runner(rome, me.faction) != me.faction or not allows(offers(rome, me), rider)
        ):
            free = flow.FREE_ACTIONS[type(rider)]
            return Refusal(free.refusal, free.rule)
    return too_long(ballot, "R6.28")


def _some_ballot(rome: Rome, measure: Measure, me: Private, sides: list[Side], rng: Random) -> Vote:
    """Mostly in favour, so that random play gets business done."""
    side = "for" if "for" in sides and rng.random() < 0.5 else rng.choice(sides)
    senator = rng.choice(board.present(rome, me.faction))
    ballot, chance = Vote(side), rng.random()
    if chance < 0.5 and exile.may_flee(rome, measure, me.faction):
        return Vote(side, flee=True)
    if chance < 0.1:
        return Vote(side, {senator.id: rng.choice(sides)}, appeal=rng.choice((None, Appeal())))
    if chance < 0.2:
        buying = rng.choice(("fixed", "to_lead", "to_secure"))
        return structs.replace(ballot, buy={senator.id: senator.talents}, buying=buying)
    if chance < 0.21 and (attempts := list(listed(attempt_offers(rome, me)))):
        return structs.replace(ballot, assassinate=rng.choice(attempts).sample(rng))
    return ballot


def own_ballot_offers(rome: Rome, me: Private) -> Offers:
    return ballot_offers(rome, me) if flow.runner(rome, me.faction) == me.faction else []


def lodge(play: Play, faction: str, ballot: Vote) -> None:
    measure = on_floor(play.rome)
    assert measure
    if flow.runner(play.rome, faction) != faction:  # R6.108: its cards and orders are not his.
        ballot = structs.replace(ballot, reactions=(), pass_last_call=False)
    play.state.private[faction].ballots[measure.number] = ballot
    if faction not in measure.lodged:
        measure.lodged.append(faction)


class Voting(Decision[Vote | Appeal], kind="vote", rule="R6.27"):
    mode = "open"
    secret = True

    @property
    def measure(self) -> Measure:
        measure = on_floor(self.rome)
        assert measure
        return measure

    @classmethod
    def has_lapsed(cls, rome: Rome, question: Question) -> bool:
        measure = on_floor(rome, question.number)
        return not measure or business_of(rome, measure.parts).has_lapsed(measure)

    @classmethod
    def awaited(cls, rome: Rome, question: Question) -> list[str]:
        measure = on_floor(rome, question.number)
        return (
            [f for f in tally.uncalled(rome, measure) if f not in measure.lodged] if measure else []
        )

    def offers(self) -> Offers:
        offers = ballot_offers(self.rome, self.me)
        called = tally.uncalled(self.rome, self.measure)[0] == self.faction
        if called and may_appeal(self.rome, self.measure, self.faction):
            offers.append(offer(Appeal, two_dice=OneOf((False, True))))
        return offers

    def default(self) -> Answer:
        own = flow.runner(self.rome, self.faction) == self.faction
        lodged = self.me.ballots.get(self.measure.number) if own else None
        return lodged or Vote(tally.default_side(self.rome, self.measure, self.faction))

    def apply(self, play: Play, action: Vote | Appeal) -> None:
        if isinstance(action, Appeal):
            appeal(play, self.measure, action)
        else:
            lodge(play, self.faction, action)

    @classmethod
    def proceed(cls, play: Play, question: Question) -> bool:
        measure = on_floor(play.rome)
        assert measure
        waiting = tally.uncalled(play.rome, measure)
        if verdicts := verdicts_due(play.rome, "pledge"):
            play.then(*verdicts)
        elif not waiting:
            verdict.count_votes(play, measure)
        elif waiting[0] in measure.lodged:
            _call(play, measure, waiting[0])
        else:
            return False
        return True


def _call(play: Play, measure: Measure, faction: str) -> None:
    """R6.29: do the next thing that the faction's ballot asks, and strike it off."""
    rome, ballots = play.rome, play.state.private[faction].ballots
    ballot = ballots[measure.number]
    play.referee.reveal()

    def done(**struck: object) -> None:
        ballots[measure.number] = structs.replace(ballot, **struck)

    if ballot.assassinate:
        done(assassinate=None)
        if tally.holds(rome, measure, faction, ballot, ballot.assassinate_when):
            flow.act_freely(play, faction, ballot.assassinate)
    elif (ballot.appeal or measure.means == "special") and may_appeal(rome, measure, faction):
        appeal(play, measure, ballot.appeal or Appeal())
    elif ballot.veto:
        done(veto=None)
        if tally.holds(rome, measure, faction, ballot, ballot.veto_when):
            flow.act_freely(play, faction, ballot.veto)
    elif ballot.claim:
        done(claim=None)
        flow.act_freely(play, faction, ballot.claim)
    elif ballot.flee and tally.holds(rome, measure, faction, ballot, ballot.flee_when):
        exile.flee(play, measure)
    elif ballot.ask_if_losing and _is_losing(rome, measure, faction, ballot):
        done(ask_if_losing=False)
        measure.lodged.remove(faction)
        flow.restart_wait(play)
    else:
        _cast(play, measure, faction, ballot)


def _is_losing(rome: Rome, measure: Measure, faction: str, ballot: Vote) -> bool:
    side = ballot.side or tally.default_side(rome, measure, faction)
    passing = tally.would_pass(rome, measure, tally.bought(rome, measure, faction, ballot))
    return side == ("against" if passing else "for")


def _cast(play: Play, measure: Measure, faction: str, ballot: Vote) -> None:
    rome, casts = play.rome, tally.bought(play.rome, measure, faction, ballot)
    measure.lodged.remove(faction)
    measure.called.append(faction)
    measure.cast |= casts
    measure.ayes += tally.count(casts, "for")
    measure.noes += tally.count(casts, "against")
    play.log(
        "votes",
        "R6.31",
        measure=measure.number,
        faction=faction,
        cast={name: [cast.side, cast.votes, cast.bought] for name, cast in casts.items()},
        ayes=measure.ayes,
        noes=measure.noes,
    )
    business = business_of(rome, measure.parts)
    for name, cast in casts.items():
        play.spend(rome.senators[name], cast.bought)
        business.voted(play, rome.senators[name], cast.side)
    check_pledges(play, measure, faction, {cast.side for cast in casts.values()})


def call_order_offers(rome: Rome, me: Private) -> Offers:
    measure = on_floor(rome)
    if not measure or flow.runner(rome, board.chair_faction(rome)) != me.faction:
        return []
    left = tally.uncalled(rome, measure)
    order = Several(left, len(left), len(left), tuple(left))
    return [offer(CallOrder, factions=order)] if len(left) > 1 else []


def set_call_order(play: Play, faction: str, action: CallOrder) -> None:
    measure = on_floor(play.rome)
    assert measure
    measure.order = list(dict.fromkeys([*measure.called, *action.factions, *measure.order]))
    play.log("call-order", "R6.27", factions=list(action.factions))
