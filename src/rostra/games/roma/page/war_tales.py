"""Marches, battles, sieges and conquests, as the chronicle tells them."""

from typing import Final

from rostra.engine.text import Text, _, ngettext, number, series
from rostra.games.roma.page.grammar import cell_name, faction_name, person, the, where
from rostra.games.roma.page.tale import Facts, Tale, Teller, Weight, change, concerned, luck, say
from rostra.games.roma.page.wording import MARTIAL, TERRAINS, joined, people
from rostra.games.roma.tables import EVEN, FACTIONS, SEAS, STRONGHOLDS
from rostra.render.presenter import Reason

CRUSHING_LOSS: Final = 40
CAPITALS: Final = frozenset(faction.capital for faction in FACTIONS.values())
_BONUSES: Final = {"home": _("friendly ground"), "walls": _("walls"), **TERRAINS}


def _moved(facts: Facts) -> Tale:
    path, goal = facts["path"], facts["goal"]
    here = facts | {"cell": path[-1]}
    values = {"men": number(facts["men"]), "goal": where(goal or path[-1])["to"]}
    if facts["stopped"]:
        wordings = (
            _("%(who)s comes face to face with the enemy %(at)s."),
            _("The scouts of %(who)s sight enemy standards %(at)s, and the column halts."),
            _("An enemy army bars the way of %(who)s %(at)s."),
        )
    elif len(path) == 1:
        wordings = (
            _("%(who)s is on the road %(goal)s, but has not yet left %(place)s behind."),
            _("The way %(goal)s is long, and %(who)s is still %(at)s."),
        )
    elif path[-1] in SEAS:
        wordings = (
            _("%(who)s is under sail %(at)s."),
            _("Fishermen sight the ships of %(who)s %(at)s."),
        )
    elif path[-1] != goal:
        wordings = (
            _("On the way %(goal)s, %(who)s gets as far as %(place)s."),
            _("%(who)s presses on %(goal)s, and spends the last night %(at)s."),
            _("%(who)s is seen %(at)s, on the road %(goal)s."),
        )
    elif path[-2] in SEAS:
        wordings = (_("%(who)s comes ashore %(at)s."), _("The ships of %(who)s put in %(at)s."))
    elif facts["men"]:
        wordings = (
            _("%(who)s makes camp %(at)s with %(men)s men."),
            _("%(who)s leads %(men)s men %(to)s."),
            _("The standards of %(who)s appear %(at)s, with %(men)s men behind them."),
        )
    else:
        wordings = (_("%(who)s travels %(to)s."), _("%(who)s is now %(at)s, with a small escort."))
    why = [Reason(joined(map(cell_name, path), " → "), "", "G6.2")]
    why.append(Reason(_("Days of travel"), facts["days"], "G6.1"))
    if facts["step"]:
        paid = _("Days already spent on the way %(to)s", **where(facts["step"]))
        why.append(Reason(paid, facts["days_paid"], "G6.3"))
    text = say(here, *wordings, **values)
    return Tale(text, Weight.PERSONAL, concerned(facts), path[-1], why)


def _transferred(facts: Facts) -> Tale:
    wording = (
        _("%(target)s takes %(men)s men over from %(who)s.")
        if facts["taken"]
        else _("%(who)s hands %(men)s men to %(target)s.")
    )
    text = say(facts, wording, men=number(facts["men"]))
    return Tale(text, Weight.PERSONAL, concerned(facts, "target"))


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


def _siege(facts: Facts) -> Tale:
    left = facts["stores"] - facts["count"]
    if left <= 0:
        wordings = (_("The last grain is eaten %(at)s."), _("The granaries %(of)s are empty."))
    elif facts["inside"]:
        wordings = (
            _("%(who)s has %(names)s shut in %(at)s, behind ditch and palisade."),
            _("The lines of %(who)s close round %(place)s, with %(names)s inside."),
        )
    elif left == 1:
        wordings = (
            _("Hunger walks the streets %(of)s. %(who)s has only to wait."),
            _("%(Place)s cannot hold out against %(who)s much longer."),
        )
    else:
        wordings = (
            _("%(who)s digs in before the walls %(of)s."),
            _("%(who)s cuts every road %(to)s, and waits."),
        )
    why = [Reason(_("Stores used up"), f"{facts['count']} / {facts['stores']}", "G8.4")]
    why += [Reason(_("A blockade doubles the pace"), "", "G8.4")] * facts["blockaded"]
    text = say(facts, *wordings, names=people(facts["inside"]))
    weight = Weight.NEWS if facts["inside"] and left > 0 else Weight.PERSONAL
    return Tale(text, weight, [facts["who"], *facts["inside"]], facts["cell"], why)


def _siege_lifted(facts: Facts) -> Tale:
    text = say(facts, _("The siege %(of)s is lifted."), _("%(Place)s breathes again."))
    return Tale(text, Weight.PERSONAL, (), facts["cell"], [Reason(_("Stores used up"), 0, "G8.2")])


def _cells(facts: Facts) -> Tale:
    cells, cause = facts["cells"], facts["cause"]
    wordings = {
        "routed": (
            _("%(who)s scatters the local levies, and takes %(place)s for %(side)s."),
            _("%(Place)s submits to %(who)s, and gives hostages."),
        ),
        "stormed": (
            _("%(Place)s falls to %(who)s, and is now in the hands %(of_side)s."),
            _("The standards %(of_side)s rise over %(place)s."),
        ),
        "starved": (
            _("Hunger opens the gates %(of)s to %(who)s."),
            _("%(Place)s can bear no more, and surrenders to %(who)s."),
        ),
        "followed": (
            _("The country round about goes over %(to_side)s too: %(names)s."),
            _("With no stronghold left to shelter it, the countryside submits: %(names)s."),
        ),
        "pull": (
            _("The fame of %(who)s wins %(place)s for %(side)s without a blow."),
            _("Envoys %(of)s come to offer %(who)s their friendship."),
        ),
        "defection": (_("With their ruler, these lands pass %(to_side)s: %(names)s."),),
        "grant": (_("By decree of the Senate, %(place)s passes %(to_side)s."),),
        "complied": (_("The garrisons swear obedience to the Senate: %(names)s."),),
        "gauls_won": (_("Rome’s garrisons leave Gaul to the tribes: %(names)s."),),
        "broken": (_("The lands of the vanquished pass %(to_side)s: %(names)s."),),
    }[cause]
    names = [*map(cell_name, cells[:4])]
    if len(cells) > 4:
        names.append(ngettext("%(num)d more cell", "%(num)d more cells", len(cells) - 4))
    who = facts["who"] or facts["holder"]
    text = say(
        facts | {"cell": cells[0]},
        *wordings,
        names=series(names),
        who=person(who) if who else the(facts["faction"]),
    )
    shift = joined((faction_name(facts["former"]), faction_name(facts["faction"])), " → ")
    why = [Reason(shift, len(cells)), Reason(series(map(cell_name, cells), ","))]
    weight = Weight.NEWS if STRONGHOLDS.intersection(cells) else Weight.PERSONAL
    if cause in ("stormed", "starved") and cells[0] in CAPITALS:
        weight = Weight.GREAT
    return Tale(text, weight, concerned(facts, "holder"), cells[0], why)


def _pull(facts: Facts) -> Tale:
    wording = _("The name of %(who)s is on every tongue %(at)s.")
    if facts["draw"] >= 10 * facts["chance"]:
        wording = _("The fame of %(who)s moves nobody %(at)s.")
    why = [*luck(facts), Reason(_("Pull, of the 2 that win a cell"), facts["pull"], "G12.1")]
    return Tale(say(facts, wording), Weight.ROUTINE, concerned(facts), facts["cell"], why)


TELLERS: Final[dict[str, Teller]] = {
    "moved": _moved,
    "transferred": _transferred,
    "standoff": _standoff,
    "battle": _battle,
    "routed": _routed,
    "destroyed": _destroyed,
    "captured": _captured,
    "siege": _siege,
    "siege-lifted": _siege_lifted,
    "cells": _cells,
    "pull": _pull,
}
