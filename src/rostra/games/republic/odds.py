"""Exact odds, from public facts. The rules use the same sums when they roll."""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import Final

from msgspec import Struct

from rostra.engine.events import Modifier
from rostra.games.republic import strength
from rostra.games.republic.advanced import rebel_lands
from rostra.games.republic.board import able_to, droughts, holder, hrao, omens, regulars
from rostra.games.republic.rows import AppealRow, Result, SpeechRow, row_for
from rostra.games.republic.state import Force, Persuasion, Rome, Senator
from rostra.games.republic.strength import bad_omens
from rostra.games.republic.tables import (
    APPEAL,
    ASSASSINATION,
    CIVIL_WAR,
    OUTCOMES,
    SENATORS,
    SPEECH,
)

_FACES: Final = range(1, 7)
_THREE_DICE: Final = list(product(_FACES, repeat=3))
KNIGHT_ROLL: Final = 6


@cache
def totals(dice: int) -> dict[int, float]:
    """The chance of each natural roll."""
    counts = Counter(map(sum, product(_FACES, repeat=dice)))
    return {total: count / 6**dice for total, count in counts.items()}


def added(modifiers: Sequence[Modifier]) -> int:
    return sum(modifier.value for modifier in modifiers)


class BattleOdds(Struct, frozen=True):
    battle: strength.Battle
    results: dict[Result, float]
    legions_lost: float
    fleets_lost: float
    commander_lost: float
    """The chance that he is killed or captured."""


def proposed_force(
    rome: Rome,
    commander: str,
    war: str,
    legions: int = 0,
    veterans: Sequence[int] = (),
    fleets: int = 0,
) -> Force:
    """What he would lead, with the units that lie on the war. They need not be raised yet."""
    master = holder(rome, "master_of_horse")
    along = master and master.place == "rome" and rome.senators[commander].office == "dictator"
    numbers = [*regulars(rome, rome.reserve), *rome.pool.legions][:legions]
    force = Force([*numbers, *veterans], fleets, war=war, commander=commander)
    force.master = master.id if master and along else None
    for lying in rome.forces:
        if lying.war == war and not lying.commander:
            force.legions += lying.legions
            force.fleets += lying.fleets
    return force


def battle_odds(rome: Rome, force: Force, *, sea: bool | None = None) -> BattleOdds:
    """R7.8 to R7.13, for a force's next battle or the one that `sea` names."""
    commander = rome.senators[force.commander] if force.commander else None
    enemies = strength.rebel_generals(rome) if force.war == CIVIL_WAR else []
    if front := rebel_lands.front(rome, force):
        enemies = [rome.senators[front.governor or ""]]
    rolls = list(product(_ratings(rome, strength.generals(rome, force)), _ratings(rome, enemies)))
    seen: Counter[tuple[Result, int]] = Counter()
    for ours, theirs in rolls:
        ahead = strength.battle(rome, force, sea=sea, rolled=ours, rebel_rolled=theirs)
        seen.update(_results(ahead))
    results = dict.fromkeys(OUTCOMES, 0.0)
    legions = fleets = death = 0.0
    for (result, number), count in seen.items():
        chance = count / (216 * len(rolls))
        on_land = strength.losses(commander, result, number, len(force.legions))
        afloat = strength.losses(commander, result, number, force.fleets)
        results[result] += chance
        legions += chance * on_land
        fleets += chance * afloat
        death += chance * (1 if result == "defeat" else chit_risk(on_land + afloat))
    return BattleOdds(strength.battle(rome, force, sea=sea), results, legions, fleets, death)


def _results(ahead: strength.Battle) -> Counter[tuple[Result, int]]:
    if ahead.ally_deserts or ahead.enemy_ally_deserts:
        return Counter(map(ahead.result, _THREE_DICE))
    seen: Counter[tuple[Result, int]] = Counter()
    for natural, chance in totals(3).items():
        seen[ahead.result((natural, 0, 0))] += round(chance * 216)
    return seen


def rolled_rating(rome: Rome, senator: Senator, die: int) -> int:
    """R13.24: what Pompey's die adds to his printed military."""
    return max(0, die + 1 - omens(rome)) - senator.military


def _ratings(rome: Rome, generals: list[Senator]) -> list[int]:
    pompey = next((s for s in generals if able_to(s, "rolled_military")), None)
    return [rolled_rating(rome, pompey, die) for die in _FACES] if pompey else [0]


@cache
def chit_risk(chits: int, cup: int = 34) -> float:
    """R2.4: the chance that one given number is among the chits drawn."""
    if chits <= 0:
        return 0.0
    if chits >= cup:
        return 1.0
    other, draw_two = chit_risk(chits - 1, cup - 1), chit_risk(chits + 1, cup)
    return (1 + (cup - 1) * other + 2 * draw_two) / (cup + 2)


def loyalty(rome: Rome, target: Senator, persuading: str | None) -> int:
    """R4.13"""
    card, others = SENATORS[target.id], rome.senators
    if target.faction and any(
        r in others and others[r].faction == target.faction for r in card.rivals
    ):
        return 0
    brother = others.get(card.brother or "")
    drawn = brother and brother.faction == persuading and able_to(target, "drawn_to_brother")
    return 0 if drawn else target.loyalty


def persuasion_parts(rome: Rome, attempt: Persuasion) -> tuple[Modifier, ...]:
    """R4.12: what the base number is made of."""
    persuader, target = rome.senators[attempt.persuader], rome.senators[attempt.target]
    parts = {
        "oratory": persuader.oratory,
        "influence": persuader.influence,
        "bribes": attempt.bribe,
        "assistance": attempt.assistance,
        "loyalty": -loyalty(rome, target, persuader.faction),
        "aligned": -7 if target.faction else 0,
        "talents": -target.talents,
        "counter-bribes": -sum(attempt.counter.values()),
    }
    return tuple(Modifier(cause, value, "R4.12") for cause, value in parts.items() if value)


def base_number(rome: Rome, attempt: Persuasion) -> int:
    return added(persuasion_parts(rome, attempt))


def persuades(rome: Rome, base: int, natural: int) -> bool:
    """R4.16"""
    return natural + omens(rome) <= base and natural < (9 if rome.era_ends else 10)


def persuasion_odds(rome: Rome, base: int) -> float:
    return sum(chance for roll, chance in totals(2).items() if persuades(rome, base, roll))


def knight_modifiers(rome: Rome, senator: Senator, talents: int) -> tuple[Modifier, ...]:
    """R4.18, R13.19, R13.60, R13.63"""
    parts = (
        Modifier("talents", talents, "R4.18"),
        Modifier("statesman", int(able_to(senator, "knight_bonus")), "R13.19"),
        Modifier("faction", rome.factions[senator.faction or ""].knight_bonus, "R4.18"),
    )
    return (*(part for part in parts if part.value), *bad_omens(rome))


def knight_odds(rome: Rome, senator: Senator, talents: int) -> float:
    bonus = added(knight_modifiers(rome, senator, talents))
    return sum(die + bonus >= KNIGHT_ROLL for die in _FACES) / 6


def assassination_modifiers(
    rome: Rome, target: Senator, cards: int, bodyguards: int = 0
) -> tuple[Modifier, ...]:
    """R6.111"""
    parts = (
        Modifier("assassin", cards, "R13.51"),
        Modifier("open_bodyguard", -2 * target.bodyguard, "R13.53"),
        Modifier("secret_bodyguard", -bodyguards, "R13.52"),
    )
    return (*(part for part in parts if part.value), *bad_omens(rome))


class AssassinationOdds(Struct, frozen=True):
    """Both can happen at once."""

    killed: float
    caught: float


def assassination_odds(
    rome: Rome, target: Senator, cards: int = 0, bodyguards: int = 0
) -> AssassinationOdds:
    """R6.111, R6.112, if the target plays that many Secret Bodyguards."""
    bonus = added(assassination_modifiers(rome, target, cards, bodyguards))
    results = [row_for(ASSASSINATION, die + bonus).result for die in _FACES]
    escapes = (1 - results.count("caught") / 6) ** (1 + bodyguards + target.bodyguard)
    return AssassinationOdds(results.count("killed") / 6, 1 - escapes)


def appeal_odds(rome: Rome, popularity: int, dice: int = 2) -> dict[AppealRow, float]:
    """R6.67. In a special prosecution, pass the victim's popularity negated."""
    odds = dict.fromkeys(APPEAL, 0.0)
    for roll, chance in totals(dice).items():
        odds[row_for(APPEAL, roll + popularity - omens(rome))] += chance
    return odds


def unrest_rise(rome: Rome) -> int:
    """R5.2"""
    return sum(war.unprosecuted for war in rome.wars.values()) + droughts(rome)


def speech_modifiers(rome: Rome, unrest: int) -> tuple[Modifier, ...]:
    """R5.3"""
    speaker = hrao(rome)
    popularity = speaker.popularity if speaker and speaker.place != "captive" else 0
    parts = Modifier("popularity", popularity, "R5.3"), Modifier("unrest", -unrest, "R5.3")
    return (*parts, *bad_omens(rome))


def speech_odds(rome: Rome) -> dict[SpeechRow, float]:
    """The next State of the Republic, if the wars' marks and the HRAO stay as they are.

    Events count only while this turn's speech is still to come, since they expire before the next.
    """
    unrest = rome.unrest + unrest_rise(rome)
    bonus = added(speech_modifiers(rome, unrest))
    if rome.phase not in ("forum", "population"):
        bonus += omens(rome) + rome.events.get("drought", 0)
    odds = dict.fromkeys(SPEECH, 0.0)
    for roll, chance in totals(3).items():
        odds[row_for(SPEECH, roll + bonus)] += chance
    return odds
