"""Lines for provincial troops, rebel governors and settled veterans."""

from typing import Final

from rostra.engine.text import Text, _
from rostra.games.republic.page import wording
from rostra.games.republic.page.lines.fact import Fact, Teller, Tellers, either, strong
from rostra.games.republic.page.provinces import troops
from rostra.games.republic.tables import CIVIL_WAR
from rostra.render.presenter import Line, Reason


def _raised(fact: Fact) -> Line:
    bought = troops(fact["armies"], fact["fleets"])
    if fact["talents"]:
        return fact.say(
            _("%(province)s raises %(units)s; %(senator)s adds %(talents)s", units=bought)
        )
    return fact.say(_("%(province)s raises %(units)s", units=bought))


def _lost(fact: Fact) -> Line:
    lost = troops(fact["armies"], fact["fleets"])
    if fact["place"] == CIVIL_WAR:
        return fact.say(_("The rebel army loses %(units)s", units=lost))
    return fact.say(_("%(place)s loses %(units)s", units=lost))


def _revolt(fact: Fact) -> Line:
    if others := [rebel for rebel in fact["senators"] if rebel != fact["senator"]]:
        text = _("%(senator)s leads a revolt, joined by %(others)s", others=wording.names(others))
        return fact.say(text, "strong")
    return fact.say(_("%(senator)s leads a revolt"), "strong")


def _marches(fact: Fact) -> Line:
    army = troops(fact["armies"], legions=fact["legions"])
    if fact["sea"]:
        return fact.say(_("%(senator)s sails for Italy with %(units)s", units=army), "strong")
    return fact.say(_("%(senator)s marches on Rome with %(units)s", units=army), "strong")


def _sent(fact: Fact) -> Line:
    sent = troops(fact["armies"], legions=fact["legions"])
    return fact.say(_("%(province)s sends %(units)s to the rebel army", units=sent), "strong")


def _interception(fact: Fact) -> Line:
    text = _(
        "%(outcome)s for the Senate’s fleet against the ships of %(province)s",
        outcome=wording.RESULTS[fact["result"]],
    )
    total = Reason(_("With the dice"), wording.plain(fact["total"]), "R10.47", True)
    return fact.say(text, "strong", [total])


def _veterans(text: Text) -> Teller:
    def tell(fact: Fact) -> Line:
        number = len(fact["legions"])
        values = {"units": wording.units(0, veterans=number), "num": number}
        return fact.say(Text(text.singular, values), "strong")

    return tell


TELLERS: Final[Tellers] = {
    "troops-raised": _raised,
    "troops-lost": _lost,
    "province-attacked": strong(_("The %(war)s falls on %(province)s")),
    "province-defenceless": _("%(province)s has no ship to defend it"),
    "victory-unsupported": _("%(province)s lacks fleets in support, so it is only a stalemate"),
    "province-allied": strong(_("%(province)s falls, and sides with the %(war)s")),
    "province-restored": strong(_("%(province)s is Rome’s again, vacant and undeveloped")),
    "war-repelled": strong(_("The %(war)s is beaten back, and is inactive")),
    "war-discarded": strong(_("The %(war)s is beaten back for good")),
    "fleet-sounded": either(
        "follows", _("A fleet would follow %(commander)s"), _("A fleet leaves %(commander)s")
    ),
    "revolt-displaced": _("%(senator)s is outdone by a stronger rebel, and stays loyal"),
    "province-rebels": strong(_("%(province)s follows %(senator)s into revolt")),
    "governor-revolts": _revolt,
    "rebel-income": _("%(senator)s takes %(talents)s from %(province)s"),
    "fleets-released": lambda fact: fact.say(
        _("The rebels release %(units)s", units=wording.units(0, fact["fleets"]))
    ),
    "rebel-marches": _marches,
    "troops-sent": _sent,
    "interception": _interception,
    "troops-land": strong(_("The troops of %(province)s reach Italy")),
    "troops-turned-back": strong(_("The troops of %(province)s are turned back")),
    "province-assaulted": _("%(commander)s attacks the rebel in %(province)s"),
    "veterans-settled": _veterans(_("%(senator)s settles %(units)s, and gains %(num)d oratory")),
    "veterans-recalled": _veterans(_("%(senator)s recalls %(units)s, and loses %(num)d oratory")),
}
