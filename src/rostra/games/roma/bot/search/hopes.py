"""G15.3: how likely each deed and ambition is, from 0 to 1.

A hope must rise with every step towards its goal, since the search looks only two turns ahead.
"""

from collections.abc import Callable
from typing import Final

from rostra.games.roma import motions
from rostra.games.roma.bot.search.conquest import FARTHEST, easiest_land
from rostra.games.roma.bot.search.guesses import Guesses, ramp
from rostra.games.roma.geography import days_from
from rostra.games.roma.orders import Motion
from rostra.games.roma.power import SCALE, power
from rostra.games.roma.realms import cells_of, enemies_of, wars_of
from rostra.games.roma.state import Character
from rostra.games.roma.tables import BANDS, FAITHFUL, ROMAN_FACTIONS

Hope = Callable[[Guesses, Character], float]
LULL: Final = 7
"""G14.8: the turns after which a foreign war that nobody fights is over."""


def _either(one: float, other: float) -> float:
    return one + other - one * other


def _drift(who: Character) -> float:
    """From 0 for a devoted follower to 1 for a rebellious one."""
    return BANDS.index(who.loyalty) / 3 if who.loyalty else 0


def _consulship(now: Guesses, who: Character) -> float:
    later = 0.45 * ramp(who.influence, 35, 90) * now.soon(8) * (not who.recalled)
    return _either(now.pending("consul", who.id), later)


def _triumph(now: Guesses, who: Character) -> float:
    later = 0.15 * min(who.victories, 3) * now.soon(6) * (not who.recalled)
    return _either(now.pending("triumph", who.id), later)


def _honour(now: Guesses, who: Character) -> float:
    return _either(_consulship(now, who), _triumph(now, who))


def _battle(now: Guesses, who: Character) -> float:
    at_war = 1 if wars_of(now.position, who.faction) else 0.5
    return 0.3 * at_war * now.soon(10) * ramp(power(who) / SCALE, 0, 15_000)


def _three_battles(now: Guesses, who: Character) -> float:
    return 0.25 * who.battles_won * now.soon(4) + 0.5 * _battle(now, who)


def _recall(now: Guesses, who: Character) -> float:
    later = 0.4 * now.soon(6) * (not now.position.had_civil_war)
    own = who.id != "cato" or who.id in now.position.motions
    return _either(own * now.pending("recall", "caesar"), later)


def _growing(stat: str, goal: int) -> Hope:
    def hope(now: Guesses, who: Character) -> float:
        funds = 20 * now.pending("funds", who.id) * (stat == "wealth")
        return 0.8 * ramp(getattr(who, stat) + funds, goal - 45, goal) * now.soon(5)

    return hope


def _cells(goal: int) -> Hope:
    def hope(now: Guesses, who: Character) -> float:
        held = len(cells_of(now.position, who.id))
        if held >= goal:
            return min(1, 0.9 + 0.04 * (held - goal))
        land = easiest_land(now.position, who)
        nearly = held + (0.8 * (1 - land[1] / FARTHEST) if land else 0)
        return (0.15 + 0.65 * ramp(nearly, goal - 9, goal)) * now.soon(2 * (goal - held))

    return hope


def _holding(cell: str) -> Hope:
    """By the Senate's grant, or by force."""

    def hope(now: Guesses, who: Character) -> float:
        position, place = now.position, now.position.cells[cell]
        if place.holder == who.id:
            return 0.95
        might = ramp(power(who) / SCALE, 0, 12_000) * now.soon(4)
        if place.allegiance in enemies_of(position, who.faction):
            nearness = 1 - ramp(days_from(who.cell, True)[cell] - who.days_paid, 0, FARTHEST)
            return might * (0.2 + 0.25 * nearness + 0.1 * place.siege)
        if motions.obstacle(position, Motion("grant", who.id, cell)):
            return 0.1 * might
        return _either(now.pending("grant", who.id, cell), 0.2 * now.soon(8))

    return hope


def _gaul_united(now: Guesses, who: Character) -> float:
    chiefs = [now.position.characters[each] for each in ("commius", "eporedorix")]
    if not all(chief.in_play for chief in chiefs):
        return 0
    nearness = sum(1 if each.faction == "gauls" else 0.6 * _drift(each) for each in chiefs)
    return 0.4 * nearness * now.soon(4)


def _outshining_caesar(now: Guesses, who: Character) -> float:
    lead = who.renown - now.position.characters["caesar"].renown
    return 0.8 * ramp(lead, -5 - now.left, 5 + now.left) * (who.faction not in now.position.broken)


def _king_of_the_north(now: Guesses, who: Character) -> float:
    free = (1 - now.gallic_win("caesar")) * (who.faction == "gauls")
    return _holding("nemetocenna")(now, who) * _either(free, _cells(12)(now, who))


def _queen_of_egypt(now: Guesses, who: Character) -> float:
    position = now.position
    if who.faction == "egypt":
        wars = wars_of(position, "egypt")
        in_time = all(war.last_scored + LULL < position.turn + now.left for war in wars)
        secure = 0.95 if not wars else 0.8 * in_time
    else:
        favoured = now.first_faction(who.faction) * (1 if who.loyalty in FAITHFUL else 0.6)
        in_time = now.left > LULL + 3 * (1 - _drift(who))
        secure = max(favoured * _holding("cyprus")(now, who), in_time * (0.4 + 0.3 * _drift(who)))
    throne = 1 if position.cells["alexandria"].holder == who.id else 0.7 * now.soon(8)
    return throne * secure * ramp(who.wealth + 3 * now.left, 50, 80)


def _in_favour(now: Guesses, who: Character) -> float:
    best = max(now.first_faction(each) for each in ROMAN_FACTIONS)
    side = max(now.first_faction(who.faction), 0.6 * _drift(who) * best * now.soon(3))
    return side * ramp(who.influence + min(now.left, 10), 40, 65)


HOPES: Final[dict[str, tuple[Hope, Hope, Hope]]] = {
    "caesar": (lambda now, who: now.gallic_win("caesar"), _honour, Guesses.first),
    "pompey": (
        _recall,
        lambda now, who: _either(now.pending("extend", who.id), _battle(now, who)),
        Guesses.first,
    ),
    "cato": (
        _recall,
        lambda now, who: (now.republic() - now.peace) + 0.1 * now.peace * now.soon(6),
        lambda now, who: max(
            0, now.republic() - now.peace * now.first(now.position.characters["caesar"])
        ),
    ),
    "cicero": (_growing("influence", 80), _honour, lambda now, who: now.peace),
    "curio": (
        _growing("wealth", 50),
        lambda now, who: _either(_consulship(now, who), _battle(now, who)),
        _in_favour,
    ),
    "labienus": (_three_battles, _triumph, _outshining_caesar),
    "cassius": (
        lambda now, who: (
            (now.position.turn <= 18)
            * (0.8 if now.position.cells["antioch"].allegiance in ROMAN_FACTIONS else 0.2)
        ),
        _battle,
        lambda now, who: now.republic() * ramp(who.renown, 35, 62),
    ),
    "vercingetorix": (_battle, _gaul_united, lambda now, who: now.gallic_win("gauls")),
    "commius": (_battle, _cells(8), _king_of_the_north),
    "juba": (_cells(7), _holding("utica"), _cells(9)),
    "cleopatra": (lambda now, who: 0.8 * now.soon(8), _holding("cyprus"), _queen_of_egypt),
    "pharnaces": (
        lambda now, who: (0.2 + 0.5 * _drift(who)) * now.soon(3),
        _holding("sinope"),
        lambda now, who: (
            (_holding("sinope")(now, who) + _holding("zela")(now, who))
            * (0.5 if who.faction == "pontus" else 0.25)
        ),
    ),
}
"""In the order of `GOALS`."""
