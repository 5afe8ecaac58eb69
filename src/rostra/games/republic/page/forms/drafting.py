"""Drafting a measure, part by part. The lists come from the offers, where there are any."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from rostra.engine.text import _
from rostra.games.republic import strength
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.board import (
    force_of,
    ids,
    in_rome,
    present,
    regulars,
    unit_price,
    veterans,
)
from rostra.games.republic.page import measures, names
from rostra.games.republic.page.forms.clerk import Clerk, Note, Offered, profile
from rostra.games.republic.page.names import BILLS, name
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
from rostra.games.republic.state import Senator, Units
from rostra.games.republic.tables import LAND_BILLS, MOST_UNITS, OTHER_CARDS
from rostra.render.forms import Choice, Label

MOST_PARTS: Final = 8
_GROUPS: Final[tuple[tuple[type[Part], ...], ...]] = (  # R6.85
    (GrantConcession,),
    (NominateGovernor,),
    (RaiseForces, Disband),
    (Deploy, Reinforce, Recall, Withdraw, Garrison, RecallGarrison),
)


class NothingToName(Exception):
    """A part needs a senator, a war or a province, and there is none."""


class Drafter:
    """One part. `ahead` is for an agenda, which may name what does not exist yet."""

    def __init__(self, clerk: Clerk, key: str, earlier: Parts, *, ahead: bool) -> None:
        self.clerk, self.form, self.rome = clerk, clerk.form, clerk.rome
        self.key, self.earlier, self.ahead = key, earlier, ahead
        # Where units are named, what is legal alone says little about what is legal in a group.
        grouped = earlier and not isinstance(earlier[0], NominateGovernor | GrantConcession)
        self.offered = Offered(()) if grouped or ahead else clerk.offered

    def among(
        self, verb: type[Part], field: str, otherwise: Sequence[Any], **fixed: Any
    ) -> list[Any]:
        """What an earlier part has named comes last."""
        named = {getattr(part, field, None) for part in self.earlier}
        if not (values := self.offered.values(verb, field, **fixed) or otherwise):
            raise NothingToName
        return sorted(values, key=lambda value: value in named)

    def senator(self, field: str, label: Label, among: Sequence[str], note: Note = profile) -> str:
        if not among:
            raise NothingToName
        return self.clerk.senator(f"{self.key}-{field}", label, among, note).id

    def present(self, verb: type[Part], field: str, label: Label, but: str = "") -> str:
        among = self.among(verb, field, ids(present(self.rome)))
        return self.senator(field, label, [each for each in among if each != but])

    def thing(self, field: str, label: Label, among: Sequence[str]) -> str:
        return self.clerk.one_of(f"{self.key}-{field}", label, among)

    def proconsul(self, verb: type[Part]) -> str:
        afield = [force.commander for force in self.rome.forces if force.commander]
        return self.senator("proconsul", _("Proconsul"), self.among(verb, "commander", afield))

    def units(
        self,
        source: Units,
        about: str,
        legions: int = 0,
        fleets: int = 0,
        *,
        afloat: bool = True,
        all_veterans: bool = False,
    ) -> dict[str, Any]:
        form, key = self.form, f"{self.key}-{about}"
        most = [len(regulars(self.rome, source)), source.fleets]
        old = veterans(self.rome, source)
        if source is self.rome.reserve:
            for part in self.earlier:  # Units that come home may leave again in the same vote.
                if isinstance(part, Withdraw | RecallGarrison):
                    most = [most[0] + part.legions, most[1] + part.fleets]
                    old = [*old, *part.veterans]
                elif isinstance(part, Recall) and (home := force_of(self.rome, part.commander)):
                    most = [most[0] + len(regulars(self.rome, home)), most[1] + home.fleets]
                    old = [*old, *veterans(self.rome, home)]
                elif isinstance(part, Deploy | Reinforce | Garrison):
                    most = [most[0] - part.legions, most[1] - part.fleets]
                    old = [legion for legion in old if legion not in part.veterans]
            most = [MOST_UNITS] * 2 if self.ahead else most
        units: dict[str, Any] = {
            "legions": form.number(f"{key}-legions", _("Legions"), 0, most[0], legions),
            "veterans": self.clerk.legions(f"{key}-veteran", old, old if all_veterans else ()),
        }
        if afloat and most[1]:
            units["fleets"] = form.number(f"{key}-fleets", _("Fleets"), 0, most[1], fleets)
        return units


def _consuls(draft: Drafter) -> Part:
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


def _office(draft: Drafter) -> Part:
    offices = draft.among(Nominate, "office", ("censor", "dictator"))
    office: Any = draft.thing("office", _("Office"), offices) if offices[1:] else offices[0]
    return Nominate(office, draft.present(Nominate, "senator", name(office)))


def _governor(draft: Drafter) -> Part:
    provinces = draft.among(NominateGovernor, "province", list(draft.rome.provinces))
    province = draft.thing("province", _("Province"), provinces)
    free = [man.id for man in in_rome(draft.rome) if not man.office]
    among = draft.among(NominateGovernor, "senator", free, province=province)
    return NominateGovernor(province, draft.senator("governor", _("Governor"), among))


def _charge(draft: Drafter) -> Part:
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


def _concession(draft: Drafter) -> Part:
    cards = draft.among(GrantConcession, "concession", draft.rome.concessions)
    card = draft.thing("concession", _("Concession"), cards)
    return GrantConcession(card, draft.present(GrantConcession, "senator", _("To")))


def _bill(draft: Drafter, verb: type[Part], otherwise: Sequence[int]) -> int:
    types = sorted(draft.among(verb, "bill", otherwise))
    choices = [Choice(str(bill), BILLS[bill]) for bill in types]
    return int(draft.form.choose(f"{draft.key}-bill", _("Type"), choices, kind="segments"))


def _land_bill(draft: Drafter) -> Part:
    bill = _bill(draft, LandBill, list(LAND_BILLS))
    among = ids(sorted(present(draft.rome), key=lambda man: man.faction != draft.clerk.faction))
    sponsor = draft.senator("sponsor", _("Sponsor"), among)
    return LandBill(
        bill,
        sponsor,
        draft.senator("cosponsor", _("Co-sponsor"), [s for s in among if s != sponsor]),
    )


def _repeal(draft: Drafter) -> Part:
    bill = _bill(draft, Repeal, [bill for bill, facts in LAND_BILLS.items() if facts.repealable])
    return Repeal(bill, draft.present(Repeal, "sponsor", _("Sponsor")))


def _raise(draft: Drafter) -> Part:
    rome, form = draft.rome, draft.form
    budget = MOST_UNITS * 2 if draft.ahead else rome.treasury // unit_price(rome)
    each = _("%(num)d talents each", num=unit_price(rome))
    legions = form.number(
        f"{draft.key}-legions", _("Legions"), 0, min(budget, len(rome.pool.legions)), 1, each
    )
    most = min(budget - legions, rome.pool.fleets)
    return RaiseForces(legions, form.number(f"{draft.key}-fleets", _("Fleets"), 0, most, 0, each))


def _deploy(draft: Drafter) -> Part:
    rome = draft.rome
    offices = ("field_consul", "rome_consul", "dictator")
    able = [man.id for man in present(rome) if man.office in offices or draft.ahead]
    able.sort(key=lambda each: rome.senators[each].office != "field_consul")
    commander = draft.senator("commander", _("Commander"), draft.among(Deploy, "commander", able))
    order = list(names.STATUSES)
    targets = sorted(rome.wars, key=lambda war: order.index(rome.wars[war].status))
    targets += [card for card in rome.bequests if OTHER_CARDS[card].legions]
    offered = draft.among(Deploy, "war", targets)
    choices = [Choice(war, names.war(war)) for war in targets if war in offered]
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


def _reinforce(draft: Drafter) -> Part:
    commander = draft.proconsul(Reinforce)
    return Reinforce(commander, **draft.units(draft.rome.reserve, commander, 1))


def _withdraw(draft: Drafter) -> Part:
    forces = [force for force in draft.rome.forces if force.war in draft.rome.wars]
    if not forces:
        raise NothingToName
    choices = [
        Choice(str(place), names.war(force.war), name(force.commander or ""))
        for place, force in enumerate(forces)
    ]
    place = draft.form.choose(f"{draft.key}-force", _("From"), choices)
    force = forces[int(place)]
    return Withdraw(force.war, force.commander, **draft.units(force, place, 1))


def _garrison(draft: Drafter) -> Part:
    provinces = draft.among(Garrison, "province", list(draft.rome.provinces))
    province = draft.thing("province", _("Province"), provinces)
    return Garrison(province, **draft.units(draft.rome.reserve, province, 1, afloat=False))


def _recall_garrison(draft: Drafter) -> Part:
    held = [province.id for province in draft.rome.provinces.values() if province.legions]
    province = draft.thing("province", _("Province"), draft.among(RecallGarrison, "province", held))
    return RecallGarrison(province, **draft.units(draft.rome.provinces[province], province, 1))


def _reenlist(draft: Drafter) -> Part:
    if not (settled := draft.rome.settled.legions):
        raise NothingToName
    return Reenlist(draft.clerk.legions(draft.key, settled, settled[:1]))


BUILDERS: Final[dict[type[Part], Callable[[Drafter], Part]]] = {
    NominateConsuls: _consuls,
    Nominate: _office,
    Prosecute: _charge,
    RaiseForces: _raise,
    Deploy: _deploy,
    Reinforce: _reinforce,
    Recall: lambda draft: Recall(draft.proconsul(Recall)),
    Withdraw: _withdraw,
    GrantConcession: _concession,
    LandBill: _land_bill,
    Repeal: _repeal,
    NominateGovernor: _governor,
    Garrison: _garrison,
    RecallGarrison: _recall_garrison,
    Disband: lambda draft: Disband(**draft.units(draft.rome.reserve, "disband", 1)),
    RejectRhodes: lambda draft: RejectRhodes(),
    RecallExile: lambda draft: RecallExile(
        draft.thing("exile", _("Exile"), draft.among(RecallExile, "exile", list(draft.rome.exiles)))
    ),
    RecallPontifex: lambda draft: RecallPontifex(),
    Reenlist: _reenlist,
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
    form.show("republic/prospect.html", measures.prospect(clerk.rome, parts))
    return parts
