"""Allegiances and the course of wars, as the chronicle tells them."""

from typing import Final

from rostra.engine.text import _
from rostra.games.roma.page.grammar import person, side, the
from rostra.games.roma.page.lines.tale import Facts, Tale, Teller, Weight, concerned, luck, say
from rostra.games.roma.page.wording import (
    camp_name,
    joined,
    signed,
    term,
    war_name,
)
from rostra.games.roma.tables import BANDS
from rostra.render.presenter import Reason

_SCORED: Final = {
    "battle": _("A victory in arms"),
    "starved": _("An army starved out"),
    "territory": _("A territory taken"),
    "stronghold": _("A stronghold taken"),
    "capital": _("A capital taken"),
    "gergovia": _("Gergovia holds out"),
    "roma": _("The possession of Roma"),
    "succession": _("The death of an enemy leader"),
}
_TURNED: Final = {
    "bribe": _("The gold of %(target)s does its work: %(who)s is now %(band)s."),
    "court": _("The promises of %(target)s sink in: %(who)s is now %(band)s."),
    "tribute": _("%(who)s pays, but does not forgive, and is now %(band)s."),
    "waver": _("%(who)s keeps a distance from old friends, and is now %(band)s."),
    "pledge": _("%(who)s renews the oath, and is now %(band)s."),
    "grant": _("In gratitude for new lands, %(who)s is now %(band)s."),
    "civil_war": _("With Romans fighting Romans, %(who)s thinks again, and is now %(band)s."),
    "captured": _("Captivity has shaken %(who)s, who is now %(band)s."),
    "home_lost": _("With home in enemy hands, %(who)s is now %(band)s."),
    "doubt": _("%(who)s begins to doubt the cause, and is now %(band)s."),
    "succession": _("%(who)s swore no oath to the heir, and is now %(band)s."),
    "broken": _("The cause is lost, and %(who)s is now %(band)s."),
}


def _rivalry(facts: Facts) -> Tale:
    text = say(
        facts, _("Rome now speaks of %(who)s as the equal of %(target)s. The friendship is over.")
    )
    why = [
        Reason(_("Renown and influence of %(who)s", who=person(facts[who])), facts[standing])
        for who, standing in (("who", "standing"), ("target", "target_standing"))
    ]
    return Tale(text, Weight.GREAT, concerned(facts, "target"), "roma", why)


def _complied(facts: Facts) -> Tale:
    text = say(
        facts,
        _("%(who)s bows to the Senate, dismisses the legions and becomes a private citizen."),
        _("The laws prevail: %(who)s lays down the command, and the veterans go home."),
    )
    why = luck(facts, _("Chance to defy the recall"))
    return Tale(text, Weight.GREAT, [facts["who"], *facts["disbanded"]], why=why)


def _defied(facts: Facts) -> Tale:
    text = say(
        facts,
        _("%(who)s reads the Senate’s summons, and keeps the legions."),
        _("The Senate’s messengers come back without an answer from %(who)s."),
    )
    return Tale(
        text, Weight.NEWS, concerned(facts), why=luck(facts, _("Chance to defy the recall"))
    )


def _war(facts: Facts) -> Tale:
    wordings = {
        "rubicon": (
            _("The die is cast. %(who)s takes up arms against Rome, and the civil war begins."),
            _("%(who)s crosses the line from which there is no return. It is civil war."),
        ),
        "public_enemy": (_("Outlawed, %(who)s appeals to the legions. It is civil war."),),
        "revolt": (_("%(who)s throws off the Roman yoke, and calls a kingdom to arms."),),
        "declared": (_("The heralds of %(who)s declare war: %(first)s against %(second)s."),),
    }[facts["cause"]]
    first, second = map(camp_name, facts["sides"])
    why = [Reason(joined((first, second), " × "), "", "G14.1")]
    text = say(facts, *wordings, first=first, second=second)
    return Tale(text, Weight.GREAT, concerned(facts), why=why)


def _defected(facts: Facts) -> Tale:
    wordings = {
        "declared": (
            _("%(who)s breaks with %(former)s, and goes over %(to_side)s."),
            _("%(who)s deserts %(former)s, and swears faith %(to_side)s."),
        ),
        "revolt": (_("%(who)s breaks with %(former)s, and now rules %(side)s alone."),),
        "court": (_("Won over by %(target)s, %(who)s leaves %(former)s for %(side)s."),),
        "broken": (
            _("With nothing left to fight for, %(who)s submits %(to_side)s."),
            _("%(who)s sends hostages %(to_side)s, and asks for peace."),
        ),
        "spared": (_("The victor spares %(who)s, who must now serve %(side)s."),),
    }[facts["cause"]]
    text = say(facts, *wordings, former=the(facts["former"]))
    weight = Weight.NEWS if facts["cause"] in ("broken", "revolt") else Weight.GREAT
    return Tale(text, weight, concerned(facts, "target"))


def _loyalty(facts: Facts) -> Tale:
    who, before, after = facts["who"], facts["before"], facts["after"]
    text = say(facts, _TURNED[facts["cause"]], band=term(who, after))
    shift = joined((term(who, before), term(who, after)), " → ")
    why = [Reason(_("Loyalty %(to_side)s", **side(facts["faction"])), shift, "G11.1"), *luck(facts)]
    weight = Weight.NEWS if after == BANDS[-1] and facts["cause"] != "broken" else Weight.PERSONAL
    return Tale(text, weight, concerned(facts, "target"), why=why)


def _score(facts: Facts) -> Tale:
    war, first = war_name(facts["war"], facts["sides"]), camp_name(facts["sides"][0])
    values = {"war": war, "points": signed(facts["points"]), "cause": _SCORED[facts["cause"]]}
    text = say(facts, _("%(cause)s tilts %(war)s: %(points)s for %(side)s."), **values)
    why = [Reason(_("Score: %(camp)s", camp=first), signed(facts["score"]), "G14.2")]
    return Tale(text, Weight.ROUTINE, why=why)


def _peace_offered(facts: Facts) -> Tale:
    text = say(facts, _("%(who)s sends envoys %(to_side)s to talk of peace."))
    return Tale(text, Weight.NEWS, concerned(facts))


def _war_ended(facts: Facts) -> Tale:
    if facts["victor"] == "gauls" and facts["war"] == "gallic":
        wording = _("The legions fall back to the Province. Gaul is free.")
    elif facts["victor"] and facts["war"] == "gallic":
        wording = _("Gaul is conquered, and the glory goes %(to_side)s.")
    elif facts["victor"]:
        wording = _("Victory goes %(to_side)s, and %(war)s is over.")
    elif facts["how"] in ("peace", "amnesty"):
        wording = _("Oaths are exchanged, and %(war)s ends with no victor.")
    else:
        wording = _("No treaty is signed, but %(war)s has burnt itself out.")
    war, first = war_name(facts["war"], facts["sides"]), camp_name(facts["sides"][0])
    text = say(facts | {"faction": facts["victor"]}, wording, war=war)
    why = [Reason(_("Score: %(camp)s", camp=first), signed(facts["score"]), "G14.8")]
    weight = Weight.GREAT if facts["victor"] or facts["war"] != "foreign" else Weight.NEWS
    return Tale(text, weight, concerned(facts, "leader"), why=why)


def _broken(facts: Facts) -> Tale:
    text = say(facts, _("The power %(of_side)s is broken for good."))
    return Tale(text, Weight.NEWS, concerned(facts, "leader"))


def _consent(facts: Facts) -> Tale:
    wording = (
        _("%(who)s will listen to the envoys %(of_side)s.")
        if facts["accepts"]
        else _("%(who)s shuts the door on the envoys %(of_side)s.")
    )
    return Tale(say(facts, wording), Weight.PERSONAL, concerned(facts))


TELLERS: Final[dict[str, Teller]] = {
    "rivalry": _rivalry,
    "complied": _complied,
    "defied": _defied,
    "war": _war,
    "defected": _defected,
    "loyalty": _loyalty,
    "score": _score,
    "peace-offered": _peace_offered,
    "war-ended": _war_ended,
    "broken": _broken,
    "consent": _consent,
}
