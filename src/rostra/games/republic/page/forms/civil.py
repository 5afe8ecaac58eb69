"""Drafting nominations, charges, concessions and land bills."""

from collections.abc import Sequence
from typing import Any

from rostra.engine.text import _
from rostra.games.republic.board import (
    ids,
    in_rome,
    present,
)
from rostra.games.republic.page import measures
from rostra.games.republic.page.forms.drafter import Drafter
from rostra.games.republic.page.wording import BILLS, name
from rostra.games.republic.proposals import (
    GrantConcession,
    LandBill,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Part,
    Prosecute,
    Repeal,
)
from rostra.games.republic.state import Senator
from rostra.games.republic.tables import LAND_BILLS
from rostra.render.forms import Choice


def draft_consuls(draft: Drafter) -> Part:
    both = [
        *draft.offered.values(NominateConsuls, "first"),
        *draft.offered.values(NominateConsuls, "second"),
    ]
    able = list(dict.fromkeys(both or ids(present(draft.rome))))
    able.sort(key=lambda each: -draft.rome.senators[each].military)
    first = draft.senator("first", _("Consul"), able)
    return NominateConsuls(
        first, draft.senator("second", _("With"), [s for s in able if s != first])
    )


def draft_office(draft: Drafter) -> Part:
    priestly = ("pontifex_maximus",) if draft.rome.settings.pontifex_maximus else ()
    offices = draft.among(Nominate, "office", ("censor", "dictator", *priestly))
    office: Any = draft.thing("office", _("Office"), offices) if offices[1:] else offices[0]
    return Nominate(office, draft.present(Nominate, "senator", name(office)))


def draft_governor(draft: Drafter) -> Part:
    provinces = draft.among(NominateGovernor, "province", list(draft.rome.provinces))
    province = draft.thing("province", _("Province"), provinces)
    free = [man.id for man in in_rome(draft.rome) if not man.office]
    among = draft.among(NominateGovernor, "senator", free, province=province)
    return NominateGovernor(province, draft.senator("governor", _("Governor"), among))


def draft_charge(draft: Drafter) -> Part:
    offered, rome = draft.offered, draft.rome

    def charges(man: Senator) -> list[tuple[str, bool]]:
        if draft.ahead:
            return [
                ("major", True),
                ("major", False),
                ("corrupt", False),
                *((c, False) for c in man.concessions),
            ]
        grounds = offered.values(Prosecute, "ground", accused=man.id)
        return [
            (ground, major)
            for ground in grounds
            for major in (False, True)
            if offered.has(Prosecute, accused=man.id, ground=ground, major=major)
        ]

    among = draft.among(Prosecute, "accused", ids(present(rome)))
    among.sort(key=lambda each: rome.senators[each].faction == draft.clerk.faction)
    accused = draft.senator("accused", _("Accused"), among)
    possible = charges(rome.senators[accused])
    choices = [
        Choice(str(place), _("Major") if major else _("Minor"), measures.ground(ground))
        for place, (ground, major) in enumerate(possible)
    ]
    ground, major = possible[int(draft.form.choose(f"{draft.key}-{accused}", _("Charge"), choices))]
    others = draft.among(Prosecute, "prosecutors", ids(present(rome)), accused=accused)
    others.sort(key=lambda each: rome.senators[each].faction != draft.clerk.faction)
    prosecutor = draft.senator("prosecutor", _("Prosecutor"), [s for s in others if s != accused])
    return Prosecute(accused, ground, (prosecutor,), major)


def draft_concession(draft: Drafter) -> Part:
    cards = draft.among(GrantConcession, "concession", draft.rome.concessions)
    card = draft.thing("concession", _("Concession"), cards)
    return GrantConcession(card, draft.present(GrantConcession, "senator", _("To")))


def _bill(draft: Drafter, verb: type[Part], otherwise: Sequence[int]) -> int:
    types = sorted(draft.among(verb, "bill", otherwise))
    choices = [Choice(str(bill), BILLS[bill]) for bill in types]
    return int(draft.form.choose(f"{draft.key}-bill", _("Type"), choices, kind="segments"))


def draft_land_bill(draft: Drafter) -> Part:
    bill = _bill(draft, LandBill, list(LAND_BILLS))
    among = ids(sorted(present(draft.rome), key=lambda man: man.faction != draft.clerk.faction))
    sponsor = draft.senator("sponsor", _("Sponsor"), among)
    return LandBill(
        bill,
        sponsor,
        draft.senator("cosponsor", _("Co-sponsor"), [s for s in among if s != sponsor]),
    )


def draft_repeal(draft: Drafter) -> Part:
    bill = _bill(draft, Repeal, [bill for bill, facts in LAND_BILLS.items() if facts.repealable])
    return Repeal(bill, draft.present(Repeal, "sponsor", _("Sponsor")))
