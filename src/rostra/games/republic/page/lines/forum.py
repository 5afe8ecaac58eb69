"""Lines for the Forum Phase."""

from typing import Final

from rostra.engine.text import _, ngettext
from rostra.games.republic.page import card_texts, wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.games.republic.tables import FACTION_CARDS, LEADERS
from rostra.render.presenter import Line, Reason


def _card_drawn(fact: Fact) -> Line:
    if fact["card"] is None:
        return fact.say(_("%(faction)s draws a card for its hand"))
    if fact["card"] == "era_ends":
        return fact.say(_("%(faction)s draws Era Ends: the game ends with this phase"), "strong")
    return fact.say(
        _("%(faction)s draws %(card)s"), "strong" if fact["card"] in FACTION_CARDS else "plain"
    )


def _event(fact: Fact) -> Line:
    title, effect = wording.event(fact["event"], fact["level"]), card_texts.text_of(fact["event"])
    return fact.say(_("%(title)s: %(effect)s", title=title, effect=effect), "strong")


def _persuaded(fact: Fact) -> Line:
    base = [
        Reason(_("The most that two dice may show"), wording.plain(fact["base"]), "R4.16", True)
    ]
    if fact["won"]:
        return fact.say(_("%(target)s goes over to %(faction)s"), "strong", base)
    return fact.say(_("%(target)s turns %(senator)s down"), "strong", base)


def _curia(fact: Fact) -> Line | None:
    if fact["card"] in LEADERS:
        return fact.say(_("%(card)s grows old") if fact["leaves"] else _("%(card)s lives on"))
    return fact.say(
        _("%(card)s returns from the Curia") if fact["leaves"] else _("%(card)s stays in the Curia")
    )


TELLERS: Final[Tellers] = {
    "bid": _("%(senator)s bids %(talents)s"),
    "auction-won": either(
        "senator",
        _("%(senator)s buys the initiative for %(talents)s"),
        _("Nobody bids, so the initiative goes to %(faction)s"),
    ),
    "initiative": _("Initiative %(number)d: %(faction)s"),
    "card-drawn": _card_drawn,
    "event": _event,
    "event-void": _("%(event)s has no effect"),
    "family-arrives": _("%(senator)s comes to the Forum"),
    "family-joins-statesman": _("The family of %(card)s stands behind %(senator)s"),
    "conspiracy": strong(_("%(faction)s is accused of conspiracy")),
    "persuasion": _("%(senator)s tries to persuade %(target)s"),
    "bribe": _("%(senator)s offers %(talents)s: the number is %(base)s"),
    "counter-bribe": _("%(faction)s counters with %(talents)s: the number is %(base)s"),
    "persuasion-rolled": _persuaded,
    "blackmail": _("The blackmail of %(senator)s comes out"),
    "knight": either(
        "won", _("%(senator)s attracts a knight"), _("%(senator)s fails to attract a knight")
    ),
    "knights-pressed": lambda fact: fact.say(
        ngettext(
            "%(senator)s presses %(num)d knight for %(talents)s",
            "%(senator)s presses %(num)d knights for %(talents)s",
            fact["knights"],
        )
    ),
    "games": _("%(senator)s holds games: %(games)s"),
    "ravage": either(
        "concession", _("%(card)s strikes %(concession)s"), _("%(card)s harms no concession")
    ),
    "curia-roll": _curia,
    "pretender": strong(_("A pretender rises in %(province)s")),
    "storm": lambda fact: fact.say(
        _("The storm sinks %(units)s", units=wording.units(0, fact["fleets"]))
    ),
    "rhodians-arrive": lambda fact: fact.say(
        _("Rhodes sends %(units)s", units=wording.units(0, fact["fleets"]))
    ),
    "rhodians-leave": _("The Rhodians sail home"),
}
