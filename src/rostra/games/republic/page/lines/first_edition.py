"""Lines for exile and the first edition's rules."""

from typing import Final

from rostra.engine.text import Text, _, ngettext, series
from rostra.games.republic.page import wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.render.presenter import Line, Reason


def conditions(needs: dict[str, int]) -> Text:
    return series(
        _("%(faction)s gives %(num)d or more", faction=wording.name(faction), num=talents)
        for faction, talents in needs.items()
    )


def _courted(fact: Fact) -> Line:
    base = [
        Reason(_("The most that two dice may show"), wording.plain(fact["base"]), "R12.7", True)
    ]
    if fact["won"]:
        return fact.say(_("%(senator)s joins %(faction)s out of gratitude"), "strong", base)
    return fact.say(_("%(senator)s thanks %(faction)s, but does not join it"), "strong", base)


TELLERS: Final[Tellers] = {
    "exiled": strong(_("%(senator)s flees into exile")),
    "exile-recalled": either(
        "faction",
        strong(_("%(senator)s returns from exile to %(faction)s")),
        strong(_("%(senator)s returns from exile to the Forum")),
    ),
    "exile-courted": _courted,
    "last-card": strong(_("That was the deck’s last card: the game ends with this turn")),
    "family-from-deck": _("%(card)s is taken from the deck, which is shuffled"),
    "hand-shuffled-in": _("The hand of %(faction)s is shuffled into the deck"),
    "gift-pledged": lambda fact: fact.say(
        _("%(senator)s pledges the State %(talents)s if %(terms)s", terms=conditions(fact["needs"]))
    ),
    "pledge-withdrawn": _("%(senator)s withdraws his pledge"),
    "pledge-dropped": _("The pledge of %(senator)s lapses"),
    "assisted": _("%(faction)s helps with %(talents)s: the number is %(base)s"),
    "abandoned": strong(_("%(faction)s abandons %(senator)s, who goes to the Forum")),
    "loss-rolled": either(
        "legion", _("The loss falls on a legion"), _("The loss falls on a provincial army")
    ),
    "veterans-muster": lambda fact: fact.say(
        ngettext(
            "%(num)d veteran legion goes over to %(senator)s",
            "%(num)d veteran legions go over to %(senator)s",
            fact["legions"],
        ),
        "strong",
    ),
}
