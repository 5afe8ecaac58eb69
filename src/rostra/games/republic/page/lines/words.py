"""Lines for what factions say in public: agreements, disputes, agendas and minor motions."""

from typing import Final

import msgspec

from rostra.engine.text import _
from rostra.games.republic.orders import Entry
from rostra.games.republic.page import deals
from rostra.games.republic.page.lines.fact import Fact, Tellers, either
from rostra.games.republic.terms import Term
from rostra.render.presenter import Line, Reason

_AGREEMENTS: Final = {
    "accepted": _("%(faction)s accepts agreement %(agreement)d"),
    "binding": _("%(faction)s accepts agreement %(agreement)d, which now binds"),
    "declined": _("%(faction)s refuses agreement %(agreement)d"),
    "withdrawn": _("%(faction)s withdraws agreement %(agreement)d"),
    "cancelling": _("%(faction)s asks to cancel agreement %(agreement)d"),
    "cancelled": _("Agreement %(agreement)d is cancelled"),
    "lapsed": _("The offer of agreement %(agreement)d lapses"),
}
_TERMS: Final = {
    "kept": _("%(faction)s has kept term %(num)d of agreement %(agreement)d"),
    "lapsed": _("%(faction)s cannot keep term %(num)d of agreement %(agreement)d"),
    "cancelled": _("Term %(num)d of agreement %(agreement)d falls away"),
}


def _offered(fact: Fact) -> Line:
    terms = msgspec.convert(fact["terms"], list[Term])
    text = _("Agreement %(agreement)d is offered, between %(factions)s")
    return fact.say(text, "strong", [Reason(deals.term_in_words(term)) for term in terms])


def _agreement(fact: Fact) -> Line | None:
    text = _AGREEMENTS.get(fact["status"])
    return (
        fact.say(text, "strong" if fact["status"] in ("binding", "declined") else "plain")
        if text
        else None
    )


def _term(fact: Fact) -> Line:
    return fact.say(
        msgspec.structs.replace(_TERMS[fact["status"]], values={"num": fact["term"] + 1})
    )


def _agenda(fact: Fact) -> Line:
    entries = enumerate(msgspec.convert(fact["entries"], list[Entry]))
    return fact.say(
        _("%(faction)s publishes an agenda"),
        why=[Reason(deals.entry_in_words(*each)) for each in entries],
    )


# What a player typed is passed as a value of its own, so that it is never taken for an id.
TELLERS: Final[Tellers] = {
    "agreement-offered": _offered,
    "agreement": _agreement,
    "term": _term,
    "dispute": lambda fact: fact.say(
        _("%(faction)s reads agreement %(agreement)d so: “%(words)s”", words=fact["reading"]),
        "strong",
    ),
    "dispute-settled": either(
        "faction", _("The reading of %(faction)s prevails"), _("The dispute is over")
    ),
    "agenda": _agenda,
    "motion": lambda fact: fact.say(_("%(faction)s moves: “%(words)s”", words=fact["text"])),
    "motion-closed": lambda fact: fact.say(
        _("The motion “%(words)s” has %(ayes)d for and %(noes)d against", words=fact["text"])
    ),
}
