"""Proposing and voting."""

from typing import Any, Final

from rostra.engine.text import _, pgettext
from rostra.games.republic import counsel
from rostra.games.republic.actions import Appeal, Assassinate, Defer, Pass, React, Veto, Vote
from rostra.games.republic.board import able_to, ids, present, sitting
from rostra.games.republic.cards import may_be_held
from rostra.games.republic.page import chances, measures, prospects, wording
from rostra.games.republic.page.forms import drafting, first_edition, intrigue
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import Move, Parts, Prosecute, Together
from rostra.games.republic.senate import tally
from rostra.games.republic.session import Measure
from rostra.render.forms import Choice

MOST_READY_MADE: Final = 4
_REACTIONS: Final = ("graft", "murder_of_a_tribune", "mob_incited")
_BUYING: Final = (
    Choice("fixed", _("Exactly that many")),
    Choice("to_lead", _("Only as many as take the lead")),
    Choice("to_secure", _("Only as many as make sure")),
)
_WHEN: Final = (
    Choice("always", _("In any case")),
    Choice("if_leading", _("Only if it is winning")),
    Choice("if_alive", _("Only if it can still pass")),
)


def as_action(parts: Parts) -> Move:
    return Together(parts) if parts[1:] else parts[0]


def propose(clerk: Clerk) -> None:
    form = clerk.form
    verbs = [verb for verb in drafting.BUILDERS if clerk.offered.has(verb)]
    ready = counsel.ready_made(clerk.view)[:MOST_READY_MADE]
    if ready and verbs:
        ways = [Choice("ready", _("Ready-made")), Choice("own", _("Draft my own"))]
        ready = ready if form.choose("way", "", ways, kind="segments") == "ready" else []
    for parts in ready:
        form.offer(
            measures.in_words(parts), as_action(parts), prospects.in_brief(clerk.rome, parts)
        )
    for step in clerk.offered.values(Defer, "step"):
        form.offer(_("Wait for: %(step)s", step=wording.SENATE_STEPS[step]), Defer(step))
    if not ready and verbs and (parts := drafting.measure(clerk, verbs)):
        secret = clerk.question.kind == "deciding_vote"
        form.submit(_("Name this choice") if secret else _("Put it to the vote"), as_action(parts))


def _lodged(clerk: Clerk, measure: Measure) -> Vote | None:
    own = clerk.faction == clerk.seat and clerk.faction in measure.lodged
    return clerk.me.ballots.get(measure.number) if own else None


def _appeal(clerk: Clerk, measure: Measure, now: Vote) -> Appeal | None:
    charge = measure.parts[0]
    if not isinstance(charge, Prosecute) or measure.appealed:
        return None
    accused = clerk.rome.senators[charge.accused]
    if accused.faction != clerk.faction:
        return None
    forced = measure.means == "special"
    if forced:
        clerk.form.say(_("He must appeal to the people."), "R6.116")
    appeals = forced or clerk.form.tick(
        "appeal", _("Appeal to the people"), bool(now.appeal), _("Before your votes are cast.")
    )
    dice = 2
    if able_to(accused, "three_dice_appeal"):  # R13.17
        usual = not (now.appeal and now.appeal.two_dice)
        dice += clerk.form.tick("third-die", _("With three dice"), usual)
    popularity = -measure.victim_popularity if forced else accused.popularity
    clerk.show(chances.appeal(clerk.rome, popularity, dice))
    return Appeal(dice == 2 and able_to(accused, "three_dice_appeal")) if appeals else None


def _conditions(clerk: Clerk, measure: Measure, now: Vote) -> dict[str, Any]:
    form, extra = clerk.form, dict[str, Any]()
    extra["buying"] = form.choose("buying", _("Buy"), _BUYING, now.buying)
    extra["ask_if_losing"] = form.tick(
        "ask", _("Ask me again at my call if my side is losing"), now.ask_if_losing
    )
    earlier = measure.order[: measure.order.index(clerk.faction)]
    if leads := [faction for faction in earlier if faction not in measure.called]:
        extra["follow"] = clerk.maybe("follow", _("Vote as"), leads, _("I say here"), now.follow)
    tribunes = clerk.offered.values(Veto, "using") if clerk.faction == clerk.seat else []
    chosen = now.veto.using if now.veto else None
    if tribunes and (using := clerk.maybe("veto", _("Veto at my call"), tribunes, _("No"), chosen)):
        when = form.choose("when", _("Veto"), _WHEN, now.veto_when)
        extra |= {"veto": Veto(using), "veto_when": when}
    armed = clerk.faction == clerk.seat and clerk.offered.has(Assassinate)
    if armed and form.tick("knife", _("Assassinate at my call"), bool(now.assassinate)):
        extra["assassinate"] = intrigue.attempt(clerk, now.assassinate)
        extra["assassinate_when"] = form.choose("strike", _("Strike"), _WHEN, now.assassinate_when)
    if clerk.faction == clerk.seat:
        extra["reactions"] = _reactions(clerk, now)
        extra["pass_last_call"] = form.tick(
            "last-call", _("Pass at the last call"), now.pass_last_call
        )
    return extra


def _reactions(clerk: Clerk, now: Vote) -> tuple[React | Pass, ...]:
    """R6.16"""
    if not any(may_be_held(clerk.rome, card) for card in _REACTIONS):
        return ()
    choices = [Choice("", _("Ask me")), Choice("pass", _("Let it be"))]
    choices += [Choice(card, name(card)) for card in _REACTIONS if card in clerk.me.hand]
    played = next((each for each in now.reactions if isinstance(each, React)), None)
    usual = played.card if played else "pass" if now.reactions else ""
    chosen = clerk.form.choose("react", _("If a Tribune is used in this vote"), choices, usual)
    if chosen not in _REACTIONS:
        return (Pass(),) if chosen else ()
    agent = clerk.richest(
        "agent",
        _("Played by"),
        ids(present(clerk.rome, clerk.faction)),
        played.senator if played else None,
    )
    return React(chosen, agent.id), Pass()


def ballot(clerk: Clerk) -> None:
    form, measure = clerk.form, sitting(clerk.rome).floor
    if measure is None or not clerk.offered.has(Vote):
        return
    sides = [side for side in wording.SIDES if clerk.offered.has(Vote, side=side)]
    choices = [Choice(side, wording.SIDES[side]) for side in sides]
    on_trial = tally.accused_faction(clerk.rome, measure) == clerk.faction
    now = _lodged(clerk, measure) or Vote("against" if on_trial else "for")
    appeal = _appeal(clerk, measure, now)
    flight = first_edition.flight(clerk, measure, now, _WHEN)
    usual = now.side or tally.default_side(clerk.rome, measure, clerk.faction)
    side: Any = form.choose("side", pgettext("senators", "All"), choices, usual, kind="segments")
    split: dict[str, Any] = {}
    buy, totals = dict[str, int](), dict.fromkeys(wording.SIDES, 0)
    voters = present(clerk.rome, clerk.faction)
    for man in voters:
        votes = tally.votes(clerk.rome, measure, man)
        means = _(
            "%(votes)s, %(sum)s",
            votes=wording.votes(votes),
            sum=wording.talents(man.talents),
        )
        with form.line(name(man.id), means):
            his = now.split.get(man.id, side) if side == usual else side
            own = form.choose(f"{man.id}-{side}", name(man.id), choices, his, kind="segments")
            label = _("Votes that %(name)s buys", name=name(man.id))
            most = 0 if own == "abstain" else man.talents
            bought = form.number(f"buy-{man.id}", label, 0, most, now.buy.get(man.id, 0))
        split |= {man.id: own} if own != side else {}
        buy |= {man.id: bought} if bought else {}
        totals[own] += votes + bought
    if any(man.talents for man in voters):
        form.say(_("The counters buy votes, at a talent each."), "R6.31")
    with form.fold("conditions", _("Conditions")):
        extra = _conditions(clerk, measure, now)
    label = _("Cast %(ayes)d for, %(noes)d against", ayes=totals["for"], noes=totals["against"])
    cast = Vote(side, split, buy, appeal=appeal, **extra, **flight)
    form.submit(first_edition.ballot_label(cast) or label, cast)


def vote(clerk: Clerk) -> None:
    """The plain vote is in the prompt. All else unfolds on request."""
    form, measure = clerk.form, sitting(clerk.rome).floor
    assert measure
    lodged = _lodged(clerk, measure)
    on_trial = tally.accused_faction(clerk.rome, measure) == clerk.faction
    if form.count("detail") or (on_trial and not lodged):
        ballot(clerk)
    elif lodged:
        side = wording.SIDES[lodged.side] if lodged.side else _("the default")
        form.say(_("Lodged: %(side)s. You can change it until you are called.", side=side))
        form.shortcut(_("Change my ballot"), {"detail": "1"})
    elif not clerk.view.acting_for:
        form.shortcut(_("Lodge my ballot now"), {"detail": "1"})
    else:
        hint = _("Vote with one click, or let your senators differ. A talent buys one vote.")
        form.say(hint, "R6.31")
        form.shortcut(_("Split or buy votes"), {"detail": "1"}, "coin")
    if clerk.offered.has(Appeal):
        form.submit(_("Appeal first, then vote"), Appeal(), primary=False)
    for using in clerk.offered.values(Veto, "using"):
        form.submit(_("Veto with %(who)s", who=wording.tribune(using)), Veto(using), primary=False)
