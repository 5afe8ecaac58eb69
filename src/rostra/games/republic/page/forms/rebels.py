"""The decisions of a revolt under the rule of rebel governors."""

from rostra.engine.text import _
from rostra.games.republic.actions import LoseFleets
from rostra.games.republic.advanced import rebel_accounts, rebel_governors
from rostra.games.republic.advanced.moves import (
    Declare,
    KeepFleets,
    PayTroops,
    SendTroops,
    SoundFleets,
)
from rostra.games.republic.board import rebels
from rostra.games.republic.page import provinces, revolt_odds, wording
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.wording import name
from rostra.games.republic.strength import army_strength


def sound_fleets(clerk: Clerk, commander: str) -> None:
    if not clerk.offered.has(SoundFleets, commander=commander):
        return
    with clerk.form.fold("fleets", _("Think of his fleets")):
        most = clerk.offered.span(SoundFleets, "paid", commander=commander)[1]
        paid = clerk.form.number("fleets-paid", _("Fleets paid a talent"), 0, most)
        note = _("A rebel may keep those that follow him. They escort troops from the provinces.")
        lent = max(0, paid - clerk.rome.senators[commander].talents)
        clerk.form.offer(_("Sound out the fleets"), SoundFleets(commander, paid, lent), note)


def declare(clerk: Clerk) -> None:
    if clerk.question.senator:
        _declaration(clerk, clerk.question.senator)
    elif clerk.form.count("revolt"):
        governors = clerk.offered.values(Declare, "senator")
        _declaration(clerk, clerk.senator("rebel", _("Primary rebel"), governors).id)
    else:
        clerk.form.shortcut(_("Think of revolt"), {"revolt": "1"}, "sword-short")


def _declaration(clerk: Clerk, rebel: str) -> None:
    form, rome = clerk.form, clerk.rome
    held = rebel_governors.free_to_revolt(rome, clerk.faction)
    if rebel in held:
        army = provinces.forces(rome, held[rebel]) or _("no units")
        form.say(_("%(place)s has %(units)s.", place=name(held[rebel].id), units=army))
    governors = tuple(
        governor
        for governor, province in held.items()
        if governor != rebel
        and form.tick(
            f"with-{governor}",
            _("With %(name)s of %(place)s", name=name(governor), place=name(province.id)),
            note=provinces.forces(rome, province) or "",
        )
    )
    most = clerk.offered.span(Declare, "fleets", senator=rebel)[1]
    fleets = form.number("fleets", _("Fleets that he keeps"), 0, most) if most else 0
    counted = not rome.claimant or form.tick("veterans", _("Count their veterans elsewhere"), True)
    plan = Declare(rebel, governors, fleets, counted)
    strength = rebel_governors.revolt_strength(rome, plan)
    form.say(
        _(
            "The revolt’s strength is %(num)d. The Senate has a strength of %(home)d at home.",
            num=strength,
            home=army_strength(rome, rome.reserve),
        ),
        "R10.36",
    )
    with form.fold("odds", _("The odds, if all of it reached Rome")):
        for battle in revolt_odds.first_battle(rome, clerk.faction, {(strength, 0): 1}):
            clerk.show(battle)
    if rome.claimant:
        text = _(
            "It must exceed the %(num)d of %(name)s.", num=rome.claim, name=name(rome.claimant)
        )
        form.say(text, "R10.36")
    if clerk.question.senator:
        form.submit(_("Declare the revolt"), plan)
    else:
        warning = _("If the revolt fails, %(name)s dies.", name=name(rebel))
        form.submit(_("Declare the revolt"), plan, primary=False, confirm=warning)


def pay_troops(clerk: Clerk) -> None:
    form, usual, units = clerk.form, clerk.view.default, rebel_accounts.payroll(clerk.rome)
    assert isinstance(usual, PayTroops)
    payers = {
        man.id: form.number(man.id, name(man.id), 0, man.talents, usual.payers.get(man.id, 0))
        for man in rebels(clerk.rome)
        if man.place != "captive"
    }
    treasury = form.number("treasury", _("Faction treasury"), 0, clerk.me.talents, usual.treasury)
    ships, armies, fleets = 0, {}, {}
    with form.fold("release", _("Let unpaid units go")):
        legions = clerk.legions("release", units.release, usual.release)
        if units.release_fleets:
            ships = form.number("ships", _("Fleets"), 0, units.release_fleets, usual.release_fleets)
        for place, most in units.armies.items():
            label = _("Provincial armies: %(place)s", place=name(place))
            armies[place] = form.number(
                f"armies-{place}", label, 0, most, usual.armies.get(place, 0)
            )
        for place, most in units.fleets.items():
            label = _("Provincial fleets: %(place)s", place=name(place))
            fleets[place] = form.number(
                f"fleets-{place}", label, 0, most, usual.fleets.get(place, 0)
            )
    paying = {man: talents for man, talents in payers.items() if talents}
    form.submit(_("Pay the army"), PayTroops(paying, treasury, legions, ships, armies, fleets))


def keep_fleets(clerk: Clerk) -> None:
    most = clerk.offered.span(KeepFleets, "fleets")[1]
    kept = clerk.form.number("kept", _("Fleets"), 0, most, most, _("%(num)d talents each", num=2))
    clerk.form.submit(_("Keep %(units)s", units=wording.units(0, kept)), KeepFleets(kept))


def send_troops(clerk: Clerk) -> None:
    form = clerk.form
    place = clerk.one_of("from", _("From"), clerk.offered.values(SendTroops, "province"))
    province = clerk.rome.provinces[place]
    legions = clerk.legions(f"send-{place}", province.legions, province.legions)
    most = province.armies
    armies = form.number(f"armies-{place}", _("Provincial armies"), 0, most, most) if most else 0
    if legions or armies:
        label = _("Send %(units)s", units=provinces.troops(armies, legions=len(legions)))
        form.submit(label, SendTroops(place, legions, armies))


def lose_escorts(clerk: Clerk) -> None:
    usual = clerk.view.default
    assert isinstance(usual, LoseFleets)
    lost = {
        place: clerk.form.number(place, name(place), 0, clerk.rome.provinces[place].navy, fleets)
        for place, fleets in usual.fleets.items()
    }
    clerk.form.submit(_("Lose these"), LoseFleets(lost))
