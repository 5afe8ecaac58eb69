"""Words for measures, ballots, appointments and the spoils of a coalition."""

from typing import Any, get_args

from rostra.bots.coach import Tip
from rostra.engine.text import Text, _
from rostra.games.republic import board
from rostra.games.republic import proposals as p
from rostra.games.republic.actions import ChooseSenator, ChooseSenators, Claim, Vote
from rostra.games.republic.bot.coach import cards, war
from rostra.games.republic.bot.coach.tips import both, men, usual, words
from rostra.games.republic.bot.mind import Mind
from rostra.games.republic.bot.opinions import Opinions
from rostra.games.republic.bot.tally import majority
from rostra.games.republic.counsel import standing
from rostra.games.republic.page import measures
from rostra.games.republic.page.asking import ASKING
from rostra.games.republic.page.wording import name, names, talents, tribune
from rostra.games.republic.senate.legality import parts_of
from rostra.games.republic.solitaire.actions import Intercede, PickSpoil
from rostra.games.republic.tables import CONCESSIONS, OFFICES


def _things(parts: p.Parts) -> list[str]:
    return men(p.named(parts)) + [f"war:{it.war}" for it in parts if isinstance(it, p.Deploy)]


def _office(mind: Mind, chosen: list[str]) -> Text:
    if ours := [each for each in chosen if mind.owns(each)]:
        return _("It brings office and influence to your own %(names)s.", names=names(ours))
    best = max((mind.rome.senators[each] for each in chosen), key=lambda s: s.military)
    if standing.looming(mind.rome) and best.military > 2:
        facts = {"name": name(best.id), "num": best.military}
        return _("Rome is at war, and %(name)s has military %(num)d.", **facts)
    return _("Somebody must have the office, and this choice costs you little.")


def for_it(mind: Mind, parts: p.Parts) -> Text:
    rome, first, named = mind.rome, parts[0], p.named(parts)
    ours = [each for each in dict.fromkeys(named) if mind.owns(each)]
    if any(each not in rome.senators for each in named):
        return _("It does your faction no harm.")
    match first:
        case p.NominateConsuls() | p.Nominate():
            return _office(mind, named)
        case p.ConsulForLife():
            return _("If he is elected and lives out the turn, his faction wins.")
        case p.NominateGovernor() if ours:
            return _("A province can enrich your own %(names)s.", names=names(ours))
        case p.NominateGovernor():
            return _("A governor’s votes leave Rome with him, and none of them are yours.")
        case p.Prosecute(accused=accused, major=major) if not ours:
            facts = {"name": name(accused), "num": rome.senators[accused].influence}
            if major:
                return _("His death would take %(num)d influence from a rival.", **facts)
            return _("A conviction costs %(name)s influence and any concessions.", **facts)
        case p.GrantConcession() if ours:
            return _("It brings an income to your own %(names)s.", names=names(ours))
        case p.LandBill():
            return _("Unrest is %(num)d, and a vote against costs popularity.", num=rome.unrest)
        case p.ProposeLaw() if ours:
            return _("If it passes, its sponsors gain influence.")
        case p.RecallPontifex():
            return _("It takes the office and its veto from a rival.")
        case p.GrantConcession():
            return _("It costs you nothing, and an income left in the Forum helps nobody.")
    return war.military(mind, parts) or _("It does your faction little harm.")


def against_it(mind: Mind, parts: p.Parts) -> Text:
    rome, first = mind.rome, parts[0]
    named = [rome.senators[each] for each in p.named(parts) if each in rome.senators]
    rival = max((s for s in named if not mind.owns(s.id)), key=lambda s: s.influence, default=None)
    match first:
        case p.ConsulForLife():
            return _("If he is elected and lives out the turn, his faction wins.")
        case p.Prosecute(accused=accused) if mind.owns(accused):
            return _("%(name)s is your own senator.", name=name(accused))
        case p.Prosecute():
            return _("A conviction would help the prosecutor’s faction more than yours.")
        case p.NominateConsuls() | p.Nominate() if rival and rival.faction:
            return _(
                "It would strengthen %(name)s of %(faction)s, who has %(num)d influence.",
                name=name(rival.id),
                num=rival.influence,
                faction=name(rival.faction),
            )
        case p.GrantConcession():
            return _("Your rivals would gain more from it than you.")
        case p.Deploy() if forecast := war.military(mind, parts):
            return both(forecast, _("That is not worth the risk, or the glory it gives a rival."))
        case p.RaiseForces() | p.LandBill():
            return _("The State has %(sum)s, and better uses for it.", sum=talents(rome.treasury))
    return _("It would cost you or Rome more than it brings.")


@words(p.Together, *get_args(p.Part))
def _propose(action: Any, mind: Mind) -> Tip:
    parts = parts_of(action)
    reason = for_it(mind, parts)
    voted = not (mind.rome.solitaire or mind.rome.consul_for_life)
    if voted and mind.question.kind != "deciding_vote":
        ahead = majority(Opinions(mind.rome, mind.faction), parts)
        if isinstance(parts[0], p.ConsulForLife):
            ahead += mind.rome.senators[parts[0].senator].influence
        count = _("It should pass.") if ahead > 0 else _("You may have to buy votes for it.")
        reason = both(reason, count)
    return Tip(measures.in_words(parts), reason, _things(parts))


@words(Claim)
def _claim(action: Claim, mind: Mind) -> Tip:
    facts = {"tribune": tribune(action.using), "measure": measures.in_words(action.parts)}
    move = _("Use %(tribune)s to propose: %(measure)s", **facts)
    return Tip(move, for_it(mind, action.parts), _things(action.parts))


@words(Vote)
def _vote(action: Vote, mind: Mind) -> Tip:
    measure = board.sitting(mind.rome).floor
    assert measure
    parts = measure.parts
    if action.side == "for":
        move, reason = _("Vote for"), for_it(mind, parts)
    elif action.side == "against":
        move, reason = _("Vote against"), against_it(mind, parts)
    else:
        move, reason = _("Abstain"), usual(mind)
    if bought := sum(action.buy.values()):
        move = _("%(move)s, spending %(sum)s on votes", move=move, sum=talents(bought))
        reason = both(reason, _("Without them your side may lose."))
    if action.veto:
        move = _("%(move)s, and veto with %(it)s", move=move, it=tribune(action.veto.using))
    if action.appeal:
        move = _("%(move)s, and appeal to the people", move=move)
    if action.flee:
        move = _("%(move)s, and flee if the trial goes badly", move=move)
    if action.assassinate:
        dagger = cards.assassination(action.assassinate, mind)
        assert dagger.reason
        move = _("%(move)s. %(also)s", move=move, also=dagger.move)
        return Tip(move, both(reason, dagger.reason), dagger.things)
    return Tip(move, reason, _things(parts))


@words(ChooseSenator)
def _choose(action: ChooseSenator, mind: Mind) -> Tip:
    kind, senator = mind.question.kind, mind.rome.senators[action.senator]
    facts = {"name": name(senator.id), "num": senator.influence}
    if kind in ("appoint_dictator", "master_of_horse"):
        reason = _office(mind, [senator.id])
    elif kind == "rome_consul" and mind.owns(senator.id):
        reason = _("The Rome Consul takes the chair, and so chooses what the Senate votes on.")
    elif kind == "rome_consul":
        other = next(each for each in mind.question.choices if each != senator.id)
        reason = _(
            "That leaves %(name)s to lead the first army, and win its glory.", name=name(other)
        )
    elif kind == "advocate":
        reason = _("With oratory %(num)d he speaks better than the accused.", num=senator.oratory)
    elif kind == "fine":
        reason = _("He is the greatest of your rivals who has robbed a province.")
    elif kind == "repopulate":
        reason = _("He is the most useful man in the Forum, and has %(num)d influence.", **facts)
    else:
        reason = usual(mind)
    return Tip(_("Choose %(name)s", **facts), reason, men([senator.id]))


@words(ChooseSenators)
def _choose_several(action: ChooseSenators, mind: Mind) -> Tip:
    kind, floor = mind.question.kind, mind.rome.senate.floor if mind.rome.senate else None
    if kind == "consent" and floor and action.senators:
        return Tip(_("Consent"), for_it(mind, floor.parts), men(action.senators))
    if kind == "consent" and floor:
        return Tip(_("Refuse"), against_it(mind, floor.parts), _things(floor.parts))
    reason = _("The force with the best chance strikes first.")
    if kind == "join_revolt":
        reason = _("Only a Master of Horse adds to the army. The rest are of more use in Rome.")
    chosen = names(action.senators) if action.senators else _("Nobody")
    return Tip(
        _("%(topic)s: %(it)s", topic=ASKING[kind].topic, it=chosen), reason, men(action.senators)
    )


@words(PickSpoil)
def _pick(action: PickSpoil, mind: Mind) -> Tip:
    item, who = action.item, name(action.senator)
    what = {"sponsor": _("the land bill"), "cosponsor": _("the land bill")}.get(item) or name(item)
    if item in OFFICES:
        reason = _office(mind, [action.senator])
    elif item in CONCESSIONS:
        reason = _("It brings an income to your own %(names)s.", names=who)
    elif item in mind.rome.provinces and not mind.owns(action.senator):
        reason = _("A governor’s votes leave Rome with him, and none of them are yours.")
    else:
        reason = usual(mind)
    return Tip(_("Give %(it)s to %(name)s", it=what, name=who), reason, men([action.senator]))


@words(Intercede)
def _intercede(action: Intercede, mind: Mind) -> Tip:
    move = _("Undo the pick with %(tribune)s", tribune=tribune(action.using))
    return Tip(move, _("You pick next, and can then take that office yourself."))
