"""The decisions of the Revenue Phase, and ransoms."""

from rostra.engine.text import _, ngettext
from rostra.games.republic.actions import (
    Bodyguard,
    ChooseLegions,
    Contribute,
    Give,
    PayArmy,
    Ransom,
    Redistribute,
    TakeSpoils,
)
from rostra.games.republic.board import droughts, earners, members, ransom, rebels
from rostra.games.republic.page import overview, wording
from rostra.games.republic.page.forms import first_edition
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import CONTRIBUTIONS


def spoils(clerk: Clerk) -> None:
    form, rome = clerk.form, clerk.rome
    provinces = tuple(
        province
        for province in clerk.offered.values(TakeSpoils, "provinces")
        if form.tick(
            province,
            _("Take spoils from %(place)s", place=name(province)),
            note=overview.province_detail(rome, rome.provinces[province]),
        )
    )
    if rome.settings.first_edition:
        first_edition.take_spoils(clerk, provinces)
        return
    times = _("%(num)d times the income, for %(num)d popularity", num=droughts(rome) + 1)
    premiums = tuple(
        grain
        for grain in clerk.offered.values(TakeSpoils, "premiums")
        if form.tick(grain, _("Raise the price of %(card)s", card=name(grain)), note=times)
    )
    label = _("Take the money") if provinces or premiums else _("Take nothing")
    form.submit(label, TakeSpoils(provinces, premiums))


def rebel_upkeep(clerk: Clerk) -> None:
    form, rome, usual = clerk.form, clerk.rome, clerk.view.default
    assert isinstance(usual, PayArmy) and rome.revolt
    payers = {
        man.id: form.number(man.id, name(man.id), 0, man.talents, usual.payers.get(man.id, 0))
        for man in rebels(rome)
        if man.place != "captive"
    }
    treasury = form.number("treasury", _("Faction treasury"), 0, clerk.me.talents, usual.treasury)
    with form.fold("release", _("Release unpaid legions")):
        release = clerk.legions("release", rome.revolt.legions, usual.release)
    paying = {man: talents for man, talents in payers.items() if talents}
    form.submit(_("Pay the army"), PayArmy(paying, treasury, release))


def keep_released(clerk: Clerk) -> None:
    usual = clerk.view.default
    assert isinstance(usual, ChooseLegions)
    kept = clerk.legions("keep", clerk.rome.released, usual.legions)
    clerk.form.submit(_("Keep these"), ChooseLegions(kept))


def _gift(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    to = clerk.one_of("to", _("To"), clerk.rivals)
    givers = offered.values(Give, "senator")
    giver = clerk.maybe("giver", _("From"), givers, _("Faction treasury"))
    most = clerk.rome.senators[giver].talents if giver else clerk.me.talents
    talents = form.number("gift", _("Talents"), min(1, most), most, 1)
    label = _("Give %(sum)s to %(faction)s", sum=wording.talents(talents), faction=name(to))
    form.offer(label, Give(to, talents, giver))


def _bodyguards(clerk: Clerk) -> None:
    for senator in clerk.offered.values(Bodyguard, "senator"):
        who = name(senator)
        if not clerk.rome.senators[senator].bodyguard:
            label = _("Give %(name)s the Open Bodyguard", name=who)
        elif senator in clerk.me.dismissing:
            label = _("Keep the bodyguard of %(name)s", name=who)
        else:
            clerk.form.offer(
                _("Dismiss the bodyguard of %(name)s", name=who), Bodyguard(senator, False)
            )
            continue
        clerk.form.offer(label, Bodyguard(senator))


def redistribute(clerk: Clerk) -> None:
    form, rome = clerk.form, clerk.rome
    loyal = earners(rome, clerk.faction)
    risen = [man for man in members(rome, clerk.faction) if man.rebel and man.place != "captive"]
    total = clerk.me.talents + sum(man.talents for man in loyal)
    balances = {}
    for men, most in ((loyal, total), (risen, sum(man.talents for man in risen))):
        for man in men:
            has = _("has %(sum)s", sum=wording.talents(man.talents))
            if man.id == rome.factions[clerk.faction].leader:
                has = _("your leader, has %(sum)s", sum=wording.talents(man.talents))
            with form.line(name(man.id), has):
                nothing = {other.id: "0" for other in men}
                form.shortcut(_("All"), nothing | {man.id: str(most)})
                balances[man.id] = form.number(man.id, name(man.id), 0, most, man.talents)
    left = total - sum(balances[man.id] for man in loyal)
    with form.line(_("Faction treasury: %(num)s", num=wording.plain(left))):
        form.shortcut(_("All"), {man.id: "0" for man in loyal})
    _bodyguards(clerk)
    if clerk.offered.has(Give):
        with form.fold("gift", _("Give to another faction")):
            _gift(clerk)
    form.submit(_("Share it out"), Redistribute(balances))


def contribute(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    givers = offered.values(Contribute, "senator", shortfall=False)
    for man in (clerk.rome.senators[giver] for giver in givers):
        row = row_for(CONTRIBUTIONS, man.talents)
        if row.influence and row.low:
            label = _("%(name)s gives %(sum)s", name=name(man.id), sum=wording.talents(row.low))
            gain = _("He gains %(num)d influence.", num=row.influence)
            form.offer(label, Contribute(man.id, row.low), gain)
    for governor in offered.values(Contribute, "senator", shortfall=True):
        man = clerk.rome.senators[governor]
        if talents := min(man.talents, man.shortfall):
            label = ngettext(
                "%(name)s pays %(num)d talent of his province’s shortfall",
                "%(name)s pays %(num)d talents of his province’s shortfall",
                talents,
                name=name(governor),
            )
            form.offer(label, Contribute(governor, talents, shortfall=True))
    first_edition.pledges(clerk)
    if givers:
        giver = clerk.richest("giver", _("Senator"), givers)
        talents = form.number(f"gift-{giver.id}", _("Talents"), 1, giver.talents, 1)
        label = _("Give %(sum)s", sum=wording.talents(talents))
        form.submit(label, Contribute(giver.id, talents), primary=False)


def ransoms(clerk: Clerk) -> None:
    for captive in clerk.offered.values(Ransom, "senator"):
        price = ransom(clerk.rome.senators[captive])
        clerk.form.heading(
            _("Ransom of %(name)s: %(sum)s", name=name(captive), sum=wording.talents(price))
        )
        least, most = clerk.offered.span(Ransom, "treasury", senator=captive)
        share = clerk.form.number(captive, _("From the faction treasury"), least, most, least)
        clerk.form.offer(_("Ransom %(name)s", name=name(captive)), Ransom(captive, share))
