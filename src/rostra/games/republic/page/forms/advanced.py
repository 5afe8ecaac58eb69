"""Priests, laws put to the vote, settled veterans and provincial troops."""

from rostra.engine.text import _, ngettext
from rostra.games.republic.actions import MakePriest
from rostra.games.republic.advanced import local_taxes
from rostra.games.republic.advanced.moves import BuyTroops, RecallVeterans, SettleVeterans
from rostra.games.republic.board import ids, present, side
from rostra.games.republic.page import card_texts, provinces, wording
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.proposals import ProposeLaw
from rostra.games.republic.tables import UNIT_COST


def _ours_first(clerk: Clerk, among: list[str]) -> list[str]:
    return sorted(among, key=lambda each: clerk.rome.senators[each].faction != clerk.seat)


def priest(clerk: Clerk) -> None:
    form = clerk.form
    if not (laymen := clerk.offered.values(MakePriest, "senator")):
        return
    form.title, form.rule = _("A priest"), "R10.3"
    form.say(_("A priest gains 1 influence, and has one more vote on sending men to war."))
    layman = clerk.senator("layman", _("New priest"), _ours_first(clerk, laymen))
    old = None
    if priests := clerk.offered.values(MakePriest, "taken_from"):
        old = clerk.maybe("old", _("In place of"), priests, _("Nobody"))
    if old:
        form.say(_("%(name)s loses 1 influence.", name=name(old)), "R10.4")
    form.submit(_("Make %(name)s a priest", name=name(layman.id)), MakePriest(layman.id, old))


def law(clerk: Clerk) -> None:
    form, offered = clerk.form, clerk.offered
    if not (laws := offered.values(ProposeLaw, "card")):
        return
    form.title, form.rule = _("A law"), "R10.80"
    card = clerk.one_of("law", _("Law"), laws)
    form.say(card_texts.text_of(card))
    repeal = offered.has(ProposeLaw, card=card, repeal=True) and form.tick(
        "repeal", _("Repeal the Acilian Law")
    )
    here = _ours_first(clerk, ids(present(clerk.rome)))
    sponsor = clerk.senator("sponsor", _("Sponsor"), here).id
    second = clerk.senator("cosponsor", _("Co-sponsor"), [s for s in here if s != sponsor]).id
    form.say(
        _("If it passes, they gain 3 and 1 influence. If it fails, it is discarded."), "R10.83"
    )
    form.submit(_("Put it to the vote"), ProposeLaw(card, sponsor, second, repeal))


def settle_veterans(clerk: Clerk) -> None:
    form = clerk.form
    for commander in clerk.offered.values(SettleVeterans, "commander"):
        form.heading(_("The veterans of %(name)s", name=name(commander)))
        his = clerk.offered.values(SettleVeterans, "legions", commander=commander)
        if legions := clerk.legions(f"settle-{commander}", his, his):
            label = ngettext("Settle %(num)d legion", "Settle %(num)d legions", len(legions))
            note = _(
                "He gains %(num)d oratory and as much influence, and must lay down his command.",
                num=len(legions),
            )
            form.offer(label, SettleVeterans(commander, legions), note)


def recall_veterans(clerk: Clerk) -> None:
    form = clerk.form
    if not (generals := clerk.offered.values(RecallVeterans, "senator")):
        return
    form.title, form.rule = _("Settled veterans"), "R10.62"
    form.say(_("Each legion costs him 10 talents, 1 oratory and 1 influence."))
    man = clerk.richest("general", _("Senator"), generals)
    his = clerk.offered.values(RecallVeterans, "legions", senator=man.id)
    if legions := clerk.legions("recall", his, his[:1]):
        price = UNIT_COST * len(legions)
        least = max(0, price - man.talents)
        share = form.number("treasury", _("From the faction treasury"), least, price, least)
        commanders = clerk.offered.values(RecallVeterans, "commander")  # R12.28
        to = clerk.maybe("commander", _("To"), commanders, _("The reserve")) if commanders else None
        form.submit(
            _("Pay %(sum)s", sum=wording.talents(price)), RecallVeterans(man.id, legions, share, to)
        )


def buy_troops(clerk: Clerk) -> None:
    form, added, fleets = clerk.form, {}, {}
    for province, governor in local_taxes.recruiting(clerk.rome, clerk.faction):
        key, taxes = province.id, side(province).local_taxes
        form.heading(_("%(place)s: %(sum)s", place=name(key), sum=wording.talents(taxes)))
        useful = min(governor.talents, UNIT_COST * sum(local_taxes.room(province)) - taxes)
        if useful > 0:
            label = _("Talents that %(name)s adds", name=name(governor.id))
            added[key] = form.number(f"add-{key}", label, 0, useful)
        extra = added.get(key, 0)
        units = local_taxes.units_bought(province, extra)
        least, most = local_taxes.fleet_range(province, extra)
        fleets[key] = local_taxes.usual_fleets(province, extra)
        if least < most:
            fleets[key] = form.number(f"fleets-{key}", _("Fleets"), least, most, fleets[key])
        form.say(
            _("That buys %(units)s.", units=provinces.troops(units - fleets[key], fleets[key]))
        )
    form.submit(_("Raise the troops"), BuyTroops(added, fleets))
