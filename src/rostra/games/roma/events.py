"""Every kind of event that a campaign records, with its values. All are public but `answered`.

`who`, `target`, `mover`, `subject`, `holder`, `heir` and `leader` are characters. A `chance` is in
per cent, and succeeds when `draw` (0 to 999) is below ten times it. `why` is a key of
`reasons.REASONS`. A `motion` or an `order` is the plain form of that struct in `orders.py`.

An event that changed stats also has `changes`: a list of `[who, stat, before, after]`, where
`stat` is men, morale, influence, renown or wealth, or `who` and `stat` are both "treasury".
The consequences of an event (loyalty, cells, scores, deaths) follow it as events of their own.
"""

from typing import Final

PHASES: Final = (
    "senate",
    "declarations",
    "movement",
    "battles",
    "sieges",
    "actions",
    "upkeep",
    "renown",
    "health",
    "wars",
    "year",
    "deeds",
)

EVENTS: Final[dict[str, tuple[str, ...]]] = {
    # Orders may now be written for this turn.
    "turn": ("turn", "year", "winter"),
    # Opens each phase in which anything happened or was drawn, and carries all its dice.
    "phase": ("turn", "phase"),
    # `cause`: asked or silent; None when the player takes the character back.
    "auto": ("seat", "who", "cause"),
    "continued": ("seat", "who", "former"),
    "retired": ("seat", "who"),
    # For the seat alone: warnings, and answers to its questions. `answers` are stored `Text`s.
    "answered": ("seat", "answers"),
    # The two leaders, each with renown + influence.
    "rivalry": ("who", "standing", "target", "target_standing"),
    # `result`: carried, failed or lapsed (with `why`). `voters` are all the others who sit, each
    # with who, influence, opposes, persuaded, and a chance and draw (None for a player).
    "vote": ("mover", "motion", "result", "why", "influence", "opposition", "voters"),
    # A move, a declaration or a free order that could not be carried out.
    "void": ("who", "order", "why"),
    # The chance and draw are None for a player. `disbanded` are the legates.
    "complied": ("who", "disbanded", "chance", "draw"),
    "defied": ("who", "chance", "draw"),
    # `cause`: rubicon, public_enemy, revolt or declared. `who` is the rebel or the declarer.
    "war": ("war", "sides", "who", "cause"),
    # `cause`: declared, revolt, court, broken or spared. `target` is the one who courted.
    "defected": ("who", "former", "faction", "cause", "target"),
    "stance": ("who", "stance"),
    "consent": ("who", "faction", "accepts"),
    # `path` starts where they stood and may end there. `goal` is a cell, and `target` is set if
    # they follow someone. `stopped`: by an enemy army. `step` and `days_paid` carry over.
    "moved": ("who", "path", "days", "goal", "target", "men", "stopped", "step", "days_paid"),
    "transferred": ("who", "target", "men", "taken"),
    # `attacker` and `defender` are camps: commander (None for a garrison alone), faction, armies
    # (each with who, men, martial, morale, wounded, power), garrison, bonus and power.
    # `bonuses` is a list of [cause, per cent]. `result`: neither, walls or escaped. A failed
    # escape leads to a `battle` instead. `declined` lists the sides.
    "standoff": ("cell", "attacker", "defender", "bonuses", "declined", "result", "to", "draw"),
    # `result`: attacker, defender or indecisive. `chances` has each result's per cent, and
    # `losses` each side's. `cornered` is None, or the side that declined and its draw to escape.
    "battle": (
        *("cell", "storm", "attacker", "defender", "bonuses"),
        *("cornered", "chances", "draw", "result", "losses"),
    ),
    "routed": ("cell", "characters", "to"),
    # `cause`: cornered, stormed or starved.
    "destroyed": ("cell", "characters", "cause"),
    # `result`: released, fled, spared or executed. A leader has a chance to flee.
    "captured": ("who", "cell", "result", "chance", "draw"),
    # `cause`: battle, captivity, illness or recovery. `spared`: a player's character would
    # have died. The draw is compared with `below`, or for a recovery is at least that.
    "health": ("who", "before", "after", "cause", "spared", "below", "draw"),
    # `cause` is a `Fate`. `men_to` took over the army; `cells` went to the heir.
    "died": ("who", "cell", "faction", "cause", "heir", "men", "men_to", "cells"),
    # `entered`: out of reserve.
    "succeeded": ("who", "former", "faction", "cell", "leads", "station", "entered"),
    # `count` of `stores`, with `inside` the characters shut in. At `stores` the cell falls.
    "siege": ("cell", "who", "count", "stores", "blockaded", "inside"),
    "siege-lifted": ("cell",),
    # `cause`: routed, stormed or starved (all taken by `who`); or followed (a stronghold's
    # fall), pull, defection, grant, complied, gauls_won or broken.
    "cells": ("cells", "former", "faction", "holder", "cause", "who"),
    # `cause`: battle, starved, territory, stronghold, capital, gergovia, roma or succession.
    # `points` went to the side of `faction`; `score` is the war's, from its first side.
    "score": ("war", "sides", "faction", "points", "score", "cause"),
    # `result`: done, failed or blocked (with `why`). `fallback` counts from 0. `note` is None, or
    # declined (courting without consent), too_late (persuading, lobbying) or resented (tribute).
    "action": ("who", "cell", "order", "fallback", "result", "why", "chance", "draw", "note"),
    "tabled": ("mover", "motion", "lobbyist"),
    # `cause`: bribe, court, tribute, waver, pledge, grant, civil_war, captured, home_lost,
    # doubt, succession or broken. `target` is the one who caused it, if anybody did.
    "loyalty": ("who", "faction", "before", "after", "cause", "target", "chance", "draw"),
    "treasury": (),
    # `attrition` and `desertion` are None, or the per cent and its draw.
    "upkeep": ("who", "income", "domain", "pay", "paid", "supplied", "attrition", "desertion"),
    "pull": ("cell", "who", "faction", "pull", "chance", "draw"),
    "peace-offered": ("who", "faction"),
    # `how` is a `WarEnd`. The victor's `leader` has the changes.
    "war-ended": ("war", "sides", "score", "how", "victor", "leader"),
    "broken": ("faction", "victor", "leader", "spared"),
    "year": ("year",),
    # `deed`: 1 or 2.
    "deed": ("who", "deed", "points"),
    # The view's `position.ending` has the rest.
    "ended": ("rome", "first_man", "winner"),
}
