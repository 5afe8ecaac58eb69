"""The parts of forms that exile and the first edition add."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs

from rostra.engine.text import Text, _
from rostra.games.republic.actions import OfferTrade, TakeSpoils, Vote
from rostra.games.republic.board import droughts
from rostra.games.republic.first_edition import exile
from rostra.games.republic.first_edition.moves import Abandon, Assist, PledgeGift
from rostra.games.republic.first_edition.revenue import MOST_NEEDED
from rostra.games.republic.page import chances, wording
from rostra.games.republic.page.forms import revolution
from rostra.games.republic.page.forms.clerk import Clerk, profile
from rostra.games.republic.page.lines.first_edition import conditions
from rostra.games.republic.page.wording import name
from rostra.games.republic.session import Measure
from rostra.render.forms import Choice


def flight(clerk: Clerk, measure: Measure, now: Vote, whens: Sequence[Choice]) -> dict[str, Any]:
    """R12.1: what the ballot gains."""
    if not exile.may_flee(clerk.rome, measure, clerk.faction):
        return {}
    note = _("He lives, but leaves your faction until the Senate recalls him.")
    if not clerk.form.tick("flee", _("Flee into exile"), now.flee, note):
        return {}
    when = clerk.form.choose("flee-when", _("He flees"), whens, now.flee_when)
    return {"flee": True, "flee_when": when}


def ballot_label(ballot: Vote) -> Text | None:
    return _("Flee into exile") if ballot.flee and ballot.flee_when == "always" else None


def take_spoils(clerk: Clerk, provinces: tuple[str, ...]) -> None:
    """R12.16: the price of grain, and then the form's button."""
    form, most = clerk.form, droughts(clerk.rome) + 1
    note = _("Times the income. From 2 up, it costs as much popularity.")
    asked = {
        grain: form.number(grain, name(grain), 1, most, 1, note)
        for grain in clerk.offered.values(TakeSpoils, "premiums")
    }
    prices = {grain: times for grain, times in asked.items() if times > 1}
    label = _("Take the money") if provinces or prices else _("Take nothing")
    form.submit(label, TakeSpoils(provinces, multiples=prices))


def pledges(clerk: Clerk) -> None:
    """R12.15"""
    form, rome = clerk.form, clerk.rome
    for made in rome.pledges.values():
        form.say(
            _(
                "%(name)s pledges %(sum)s if %(terms)s.",
                name=name(made.senator),
                sum=wording.talents(made.talents),
                terms=conditions(made.needs),
            )
        )
        if clerk.offered.admits(withdrawal := PledgeGift(made.senator, 0)):
            form.offer(_("Withdraw the pledge of %(name)s", name=name(made.senator)), withdrawal)
    if not (givers := clerk.offered.values(PledgeGift, "senator", talents=1)):
        return
    with form.fold("pledge", _("Give only if others do")):
        giver = clerk.richest("pledger", _("Senator"), givers)
        talents = form.number(f"pledge-{giver.id}", _("Talents"), 1, giver.talents, 1)
        asked = {
            rival: form.number(
                f"needs-{rival}", _("If %(faction)s gives", faction=name(rival)), 0, MOST_NEEDED
            )
            for rival in clerk.rivals
        }
        if needs := {rival: least for rival, least in asked.items() if least}:
            label = _("Pledge %(sum)s", sum=wording.talents(talents))
            form.offer(label, PledgeGift(giver.id, talents, needs))


def assistance(clerk: Clerk) -> bool:
    """R12.18. Says whether the reader would rather help than hinder."""
    form, attempt = clerk.form, clerk.rome.persuasion
    if not attempt or not clerk.offered.has(Assist):
        return False
    aims = [Choice("hinder", _("Hinder")), Choice("help", _("Help"))]
    if form.choose("aim", "", aims, kind="segments") == "hinder":
        return False
    talents = form.number("talents", _("Talents"), 1, clerk.me.talents, 1)
    after = structs.replace(attempt, assistance=attempt.assistance + talents)
    clerk.show(chances.persuasion(clerk.rome, after))
    form.submit(_("Help with %(sum)s", sum=wording.talents(talents)), Assist(talents))
    return True


def abandon(clerk: Clerk) -> None:
    if not (rivals := clerk.offered.values(Abandon, "senator")):
        return
    form = clerk.form
    form.title, form.rule = _("Rival statesmen"), "R12.19"
    form.say(_("A statesman has no loyalty while his rival is in his faction. Either may go."))
    who = name((man := clerk.senator("abandon", _("Senator"), rivals, profile)).id)
    warning = _("%(name)s goes to the Forum with all that he has.", name=who)
    form.submit(_("Abandon %(name)s", name=who), Abandon(man.id), confirm=warning)


def trade(clerk: Clerk) -> None:
    form = clerk.form
    if not clerk.rome.settings.first_edition or not clerk.offered.has(OfferTrade):
        return
    form.title, form.rule = _("Trading cards"), "R12.20"
    form.say(_("A card that you receive now cannot be played until the next trading step."))
    if clerk.me.fresh:
        form.say(_("Waiting for that step: %(cards)s.", cards=wording.names(clerk.me.fresh)))
    revolution.trade(clerk)
