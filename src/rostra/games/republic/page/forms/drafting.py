"""Drafting a measure, part by part."""

from collections.abc import Callable, Sequence
from typing import Final

from rostra.engine.text import _
from rostra.games.republic.page import measures, prospects
from rostra.games.republic.page.forms import civil, military
from rostra.games.republic.page.forms.clerk import Clerk
from rostra.games.republic.page.forms.drafter import Drafter, NothingToName
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    Disband,
    Garrison,
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Part,
    Parts,
    Prosecute,
    RaiseForces,
    Recall,
    RecallExile,
    RecallGarrison,
    RecallPontifex,
    Reenlist,
    Reinforce,
    RejectRhodes,
    Repeal,
    Withdraw,
)
from rostra.render.forms import Choice

MOST_PARTS: Final = 8
_GROUPS: Final[tuple[tuple[type[Part], ...], ...]] = (  # R6.85
    (GrantConcession,),
    (NominateGovernor,),
    (RaiseForces, Disband),
    (Deploy, Reinforce, Recall, Withdraw, Garrison, RecallGarrison),
)
BUILDERS: Final[dict[type[Part], Callable[[Drafter], Part]]] = {
    NominateConsuls: civil.draft_consuls,
    Nominate: civil.draft_office,
    Prosecute: civil.draft_charge,
    RaiseForces: military.draft_raise,
    Deploy: military.draft_deploy,
    Reinforce: military.draft_reinforce,
    Recall: lambda draft: Recall(draft.proconsul(Recall)),
    Withdraw: military.draft_withdraw,
    GrantConcession: civil.draft_concession,
    LandBill: civil.draft_land_bill,
    Repeal: civil.draft_repeal,
    NominateGovernor: civil.draft_governor,
    Garrison: military.draft_garrison,
    RecallGarrison: military.draft_recall_garrison,
    Disband: lambda draft: Disband(**draft.units(draft.rome.reserve, "disband", 1)),
    RejectRhodes: lambda draft: RejectRhodes(),
    RecallExile: lambda draft: RecallExile(
        draft.thing("exile", _("Exile"), draft.among(RecallExile, "exile", list(draft.rome.exiles)))
    ),
    RecallPontifex: lambda draft: RecallPontifex(),
    Reenlist: military.draft_reenlist,
    ConsulForLife: lambda draft: ConsulForLife(
        draft.present(ConsulForLife, "senator", _("Senator"))
    ),
}


def _part(draft: Drafter, verbs: Sequence[type[Part]]) -> Part | None:
    verb = verbs[0]
    if verbs[1:]:
        choices = [Choice(each.verb(), measures.KINDS[each]) for each in verbs]
        chosen = draft.form.choose(f"{draft.key}-kind", _("Proposal"), choices)
        verb = next(each for each in verbs if each.verb() == chosen)
    draft.key += f"-{verb.verb()}"
    try:
        return BUILDERS[verb](draft)
    except NothingToName:
        draft.form.warn(_("There is nothing that such a proposal could name now."))
        return None


def measure(clerk: Clerk, verbs: Sequence[type[Part]], *, ahead: bool = False) -> Parts:
    """Empty if the measure cannot be drafted."""
    form = clerk.form
    if not (first := _part(Drafter(clerk, "part", (), ahead=ahead), verbs)):
        return ()
    parts: Parts = (first,)
    group = next((group for group in _GROUPS if type(first) in group), ())
    counter = f"more-{first.verb()}"
    more = max(0, min(MOST_PARTS - 1, form.count(counter))) if group else 0
    for place in range(more):
        form.heading(_("And in the same vote"))
        part = _part(Drafter(clerk, f"{counter}{place}", parts, ahead=ahead), group)
        parts += (part,) if part else ()
    with form.line():
        if group and more < MOST_PARTS - 1:
            form.shortcut(_("Add a part"), {counter: str(more + 1)}, "plus")
        if more:
            form.shortcut(_("Drop the last"), {counter: str(more - 1)}, "minus")
    form.show("republic/prospect.html", prospects.prospect(clerk.rome, parts))
    return parts
