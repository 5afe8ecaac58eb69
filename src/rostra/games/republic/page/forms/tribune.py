"""R6.40, R6.41: a Tribune's veto, and his claim to the floor."""

from typing import Any, Final

from rostra.engine.text import _
from rostra.games.republic.actions import Claim, SenateStep, Veto
from rostra.games.republic.board import able_to, sitting
from rostra.games.republic.page import wording
from rostra.games.republic.page.forms import drafting
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.proposals import (
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Part,
    Prosecute,
)
from rostra.render.forms import Choice

_ELECTIONS: Final[dict[SenateStep, type[Part]]] = {
    "consuls": NominateConsuls,
    "pontifex": Nominate,
    "dictator": Nominate,
    "censor": Nominate,
    "governors": NominateGovernor,
}
_BUSINESS: Final = [
    verb for verb in drafting.BUILDERS if verb not in (*_ELECTIONS.values(), Prosecute)
]


def _verbs(clerk: Clerk, using: str, step: SenateStep) -> list[type[Part]]:
    statesman = clerk.rome.senators.get(using)
    if statesman and not able_to(statesman, "free_tribune"):  # R13.18
        return [LandBill]
    return [_ELECTIONS[step]] if step in _ELECTIONS else _BUSINESS


def _claim(clerk: Clerk, tribunes: list[str]) -> None:
    form = clerk.form
    form.heading(_("Claim the floor, to make one proposal"))
    using = clerk.one_of("using", _("With"), tribunes) if tribunes[1:] else tribunes[0]
    step: Any = None
    if steps := clerk.offered.values(Claim, "step"):
        later = [Choice(each, wording.SENATE_STEPS[each]) for each in steps]
        soon = Choice("", _("As soon as the floor is free"))
        step = form.choose("step", _("When"), [soon, *later]) or None
    stating = form.tick(
        "stating",
        _("State the proposal now"),
        note=_("Otherwise you are asked when he has the floor."),
    )
    verbs = _verbs(clerk, using, step or sitting(clerk.rome).step)
    parts = drafting.measure(clerk, verbs, ahead=True) if stating else ()
    label = _("Claim the floor with %(who)s", who=wording.tribune(using))
    form.submit(label, Claim(using, parts, step))


def tribune(clerk: Clerk) -> None:
    form = clerk.form
    form.title, form.rule = _("A Tribune"), "R6.40"
    for using in clerk.offered.values(Veto, "using"):
        label = _("Veto with %(who)s", who=wording.tribune(using))
        form.offer(label, Veto(using), _("The vote ends at once."))
    if tribunes := clerk.offered.values(Claim, "using"):
        _claim(clerk, tribunes)
