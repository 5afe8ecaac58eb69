"""Lines for what may happen in any phase: the State's fortunes, and a senator's."""

from typing import Final

from rostra.engine.text import _, series
from rostra.games.republic.chits import BLANK, DRAW_TWO
from rostra.games.republic.page import chances, prompts, wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.games.republic.page.wording import name
from rostra.games.republic.rows import row_for
from rostra.games.republic.tables import SPEECH
from rostra.render.presenter import Line, Reason

_DEATHS: Final = {
    "age": _("%(senator)s dies of natural causes"),
    "battle": _("%(senator)s falls in battle"),
    "mob": _("%(senator)s is killed by the mob"),
    "epidemic": _("%(senator)s dies in the epidemic"),
    "conspiracy": _("%(senator)s is put to death as a conspirator"),
    "raid": _("%(senator)s is killed by the raiders"),
    "uprising": _("%(senator)s is killed by his province"),
    "captivity": _("%(senator)s dies in captivity"),
    "assassination": _("%(senator)s is assassinated"),
    "execution": _("%(senator)s is put to death"),
    "punishment": _("%(senator)s is put to death, and his family disgraced"),
    "implication": _("%(senator)s is implicated, and put to death"),
    "revolt": _("%(senator)s dies a rebel"),
}
_MONEY: Final = {
    "bills": _("Bills"),
    "contribution": _("A gift"),
    "recruitment": _("Recruitment"),
}


def _treasury(fact: Fact) -> Line:
    cause = _MONEY.get(fact["cause"]) or chances.cause(fact["cause"])
    return fact.say(_("%(what)s: treasury %(change)s, now %(now)s", what=cause))


def _chits(fact: Fact) -> Line:
    odd = {BLANK: _("a blank"), DRAW_TWO: _("“draw two”")}
    return fact.say(
        _("Mortality chits: %(drawn)s", drawn=series(odd.get(c, str(c)) for c in fact["chits"]))
    )


def _speech(fact: Fact) -> Line:
    if row_for(SPEECH, fact["total"]).people_revolt:
        text = _("%(who)s addresses the people, and they rise against the Senate")
    elif fact["mob"]:
        text = _("%(who)s addresses the people, and they riot")
    elif fact["no_recruitment"]:
        text = _("%(who)s addresses the people, and they refuse to enlist")
    else:
        text = _("%(who)s addresses the people")
    text.values["who"] = name(fact["senator"]) if fact["senator"] else _("Nobody")
    return fact.say(text, "strong", [Reason(_("With the dice"), fact["total"], "R5.3", True)])


def _dice_off(fact: Fact) -> Line:
    totals = (
        _("%(name)s %(num)d", name=name(who), num=total) for who, total in fact["totals"].items()
    )
    return fact.say(_("Dice decide: %(scores)s", scores=series(totals, ",")))


def _ended(fact: Fact) -> Line:
    reason = prompts.ENDINGS[fact["ending"]]
    if fact["winner"]:
        return fact.say(_("%(reason)s %(winner)s wins.", reason=reason), "heading")
    return fact.say(_("%(reason)s Everybody loses.", reason=reason), "heading")


TELLERS: Final[Tellers] = {
    "families-dealt": _("%(faction)s is dealt %(senators)s"),
    "hands-dealt": either(
        "cards", _("You are dealt %(cards)s"), _("Each faction is dealt three cards")
    ),
    "leader-named": _("%(senator)s leads %(faction)s"),
    "turn": lambda fact: fact.say(_("Turn %(turn)d"), "heading"),
    "phase": lambda fact: (
        None
        if fact["phase"] in ("mortality", "population", "setup")
        else fact.say(_("%(name)s", name=wording.PHASES[fact["phase"]]), "heading")
    ),
    "era": lambda fact: fact.say(
        _("The %(name)s begins", name=wording.ERAS[fact["era"]]), "strong"
    ),
    "treasury": _treasury,
    "treasury-low": strong(
        _("The treasury is down to %(now)s: bad events could bankrupt the State")
    ),
    "unrest": _("Unrest %(change)s, now %(now)s"),
    "influence": _("%(senator)s: influence %(change)s, now %(now)s"),
    "popularity": _("%(senator)s: popularity %(change)s, now %(now)s"),
    "speech": _speech,
    "dice-off": _dice_off,
    "chits": _chits,
    "death": lambda fact: fact.say(_DEATHS.get(fact["cause"]) or _("%(senator)s dies"), "strong"),
    "heir": _("A new %(senator)s takes over as leader of %(faction)s"),
    "senator-gained": _("%(senator)s joins %(faction)s"),
    "seating-order": _("The factions sit in this order: %(factions)s"),
    "eliminated": strong(_("%(faction)s is out of the game")),
    "office": strong(_("%(senator)s is %(office)s")),
    "card-played": _("%(faction)s plays %(card)s"),
    "card-returned": _("%(faction)s takes back %(card)s, unused"),
    "concession-granted": _("%(senator)s holds %(concession)s"),
    "concession-returned": _("%(concession)s returns to the Forum"),
    "concession-destroyed": strong(_("%(concession)s is destroyed")),
    "governor": _("%(senator)s leaves to govern %(province)s"),
    "governor-home": _("%(senator)s comes home from %(province)s"),
    "province-created": strong(_("%(province)s becomes a province")),
    "province-developed": _("%(province)s is developed"),
    "province-revolts": strong(_("%(province)s revolts")),
    "bankrupt": strong(_("The State owes %(owed)d talents, and has %(treasury)d")),
    "collapse": strong(_("The State collapses while a rebel is in arms")),
    "ended": _ended,
}
