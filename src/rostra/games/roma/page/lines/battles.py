"""Battles and what follows them, as the chronicle tells them."""

from typing import Final

from rostra.engine.text import Text, _, number
from rostra.games.roma.page.grammar import person, where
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
from rostra.games.roma.page.wording import MARTIAL, TERRAINS, people
from rostra.games.roma.tables import EVEN
from rostra.render.presenter import Reason

CRUSHING_LOSS: Final = 40
_BONUSES: Final = {"home": _("friendly ground"), "walls": _("walls"), **TERRAINS}


def _leader(camp: Facts) -> Text:
    return person(camp["commander"]) if camp["commander"] else _("the garrison")


def _fighters(facts: Facts, first: str | None = None) -> list[str]:
    armies = (army["who"] for role in ("attacker", "defender") for army in facts[role]["armies"])
    return sorted(armies, key=lambda who: who != first)


def power_rows(facts: Facts) -> list[Reason]:
    """G7.3, G7.4: each camp's armies, and its power."""
    rows = []
    for role, total in (
        ("attacker", _("Power of the attack")),
        ("defender", _("Power of the defence")),
    ):
        camp = facts[role]
        for army in camp["armies"]:
            words = _(
                "%(who)s: %(men)s men, %(martial)s, morale %(morale)d",
                who=person(army["who"]),
                men=number(army["men"]),
                martial=MARTIAL[army["martial"]],
                morale=army["morale"],
            )
            words = _("%(army)s, halved by a wound", army=words) if army["wounded"] else words
            rows.append(Reason(words, number(round(army["power"])), "G7.3"))
        if camp["garrison"]:
            rows.append(Reason(_("Men in the garrison"), number(camp["garrison"]), "G8.3"))
        for cause, share in facts["bonuses"] if role == "defender" else ():
            rows.append(Reason(_BONUSES[cause], number(share / 100, "+0%"), "G7.4"))
        if role == "defender" and sum(share for _cause, share in facts["bonuses"]) > camp["bonus"]:
            most = number(camp["bonus"] / 100, "+0%")
            rows.append(Reason(_("Together, at most"), most, "G7.4"))
        rows.append(Reason(total, number(round(camp["power"])), total=True))
    return rows


def _standoff(facts: Facts) -> Tale:
    shy = facts["declined"][0]
    bold = "defender" if shy == "attacker" else "attacker"
    wordings = {
        "neither": (
            _("%(shy)s and %(bold)s watch each other %(at)s, and neither offers battle."),
            _("The camps of %(shy)s and %(bold)s face each other %(at)s. Not a spear is thrown."),
        ),
        "walls": (
            _("%(shy)s keeps behind the walls %(of)s, and leaves the field to %(bold)s."),
            _("%(bold)s offers battle %(at)s, but %(shy)s bars the gates."),
        ),
        "escaped": (
            _("%(shy)s slips away from %(bold)s %(at)s, and falls back %(refuge)s."),
            _("%(bold)s finds only cold campfires %(at)s: %(shy)s has withdrawn %(refuge)s."),
        ),
    }[facts["result"]]
    refuge = where(facts["to"] or facts["cell"])["to"]
    text = say(facts, *wordings, shy=_leader(facts[shy]), bold=_leader(facts[bold]), refuge=refuge)
    why = power_rows(facts) + luck(facts | {"chance": EVEN}, _("Chance to get away"))
    return Tale(text, Weight.NEWS, _fighters(facts, facts[shy]["commander"]), facts["cell"], why)


def _battle_wordings(facts: Facts, upset: bool, crushing: bool) -> tuple[Text, ...]:
    if facts["storm"]:
        return {
            "attacker": (
                _("%(winner)s storms the walls %(of)s."),
                _("Ladders, rams and fire: the men of %(winner)s break through %(at)s."),
                _("The gates %(of)s give way before %(winner)s."),
            ),
            "defender": (
                _("The defenders %(of)s hurl %(loser)s back from the walls, with %(fallen)s dead."),
                _("%(loser)s leaves %(fallen)s men in the ditches %(of)s. The walls hold."),
            ),
            "indecisive": (
                _("%(winner)s assaults the walls %(of)s until nightfall, and gains nothing."),
                _("The assault of %(winner)s stalls in the breach %(at)s."),
            ),
        }[facts["result"]]
    if facts["result"] == "indecisive":
        return (
            _("%(winner)s and %(loser)s fight until dark %(at)s. %(all)s men fall in vain."),
            _("Neither %(winner)s nor %(loser)s gives ground %(at)s, and %(all)s lie dead."),
            _("A long day’s slaughter %(at)s settles nothing between %(winner)s and %(loser)s."),
        )
    if upset:
        return (
            _("Against all the odds, %(winner)s beats %(loser)s %(at)s."),
            _("%(loser)s had the stronger army %(at)s, but the day belongs to %(winner)s."),
        )
    if facts["cornered"] and facts["cornered"]["side"] != facts["result"]:
        return (
            _("%(loser)s tries to avoid battle %(at)s. %(winner)s forces it, and wins."),
            _("%(winner)s runs %(loser)s down %(at)s, and %(fallen)s men do not get away."),
        )
    if crushing:
        return (
            _("%(winner)s crushes %(loser)s %(at)s. %(fallen)s of the beaten lie on the field."),
            _("The line of %(loser)s collapses %(at)s, and %(winner)s cuts down %(fallen)s men."),
        )
    return (
        _("%(winner)s defeats %(loser)s %(at)s, at a cost to the enemy of %(fallen)s men."),
        _("After hard fighting %(at)s, %(loser)s yields the field to %(winner)s."),
        _("The trumpets of %(winner)s sound victory %(at)s. %(loser)s has lost %(fallen)s men."),
    )


def _battle(facts: Facts) -> Tale:
    roles = ("defender", "attacker") if facts["result"] == "defender" else ("attacker", "defender")
    winner, loser = (facts[role] for role in roles)
    dead = {who: -change(facts, who, "men") for who in _fighters(facts)}
    crushing = facts["losses"][roles[1]] >= CRUSHING_LOSS
    text = say(
        facts,
        *_battle_wordings(facts, winner["power"] < loser["power"], crushing),
        winner=_leader(winner),
        loser=_leader(loser),
        fallen=number(sum(dead[army["who"]] for army in loser["armies"])),
        all=number(sum(dead.values())),
    )
    why = power_rows(facts)
    if facts["cornered"]:
        why += luck(facts["cornered"] | {"chance": EVEN}, _("Chance to get away"))
    for result, words in (
        ("attacker", _("Chance that the attack wins")),
        ("indecisive", _("Chance of no decision")),
        ("defender", _("Chance that the defence wins")),
    ):
        why.append(Reason(words, number(facts["chances"][result] / 100, "0.#%"), "G7.7"))
    why.append(Reason(_("Draw: low favours the stronger"), facts["draw"], "G7.7", total=True))
    fighters = _fighters(facts, winner["commander"])
    return Tale(text, Weight.NEWS if facts["storm"] else Weight.GREAT, fighters, facts["cell"], why)


def _routed(facts: Facts) -> Tale:
    text = say(
        facts,
        _("The beaten troops of %(names)s stream back %(refuge)s."),
        _("What is left of the army of %(names)s flees %(refuge)s."),
        names=people(facts["characters"]),
        refuge=where(facts["to"])["to"],
    )
    return Tale(text, Weight.PERSONAL, facts["characters"], facts["to"])


def _destroyed(facts: Facts) -> Tale:
    wording = {
        "cornered": _("With nowhere to run, the men of %(names)s are cut to pieces %(at)s."),
        "stormed": _("The men of %(names)s perish in the streets %(of)s."),
        "starved": _("Starving, the men of %(names)s lay down their arms %(at)s."),
    }[facts["cause"]]
    text = say(facts, wording, names=people(facts["characters"]))
    return Tale(text, Weight.GREAT, facts["characters"], facts["cell"])


def _captured(facts: Facts) -> Tale:
    wording = {
        "released": _("%(who)s falls into enemy hands %(at)s, and goes free on a promise."),
        "fled": _("%(who)s falls into enemy hands %(at)s, but escapes in the night."),
        "spared": _("%(who)s falls into enemy hands %(at)s, and barely survives it."),
        "executed": _("%(who)s falls into enemy hands %(at)s, and finds no mercy."),
    }[facts["result"]]
    why = luck(facts, _("Chance to get away"))
    return Tale(say(facts, wording), Weight.NEWS, concerned(facts), facts["cell"], why)


TELLERS: Final[dict[str, Teller]] = {
    "standoff": _standoff,
    "battle": _battle,
    "routed": _routed,
    "destroyed": _destroyed,
    "captured": _captured,
}
