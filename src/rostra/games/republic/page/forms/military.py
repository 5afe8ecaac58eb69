"""Drafting the measures that raise and move forces."""

from rostra.engine.text import _
from rostra.games.republic import strength
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.board import (
    present,
    regulars,
    unit_price,
)
from rostra.games.republic.page import wording
from rostra.games.republic.page.forms.drafter import Drafter, NothingToName
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import (
    Deploy,
    Garrison,
    Part,
    RaiseForces,
    RecallGarrison,
    Reenlist,
    Reinforce,
    Withdraw,
)
from rostra.games.republic.tables import MOST_UNITS, OTHER_CARDS
from rostra.render.forms import Choice


def draft_raise(draft: Drafter) -> Part:
    rome, form = draft.rome, draft.form
    budget = MOST_UNITS * 2 if draft.ahead else rome.treasury // unit_price(rome)
    each = _("%(num)d talents each", num=unit_price(rome))
    legions = form.number(
        f"{draft.key}-legions", _("Legions"), 0, min(budget, len(rome.pool.legions)), 1, each
    )
    most = min(budget - legions, rome.pool.fleets)
    return RaiseForces(legions, form.number(f"{draft.key}-fleets", _("Fleets"), 0, most, 0, each))


def draft_deploy(draft: Drafter) -> Part:
    rome = draft.rome
    offices = ("field_consul", "rome_consul", "dictator")
    able = [man.id for man in present(rome) if man.office in offices or draft.ahead]
    able.sort(key=lambda each: rome.senators[each].office != "field_consul")
    commander = draft.senator("commander", _("Commander"), draft.among(Deploy, "commander", able))
    order = list(wording.STATUSES)
    targets = sorted(rome.wars, key=lambda war: order.index(rome.wars[war].status))
    targets += [card for card in rome.bequests if OTHER_CARDS[card].legions]
    offered = draft.among(Deploy, "war", targets)
    choices = [Choice(war, wording.war(war)) for war in targets if war in offered]
    if not choices:
        raise NothingToName
    usual = offered[0] if draft.earlier else None
    war = draft.form.choose(f"{draft.key}-war", _("Against"), choices, usual)
    if war in OTHER_CARDS:
        card = OTHER_CARDS[war]
        return Deploy(commander, war, **draft.units(rome.reserve, war, card.legions, card.fleets))
    there = [f.commander for f in rome.forces if f.war == war and f.commander and not f.victorious]
    replacing = (
        draft.clerk.maybe(f"{draft.key}-old", _("Replacing"), there, _("Nobody")) if there else None
    )
    earlier, excusing = strength.earlier_wars(rome, war), None
    if earlier and rome.events.get("new_alliance"):
        excusing = draft.clerk.maybe(
            f"{draft.key}-allied", _("Left to the alliance"), earlier, _("None")
        )
    province = None
    if others := [each for each in rebel_lands.targets(rome, war) if each]:
        province = draft.clerk.maybe(
            f"{draft.key}-front", _("Where"), others, _("The primary rebel")
        )
    fleets = (
        MOST_UNITS
        if province or strength.at_sea(rome, war)
        else strength.war_card(rome, war).fleet_support
    )
    wanted = (
        (0, 0)
        if replacing
        else (len(regulars(rome, rome.reserve)), min(fleets, rome.reserve.fleets))
    )
    units = draft.units(rome.reserve, war, *wanted, all_veterans=not replacing)
    return Deploy(commander, war, replacing, excusing, province, **units)


def draft_reinforce(draft: Drafter) -> Part:
    commander = draft.proconsul(Reinforce)
    return Reinforce(commander, **draft.units(draft.rome.reserve, commander, 1))


def draft_withdraw(draft: Drafter) -> Part:
    forces = [force for force in draft.rome.forces if force.war in draft.rome.wars]
    if not forces:
        raise NothingToName
    choices = [
        Choice(str(place), wording.war(force.war), name(force.commander or ""))
        for place, force in enumerate(forces)
    ]
    place = draft.form.choose(f"{draft.key}-force", _("From"), choices)
    force = forces[int(place)]
    return Withdraw(force.war, force.commander, **draft.units(force, place, 1))


def draft_garrison(draft: Drafter) -> Part:
    provinces = draft.among(Garrison, "province", list(draft.rome.provinces))
    province = draft.thing("province", _("Province"), provinces)
    return Garrison(province, **draft.units(draft.rome.reserve, province, 1, afloat=False))


def draft_recall_garrison(draft: Drafter) -> Part:
    held = [province.id for province in draft.rome.provinces.values() if province.legions]
    province = draft.thing("province", _("Province"), draft.among(RecallGarrison, "province", held))
    return RecallGarrison(province, **draft.units(draft.rome.provinces[province], province, 1))


def draft_reenlist(draft: Drafter) -> Part:
    if not (settled := draft.rome.settled.legions):
        raise NothingToName
    return Reenlist(draft.clerk.legions(draft.key, settled, settled[:1]))
