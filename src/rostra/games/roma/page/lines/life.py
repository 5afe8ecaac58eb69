"""What befalls characters, as the chronicle tells it."""

from typing import Final

from rostra.engine.text import Text, _, number
from rostra.games.roma.ambitions import GOALS
from rostra.games.roma.page.grammar import person
from rostra.games.roma.page.lines.tale import (
    Facts,
    Tale,
    Teller,
    Weight,
    change,
    concerned,
    luck,
    say,
)
from rostra.games.roma.page.wording import joined, signed, term
from rostra.games.roma.tables import EVEN
from rostra.render.presenter import Reason

_DEATHS: Final = {
    "battle": (
        _("%(who)s falls, sword in hand, %(at)s."),
        _("The body of %(who)s is found among the slain %(at)s."),
    ),
    "captivity": (_("%(who)s dies in chains."),),
    "illness": (
        _("The physicians can do no more: %(who)s dies %(at)s."),
        _("%(who)s dies in bed %(at)s."),
    ),
    "overthrown": (_("%(who)s has lost everything, and passes out of history."),),
}


def _upkeep(facts: Facts) -> Tale:
    who, weight = facts["who"], Weight.PERSONAL
    if facts["desertion"]:
        wordings: tuple[Text, ...] = (
            _("Each dawn finds more empty tents in the camp of %(who)s: %(men)s men are gone."),
            _("The army of %(who)s has lost heart, and %(men)s men with it."),
        )
    elif not facts["supplied"] and facts["attrition"]:
        wordings = (
            _("Hunger and fever cost %(who)s %(men)s men."),
            _("The foragers of %(who)s come back empty-handed, and %(men)s men are lost."),
            _("The army of %(who)s is living on roots. %(men)s men do not survive it."),
        )
    elif not facts["paid"]:
        wordings = (
            _("The pay chest of %(who)s is empty, and the soldiers grumble."),
            _("%(who)s pays the troops in promises."),
        )
    else:
        wordings, weight = (_("%(who)s settles the accounts: wealth %(sum)s."),), Weight.ROUTINE
    why = [
        Reason(_("Income"), signed(facts["income"]), "G10.1"),
        Reason(_("From strongholds"), signed(facts["domain"]), "G10.1"),
        Reason(_("The army’s pay"), signed(-abs(facts["pay"])), "G10.1"),
    ]
    for loss, cause, rule in (
        (facts["attrition"], _("Lost to hunger"), "G10.3"),
        (facts["desertion"], _("Lost to desertion"), "G10.5"),
    ):
        if loss:
            cause = _("%(cause)s, draw %(draw)d", cause=cause, draw=loss[1])
            why.append(Reason(cause, number(loss[0] / 100, "0%"), rule))
    men, wealth = number(-change(facts, who, "men")), signed(change(facts, who, "wealth"))
    return Tale(say(facts, *wordings, men=men, sum=wealth), weight, [who], why=why)


def _health(facts: Facts) -> Tale:
    who, after = facts["who"], facts["after"]
    if facts["spared"]:
        wordings: tuple[Text, ...] = (_("%(who)s lies at death’s door, but clings to life."),)
    elif after == "dead":
        wordings = (_("The strength of %(who)s gives out."),)
    elif facts["cause"] == "recovery":
        wordings = (
            _("Rest and good air leave %(who)s %(health)s."),
            _("%(who)s is on the mend, and now %(health)s."),
        )
    elif facts["cause"] == "illness":
        wordings = (
            _("A fever takes hold of %(who)s, who is now %(health)s."),
            _("The physicians are called to %(who)s, who is now %(health)s."),
        )
    else:
        wordings = (
            _("%(who)s leaves the field on a shield, %(health)s."),
            _("A spear finds %(who)s, who is now %(health)s."),
        )
    why = [
        Reason(_("Health"), joined((term(who, facts["before"]), term(who, after)), " → "), "G13.1")
    ]
    if facts["below"] is None and facts["draw"] is not None:
        why += luck(facts | {"chance": EVEN}, _("Chance to get away"))
    elif facts["draw"] is not None:
        cause = _("Draw, which had to be below %(below)d", below=facts["below"])
        if facts["cause"] == "recovery":
            cause = _("Draw, which had to reach %(least)d", least=facts["below"])
        why.append(Reason(cause, facts["draw"], "G1.2"))
    weight = Weight.NEWS if facts["cause"] == "battle" else Weight.PERSONAL
    text = say(facts, *wordings, health=term(who, after))
    return Tale(text, Weight.ROUTINE if after == "dead" else weight, [who], why=why)


def _died(facts: Facts) -> Tale:
    why = [Reason(_("Heir"), person(facts["heir"]) if facts["heir"] else _("nobody"), "G13.3")]
    if facts["men_to"]:
        cause = _("Men who pass to %(who)s", who=person(facts["men_to"]))
        why.append(Reason(cause, number(facts["men"]), "G13.3"))
    text = say(facts, *_DEATHS[facts["cause"]])
    return Tale(text, Weight.GREAT, concerned(facts, "heir"), facts["cell"], why)


def _succeeded(facts: Facts) -> Tale:
    wording = (
        _("%(who)s takes up the mantle of %(target)s, at the head %(of_side)s.")
        if facts["leads"]
        else _("%(who)s comes into the inheritance of %(target)s.")
    )
    text = say(facts | {"target": facts["former"]}, wording)
    return Tale(text, Weight.NEWS, concerned(facts, "former"), facts["cell"])


def _deed(facts: Facts) -> Tale:
    text = say(
        facts,
        _("The historians will remember %(who)s for this deed: “%(deed)s”"),
        _("A line in the annals for %(who)s: “%(deed)s”"),
        deed=GOALS[facts["who"]][facts["deed"] - 1].text,
    )
    why = [Reason(_("Legacy"), signed(facts["points"]), "G15.3")]
    return Tale(text, Weight.NEWS, concerned(facts), why=why)


def _year(facts: Facts) -> Tale:
    wording = _("The year %(year)d BC closes. All are a year older, and old glories fade.")
    return Tale(say(facts, wording, year=-facts["year"]), Weight.PERSONAL)


def _treasury(facts: Facts) -> Tale:
    return Tale(_("The provinces pay their taxes into the treasury."), Weight.ROUTINE)


def _auto(facts: Facts) -> Tale:
    wording = (
        _("The referee plays %(who)s for now.")
        if facts["cause"]
        else _("The player of %(who)s takes the reins again.")
    )
    return Tale(say(facts, wording), Weight.PERSONAL, concerned(facts))


def _continued(facts: Facts) -> Tale:
    text = say(
        facts | {"target": facts["former"]}, _("The player of %(target)s goes on as %(who)s.")
    )
    return Tale(text, Weight.NEWS, concerned(facts, "former"))


def _retired(facts: Facts) -> Tale:
    return Tale(say(facts, _("The player of %(who)s retires.")), Weight.NEWS, concerned(facts))


def _ended(facts: Facts) -> Tale:
    wording = _("Here the chronicle ends. The greatest legacy is that of %(who)s.")
    return Tale(say(facts | {"who": facts["winner"]}, wording), Weight.GREAT, [facts["winner"]])


TELLERS: Final[dict[str, Teller]] = {
    "upkeep": _upkeep,
    "health": _health,
    "died": _died,
    "succeeded": _succeeded,
    "deed": _deed,
    "year": _year,
    "treasury": _treasury,
    "auto": _auto,
    "continued": _continued,
    "retired": _retired,
    "ended": _ended,
}
