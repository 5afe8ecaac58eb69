"""Lines for the Senate Phase."""

from typing import Final

from rostra.engine.text import _
from rostra.games.republic.page import measures, wording
from rostra.games.republic.page.lines.fact import Fact, Tellers, either, strong
from rostra.games.republic.page.wording import name, tribune
from rostra.render.presenter import Line, Reason


def _measure(fact: Fact) -> Line:
    measure = measures.stored(fact["parts"])
    if fact["means"] == "special":
        return fact.say(_("A special prosecution: %(what)s", what=measure), "strong")
    by = name(fact["chair"] if fact["means"] == "chair" and fact["chair"] else fact["faction"])
    return fact.say(_("%(by)s proposes: %(what)s", by=by, what=measure))


def _votes(fact: Fact) -> Line:
    cast = fact["cast"]
    yes, no = (
        sum(n for side, n, _paid in cast.values() if side == each) for each in ("for", "against")
    )
    if yes and no:
        text = _("%(faction)s: %(yes)d for, %(no)d against", yes=yes, no=no)
    elif yes or no:
        text = (
            _("%(faction)s: %(num)d for", num=yes)
            if yes
            else _("%(faction)s: %(num)d against", num=no)
        )
    else:
        text = _("%(faction)s abstains")
    line = fact.say(text)
    if bought := sum(paid for _side, _votes, paid in cast.values()):
        text = _("%(votes)s (%(num)d bought)", votes=line.text, num=bought)
    elif not (yes and no):
        return line
    rows = [
        Reason(name(man), _("%(side)s: %(num)d", side=wording.SIDES[side], num=votes))
        for man, (side, votes, _paid) in cast.items()
    ]
    return fact.say(text, why=rows)


def _ended(fact: Fact) -> Line:
    outcome = {
        "passed": _("Passed, %(ayes)d to %(noes)d", ayes=fact["ayes"], noes=fact["noes"]),
        "defeated": _("Defeated, %(ayes)d to %(noes)d", ayes=fact["ayes"], noes=fact["noes"]),
        "fled": _("Ended by flight"),
        "vetoed": _("Vetoed"),
        "withdrawn": _("Withdrawn for want of consent"),
        "cancelled": _("Cancelled with its Tribune"),
    }.get(fact["how"]) or _("The measure lapses")
    if fact["parts"]:
        outcome = _("%(outcome)s: %(what)s", outcome=outcome, what=measures.stored(fact["parts"]))
    return fact.say(outcome, "strong")


def _appeal(fact: Fact) -> Line:
    votes = abs(fact["votes"])
    if fact["result"] == "killed":
        text = _("%(senator)s appeals to the people, who kill him")
    elif fact["result"] == "freed":
        text = _("%(senator)s appeals to the people, who set him free")
    elif fact["votes"] > 0:
        text = _("%(senator)s appeals to the people, and gains %(num)d votes", num=votes)
    elif votes:
        text = _("%(senator)s appeals to the people, who add %(num)d votes to convict", num=votes)
    else:
        text = _("%(senator)s appeals to the people, who are unmoved")
    return fact.say(
        text, "strong", [Reason(_("With the dice"), wording.plain(fact["total"]), "R6.67", True)]
    )


def _trial(fact: Fact) -> Line:
    if fact["votes"] < 0:
        return fact.say(_("%(senator)s pleads badly: %(num)d votes to convict", num=-fact["votes"]))
    return fact.say(_("%(senator)s pleads: %(votes)d votes to acquit"))


def _assassination(fact: Fact) -> Line:
    text = {
        (True, True): _("%(senator)s kills %(target)s, and is caught"),
        (True, False): _("%(senator)s kills %(target)s, and gets away"),
        (False, True): _("%(senator)s fails to kill %(target)s, and is caught"),
        (False, False): _("%(senator)s fails to kill %(target)s, and gets away"),
    }[fact["killed"], fact["caught"]]
    return fact.say(text, "strong")


def _sent(fact: Fact) -> Line:
    units = wording.units(fact["legions"], fact["fleets"])
    return fact.say(_("%(commander)s leaves for the %(war)s with %(units)s", units=units))


def _consent(fact: Fact) -> Line | None:
    if fact["refused"]:
        return fact.say(_("Consent is refused by %(refused)s"))
    return fact.say(_("Consent is given by %(given)s")) if fact["given"] else None


TELLERS: Final[Tellers] = {
    "senate-step": None,
    "measure": _measure,
    "consent": _consent,
    "consent-offered": either(
        "yes", _("%(senator)s consents in advance"), _("%(senator)s takes his consent back")
    ),
    "call-order": _("The chair will call %(factions)s, in that order"),
    "votes": _votes,
    "measure-ended": _ended,
    "unanimous-defeat": _("Every other faction voted against %(senator)s"),
    "stepped-down": strong(_("%(senator)s gives up the chair")),
    "chair-forfeited": _("%(faction)s is silent, and loses the chair"),
    "deciding-vote": strong(_("A deciding vote chooses %(senators)s")),
    "consuls-elected": _("%(senators)s are the new consuls"),
    "dictator-named": either(
        "senator",
        _("%(faction)s names %(senator)s as Dictator"),
        _("%(faction)s wants no Dictator"),
    ),
    "consul-for-life": either(
        "senator",
        strong(_("%(senator)s is Consul for Life")),
        strong(_("Rome has no Consul for Life any more")),
    ),
    "office-lost": _("%(senator)s is no longer %(office)s"),
    "fined": _("%(senator)s is fined %(talents)s"),
    "prosecutor": _("%(senator)s prosecutes %(accused)s"),
    "advocate": either(
        "senator", _("%(senator)s defends %(accused)s"), _("%(accused)s defends himself")
    ),
    "trial": _trial,
    "appeal": _appeal,
    "verdict": either(
        "guilty", strong(_("%(senator)s is convicted")), _("%(senator)s is acquitted")
    ),
    "legate": _("%(senator)s will govern %(province)s through a legate"),
    "force-sent": _sent,
    "law": either(
        "repeal",
        strong(_("%(faction)s repeals the Acilian Law")),
        strong(_("Now in force: %(card)s")),
    ),
    "floor-claimed": lambda fact: fact.say(
        _("%(faction)s claims the floor with %(who)s", who=tribune(fact["using"]))
    ),
    "claim-forfeited": _("%(faction)s gives up its claim to the floor"),
    "veto": lambda fact: fact.say(
        _("%(faction)s vetoes with %(who)s", who=tribune(fact["using"])), "strong"
    ),
    "vote-suspended": _("The vote is suspended"),
    "vote-resumed": _("The vote resumes"),
    "tribune-attacked": _("%(senator)s goes to work on the Tribune: %(card)s"),
    "tribune-cancelled": strong(_("The Tribune is silenced")),
    "mob-incited": strong(_("%(senator)s sets the mob on %(faction)s")),
    "assassination": _("%(senator)s strikes at %(target)s"),
    "assassination-ended": _assassination,
    "sacrifice": _("%(senator)s pays %(talents)s for the sacrifice, and his faction %(treasury)d"),
    "alliance": strong(_("A new alliance ends the %(war)s")),
    "adjourning": None,
    "senate-closed": _("The Senate rises"),
}
