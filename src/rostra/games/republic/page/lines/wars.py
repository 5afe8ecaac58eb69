"""Lines for wars, enemy leaders and battles."""

from typing import Final

from rostra.engine.text import _
from rostra.games.republic.page import wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.render.presenter import Line, Reason


def _war_drawn(fact: Fact) -> Line:
    text = {
        "active": _("War breaks out: the %(war)s"),
        "imminent": _("War is imminent: the %(war)s"),
        "inactive": _("War looms: the %(war)s"),
    }[fact["status"]]
    return fact.say(text, "strong")


def _battle(fact: Fact) -> Line:
    result = wording.RESULTS[fact["result"]]
    total = [Reason(_("With the dice"), wording.plain(fact["total"]), "R7.8", True)]
    if fact["sea"]:
        return fact.say(
            _("%(outcome)s at sea for %(commander)s in the %(war)s", outcome=result),
            "strong",
            total,
        )
    return fact.say(
        _("%(outcome)s for %(commander)s in the %(war)s", outcome=result), "strong", total
    )


def _losses(fact: Fact) -> Line | None:
    if not fact["legions"] and not fact["fleets"]:
        return None
    lost = wording.units(len(fact["legions"]), fact["fleets"])
    if fact["place"] in (None, "reserve"):
        return fact.say(_("Rome loses %(units)s", units=lost))
    return fact.say(_("%(place)s loses %(units)s", units=lost))


def _force_home(fact: Fact) -> Line:
    units = wording.units(fact["legions"], fact["fleets"])
    if fact["commander"]:
        return fact.say(_("%(commander)s comes home with %(units)s", units=units))
    return fact.say(_("Home from the %(war)s: %(units)s", units=units))


TELLERS: Final[Tellers] = {
    "war-drawn": _war_drawn,
    "war-active": strong(_("Now active: the %(war)s")),
    "war-imminent": _("War is imminent: the %(war)s"),
    "war-unprosecuted": _("Unprosecuted, which will raise unrest: the %(war)s"),
    "war-shuffled-back": strong(_("A truce sends the %(war)s back into the deck")),
    "war-defeated": strong(_("The war is won: the %(war)s")),
    "leader-joins": strong(_("%(leader)s joins the %(war)s")),
    "leader-waits": _("%(leader)s waits for a war"),
    "leader-gone": _("%(leader)s is gone for good"),
    "leader-takes-refuge": _("%(leader)s takes refuge"),
    "recruited": lambda fact: fact.say(
        _("%(senator)s buys %(units)s", units=wording.units(fact["legions"], fact["fleets"]))
    ),
    "attack-order": _("In the %(war)s the order of attack is %(senators)s"),
    "cleopatra-allies": strong(_("Cleopatra sides with %(senator)s, and brings %(talents)s")),
    "military-rolled": _("%(senator)s fights with military %(military)d"),
    "no-battle": _("%(commander)s cannot give battle in the %(war)s"),
    "battle": _battle,
    "losses": _losses,
    "captured": lambda fact: fact.say(
        _("%(senator)s is taken captive by the %(by)s", by=wording.war(fact["captor"])), "strong"
    ),
    "veteran": either(
        "senator",
        _("Legion %(legion)d is a veteran, loyal to %(senator)s"),
        _("Legion %(legion)d is a veteran"),
    ),
    "force-home": _force_home,
    "proscribed": strong(_("%(senator)s proscribes the knights, and takes %(talents)s")),
}
