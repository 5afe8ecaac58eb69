"""Lines for cards that change hands, and for revolts."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.republic.page import wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.render.presenter import Line


def _offered(fact: Fact) -> Line:
    if fact["give"] is None:
        return fact.say(_("%(faction)s offers %(to)s a trade"))
    given, asked = (
        wording.names(fact[key]) if fact[key] else _("nothing") for key in ("give", "ask")
    )
    return fact.say(
        _("%(faction)s offers %(to)s %(given)s for %(asked)s", given=given, asked=asked)
    )


def _passed(fact: Fact) -> Line:
    if fact["cards"]:
        return fact.say(_("%(cards)s: from %(faction)s to %(to)s"))
    return fact.say(
        ngettext(
            "%(num)d card passes from %(faction)s to %(to)s",
            "%(num)d cards pass from %(faction)s to %(to)s",
            fact["number"],
        )
    )


def _revolt(fact: Fact) -> Line:
    army = wording.units(fact["legions"])
    if fact["senators"]:
        return fact.say(
            _("%(senator)s marches on Rome with %(units)s, joined by %(senators)s", units=army),
            "strong",
        )
    return fact.say(_("%(senator)s marches on Rome with %(units)s", units=army), "strong")


TELLERS: Final[Tellers] = {
    "cards-shown": either(
        "to",
        _("%(faction)s shows %(to)s that it holds %(cards)s"),
        _("%(faction)s shows that it holds %(cards)s"),
    ),
    "trade-offered": _offered,
    "trade-declined": _("%(to)s declines the offer of %(faction)s"),
    "cards-passed": _passed,
    "discarded": _("%(faction)s discards %(cards)s"),
    "legion-sounded": either(
        "follows",
        _("Legion %(legion)d would follow %(commander)s"),
        _("Legion %(legion)d leaves %(commander)s"),
    ),
    "marches-on": strong(_("%(commander)s marches on to the %(war)s")),
    "revolt-declared": strong(
        _("%(senator)s declares against the Senate, with a strength of %(strength)d")
    ),
    "revolt": _revolt,
    "desertion": lambda fact: fact.say(
        _("Deserting the rebel: %(units)s", units=wording.units(0, 0, len(fact["legions"]))),
        "strong",
    ),
    "revolt-fails": strong(_("The revolt of %(senator)s has failed")),
    "rebel-triumphs": strong(_("%(senator)s is master of Rome")),
}
