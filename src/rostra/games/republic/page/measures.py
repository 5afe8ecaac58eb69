"""A measure in words."""

from typing import Final, assert_never

import msgspec

from rostra.engine.text import Text, _, series
from rostra.games.republic.page import wording
from rostra.games.republic.page.wording import BILLS, name
from rostra.games.republic.proposals import (
    ConsulForLife,
    Deploy,
    Disband,
    Garrison,
    GrantConcession,
    LandBill,
    Levy,
    Nominate,
    NominateConsuls,
    NominateGovernor,
    Part,
    Parts,
    Pattern,
    ProposeLaw,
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
from rostra.games.republic.tables import CONCESSIONS, OTHER_CARDS
from rostra.render.presenter import Words

KINDS: Final[dict[type[Part], Text]] = {
    NominateConsuls: _("Consuls"),
    Nominate: _("An office"),
    NominateGovernor: _("A governor"),
    Prosecute: _("A prosecution"),
    RaiseForces: _("Raise forces"),
    Deploy: _("Send a commander"),
    Reinforce: _("Reinforce a proconsul"),
    Recall: _("Recall a proconsul"),
    Withdraw: _("Withdraw units"),
    GrantConcession: _("Grant a concession"),
    LandBill: _("A land bill"),
    Repeal: _("Repeal a land bill"),
    Garrison: _("Garrison a province"),
    RecallGarrison: _("Recall a garrison"),
    Disband: _("Disband forces"),
    RejectRhodes: _("Reject the Rhodian Alliance"),
    ConsulForLife: _("Consul for Life"),
    RecallExile: _("Recall an exile"),
    RecallPontifex: _("Recall the Pontifex Maximus"),
    Reenlist: _("Raise settled legions"),
}
_GROUNDS: Final = {
    "major": _("his conduct in office"),
    "corrupt": _("robbing his province"),
    "omens": _("the unpaid sacrifice"),
    "assassination": _("his assassin’s crime"),
}


def ground(key: str) -> Words:
    if key in CONCESSIONS:
        return _("his profits from %(concession)s", concession=name(key))
    return _GROUNDS.get(key) or _("his legate’s spoils in %(province)s", province=name(key))


def _units(part: Levy) -> Text:
    return wording.units(part.legions, part.fleets, len(part.veterans))


def _deployment(part: Deploy) -> Text:
    who = {"name": name(part.commander), "units": _units(part), "war": wording.war(part.war)}
    if part.province:
        who["war"] = wording.war(part.province)
    if part.war in OTHER_CARDS:
        return _("Send %(name)s with %(units)s for the %(war)s", **who)
    if part.replacing:
        old = name(part.replacing)
        return _("Replace %(old)s with %(name)s in the %(war)s, adding %(units)s", old=old, **who)
    return _("Send %(name)s with %(units)s against the %(war)s", **who)


def part_in_words(part: Part) -> Text:
    match part:
        case NominateConsuls(first, second):
            return _("Elect %(one)s and %(two)s consuls", one=name(first), two=name(second))
        case Nominate(office, senator):
            return _("Elect %(name)s %(office)s", name=name(senator), office=name(office))
        case NominateGovernor(province, senator):
            return _(
                "Make %(name)s governor of %(place)s", name=name(senator), place=name(province)
            )
        case Prosecute(accused=accused, ground=why, major=True):
            return _(
                "Condemn %(name)s to death for %(ground)s", name=name(accused), ground=ground(why)
            )
        case Prosecute(accused=accused, ground=why):
            return _("Convict %(name)s for %(ground)s", name=name(accused), ground=ground(why))
        case GrantConcession(concession, senator):
            return _("Grant %(card)s to %(name)s", card=name(concession), name=name(senator))
        case LandBill(bill, sponsor, cosponsor):
            by = wording.names((sponsor, cosponsor))
            return _("Pass a type %(type)s land bill of %(by)s", type=BILLS[bill], by=by)
        case Repeal(bill, sponsor):
            return _(
                "Repeal a type %(type)s land bill, as %(by)s asks",
                type=BILLS[bill],
                by=name(sponsor),
            )
        case RaiseForces(legions, fleets):
            return _("Raise %(units)s", units=wording.units(legions, fleets))
        case Disband():
            return _("Disband %(units)s", units=_units(part))
        case Deploy():
            return _deployment(part)
        case Reinforce(commander=commander):
            return _("Reinforce %(name)s with %(units)s", name=name(commander), units=_units(part))
        case Recall(commander):
            return _("Recall %(name)s and his force", name=name(commander))
        case Withdraw(war=war):
            return _(
                "Withdraw %(units)s from the %(war)s", units=_units(part), war=wording.war(war)
            )
        case Garrison(province=province):
            return _("Garrison %(place)s with %(units)s", place=name(province), units=_units(part))
        case RecallGarrison(province=province):
            return _("Recall %(units)s from %(place)s", place=name(province), units=_units(part))
        case ConsulForLife(senator):
            return _("Make %(name)s Consul for Life", name=name(senator))
        case RecallExile(exile):
            return _("Recall %(name)s from exile", name=name(exile))
        case RejectRhodes():
            return _("Reject the Rhodian Alliance")
        case RecallPontifex():
            return _("Recall the Pontifex Maximus")
        case Reenlist(legions):
            return _("Raise %(units)s from the settled veterans", units=wording.units(len(legions)))
        case ProposeLaw(card=card):
            return _("Pass the %(law)s", law=name(card))
        case _:
            assert_never(part)


def in_words(parts: Parts) -> Text:
    first = part_in_words(parts[0])
    return _("%(first)s; %(rest)s", first=first, rest=in_words(parts[1:])) if parts[1:] else first


def stored(parts: object) -> Text:
    """Parts as an event holds them."""
    return in_words(msgspec.convert(msgspec.to_builtins(parts), Parts))


def pattern_in_words(pattern: Pattern) -> Text:
    if pattern.exactly:
        return _("“%(measure)s”", measure=in_words(pattern.exactly))
    kind = next((label for verb, label in KINDS.items() if verb.verb() == pattern.verb), None)
    limits = [
        _("measures of the kind “%(kind)s”", kind=kind) if kind else _("any measure"),
        *([_("put by %(faction)s", faction=name(pattern.by))] if pattern.by else ()),
        *([_("naming %(name)s", name=name(pattern.naming))] if pattern.naming else ()),
    ]
    return series(limits, ",")
