"""The forms of the game for one or two."""

from collections.abc import Callable
from typing import Final

from rostra.engine.text import _, pgettext
from rostra.games.republic import board, strength
from rostra.games.republic.counsel.forces import military
from rostra.games.republic.page import (
    card_texts,
    chances,
    measures,
    neutrals,
    overview,
    prospects,
    wording,
)
from rostra.games.republic.page.forms import drafting, revenue, revolution
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.forms.senate import MOST_READY_MADE, as_action
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import RaiseForces
from rostra.games.republic.questions import Kind
from rostra.games.republic.solitaire import intrigue, muster, spoils
from rostra.games.republic.solitaire.actions import (
    CallCheck,
    ChoosePartners,
    Intercede,
    PickSpoil,
    PlayConcession,
    ShareUnits,
    Strike,
)
from rostra.games.republic.solitaire.seats import session
from rostra.games.republic.tables import CONCESSIONS, LAND_BILLS, OFFICES, UPKEEP
from rostra.render.forms import Choice, Label


def coalition(clerk: Clerk) -> None:
    rome, members = clerk.rome, clerk.question.choices
    clerk.form.say(
        _(
            "%(factions)s would govern, with %(votes)d of the %(all)d votes.",
            factions=wording.names(members),
            votes=sum(board.votes(rome, faction) for faction in members),
            all=sum(board.votes(rome, faction) for faction in rome.factions),
        )
    )


def partners(clerk: Clerk) -> None:
    usual = clerk.view.default.factions if isinstance(clerk.view.default, ChoosePartners) else ()
    chosen = clerk.some_of("partner", clerk.offered.values(ChoosePartners, "factions"), usual)
    clerk.form.submit(_("Govern with them"), ChoosePartners(chosen))


def _about(clerk: Clerk, item: str) -> Label:
    rome = clerk.rome
    if item in OFFICES:
        return _("He gains %(num)d influence.", num=OFFICES[item].influence_gained)
    if item in CONCESSIONS:
        return card_texts.text_of(item)
    if item in rome.provinces:
        return overview.province_detail(rome, rome.provinces[item])
    bill = LAND_BILLS[spoils.land_bill(rome)]
    return _(
        "Type %(type)s: it costs the State %(cost)d, lowers unrest by %(calm)d and gains him"
        " %(num)d popularity.",
        type=wording.BILLS[bill.type],
        cost=bill.cost,
        calm=-bill.unrest,
        num=bill.sponsor if item == spoils.SPONSOR else bill.cosponsor,
    )


def pick(clerk: Clerk) -> None:
    form, senators, usual = clerk.form, clerk.rome.senators, clerk.view.default
    if not (items := clerk.offered.values(PickSpoil, "item")):
        return
    if clerk.question.number:
        form.say(_("Everybody has passed, so you must fill one of these yourself."), "R11.42")
    suggested = usual if isinstance(usual, PickSpoil) else None
    choices = [Choice(item, neutrals.item(item)) for item in items]
    item = form.choose("item", _("Take"), choices, suggested.item if suggested else None)
    takers = clerk.offered.values(PickSpoil, "senator", item=item)
    takers.sort(key=lambda taker: senators[taker].faction != clerk.faction)
    default = suggested.senator if suggested and suggested.item == item else None
    taker = clerk.senator(f"for-{item}", pgettext("whom", "For"), takers, default=default)
    form.say(_about(clerk, item))
    form.submit(_("Pick it for %(name)s", name=name(taker.id)), PickSpoil(item, taker.id))


def intercede(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    if not offered.has(Intercede):
        form.say(_("You hold no such card. You are asked so that nobody can tell."), "R0.23")
    seconds = offered.values(Intercede, "cosponsor")
    second = clerk.senator("cosponsor", _("Co-sponsor"), seconds).id if seconds else None
    for using in offered.values(Intercede, "using", cancel_bill=False):
        who = wording.tribune(using)
        saving = _("Save the land bill with %(who)s", who=who)
        label = saving if second else _("Undo it with %(who)s", who=who)
        form.offer(label, Intercede(using, cosponsor=second))
    for using in offered.values(Intercede, "using", cancel_bill=True):
        label = _("Cancel the land bill with %(who)s", who=wording.tribune(using))
        form.offer(label, Intercede(using, cancel_bill=True))


def strike(clerk: Clerk) -> None:
    form, target, usual = (
        clerk.form,
        clerk.rome.senators[clerk.question.senator],
        clerk.view.default,
    )
    default = usual.assassin if isinstance(usual, Strike) else None
    knives = clerk.offered.values(Strike, "assassin")
    assassin = clerk.senator("assassin", _("Assassin"), knives, default=default)
    most = clerk.offered.span(Strike, "cards")[1]
    cards = form.number("cards", _("Assassin cards"), 0, most, most) if most else 0
    clerk.show(chances.assassination(clerk.rome, target, cards))
    form.warn(_("If he is caught he dies, and so does your leader if he is in Rome."), "R11.51")
    form.submit(_("Strike at %(name)s", name=name(target.id)), Strike(assassin.id, cards))


def check(clerk: Clerk) -> None:
    form, senators = clerk.form, clerk.rome.senators
    if not (marked := clerk.offered.values(CallCheck, "target")):
        return
    form.title, form.rule = _("An assassination check"), "R11.50"
    marked.sort(key=lambda man: (senators[man].faction == clerk.seat, -senators[man].influence))
    target = clerk.senator("target", _("Target"), marked)
    rolling = wording.names(intrigue.plotters(clerk.rome, target))
    form.say(_("Rolling a die: %(factions)s. The highest must strike.", factions=rolling))
    form.warn(_("A caught assassin dies, and so does his leader if he is in Rome."), "R11.51")
    form.submit(_("Call a check on %(name)s", name=name(target.id)), CallCheck(target.id))


def concessions(clerk: Clerk) -> None:
    for card in clerk.offered.values(PlayConcession, "card"):
        holders = clerk.offered.values(PlayConcession, "senator")
        holder = clerk.senator(card, _("%(card)s for", card=name(card)), holders)
        label = _("Play %(card)s", card=name(card))
        clerk.form.offer(label, PlayConcession(card, holder.id), card_texts.text_of(card))


def war_orders(clerk: Clerk) -> None:
    form, (levies, sendings) = clerk.form, military(clerk.rome)
    verbs = [verb for verb in drafting.BUILDERS if clerk.offered.has(verb)]
    ready = [parts for parts in (*levies[:1], *sendings) if clerk.offered.admits(as_action(parts))]
    if ready:
        ways = [Choice("ready", _("Ready-made")), Choice("own", _("Draft my own"))]
        ready = ready if form.choose("way", "", ways, kind="segments") == "ready" else []
    for each in ready[:MOST_READY_MADE]:
        form.offer(measures.in_words(each), as_action(each), prospects.in_brief(clerk.rome, each))
    if not ready and verbs and (parts := drafting.measure(clerk, verbs)):
        form.submit(_("Order it"), as_action(parts))


def levy(clerk: Clerk) -> None:
    form, usual = clerk.form, clerk.view.default
    assert isinstance(usual, RaiseForces)
    legions, fleets = (
        form.number(kind, label, *clerk.offered.span(RaiseForces, kind), getattr(usual, kind))
        for kind, label in (("legions", _("Legions")), ("fleets", _("Fleets")))
    )
    cost = (legions + fleets) * board.unit_price(clerk.rome)
    form.say(
        _(
            "That leaves %(left)d in the treasury, and adds %(upkeep)d to each turn’s bills.",
            left=clerk.rome.treasury - cost,
            upkeep=UPKEEP * (legions + fleets),
        )
    )
    label = _("Raise %(units)s", units=wording.units(legions, fleets))
    form.submit(label, RaiseForces(legions, fleets))


def shares(clerk: Clerk) -> None:
    rome, form, usual = clerk.rome, clerk.form, clerk.view.default
    plan = session(rome).plan
    assert plan and isinstance(usual, ShareUnits)
    ready, extras, veterans = muster.Muster(rome, plan), dict(usual.extras), dict(usual.veterans)
    for war in plan.wars:
        sea, enemy = strength.at_sea(rome, war), wording.war(war)
        if ready.extras(sea=sea) and ready.fronts(sea=sea)[1:]:
            label = _("Extra units for the %(war)s", war=enemy)
            extras[war] = form.number(f"extra-{war}", label, 0, ready.extras(sea=sea), extras[war])
        if ready.unattached and not sea:
            label, most = _("Veterans for the %(war)s", war=enemy), len(ready.unattached)
            veterans[war] = form.number(f"veterans-{war}", label, 0, most, veterans[war])
    chosen = ShareUnits(extras, veterans)
    for force in muster.mustered(rome, plan, chosen) if clerk.offered.admits(chosen) else ():
        form.say(
            _(
                "%(name)s leads %(units)s to the %(war)s: %(chance)s.",
                name=name(force.commander or ""),
                units=overview.units_of(rome, force),
                war=wording.war(force.war),
                chance=chances.victory(ready.rome, force),
            )
        )
    form.submit(_("Send them"), chosen)


def trade(clerk: Clerk) -> None:
    if clerk.rome.solitaire:
        terms = _(
            "A neutral gives up a statesman that it cannot play: for one whose family it holds, or"
            " for two of your intrigue cards, which are picked at random."
        )
        clerk.form.say(terms, "R11.45")
    revolution.trade(clerk)


def standing_order(clerk: Clerk) -> dict[str, bool]:
    """R11.6"""
    if not clerk.rome.solitaire:
        return {}
    label = _("Take the defaults for the neutrals")
    note = _("You are not asked what no guideline settles, nor about the plan’s details.")
    now = clerk.me.orders.neutral_defaults
    return {"neutral_defaults": clerk.form.tick("neutrals", label, now, note)}


ROUTINE: Final[tuple[Kind, ...]] = (
    *("redistribute", "contribute", "bid", "counter_bribe", "counter_tribune", "intercede"),
    *("final_call", "trade", "play_cards", "victor"),
)
"""The decisions for which the standing orders say when to ask."""

DECISIONS: Final[dict[Kind, Callable[[Clerk], None]]] = {
    "grain": revenue.spoils,
    "coalition": coalition,
    "partners": partners,
    "pick": pick,
    "intercede": intercede,
    "strike": strike,
    "war_orders": war_orders,
    "levy": levy,
    "shares": shares,
    "trade": trade,
}
